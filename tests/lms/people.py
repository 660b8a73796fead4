"""Someone who opens activities from the stand-in LMS."""

from urllib.parse import parse_qsl, urlencode, urlsplit

from tests.lms.stand_in import CLIENT, DEEP_LINKING, INSTRUCTOR, ISSUER, TOOL_HOST
from tests.people import Teacher

BASE, PASSWORD = f"https://{TOOL_HOST}", "open sesame"
IN_A_TAB, IN_A_FRAME = {"Sec-Fetch-Dest": "document"}, {"Sec-Fetch-Dest": "iframe"}


def custom(**changes):
    """The choices for a homework whose ticket can be handed in at once."""
    usual = {"topic": "doors", "steps": "play", "pace": "free", "language": "en"}
    chosen = usual | {"explanations": "no"} | changes
    return {f"switch_or_stay_{name}": text for name, text in chosen.items()}


def behind_a_proxy(app):
    return lambda environ, start: app(environ | {"HTTP_X_FORWARDED_PROTO": "https"}, start)


class Launcher(Teacher):
    def __init__(self, app, lms, base=BASE, **options):
        super().__init__(app, base, **options)
        self.lms = lms

    def paste(self, address):
        """As the LMS opens a registration address."""
        asked = {"openid_configuration": f"{self.lms.address}/configuration"}
        return self.open(f"{address}?{urlencode(asked)}&registration_token=registration-token")

    def register(self):
        return self.paste(
            self.submit("/lti", password=PASSWORD).page.find(id="registration")["value"]
        )

    def log_in(self, headers=IN_A_TAB, **asked):
        """What the LMS is asked for, once this browser has been sent there."""
        asked = {"iss": ISSUER, "client_id": CLIENT, "login_hint": "hint"} | asked
        sent = {"Origin": self.lms.address, **headers}
        reply = self.send("POST", f"{self.base}/lti/login", sent, data=asked)
        assert reply.location.startswith(self.lms.platform.login_url), reply.text
        return dict(parse_qsl(urlsplit(reply.location).query))

    def signed(self, login, claims):
        return {
            "state": login["state"],
            "id_token": self.lms.sign(claims | {"nonce": login["nonce"]}),
        }

    def arrive(self, form, headers=IN_A_TAB):
        sent = {"Origin": self.lms.address, **headers}
        return self.request("POST", f"{self.base}/lti/launch", sent, data=form)

    def launch(self, user, changes=(), **where):
        claims = self.lms.claims(user, **{"custom": custom()} | where) | dict(changes)
        return self.arrive(self.signed(self.log_in(), claims))

    def teach(self, user="teacher", **where):
        self.launch(user, role=INSTRUCTOR, **where)
        return self.note_class() if self.has("#lesson") else self

    def add_activity(self, **where):
        return self.launch("teacher", self.lms.deep_linking, **{"role": INSTRUCTOR} | where)

    def choose(self, **typed):
        """The item that the LMS is asked to make."""
        token = self.press("#choose", **typed).page.select_one("[name=JWT]")["value"]
        self.reply = self.lms.from_tool(token, audience=ISSUER)
        (item,) = self.reply[DEEP_LINKING + "content_items"]
        return item

    @property
    def cause(self):
        return self.page.find(id="cause")["data-cause"]

    @property
    def nickname(self):
        return self.open("/lesson").read(".class-bar strong")
