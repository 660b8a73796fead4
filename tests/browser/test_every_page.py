"""Accessibility and fit, on every kind of page.

A `Visitor` goes through the site, and the browser is only shown each page that they are sent.
"""

from itertools import chain
from operator import truediv

import pytest
from axe_playwright_python.sync_playwright import Axe

from app.classroom.model.tickets import ANSWER_NAMES
from app.translations.languages import languages
from benchmarks.faulty_programs import B, Coins, ties_to
from tests.browser.actions import (
    LAPTOP,
    PHONE,
    SMALL_PHONE,
    SUBMIT,
    sweep,
    take_session,
    unfold,
)
from tests.browser.layout import scrolls_sideways, spilling
from tests.checker.test_coins import printed
from tests.classroom.test_tree import TREE
from tests.lessons.conftest import example_topic  # noqa: F401
from tests.lms.tour import tour_from_an_lms
from tests.pasting import answer
from tests.people import DOUBLE, FULL, HOMEWORK, Teacher
from tests.web.test_overload import Doorkeeper
from tests.web.test_tour import take_tour

CONTROLS = {"button", "link", "textbox", "radio", "checkbox", "DisclosureTriangle"}
AXE = """async () => {
    const { violations } = await axe.run({
        runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"],
        resultTypes: ["violations"],
        preload: false,
    });
    return violations.flatMap(({ help, nodes }) => nodes.map(({ html }) => `${help}: ${html}`));
}"""
PROMPTS_FIT = """prompts => prompts.every(prompt => {
    const door = document.querySelector(".door").getBoundingClientRect();
    const isAbove = prompt.getBoundingClientRect().bottom <= door.top + 0.5;
    return isAbove && prompt.scrollWidth <= prompt.clientWidth;
})"""


def games(new_visitor):
    player = new_visitor().open("/play")
    yield player
    yield player.pick().press("#continue")
    yield player.press(".door:has(.switch)").press("#theory")
    yield player.press('[name=games][value="100"]')
    yield player.open("/play").press("#reset")
    yield player.open("/host").press(".door:not(:has(.tag)):has([src*=goat])")
    yield player.open("/coins").press("#flip")
    for path in ("/", "/play/rules", "/why", "/tree", "/tree?base=10", "/join", "/nowhere"):
        yield player.open(path)
    yield from waiting(new_visitor)


def waiting(new_visitor):
    player = new_visitor().open("/coins")
    services = player.client.application.extensions["switch_or_stay"]
    services.line = door = Doorkeeper()
    door.is_full = True
    player.press(SUBMIT)
    door.is_full = False
    yield player


def tours(new_visitor):
    player = new_visitor()
    for topic in ("doors", "luck", "alarms"):
        seen = None
        for page in take_tour(player, topic):
            if seen != (seen := (page.url, page.has("#continue, #real"))):
                yield page
        yield player.press(".onward .primary", answer="1/2")


def runs(new_visitor):
    player = new_visitor()
    yield player.submit("/strategy", strategy="")
    yield player.submit("/strategy", strategy="SW", repeat="5000000")
    yield player.submit("/coins", games="60", tosses="1000000")
    yield player.submit("/compare", strategies="")
    yield player.submit("/compare", strategies=f"{'n' * 60}: SWSSWWW\nWWWW\nSSW")
    yield player.press(".actions .primary")
    wins = {"all_stay": "333", "all_switch": "667", "second_mixed": "570", "third_mixed": "601"}
    yield player.post("/verify", mixed="66", **wins)
    yield player.post("/verify", mixed="58%", **wins)
    faulty = Coins(winners=ties_to(B), percent=truediv)
    yield player.post("/verify", printout=printed(faulty, (200, 6)))


