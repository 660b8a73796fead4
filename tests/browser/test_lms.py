"""What only a browser shows of a launch: frames, tabs, and cookies between sites."""

from html import escape
from urllib.parse import urlencode

import jwt
import pytest
from playwright.sync_api import expect
from werkzeug import Response

from tests.browser.actions import PHONE
from tests.lms.people import PASSWORD
from tests.lms.stand_in import CLIENT, DEEP_LINKING, INSTRUCTOR, ISSUER, TOOL
from tests.processes import wait_for
from tests.solving import work_out


def log_in(page, tool):
    page.goto(f"{tool}/lti")
    page.fill("#password", PASSWORD)
    page.click("main .primary")
    return page


def in_a_new_tab(course):
    with course.expect_popup() as opened:
        # Chromium may lose a click on another site's frame that has only just been drawn.
        course.frame_locator("iframe").locator("#new-tab").press("Enter")
    opened.value.wait_for_selector("main")
    return opened.value


def hand_in(page, wrong=0):
    page.locator("#step-questions").evaluate("step => step.open = true")
    page.click("#step-questions a")
    page.fill("#explanation", "Count them.")
    for at, hint in enumerate(page.locator("[id^=answer_][id$=-hint]").all_inner_texts(), start=1):
        page.fill(f"#answer_{at}", "1" if at <= wrong else str(work_out(hint)))
    page.click(".quiz .primary")
    page.click("#hand-in")
    expect(page.locator(".marked")).to_be_visible()


def html(body):
    return Response(body, mimetype="text/html")


def self_sending(address, fields):
    boxes = "".join(f'<input name="{name}" value="{escape(it)}">' for name, it in fields.items())
    form = f'<form method="post" action="{address}">{boxes}</form>'
    return html(f"{form}<script>document.forms[0].submit()</script>")


class Course:
    """The stand-in's pages. As Moodle's do, they post the login, and take each one only once."""

    def __init__(self, lms):
        self.lms, self.hints, self.custom = lms, [], {}
        lms.faults |= {"/start": self.start, "/auth": self.authorise, "/chosen": self.keep}
        lms.faults["/favicon.ico"] = Response(status=204)

    def show(self, page, address):
        listen = "<script>onmessage = ({ data }) => { document.title = data.subject }</script>"
        frame = f'<iframe src="{escape(address)}" style="width: 98vw; height: 95vh"></iframe>'
        self.lms.faults["/course"] = html(
            f'<meta name="viewport" content="width=device-width">{listen}{frame}'
        )
        page.goto(f"{self.lms.address}/course")
        return page.frame_locator("iframe")

    def open(self, page, user, changes=None, **where):
        self.hints.append(self.lms.claims(user, custom=self.custom, **where) | (changes or {}))
        return self.show(page, f"/start?{urlencode({'choosing': bool(changes)})}")

    def start(self, request):
        tool = self.lms.registered[TOOL]
        target = tool["messages"][0] if request.args["choosing"] == "True" else tool
        asked = {"iss": ISSUER, "client_id": CLIENT, "target_link_uri": target["target_link_uri"]}
        return self_sending(self.lms.registered["initiate_login_uri"], asked | {"login_hint": "1"})

    def authorise(self, request):
        token = self.lms.sign(self.hints.pop() | {"nonce": request.args["nonce"]})
        assert request.args["redirect_uri"] in self.lms.registered["redirect_uris"]
        return self_sending(
            request.args["redirect_uri"], {"state": request.args["state"], "id_token": token}
        )

    def keep(self, request):
        (item,) = self.lms.from_tool(request.form["JWT"], ISSUER)[DEEP_LINKING + "content_items"]
        self.custom = item["custom"]
        return html(f"<h1>{escape(item['title'])}</h1>")

    def register(self, page, tool):
        address = log_in(page, tool).input_value("#registration")
        asked = {"openid_configuration": f"{self.lms.address}/configuration"}
        return self.show(
            page, f"{address}?{urlencode(asked)}&registration_token=registration-token"
        )


@pytest.fixture
def course(lms, services):
    lms.tool_key = lambda: jwt.PyJWK(services.own_key.public)
    return Course(lms)


def test_registering_and_choosing_in_frames_and_a_shared_computer(secure_device, tool, course, lms):
    shared = secure_device()
    course.register(shared, tool).locator("#close").click()
    expect(shared).to_have_title("org.imsglobal.lti.close")

    frame = course.open(shared, "teacher", lms.deep_linking, role=INSTRUCTOR)
    frame.locator("[name=language][value=en]").check()
    frame.locator("#a-check").click()
    frame.locator("[name=covers][value=luck]").check()
    frame.locator("#choose").click()
    expect(frame.locator("h1")).to_have_text("Switch or Stay: A check")

    course.open(shared, "teacher", role=INSTRUCTOR)
    teachers_tab = in_a_new_tab(shared)
    expect(teachers_tab.locator("#delivery")).to_be_visible()
    tabs = []
    for user in ("ana", "bo"):
        course.open(shared, user)
        tabs.append(in_a_new_tab(shared))
        expect(tabs[-1].locator("#filed-under")).to_contain_text(user.title())
    assert teachers_tab.reload().status == 403
    tabs[0].click("#step-questions a")
    expect(tabs[0].locator("main")).to_contain_text("This browser is now")
    hand_in(tabs[1], wrong=1)
    wait_for(lambda: lms.marks() == {"bo": (2, 3)}, seconds=30)

    phone = secure_device(PHONE)
    course.open(phone, "bo")
    expect(in_a_new_tab(phone).locator("#finished")).to_contain_text("2 of 3")
