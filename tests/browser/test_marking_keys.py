"""Each marking key is for one explanation, however soon it follows the last."""

import pytest
from playwright.sync_api import expect

from tests.browser.actions import delaying, take_session
from tests.browser.older import make_older
from tests.classroom.test_homework import hand_in


@pytest.fixture
def teacher(new_class):
    teacher = new_class("play", pace="free")
    for student in teacher.students(3):
        hand_in(student)
    return teacher


def start_marking(page, teacher):
    page.clock.set_fixed_time("2030-01-01T09:00:00Z")
    take_session(page, teacher)
    page.goto(f"/class/{teacher.code}/explanations")
    return page


def points(teacher):
    return [row["explanation_points"] for row in teacher.export("marks")]


def test_keys_typed_ahead_mark_the_next_ones_and_stop_at_the_last(device, teacher):
    page = start_marking(device(holds=True), teacher)
    with delaying(page, "**/explanations"):
        page.keyboard.type("2210")
    page.wait_for_selector("body:not([data-moving]) #marked:has-text('3 of 3')")
    assert points(teacher) == ["2", "2", "1"]
    page.go_back()
    expect(page.locator("[aria-pressed=true]")).to_have_text("1")


def test_impatience_with_a_slow_reply_marks_nobody_else(device, teacher):
    page = start_marking(device(), teacher)
    with delaying(page, "**/explanations"):
        page.keyboard.press("2")
        page.clock.set_fixed_time("2030-01-01T09:00:02Z")
        page.keyboard.press("2")
        page.click("#points-2")
    page.wait_for_selector("body:not([data-moving]) #marked:has-text('1 of 3')")
    assert points(teacher) == ["2", "", ""]


@pytest.mark.sweep
def test_an_older_browser_takes_the_same_key_as_soon_as_the_next_one_is_up(device, teacher):
    page = start_marking(make_older(device(holds=True)), teacher)
    for key in "22":
        with page.expect_navigation():
            page.keyboard.press(key)
    assert points(teacher) == ["2", "2", ""]