def lessons(new_visitor):
    teacher = new_visitor().open("/teach")
    yield teacher
    yield new_visitor().open(teacher.page.select_one(".checking .qr")["aria-label"].split()[-1])
    for pace, paths in {
        "guided": ("projector", "summary", "plan", "tickets"),
        "unplugged": ("cards", "sheet/tree", "sheet/ticket", "hands", "strategies"),
    }.items():
        yield teacher.rehearse(pace=pace, steps=DOUBLE.names)
        for path in paths:
            yield teacher.open(f"/class/{teacher.code}/{path}")
    yield teacher.submit(f"/class/{teacher.code}/tallies/play", **{"1-stay_wins": "99"})


def homework(new_visitor):
    teacher = new_visitor().create_class(pace="free", steps=DOUBLE.names, ask_names="y")
    base, student = f"/class/{teacher.code}", new_visitor()
    yield teacher.open(f"{base}/due")
    teacher.press(SUBMIT, due="2020-01-31T23:59")
    yield student.open(f"/join/{teacher.code}")
    yield student.press("#join", name="n" * 60)
    while student.open("/lesson").has(".ballot"):
        student.press(".ballot .same")
    student.open("/lesson/tree").press(SUBMIT, **TREE[0])
    yield student.press(SUBMIT, **TREE[1] | {"gold_2-goat_3": 50})
    yield student.press(SUBMIT, **TREE[1]).press(SUBMIT, **TREE[2])
    yield student.submit("/lesson/questions")
    answers = dict.fromkeys(("answer_1", "answer_2", "answer_3", "explanation"), "1/2")
    yield student.press(SUBMIT, **answers)
    yield student.press("#hand-in")
    for path in ("/lesson/results", "/lesson?as=old", f"/join/{teacher.code}", "/lesson/seat-code"):
        yield student.open(path)

    for path in ("/classes", f"{base}/explanations", f"{base}/erase", f"{base}/gradebook"):
        yield teacher.open(path)
    yield teacher.press("#upload", gradebook=f"Name,ID\n{'n' * 59},{'1' * 60}\nTy Voss,2")
    yield answer(teacher)
    teacher.press(".offer")
    yield student.submit("/lesson/details", name="m" * 60)
    yield teacher.open(f"{base}/student?seat=1").press("#allow")
    for path in (f"{base}/gradebook", f"{base}/gradebook/match?seat=1", teacher.link):
        yield teacher.open(path)
    yield teacher.open(teacher.page.select_one("#pace")["href"])
    teacher.press("#confirm")
    yield student.open("/lesson")


def unit(new_visitor):
    teacher = new_visitor().create_class(title="t" * 80, ask_names="y", **HOMEWORK)
    student = new_visitor().join(teacher.code, name="n" * 60)
    yield teacher.open(f"/teach?follows={teacher.code}&length=check")
    yield student.open("/practice")
    check = teacher.next_lesson(topic="luck").next_lesson(steps=["ticket"], pace="free")
    yield student.open(f"/join/{check.code}")
    answers = dict.fromkeys((*ANSWER_NAMES, "explanation"), "1/2")
    for lesson in (teacher, check):
        student.post(f"/join/{lesson.code}").post("/lesson/questions", **answers)
    yield student
    yield student.open("/lesson/all")
    for topic in ("doors", "luck", "alarms"):
        yield student.open(f"/practice?topic={topic}")
        yield student.press(SUBMIT, answer="1/2")
        yield student.press(SUBMIT)
        for _level in range(2):
            yield student.open(student.page.select_one("#show-me")["href"])
    for path in ("progress", "delete"):
        yield teacher.open(f"/class/{check.code}/{path}")
    yield teacher.open(check.link)
    yield teacher.open("/teach")
    yield teacher.open(f"/class/{teacher.rehearse().code}/progress")


def other_topics(new_visitor):
    teacher = new_visitor().open("/teach?topic=cards").press(SUBMIT, title="Cards").note_class()
    yield new_visitor().join(teacher.show("play").code).press("#try")
    for topic in ("luck", "alarms"):
        teacher.post("/teach/rehearse", topic=topic, pace="unplugged").note_class()
        for path in ("summary", "cards", "sheet/tree", "tallies/play"):
            yield teacher.open(f"/class/{teacher.code}/{path}")
        teacher.post("/teach", title="Year 9", topic=topic, pace="free").note_class()
        student = new_visitor().join(teacher.code)
        while student.has(".ballot"):
            student.press(".ballot .button")
        yield student.open("/lesson/results")


