"""Slides fit the projector, printouts fit their paper, and the next action needs no scrolling."""

import re
from itertools import product

import pytest
from playwright.sync_api import expect

from app.classroom.model.tickets import ANSWER_NAMES
from app.lessons import TOPICS
from app.translations.languages import languages
from tests.browser.actions import (
    PHONE,
    SMALL_PHONE,
    SUBMIT,
    each_language,
    next_slide,
    reach_the_choice,
    skip_time,
    sweep,
    take_session,
)
from tests.browser.layout import PROJECTORS, overflowed_screens
from tests.classroom.test_homework import hand_in
from tests.people import DOUBLE, Teacher, Visitor
from tests.web.test_tour import ONWARD, taps

SMALL_LAPTOP = (1366, 657)  # What a browser leaves of 1366 by 768.
TIGHTEST = PROJECTORS[1:2]
PACES = "guided", "unplugged"
EVERY_SCREEN = [("doors", DOUBLE.names), ("doors", ["why", "clueless"])]
EVERY_SCREEN += [(name, list(TOPICS[name].step)) for name in ("luck", "alarms")]
FIRST_STEPS = [(name, ["predict", "play", "reveal"]) for name in TOPICS]
FIRST_STEPS += [
    (name, [it.name])
    for name, topic in TOPICS.items()
    for it in topic.steps
    if not (it.needs or it.is_ticket)
]


def project(page, teacher):
    take_session(page, teacher)
    page.goto(f"/class/{teacher.code}/projector")


@pytest.mark.parametrize(
    ("pace", "code", "screens"),
    [
        pytest.param("guided", "en", TIGHTEST, id="tightest"),
        *(sweep(pace, code, PROJECTORS) for pace, code in product(PACES, languages())),
    ],
)
def test_every_slide_fits_the_projector(app, device, pace, code, screens):
    page = device(locale=code)
    for topic, steps in EVERY_SCREEN:
        project(page, Teacher(app, accepts=code).rehearse(topic=topic, pace=pace, steps=steps))
        while page.locator("#next").count():
            assert not overflowed_screens(page, screens), page.inner_text("#slide")
            next_slide(page)
        assert not overflowed_screens(page, screens), page.inner_text("#slide")


@pytest.mark.parametrize(
    ("lessons", "code", "screens"),
    [
        pytest.param(FIRST_STEPS[:3], "en", TIGHTEST, id="tightest"),
        *(sweep(FIRST_STEPS, code, PROJECTORS, id=code) for code in languages()),
    ],
)
def test_a_first_step_fits_beside_the_join_panel(app, device, lessons, code, screens):
    page = device(locale=code)
    for topic, steps in lessons:
        project(page, Teacher(app, accepts=code).create_class(topic=topic, steps=steps))
        expect(page.locator("#step-1[aria-current]")).to_be_attached()
        while page.locator("#step-1[aria-current]").count():
            assert page.locator("aside .qr").is_visible()
            assert not overflowed_screens(page, screens), page.inner_text("#slide")
            if page.locator("#move").count():
                reach_the_choice(page)
                page.click(".door:has(.switch)")
                page.wait_for_selector(".door.gold")
                assert not overflowed_screens(page, screens)
            if not page.locator("#next").count():
                break
            next_slide(page)


@each_language
@pytest.mark.parametrize("pace", PACES)
def test_the_longest_check_fits_the_projector_and_its_paper(app, device, code, pace):
    page, teacher = device(locale=code), Teacher(app, accepts=code).create_class()
    for topic in ("luck", "alarms"):
        teacher.next_lesson(topic=topic)
    check = teacher.next_lesson(steps=["ticket"], pace=pace)
    for typed in ("1/2", "2/3", "4/13", "0", "1") if pace == "guided" else ():
        answers = dict.fromkeys((*ANSWER_NAMES, "explanation"), typed)
        Visitor(app).join(check.code, name="Ana").post("/lesson/questions", **answers)
    check.post(f"/class/{check.code}/hands", **{"ticket-handed_in": 30})
    for slide in ("ticket", "ticket_marks", "ticket_words"):
        project(page, check.show(slide))
        assert page.locator("aside .qr").count() == ((pace, slide) == ("guided", "ticket"))
        assert not overflowed_screens(page), slide
    if pace == "unplugged":
        page.goto(f"/class/{check.code}/sheet/ticket")
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format="Letter"))) == 12


def test_the_back_row_can_read_the_doors_and_an_arabic_key_follows_its_bar(app, device):
    page = device(PROJECTORS[0][:2], locale="ar")
    teacher = Teacher(app, accepts="ar").rehearse(students=3, steps=DOUBLE.names)
    for slide in ("predict", "exact"):
        project(page, teacher.show(slide))
        sizes = page.locator(".tag").evaluate_all(
            "all => all.map(it => getComputedStyle(it).fontSize)"
        )
        assert min(float(size.removesuffix("px")) for size in sizes) >= 16
    project(page, teacher.show("coin_pool"))
    for parts in (".sides > *", ".fill"):
        lefts = [
            it.bounding_box()["x"] for it in page.locator(".length").first.locator(parts).all()
        ]
        assert (len(lefts), lefts) == (3, sorted(lefts))


