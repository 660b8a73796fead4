"""Old tabs, Back, double clicks and small screens, around a class."""

from datetime import datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.classroom import create_class, join, reach_the_choice
from tests.browser.conftest import PHONE


def test_an_open_page_finds_out_that_its_class_has_closed(device):
    teacher = device()
    phone = join(device(PHONE), create_class(teacher, "free"))
    teacher.click("#close")
    teacher.wait_for_selector("text=Reopen the class")
    phone.evaluate("dispatchEvent(new Event('focus'))")
    expect(phone.locator("h1")).to_have_text("This class is closed")


def test_a_move_after_the_cookies_are_cleared_says_so(device):
    phone = join(device(PHONE), create_class(device(), "free"))
    phone.goto("/play")
    reach_the_choice(phone)
    phone.context.clear_cookies()
    phone.click(".door:has(.stay)")
    expect(phone.locator("h1")).to_have_text("This browser is not in a class now")


def test_back_does_not_undo_forgetting_and_other_tabs_stop_showing_the_class(device):
    teacher = device()
    create_class(teacher)
    other_tab = teacher.context.new_page()
    other_tab.goto(teacher.url)
    teacher.click("text=Forget on this browser")
    teacher.wait_for_url("**/teach")
    teacher.go_back()
    for page in (teacher, other_tab):
        expect(page.locator("h1")).to_have_text("This browser has forgotten that class")


def test_a_double_click_on_rehearse_makes_one(device):
    page = device()
    page.goto("/teach")
    press_twice = """button => { button.click(); setTimeout(() => button.click(), 100); }"""
    page.locator("text=Rehearse with").evaluate(press_twice)
    expect(page.locator("#student-count")).to_have_text("30 simulated students")
    page.goto("/teach")
    expect(page.locator(".class-list li")).to_have_count(1)


def test_the_minutes_add_up(device):
    page = device()
    page.goto("/teach")
    page.fill("#title", "Kept")
    page.click("text=Short:")
    page.check("[value=coins]")
    expect(page.locator("#total")).to_have_text("In all: 33 min")
    expect(page.locator("[data-ticks][aria-current]")).to_have_count(0)
    expect(page.locator("#title")).to_have_value("Kept")


def test_the_class_list_on_a_phone_keeps_its_place_and_a_press_through_a_refresh(device):
    teacher = device(PHONE)
    code = create_class(teacher)
    student = join(device(PHONE), code)
    teacher.hover("#remove-1")
    box, scrolled = teacher.locator("#remove-1").bounding_box(), teacher.evaluate("scrollY")
    assert box["x"] + box["width"] < PHONE[0]
    teacher.mouse.down()
    student.click("#guess-stay")
    expect(teacher.locator("#roster td.votes")).to_have_text("1 of 4")
    teacher.mouse.up()
    expect(teacher.locator("#remove-1")).to_contain_text("Restore")
    assert teacher.evaluate("scrollY") == scrolled


@pytest.mark.parametrize(
    ("zone", "hours"), [("Pacific/Kiritimati", 14), ("Pacific/Pago_Pago", -11)]
)
def test_dates_are_the_reader_s_own(device, zone, hours):
    """These zones are 25 hours apart, so at least one is never on the server's date."""
    teacher = device(timezone_id=zone)
    create_class(teacher)
    teacher.goto("/classes")
    made = datetime.fromisoformat(teacher.get_attribute("time", "datetime"))
    day = made + timedelta(hours=hours)
    expect(teacher.locator("time")).to_have_text(f"{day:%b} {day.day}, {day.year}")
    with teacher.expect_download() as download:
        teacher.click("text=Workbook")
    assert download.value.suggested_filename == f"Year-9-{day.date()}.xlsx"
