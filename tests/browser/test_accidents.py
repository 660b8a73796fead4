"""No move by accident, and no wait for a player who means it.

The page's clock is held and moved by hand, so that a slow machine stretches no gap.
"""

from datetime import datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.classroom import let_through, unfold
from tests.browser.conftest import PHONE


class Player:
    def __init__(self, page, path="/play"):
        self.page, self.now = page, datetime.fromisoformat("2030-01-01T09:00Z")
        self.wait(0)
        page.goto(path)

    def wait(self, milliseconds):
        self.page.wait_for_selector("body:not([data-moving])", state="attached")
        self.now += timedelta(milliseconds=milliseconds)
        self.page.clock.set_fixed_time(self.now)

    def centre(self, selector):
        box = self.page.locator(selector).first.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def click(self, *selectors):
        for selector in selectors:
            self.page.click(selector)
            self.wait(2000)

    @property
    def phase(self):
        self.wait(0)
        return self.page.get_attribute("#move", "data-phase")


def two_taps(player, selector):
    x, y = player.centre(selector)
    player.page.touchscreen.tap(x, y)
    player.wait(200)
    player.page.touchscreen.tap(x + 22, y)


def slow_double_click(player, selector):
    x, y = player.centre(selector)
    player.page.mouse.click(x, y)
    player.wait(400)
    player.page.mouse.click(x, y)


def keys(name, *, held=False):
    def press(player, selector):
        continues = player.page.locator("#continue")
        (continues if continues.count() else player.page.locator(selector).first).focus()
        for gap in (500, 30, 30, 600) if held else (200, 0):
            (player.page.keyboard.down if held else player.page.keyboard.press)(name)
            player.wait(gap)
        player.page.keyboard.up(name)

    return press


ACCIDENTS = pytest.mark.parametrize(
    "accident",
    [two_taps, slow_double_click, keys("Enter"), keys("Enter", held=True), keys("Space")],
    ids=["two taps", "double click", "Enter twice", "Enter held", "Space twice"],
)
DOOR = '.door[value="1"]'


@ACCIDENTS
def test_an_accident_is_one_move_at_every_stage(device, accident):
    player = Player(device(PHONE, has_touch=True))
    for phase in ("reveal", "decide", "over", "pick"):
        accident(player, DOOR)
        assert player.phase == phase
        player.wait(2000)


@ACCIDENTS
def test_and_in_the_host_s_seat(device, accident):
    player = Player(device(PHONE, has_touch=True), "/host")
    for target, story in (('.door[aria-label$="a goat"]', "Switching"), (DOOR, "Only you can see")):
        accident(player, target)
        player.wait(2000)
        assert story in player.page.inner_text("#story")


def test_space_scrolls_a_player_who_uses_the_mouse(device):
    player = Player(device(PHONE))
    for target, phase in ((DOOR, "reveal"), ("#continue", "decide"), (DOOR, "over")):
        player.click(target)
        player.page.evaluate("scrollTo(0, 0)")
        player.page.keyboard.press("Space")
        player.page.wait_for_timeout(400)
        assert (player.phase, player.page.evaluate("scrollY") > 0) == (phase, True)


def test_a_second_tap_does_not_follow_a_front_door_into_the_game(device):
    player = Player(device((900, 700)), "/")  # At this size the two pages' stages overlap.
    x, y = player.centre(DOOR)
    player.page.mouse.click(x, y)
    player.page.wait_for_url("**/play")
    assert player.page.evaluate(f"Boolean(document.elementFromPoint({x}, {y}).closest('#move'))")
    player.wait(300)
    player.page.mouse.click(x, y)
    assert player.phase == "reveal"


@pytest.mark.parametrize(
    ("path", "leads_on", "target"),
    [
        ("/why", "text=Play a few", ".door:has(.switch)"),
        ("/why", "text=Try being the host", '.door[aria-label$="a goat"]'),
        ("/", ".tiles [href$=host]", '.door[aria-label$="a goat"]'),
        ("/", ".masthead [href$=coins]", "#flip"),
    ],
)
def test_a_double_tap_that_begins_on_another_page_is_no_move(device, path, leads_on, target):
    player = Player(device(PHONE, has_touch=True))
    page, sent = player.page, []
    player.click(DOOR, "#continue")
    page.goto(path)
    unfold(page)
    page.locator(leads_on).scroll_into_view_if_needed()
    x, y = player.centre(leads_on)
    with page.expect_navigation():
        page.touchscreen.tap(x, y)
    page.on("request", lambda request: request.method == "POST" and sent.append(request))
    player.wait(300)
    put_under_the_finger = """(it, [x, y]) => Object.assign(it.style, {
        position: "fixed", left: `${x - 10}px`, top: `${y - 10}px`, width: "40px", zIndex: 9
    })"""
    page.locator(target).first.evaluate(put_under_the_finger, [x, y])
    for wait, moves in ((2000, 0), (0, 1)):
        page.touchscreen.tap(x, y)
        player.wait(wait)
        assert len(sent) == moves


def test_every_quick_press_flips_the_coins(device):
    page, held = device(), []
    page.goto("/coins")
    page.route("**/flip", lambda route: held.append(route), times=1)
    page.click("#flip", click_count=3)
    page.click(".pair", click_count=2)
    let_through(page, held)
    expect(page.locator("#toss")).to_contain_text("Toss 5.")


def test_a_quick_player_never_waits_to_press_something_else(device):
    player = Player(device())
    for target in [DOOR, "#continue", ".door:has(.switch)", "#continue"] * 2:
        player.page.click(target)
        player.wait(0)
    assert "of 2" in player.page.inner_text(".bar.switch")
    for key in ("Tab", "Enter"):
        player.page.keyboard.press(key)
    assert player.phase == "reveal"


def test_one_place_can_be_pressed_twice_a_second(device):
    player = Player(device(PHONE, has_touch=True))
    for phase in ("reveal", "decide", "over", "pick"):
        player.page.tap(DOOR)
        assert player.phase == phase
        player.wait(500)


def test_a_slow_reply_shows_that_the_tap_was_taken_and_an_impatient_one_is_no_move(device):
    player = Player(device(PHONE, has_touch=True))
    page, held = player.page, []
    player.click(DOOR)
    page.route("**/reveal", lambda route: held.append(route))
    page.tap(DOOR)
    expect(page.locator(DOOR)).to_contain_class("taken")
    expect(page.locator(".doors")).to_have_css("opacity", "0.7")
    player.now += timedelta(seconds=3)
    page.clock.set_fixed_time(player.now)
    page.tap(DOOR)
    held.pop().continue_()
    player.wait(100)
    page.tap(DOOR)
    assert (player.phase, held) == ("decide", [])