def test_three_long_explanations_are_chosen_in_place_and_fit_the_projector(device, new_class):
    teacher = new_class("coins tree ticket").show("ticket_words")
    reason = "My first pick is usually wrong, and then he has to leave the gold.\n"
    for student in teacher.students(4):
        hand_in(student, explanation=reason * 20)
    page = device(of=teacher.open(f"/class/{teacher.code}/tickets"))
    for seat in (1, 2, 4):
        page.click(f"#show-{seat}")
        expect(page.locator(f"#show-{seat}")).to_have_attribute("aria-pressed", "true")
    expect(page.locator("#show-3")).to_be_disabled()
    project(page, teacher)
    expect(page.locator("blockquote")).to_have_count(3)
    assert not overflowed_screens(page)


@each_language
@pytest.mark.parametrize("paper", ["Letter", sweep("A4")])
@pytest.mark.parametrize("topic", ["doors", sweep("luck"), sweep("alarms")])
def test_each_printout_takes_the_pages_that_it_should(app, device, code, paper, topic):
    page, teacher = device(locale=code), Teacher(app, accepts=code)
    for pace, printouts in {
        "guided": {"summary": 1},
        "unplugged": {"cards": 1, "sheet/tree": 2, "sheet/ticket": 6},
    }.items():
        take_session(
            page, teacher.rehearse(topic=topic, pace=pace, steps=TOPICS[topic].preset().names)
        )
        for path, pages in printouts.items():
            page.goto(f"/class/{teacher.code}/{path}")
            if path == "summary":
                expect(page.locator(".grasp").first).to_be_in_viewport()
            assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == pages, path


@each_language
@pytest.mark.parametrize("topic", TOPICS)
def test_the_control_page_shows_the_slide_its_minutes_and_the_class_at_once(
    app, device, code, topic
):
    teacher = Teacher(app, accepts=code).rehearse(students=5, topic=topic)
    page = device(SMALL_LAPTOP, of=teacher, locale=code)
    slide = page.frame_locator("iframe").locator("h1")
    expect(slide).to_contain_text("1. ")
    pages_so_far = page.evaluate("history.length")
    page.click("#step-2")
    expect(slide).to_contain_text("2. ")
    assert page.evaluate("history.length") == pages_so_far
    expect(page.locator("#minutes")).to_contain_text(str(TOPICS[topic].step["play"].minutes))
    for part in (".preview-frame", "#next", ".roster tbody tr >> nth=1"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)


@each_language
def test_a_later_lesson_s_control_page_has_room_for_its_class_too(app, device, code):
    teacher = Teacher(app, accepts=code).create_class().next_lesson(topic="alarms")
    for name in ("Ana", "Bo"):
        Visitor(app).join(teacher.code, name=name)
    page = device(SMALL_LAPTOP, of=teacher, locale=code)
    for part in ("#next-lesson", "#next", ".roster tbody tr >> nth=0"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)


def test_a_small_run_fits_one_laptop_screen(device, visitor):
    # A guess adds a paragraph, and this one is the longest.
    visitor.submit("/strategy", strategy="SWSSWWW", seed="1", guess="same")
    page = device(SMALL_LAPTOP, of=visitor)
    for path in (visitor.path, visitor.submit("/coins", games="5", tosses="10", seed="1").path):
        page.goto(path)
        expect(page.locator("code#seed")).to_have_text("1")
        assert page.evaluate("document.documentElement.scrollHeight") == SMALL_LAPTOP[1]


@each_language
def test_the_first_thing_to_press_needs_no_scrolling(device, code):
    page = device(locale=code)
    for size, path, button in [
        (SMALL_LAPTOP, "/strategy", SUBMIT),
        (SMALL_LAPTOP, "/teach", "[formaction$=rehearse]"),
        (PHONE, "/teach", "[formaction$=rehearse]"),
    ]:
        page.set_viewport_size({"width": size[0], "height": size[1]})
        page.goto(path)
        expect(page.locator(button).first).to_be_in_viewport(ratio=1)


@each_language
def test_the_menu_takes_two_rows_of_a_small_phone_and_the_languages_open_on_it(device, code):
    page = device(SMALL_PHONE, locale=code)
    page.goto("/")
    assert page.locator(".masthead").bounding_box()["height"] < 90
    page.click("#languages summary")
    for button in page.locator("#languages button").all():
        expect(button).to_be_in_viewport(ratio=1)
    page.keyboard.press("Escape")
    expect(page.locator("#languages button").first).to_be_hidden()


@each_language
@pytest.mark.parametrize("topic", TOPICS)
def test_every_action_of_a_tour_is_above_the_fold(device, code, topic):
    page = device(PHONE, has_touch=True, locale=code)

    def tap(target):
        page.wait_for_selector("body:not([data-moving])")
        expect(page.locator(target)).to_be_in_viewport(ratio=1)
        page.wait_for_load_state()
        skip_time(page)
        page.tap(target)

    page.goto(f"/tour/{topic}")
    for target in taps(topic):
        if target == "#send":
            page.fill("#flips", "HT" * 25)
        tap(target)
    page.fill("#answer", "1/2")
    tap(ONWARD)
    expect(page.locator(".wrong")).to_be_in_viewport()
    expect(page.locator(ONWARD)).to_be_in_viewport()
