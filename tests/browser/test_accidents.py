"""The echo of a press on the same page is no move.

The page's clock is held and moved by hand, so that a slow machine stretches no gap.
"""

from datetime import datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.actions import (
    DOOR,
    PHONE,
    delaying,
    sweep,
)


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


@pytest.mark.parametrize(
    "accident",
    [two_taps, slow_double_click, keys("Enter"), keys("Enter", held=True), sweep(keys("Space"))],
    ids=["two taps", "double click", "Enter twice", "Enter held", "Space twice"],
)
def test_an_accident_is_one_move_at_every_stage(device, accident):
    player = Player(device(PHONE, has_touch=True))
    for phase in ("reveal", "decide", "over", "pick"):
        accident(player, DOOR)
        assert player.phase == phase
        player.wait(2000)


def test_a_double_tap_is_one_move_in_the_host_s_seat(device):
    player = Player(device(PHONE, has_touch=True), "/host")
    for target, story in (('.door[aria-label$="a goat"]', "Switching"), (DOOR, "Only you can see")):
        two_taps(player, target)
        player.wait(2000)
        assert story in player.page.inner_text("#story")


def test_space_scrolls_a_player_who_uses_the_mouse(device):
    player = Player(device(PHONE))
    for target, phase in ((DOOR, "reveal"), ("#continue", "decide"), (DOOR, "over")):
        player.click(target)
        player.page.evaluate("scrollTo(0, 0)")
        player.page.keyboard.press("Space")
        player.page.wait_for_function("() => scrollY > 0")
        assert player.phase == phase


def test_every_quick_press_flips_the_coins_in_place(device):
    page = device()
    page.goto("/coins")
    page.fill("#games", "12")
    with delaying(page, "**/flip"):
        page.click("#flip", click_count=3)
        page.click(".pair", click_count=2)
    expect(page.locator("#toss")).to_contain_text("Toss 5.")
    assert sum(map(int, page.locator(".points strong").all_inner_texts())) == 5
    expect(page.locator("#games")).to_have_value("12")


def test_a_quick_press_on_something_else_is_no_echo(device):
    player = Player(device())
    for target in [DOOR, "#continue", ".door:has(.switch)", "#continue", DOOR]:
        player.page.click(target)
        player.wait(0)
    assert "of 1" in player.page.inner_text(".bar.switch")
    player.page.keyboard.press("Enter")
    assert player.phase == "decide"
    for key in ("Tab", "Enter"):
        player.page.keyboard.press(key)
    assert player.phase == "over"


def test_a_press_half_a_second_later_is_no_echo(device):
    player = Player(device(PHONE, has_touch=True))
    for phase in ("reveal", "decide", "over", "pick"):
        player.page.tap(DOOR)
        assert player.phase == phase
        player.wait(500)


def test_a_slow_reply_shows_that_the_tap_was_taken_and_an_impatient_one_is_no_move(device):
    player = Player(device(PHONE, has_touch=True))
    page, held = player.page, []
    page.route("**/pick", lambda route: held.append(route))
    page.tap(DOOR)
    expect(page.locator(DOOR)).to_contain_class("taken")
    expect(page.locator(".doors")).to_have_css("opacity", "0.7")
    player.now += timedelta(seconds=3)
    page.clock.set_fixed_time(player.now)
    page.tap(DOOR)
    held.pop().continue_()
    player.wait(100)
    page.tap(DOOR)
    assert (player.phase, held) == ("reveal", [])


def test_a_double_click_on_next_gives_nothing_away(device, new_class):
    projector = device(of=new_class("predict play").projector())
    projector.clock.set_fixed_time("2030-01-01T09:00:00.000Z")
    projector.click("#next")
    projector.wait_for_selector('#back[value="doors"]')
    projector.clock.set_fixed_time("2030-01-01T09:00:00.150Z")
    # The second half of a double click, landing on the button that the first half brought in.
    is_sent = """button => {
        const click = new MouseEvent("click", {detail: 2, bubbles: true, cancelable: true});
        return button.dispatchEvent(click);
    }"""
    assert not projector.locator("#next").evaluate(is_sent)