def courses(new_visitor):
    visitor = new_visitor()
    yield from tour_from_an_lms(visitor.client.application, new_visitor.lms, visitor.accepts)


TOURS = games, tours, runs, lessons, homework, unit, other_topics, courses
pytestmark = pytest.mark.usefixtures("example_topic")


def games_sample(new_visitor):
    player = new_visitor()
    yield player.play("stay", "switch").press("#theory")
    yield player.submit("/coins", games="")


def lesson_sample(new_visitor):
    teacher = new_visitor().create_class(steps=FULL.names).show("tree")
    yield new_visitor().join(teacher.code)
    yield teacher.open(teacher.link)
    yield teacher.projector("split")


@pytest.fixture
def crawl(app, site, lms):
    """Yields each time that the browser's page has loaded another of these tours' stops."""

    def show_each(page, *tours, code="en"):
        def new_visitor():
            return Teacher(app, site.address, accepts=code)

        new_visitor.lms = lms
        for visitor in chain.from_iterable(tour(new_visitor) for tour in tours):
            if "Cookie" in visitor.response.request.headers:
                take_session(page, visitor)
            site.prepared[visitor.path] = visitor.response
            page.goto(visitor.path)
            unfold(page)
            assert page.get_attribute("html", "lang") == code
            yield

    return show_each


def axe_faults(page):
    page.evaluate(Axe().axe_script)
    return page.evaluate(AXE)


def unnamed_controls(devtools):
    """By the browser's own accessibility tree, which axe only estimates."""
    nodes = devtools.send("Accessibility.getFullAXTree")["nodes"]
    controls = [node for node in nodes if not node["ignored"] and node["role"]["value"] in CONTROLS]
    assert controls
    return [node for node in controls if not node["name"]["value"].strip()]


def check_fit(page):
    assert not scrolls_sideways(page), page.url
    assert page.locator(".prompt").evaluate_all(PROMPTS_FIT), page.url


@pytest.mark.parametrize("tour", TOURS)
def test_every_page_names_its_parts_and_fits_320_pixels_with_any_text_size(device, crawl, tour):
    page = device(SMALL_PHONE)
    devtools = page.context.new_cdp_session(page)

    def set_text_size(pixels):
        devtools.send("Page.setFontSizes", {"fontSizes": {"standard": pixels, "fixed": pixels}})
        assert page.evaluate("getComputedStyle(document.body).fontSize") == f"{pixels}px"

    for _ in crawl(page, tour):
        check_fit(page)
        assert not spilling(page), page.url
        assert not unnamed_controls(devtools), page.url
        assert not page.locator("img:not([alt])").count(), page.url
        set_text_size(32)
        check_fit(page)
        set_text_size(16)


@pytest.mark.sweep
@pytest.mark.parametrize("code", [code for code in languages() if code != "en"])
def test_every_page_fits_320_pixels_in_the_other_languages(device, crawl, code):
    page = device(SMALL_PHONE, locale=code)
    for _ in crawl(page, *TOURS, code=code):
        check_fit(page)
        assert not spilling(page), page.url


@pytest.mark.parametrize(
    ("size", "scheme", "code", "tours"),
    [
        pytest.param(PHONE, "light", "en", [games_sample, lesson_sample], id="sample"),
        pytest.param(LAPTOP, "dark", "en", [games_sample], id="dark sample"),
        sweep(PHONE, "light", "en", TOURS, id="all"),
        sweep(LAPTOP, "dark", "ar", TOURS, id="all dark in Arabic"),
    ],
)
def test_axe_finds_nothing(device, crawl, size, scheme, code, tours):
    page = device(size, color_scheme=scheme, locale=code)
    for _ in crawl(page, *tours, code=code):
        assert not scrolls_sideways(page), page.url
        assert not axe_faults(page), page.url
