"""Helpers that use the app as people do: by reading pages and pressing their buttons."""

import csv
from collections import Counter
from copy import copy
from functools import cached_property
from unittest.mock import patch
from urllib.parse import urlencode, urljoin, urlsplit

from werkzeug.test import Client, encode_multipart

from app.classroom.results import rehearsal
from app.lessons.doors import TOPIC
from tests.markup import parse, words

STEPS, plan = TOPIC.step, TOPIC.lesson
SHORT, FULL, DOUBLE = map(TOPIC.preset, ("short", "full", "double"))
SEVEN_STEPS = plan([*SHORT.names, "strategy", "why", "coins"])  # As in stored format 0001.
EVERY_STEP = plan(STEPS)
HOMEWORK = {"pace": "free", "steps": ["play"]}  # Its ticket can be handed in at once.
HOST = "http://lan.test"
REGIONS = {"X-Regions": "yes"}  # As the pages' scripts send, to be spared a redirect.
AHEAD = REGIONS | {"X-Ahead": "yes"}  # Also to be sent what the next click shows.


class Visitor:
    def __init__(self, app, base=HOST, address="10.0.0.9", accepts=""):
        self.client = Client(app)
        self.base = self.url = base
        self.address, self.accepts = address, accepts
        self.seen = Counter()  # Of (choice, won), as the pages told it.

    def send(self, method, target, headers=(), **options):
        """Make one request without leaving the page."""
        url = urlsplit(urljoin(self.url, target))
        return self.client.open(
            url.path,
            base_url=f"{url.scheme}://{url.netloc}",
            query_string=url.query,
            method=method,
            headers={"Referer": self.url, "Accept-Language": self.accepts, **dict(headers)},
            environ_base={"REMOTE_ADDR": self.address},
            buffered=True,
            **options,
        )

    def request(self, method, target, headers=(), **options):
        self.response = self.send(method, target, headers, **options)
        self.url = urljoin(self.url, target)
        self.__dict__.pop("page", None)
        if self.status in (302, 303):
            self.open(self.response.location)
        return self

    def open(self, target, **options):
        return self.request("GET", target, **options)

    def post(self, target, /, headers=(), **fields):
        """Send any fields, as a script or a stale page might."""
        return self.request("POST", target, headers, data={"csrf_token": self.token, **fields})

    def press(self, selector, /, **typed):
        """Fill in a form on this page and press one of its buttons."""
        button = self.page.select_one(selector)
        assert button, f"No {selector} in: {self.text}"
        assert not button.has_attr("disabled")
        form = (
            self.page.find(id=button["form"]) if button.get("form") else button.find_parent("form")
        )
        inputs = form.select("input[name]:not([type=radio], [type=checkbox]), input[checked]")
        inputs += self.page.select(f"input[form='{form.get('id')}']")
        fields = {field["name"]: field.get("value", "") for field in inputs}
        for name in {"steps", "covers", "over", "confirmed"} & fields.keys():
            fields[name] = [field["value"] for field in inputs if field["name"] == name]
        fields |= {
            area["name"]: area.text.replace("\n", "\r\n") for area in form.select("textarea")
        }
        assert set(typed) <= {field["name"] for field in form.select("[name]") + inputs}
        fields |= typed | ({button["name"]: button["value"]} if button.get("name") else {})
        action = button.get("formaction") or form.get("action", "")
        if form.get("method") != "post":
            return self.open(f"{action.partition('#')[0]}?{urlencode(fields)}")
        if not form.get("enctype"):
            return self.request("POST", action, data=fields)
        boundary, body = encode_multipart(fields)
        kind = f"{form['enctype']}; boundary={boundary}"
        return self.request("POST", action, data=body, content_type=kind)

    def submit(self, path, /, **typed):
        return self.open(path).press("form.card .primary", **typed)

    def change_something(self):
        return self.open(self.page.select_one("[href*=edit]")["href"])

    @cached_property
    def page(self):
        return parse(self.response.text)

    @cached_property
    def token(self):
        page = self.send("GET", f"{self.base}/coins").text
        return parse(page).select_one("[name=csrf_token]")["value"]

    @property
    def cookie(self):
        """The session cookie, whatever this installation calls it."""
        (found,) = (it for it in self.client._cookies.values() if it.key.startswith("switch_or"))
        return found

    @property
    def status(self):
        return self.response.status_code

    @property
    def path(self):
        return urlsplit(self.url).path

    @property
    def text(self):
        return words(self.page.body)

    def read(self, selector):
        return words(self.page.select_one(selector))

    def has(self, selector):
        return self.page.select_one(selector) is not None

    def download(self, target):
        response = self.send("GET", target)
        assert response.status_code == 200
        return response

    def json(self):
        return self.download("?format=json").json

    def rows(self, target):
        lines = self.download(target).data.decode("utf-8-sig").splitlines(keepends=True)
        return list(csv.DictReader(lines))

    def doors(self, kind):
        return [int(door["value"]) for door in self.page.select(f"button.door.{kind}")]

    @property
    def phase(self):
        return self.page.select_one("#move")["data-phase"]

    @property
    def score(self):
        """The games and wins that the page shows, by choice."""
        bars = {bar["class"][1]: words(bar.p).split() for bar in self.page.select(".bar")}
        return {
            choice: (int(text[-2]), int(text[-4])) for choice, text in bars.items() if "won" in text
        }

    def pick(self, door=1):
        return self.press(f'.door[value="{door}"]')

    def reach_the_choice(self, door=1):
        if not self.path.endswith("/play"):
            self.open(f"{self.base}/play")
        if self.phase == "over":
            self.press("#continue")
        return self.pick(door).press("#continue")

    def decide(self, choice):
        self.press(f".door:has(.{choice})")
        self.seen[choice, self.read("#prompt") == "you win!"] += 1
        return self

    def play(self, *choices):
        """Play a round for each choice, in half the requests that pressing its buttons takes."""
        if not self.path.endswith("/play"):
            self.open(f"{self.base}/play")
        fields = {"csrf_token": self.page.select_one("[name=csrf_token]")["value"], "door": 1}

        def move(name, **changes):
            reply = self.send("POST", f"play/{name}", REGIONS, data=fields | changes)
            assert reply.status_code < 400, reply.text
            return parse(reply.text)

        for at, choice in enumerate(choices):
            if at or self.phase == "over":
                move("next")
            move("pick")
            door = move("reveal").select_one(f".door:has(.{choice})")["value"]
            ending = move("decide", door=door).find(id="prompt")
            self.seen[choice, words(ending) == "you win!"] += 1
        return self.open("play")

    def guess(self, answer):
        return self.press("#first-guess button", guess=answer)

    def join(self, code, **typed):
        return self.submit(f"{self.base}/join/{code}", **typed)

    def vote(self, question, answer):
        return self.open("/lesson").press(f"#{question}-{answer}")

    @property
    def language(self):
        return self.page.html["lang"]

    def speak(self, code):
        return self.press(f"#languages [value={code}]")

    def on(self, app):
        """The same browser, cookies and all, reaching another server."""
        self.client.application = app
        return self


