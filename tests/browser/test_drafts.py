"""What is typed outlasts its page, until it is sent or someone else sits down."""

import pytest
from playwright.sync_api import expect

from tests.browser.classroom import create_class, fill_in, join
from tests.browser.conftest import PHONE

SUBMIT = "form.card .primary"


def poll_now(phone):
    """After the pause that a page leaves for someone who is typing."""
    phone.clock.set_system_time(phone.evaluate("Date.now()") / 1000 + 60)
    with phone.expect_response("**/lesson/state*"):
        phone.evaluate("dispatchEvent(new Event('focus'))")


def press(teacher, selector):
    with teacher.expect_response(lambda reply: reply.request.method == "POST"):
        teacher.click(selector)


@pytest.mark.parametrize(
    ("step", "path", "box"),
    [(1, "/lesson/details", "#name"), (4, "/strategy", "#strategy"), (6, "/coins", "#games")],
)
def test_the_teacher_moving_on_and_back_empties_no_box(device, step, path, box):
    teacher, phone = device(), device(PHONE)
    code = create_class(teacher, ticks=["#ask_names"])
    press(teacher, f"#step-{step}")
    if path == "/coins":
        press(teacher, "#next[value=coin_play]")
    join(phone, code).fill("#name", "Zoë")
    phone.click("#join")
    phone.wait_for_selector(".class-bar")
    phone.goto(path)
    phone.fill(box, "12")
    press(teacher, "#next")
    poll_now(phone)
    phone.wait_for_timeout(300)
    expect(phone.locator(box)).to_have_value("12")

    press(teacher, "#step-2")
    poll_now(phone)
    phone.wait_for_url("**/play")
    phone.goto(path)
    expect(phone.locator(box)).to_have_value("12")


def test_a_draft_lasts_through_a_refusal_and_ends_when_it_is_accepted(device):
    page = device()
    page.goto("/strategy")
    page.fill("#strategy", "SWX")
    page.click(SUBMIT)
    page.wait_for_selector(".problems")
    page.fill("#repeat", "7")
    assert page.reload().request.method == "GET"
    assert (page.input_value("#strategy"), page.input_value("#repeat")) == ("SWX", "7")
    page.fill("#strategy", "SW")
    page.click(SUBMIT)
    page.wait_for_selector("code#seed")
    page.goto("/strategy")
    assert (page.input_value("#strategy"), page.input_value("#repeat")) == ("", "")


def test_the_next_student_in_the_same_tab_gets_no_draft(device):
    code = create_class(device(), "free")
    page = join(device(PHONE), code)
    page.goto("/strategy")
    page.fill("#strategy", "SW")
    join(page, code).click("#join")
    page.wait_for_selector("#steps")
    page.goto("/strategy")
    assert page.input_value("#strategy") == ""


def test_a_draft_hides_no_count_that_was_saved_since_and_can_be_thrown_away(device):
    page = device()
    sheet = f"{create_class(page, 'unplugged')}/hands"
    other_tab = page.context.new_page()
    for tab, question in ((page, "guess"), (page, "transfer"), (other_tab, "guess")):
        tab.goto(sheet)
        tab.fill(f"#box-{question}-stay", "5" if tab is page else "9")
    press(other_tab, "#save")
    page.reload()
    assert [page.input_value(f"#box-{it}-stay") for it in ("guess", "transfer")] == ["9", "5"]
    with page.expect_navigation():
        page.click("text=Go back without saving")
    page.goto(sheet)
    assert page.input_value("#box-transfer-stay") == ""


def test_a_half_done_tree_waits_for_its_student_and_an_empty_one_follows_the_class(device):
    teacher = device()
    code = create_class(teacher, steps=["tree", "coins"])
    phone = join(device(PHONE), code)
    phone.fill("#gold_1", "100")
    press(teacher, "#step-2")
    poll_now(phone)
    expect(phone.locator("#waits")).to_be_in_viewport()
    poll_now(phone)
    fill_in(phone, {"gold_2": 100, "gold_3": 100})
    expect(phone.locator(".well-done")).to_be_visible()
    poll_now(phone)
    phone.wait_for_selector("#coin_guess")


def test_change_device_takes_along_a_ticket_that_was_typed_on_another_page(device):
    old, new = join(device(PHONE), create_class(device(), "free", steps=["play"])), device()
    old.goto("/lesson/questions")
    old.fill("#explanation", "Because\nhe knows")
    old.click("#lesson-link")
    old.wait_for_selector("#steps")
    old.click("#change-device")
    old.click("text=Show my seat code")
    join(new, old.inner_text(".class-code")).goto("/lesson/questions")
    expect(new.locator("#explanation")).to_have_value("Because\nhe knows")
