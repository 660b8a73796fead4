"""Typing and pasting the counts of a class with no devices."""

import pytest
from playwright.sync_api import expect

from tests.browser.actions import (
    delaying,
    load,
    next_slide,
    paste,
    poll_now,
    take_session,
)


@pytest.fixture
def teacher(new_class):
    return new_class("predict play", pace="unplugged")


@pytest.fixture
def sheet(teacher):
    return f"/class/{teacher.code}/tallies/play"


def typed_rows(page):
    rows = page.locator("[data-pair]").evaluate_all(
        "all => all.map(row => [...row.querySelectorAll('td input')].map(it => it.value).join())"
    )
    return [row for row in rows if row.strip(",")]


def test_a_paste_into_a_box_that_is_in_doubt_is_asked_about_and_stays_where_it_was_put(
    device, teacher, sheet
):
    page = device(of=teacher.open(sheet))
    page.fill("#box-1-stay_games", "5")
    page.fill("#box-1-stay_wins", "2")
    paste(page.locator("#box-3-stay_games"), "10\t3\t10\t7\t70")
    expect(page.locator("#pasted")).to_have_value("10\t3\t10\t7\t70")
    page.select_option("[name=column-1]", "switch_games")
    page.select_option("[name=column-2]", "switch_wins")
    page.select_option("[name=column-3]", "stay_games")
    page.select_option("[name=column-4]", "stay_wins")
    page.click("text=Save these rows")
    expect(page.locator("#how-read")).to_be_visible()
    assert typed_rows(page) == ["5,2,0,0", "10,7,10,3"]
    expect(page.locator("#box-3-stay_wins")).to_have_value("7")


def test_back_brings_back_a_paste_only_if_it_was_not_saved(device, teacher, sheet):
    page = device(of=teacher.open(sheet))
    page.click("main summary")
    page.fill("#pasted", "10 3 10 7")
    page.goto("/")
    page.go_back()
    expect(page.locator("#pasted")).to_have_value("10 3 10 7")
    page.click("text=Save these rows")
    expect(page.locator("#how-read")).to_be_visible()
    page.go_back()
    with page.expect_navigation():
        page.click("#save")
    page.goto(sheet)
    assert typed_rows(page) == ["10,3,10,7"]


def test_a_corrected_show_of_hands_says_saved_only_when_it_is(device, teacher):
    projector = device(of=teacher.projector())
    saved = projector.get_by_text("Saved. You can")
    next_slide(projector)
    projector.keyboard.type("9\n7 1")
    with projector.expect_response("**/live"):  # A refresh must leave what is being typed alone.
        poll_now(projector)
    projector.keyboard.type("4\n")
    expect(saved).to_be_visible()
    projector.keyboard.type("08")
    expect(saved).to_be_hidden()

    with delaying(projector, "**/hands"):
        projector.keyboard.type("\n6\n")  # A second correction, before the first is answered.
        expect(saved).to_be_hidden()
    expect(saved).to_be_visible()
    projector.reload()
    assert [box.input_value() for box in projector.locator(".hands label input").all()] == [
        *("8", "6", "14")
    ]


def test_a_digit_typed_before_the_scripts_arrive_is_kept(device, teacher, sheet):
    page = device()
    take_session(page, teacher)
    with delaying(page, "**/counts.js"):
        page.goto(sheet, wait_until="commit")
        page.wait_for_selector("#box-1-stay_games:focus")
        page.keyboard.type("1")
    page.wait_for_load_state()
    page.keyboard.type("0")
    assert page.input_value("#box-1-stay_games") == "10"


def test_enter_in_the_last_row_adds_another(device, teacher, sheet):
    page = device(of=teacher.open(sheet))
    rows = page.locator("[data-pair]")
    count = rows.count()
    rows.last.locator("td input").first.focus()
    page.keyboard.type("10 3 10 7\n9 2 9 6")
    expect(rows).to_have_count(count + 1)
    load(page, "#save")
    page.goto(sheet)
    assert typed_rows(page) == ["10,3,10,7", "9,2,9,6"]
