"""A page or a question that has only just appeared takes no press.

Animations are stopped and moved on by hand, so that a slow machine stretches no gap.
"""

import pytest
from playwright.sync_api import expect

from tests.browser.actions import (
    DOOR,
    PHONE,
)
from tests.browser.older import make_older

DOUBLE_TAP_MS, SECOND_THOUGHT_MS = 500, 200


class Screen:
    def __init__(self, page):
        self.page, self.sent = page, []
        page.on("request", lambda it: it.resource_type != "image" and self.sent.append(it.url))
        animations = page.context.new_cdp_session(page)
        animations.send("Animation.enable")
        animations.send("Animation.setPlaybackRate", {"playbackRate": 0})

    def wait(self, milliseconds):
        self.page.wait_for_load_state()
        advance = "ms => document.getAnimations().forEach(it => it.currentTime += ms)"
        self.page.evaluate(advance, milliseconds)

    def tap(self, selector):
        """Whatever is in the way."""
        self.page.tap(selector, force=True)

    def take_only_a_later(self, press, leading_to):
        self.wait(DOUBLE_TAP_MS)
        self.sent.clear()
        press()
        self.page.wait_for_timeout(50)
        assert not self.sent
        self.wait(SECOND_THOUGHT_MS)
        press()
        expect(self.page.locator(leading_to)).to_be_attached()


@pytest.mark.parametrize("is_older", [False, True], ids=["no scripts or motion", "older browser"])
def test_a_double_tap_is_one_move_where_it_leads_to_another_page(device, is_older):
    page = device(PHONE, holds=True, has_touch=True, java_script_enabled=is_older, motion=is_older)
    screen = Screen(make_older(page) if is_older else page)
    page.goto("/")
    screen.tap(DOOR)  # No tap led to this page, so it takes one at once.
    page.wait_for_selector('[data-phase="reveal"]')
    screen.take_only_a_later(lambda: screen.tap(DOOR), '[data-phase="decide"]')
    page.goto("/play/rules")
    screen.tap("text=Back to the game")
    page.wait_for_selector('[data-phase="decide"]')
    screen.take_only_a_later(lambda: screen.tap(DOOR), '[data-phase="over"]')


def test_the_question_is_held_when_it_comes_up_in_place_on_the_tour(device):
    screen = Screen(page := device(PHONE, holds=True, has_touch=True))
    page.goto("/tour")
    screen.tap(".ballot .same")
    page.wait_for_selector('[data-phase="pick"]')
    screen.take_only_a_later(lambda: screen.tap(DOOR), '[data-phase="reveal"]')
    screen.tap("#continue")
    page.wait_for_selector('[data-phase="decide"]')
    screen.take_only_a_later(lambda: screen.tap(DOOR), '[data-phase="over"]')


def test_keys_are_held_on_the_projector(device, new_class):
    teacher = new_class("predict play")
    screen = Screen(page := device(of=teacher, holds=True))
    page.goto(f"/class/{teacher.code}/projector", referer=page.url)
    screen.take_only_a_later(lambda: page.keyboard.press("1"), '[data-phase="reveal"]')
    page.keyboard.press("Enter")
    page.wait_for_selector('[data-phase="decide"]')
    screen.take_only_a_later(lambda: page.keyboard.press("1"), '[data-phase="over"]')


def test_a_page_that_back_brings_out_of_memory_is_held_again(device):
    screen = Screen(page := device(PHONE, holds=True, has_touch=True))
    page.goto("/")
    page.goto("/play", referer=page.url)
    screen.wait(5000)
    page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', {persisted: true}))")
    screen.take_only_a_later(lambda: screen.tap(DOOR), '[data-phase="reveal"]')


def test_a_page_that_has_been_typed_into_takes_a_tap_at_once(device):
    screen = Screen(page := device(PHONE, holds=True, has_touch=True))
    page.goto("/")
    page.goto("/strategy", referer=page.url)
    page.fill("#strategy", "SW")
    screen.tap("form.card .primary")
    page.wait_for_url("**/strategy/*")
