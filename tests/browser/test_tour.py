"""The tour and the explanation, on a phone."""

import pytest
from playwright.sync_api import expect

from app.translations.languages import languages
from tests.browser.conftest import ECHO_MS, PHONE

ONWARD = ".onward .primary"
PLAY = ['[data-phase="pick"] .door[value="1"]', "#continue", ".door:has(.switch)", "#continue"]
HOST = ['[method="post"] .door:not(:has(.tag)):has([src*=goat]) >> nth=0', "#continue"]


def tap(page, target):
    expect(page.locator(target)).to_be_in_viewport(ratio=1)
    page.wait_for_timeout(ECHO_MS)
    page.tap(target)


@pytest.mark.parametrize("code", languages())
def test_every_action_of_the_tour_is_above_the_fold(device, code):
    page = device(PHONE, has_touch=True, locale=code, reduced_motion="reduce")
    page.goto("/")
    for target in ("#tour", ".ballot .same", *PLAY * 3, *HOST * 3, *[ONWARD] * 4):
        page.wait_for_load_state()
        tap(page, target)
    page.fill("#answer", "1/2")
    tap(page, ONWARD)
    expect(page.locator(".wrong")).to_be_in_viewport()
    expect(page.locator(ONWARD)).to_be_in_viewport()


def test_the_games_travel_into_the_tree(device):
    page = device(PHONE)
    page.goto("/tour")
    with page.expect_navigation():
        page.click(".ballot .same")
    page.goto("/tour/tree?level=2")
    assert page.evaluate("document.getAnimations().length") > 200


def test_the_explanation_is_about_two_screens(device):
    page = device(PHONE)
    page.goto("/why")
    assert page.evaluate("document.documentElement.scrollHeight") < 2.25 * PHONE[1]
