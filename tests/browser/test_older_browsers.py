"""Safari 15 and Chrome 100 send plain forms, and can read every stage."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.actions import (
    DOOR,
    LAPTOP,
    load,
    take_session,
    unfold,
)
from tests.browser.layout import STAGE_FAULTS, overflowed_screens
from tests.browser.older import CSS_WITH_AN_OLDER_SPELLING, make_older
from tests.people import DOUBLE
from tests.processes import ROOT

SMALL_PHONE = (320, 568)
PICTURES = ("guess", "transfer", "hundred_guess")  # Of 3, 4 and 100 doors.
MARGIN = {"x": -5, "y": -5, "width": 10, "height": 10}


@pytest.fixture
def older(device):
    def open_older(size=LAPTOP, *, of=None, **options):
        page = make_older(device(size, **options))
        if of:
            take_session(page, of)
            page.goto(of.path)
        return page

    return open_older


def play(page, choice):
    """Returns the wins, of that one game."""
    for target in (DOOR, "#continue", f".door:has(.{choice})"):
        load(page, target)
    return {"you win!": 1, "you got the goat!": 0}[page.inner_text("#prompt")]


def test_no_style_sheet_uses_a_newer_spelling_where_an_older_one_does_the_same():
    css = "".join(sheet.read_text("utf-8") for sheet in ROOT.glob("static/css/*.css"))
    assert css
    assert not [pattern for pattern in CSS_WITH_AN_OLDER_SPELLING if re.search(pattern, css)]


@pytest.mark.sweep
def test_a_round_a_race_a_flip_and_both_forms(older):
    page = older(SMALL_PHONE)
    page.goto("/play")
    wins = play(page, "switch")
    expect(page.locator(".bar.switch")).to_contain_text(f"won {wins} of 1")
    load(page, "#theory")
    expect(page.locator(".theory")).to_be_visible()
    load(page, '[name=games][value="10"]')
    expect(page.locator(".race h2")).to_have_text("10 simulated games")
    expect(page.locator(".race h2")).to_be_in_viewport()

    page.goto("/strategy")
    page.fill("#strategy", "SWXS")
    load(page, "form.card .primary")
    expect(page.locator(".problems")).to_be_focused()
    page.fill("#strategy", "SWSSWWW")
    load(page, "form.card .primary")
    expect(page.locator("h1")).to_contain_text("of 7 games")

    page.goto("/coins")
    load(page, "#flip")
    expect(page.locator("#toss")).to_contain_text("Toss 1.")
    expect(page.locator("#flip")).to_be_in_viewport()
    page.fill("#games", "5")
    page.fill("#tosses", "10")
    load(page, "form.card .primary")
    expect(page.locator("h1")).to_contain_text("of 5 games")


@pytest.mark.sweep
def test_a_lesson_from_the_projector_and_the_control_page(older, new_class):
    guided = new_class("predict play reveal vote")
    phone, teacher = older(SMALL_PHONE, of=guided.students(1)[0]), older(of=guided)
    projector = older(of=guided.projector())
    screen = projector.locator("#slide")
    for key in ("2", "Enter", "2"):
        load(projector, key=key)
    expect(screen).to_contain_text("You stayed with door 2")
    assert not overflowed_screens(projector)
    assert projector.evaluate(STAGE_FAULTS) == []

    load(projector, key="PageDown")
    phone.wait_for_selector("#guess-stay")
    load(phone, "#guess-stay")
    expect(screen).to_contain_text("1 of 1 answered")
    load(teacher, "#next:has-text('Show the votes')")
    expect(screen).to_contain_text("Stay 1 of 1")
    load(teacher, "#next:has-text('Start playing')")
    phone.wait_for_url("**/play")
    wins = play(phone, "stay")
    load(projector, "#next:has-text('result')")
    expect(screen).to_contain_text(f"Staying won {wins} of 1")
    expect(phone.locator("h1")).to_have_text("Reveal")

    load(projector, ".steps li:last-child button")
    assert not overflowed_screens(projector)
    assert projector.evaluate(STAGE_FAULTS) == []


@pytest.mark.sweep
def test_counts_typed_on_the_projector_are_saved(older, new_class):
    projector = older(of=new_class("predict play", pace="unplugged").projector())
    load(projector, key="PageDown")
    projector.keyboard.type("9\n7\n14")
    load(projector, key="Enter")
    expect(projector.locator("#slide")).to_contain_text("Saved.")
    load(projector, key="PageDown")
    expect(projector.locator("#slide")).to_contain_text("No difference 14 of 30")


@pytest.mark.parametrize("size", [SMALL_PHONE, LAPTOP], ids=["phone", "laptop"])
@pytest.mark.sweep
def test_every_stage_is_legible(older, new_class, size):
    page = older(size)
    for path in ("/", "/host", "/why"):
        page.goto(path)
        unfold(page)
        assert page.evaluate(STAGE_FAULTS) == [], path
    for doors in (3, 4, 10, 100):
        page.goto("/play/rules")
        page.fill("#doors", str(doors))
        for target in ("form.card .primary", DOOR, "#continue"):
            load(page, target)
        assert page.get_attribute("#move", "data-phase") == "decide"
        assert page.evaluate(STAGE_FAULTS) == [], doors

    take_session(page, new_class(" ".join(DOUBLE.names), pace="free").students(1)[0])
    page.goto("/lesson")
    unfold(page)
    assert page.evaluate(STAGE_FAULTS) == []
    widths = [page.locator(f"#{name} .stage").bounding_box()["width"] for name in PICTURES]
    assert widths[0] < widths[1] <= widths[2]


@pytest.mark.sweep
def test_the_keyboard_s_place_can_be_seen(older):
    page = older()
    page.goto("/play")
    page.keyboard.press("Tab")
    for selector in (".masthead a[aria-current]", DOOR, "[name=games] >> nth=0"):
        target = page.locator(selector)
        box = target.bounding_box()
        around = {name: box[name] + more for name, more in MARGIN.items()}
        before = page.screenshot(clip=around)
        target.focus()
        assert page.screenshot(clip=around) != before, selector
        target.blur()
