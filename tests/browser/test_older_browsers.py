"""Safari 15 and Chrome 100 send plain forms, and can read every stage."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.classroom import create_class, join, start_class, unfold
from tests.browser.conftest import LAPTOP
from tests.browser.legibility import FAULTS
from tests.browser.older import CSS_WITH_AN_OLDER_SPELLING, make_older
from tests.browser.test_accidents import DOOR
from tests.browser.test_every_page import overflowed_screens
from tests.processes import ROOT

SMALL_PHONE = (320, 568)
PICTURES = ("guess", "transfer", "hundred_guess")  # Of 3, 4 and 100 doors.
MARGIN = {"x": -5, "y": -5, "width": 10, "height": 10}


@pytest.fixture
def older(device):
    return lambda size=LAPTOP, **options: make_older(device(size, **options))


def press(page, selector=None, *, key=None):
    """Once, on purpose. It must load a page."""
    page.wait_for_load_state()
    with page.expect_navigation():
        page.keyboard.press(key) if key else page.click(selector)


def play(page, choice):
    """Returns the wins, of that one game."""
    for target in (DOOR, "#continue", f".door:has(.{choice})"):
        press(page, target)
    return {"you win!": 1, "you got the goat!": 0}[page.inner_text("#prompt")]


def test_no_style_sheet_uses_a_newer_spelling_where_an_older_one_does_the_same():
    css = "".join(sheet.read_text("utf-8") for sheet in ROOT.glob("static/css/*.css"))
    assert css
    assert not [pattern for pattern in CSS_WITH_AN_OLDER_SPELLING if re.search(pattern, css)]


def test_a_round_a_race_a_flip_and_both_forms(older):
    page = older(SMALL_PHONE)
    page.goto("/play")
    wins = play(page, "switch")
    expect(page.locator(".bar.switch")).to_contain_text(f"won {wins} of 1")
    press(page, "#theory")
    expect(page.locator(".theory")).to_be_visible()
    press(page, '[name=games][value="10"]')
    expect(page.locator(".race h2")).to_have_text("10 simulated games")
    expect(page.locator(".race h2")).to_be_in_viewport()

    page.goto("/strategy")
    page.fill("#strategy", "SWXS")
    press(page, "form.card .primary")
    expect(page.locator(".problems")).to_be_focused()
    page.fill("#strategy", "SWSSWWW")
    press(page, "form.card .primary")
    expect(page.locator("h1")).to_contain_text("of 7 games")

    page.goto("/coins")
    press(page, "#flip")
    expect(page.locator("#toss")).to_contain_text("Toss 1.")
    expect(page.locator("#flip")).to_be_in_viewport()
    page.fill("#games", "5")
    page.fill("#tosses", "10")
    press(page, "form.card .primary")
    expect(page.locator("h1")).to_contain_text("of 5 games")


def test_a_lesson_from_the_projector_and_the_control_page(older):
    teacher = older()
    projector = start_class(teacher)
    screen = projector.locator("#slide")
    phone = join(older(SMALL_PHONE), projector.inner_text(".class-code"))
    for key in ("2", "Enter", "2"):
        press(projector, key=key)
    expect(screen).to_contain_text("You stayed with door 2")
    assert not overflowed_screens(projector)
    assert projector.evaluate(FAULTS) == []

    press(projector, key="PageDown")
    phone.wait_for_selector("#guess-stay")
    press(phone, "#guess-stay")
    expect(screen).to_contain_text("1 of 1 answered")
    press(teacher, "#next:has-text('Show the votes')")
    expect(screen).to_contain_text("Stay 1 of 1")
    press(teacher, "#next:has-text('Start playing')")
    phone.wait_for_url("**/play")
    wins = play(phone, "stay")
    press(projector, "#next:has-text('result')")
    expect(screen).to_contain_text(f"Staying won {wins} of 1")
    expect(phone.locator("h1")).to_have_text("Reveal")

    press(projector, ".steps li:last-child button")
    assert not overflowed_screens(projector)
    assert projector.evaluate(FAULTS) == []


def test_counts_typed_on_the_projector_are_saved(older):
    projector = start_class(older(), pace="unplugged")
    press(projector, key="PageDown")
    projector.keyboard.type("9\n7\n14")
    press(projector, key="Enter")
    expect(projector.locator("#slide")).to_contain_text("Saved.")
    press(projector, key="PageDown")
    expect(projector.locator("#slide")).to_contain_text("No difference 14 of 30")


@pytest.mark.parametrize("size", [SMALL_PHONE, LAPTOP], ids=["phone", "laptop"])
def test_every_stage_is_legible(older, size):
    page = older(size, reduced_motion="reduce")
    for path in ("/", "/host", "/why"):
        page.goto(path)
        unfold(page)
        assert page.evaluate(FAULTS) == [], path
    for doors in (3, 4, 10, 100):
        page.goto("/play/rules")
        page.fill("#doors", str(doors))
        for target in ("form.card .primary", DOOR, "#continue"):
            press(page, target)
        assert page.get_attribute("#move", "data-phase") == "decide"
        assert page.evaluate(FAULTS) == [], doors

    create_class(page, "free", "double")
    page.goto(page.input_value("#join-link"))
    press(page, "#join")
    page.locator("main details").evaluate_all("all => all.forEach(fold => fold.open = true)")
    assert page.evaluate(FAULTS) == []
    widths = [page.locator(f"#{name} .stage").bounding_box()["width"] for name in PICTURES]
    assert widths[0] < widths[1] <= widths[2]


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