class Teacher(Visitor):
    def create_class(self, topic="doors", **typed):
        self.submit(f"{self.base}/teach?topic={topic}", **{"title": "Year 9"} | typed)
        return self.note_class()

    def next_lesson(self, **fields):
        """The same browser at the class's next lesson. This object stays at its own."""
        return copy(self).post("/teach", follows=self.code, **fields).note_class()

    def rehearse(self, students=rehearsal.STUDENTS, topic="doors", **typed):
        """Start a rehearsal. It is quicker with few ``students``, if the app is in this process."""
        with patch.object(rehearsal, "STUDENTS", students):
            self.open(f"/teach?topic={topic}")
            return self.press("[formaction$=rehearse]", **typed).note_class()

    def note_class(self):
        self.link = self.path
        self.code = self.page.select_one("[href$=projector]")["href"].split("/")[-2]
        return self

    def act(self, selector):
        return self.open(self.link).press(selector)

    def change_pace(self):
        return self.open(f"/class/{self.code}/pace").press("#confirm")

    def show(self, slide):
        """Move the class to a slide, without loading the page that follows."""
        fields = {"csrf_token": self.token, "slide": slide}
        assert self.send("POST", f"/class/{self.code}/slide", data=fields).status_code == 302, slide
        return self

    def projector(self, slide=None):
        if slide:
            self.show(slide)
        return self.open(f"/class/{self.code}/projector")

    def totals(self):
        return self.download(f"{self.link}?format=json").json

    def export(self, name):
        return self.rows(f"/class/{self.code}/{name}.csv")

    def students(self, count):
        return [Visitor(self.client.application).join(self.code) for _ in range(count)]


def totals_seen_by(*students):
    """What the class's figures should be, in the shape of its JSON."""
    seen = sum((student.seen for student in students), Counter())
    return {
        choice: {"games": seen[choice, True] + seen[choice, False], "wins": seen[choice, True]}
        for choice in ("stay", "switch")
    }
