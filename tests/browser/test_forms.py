"""What scripts add to forms: Back, the way from an error to its cause, examples and dates."""

from datetime import datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.actions import PHONE, SUBMIT, fill_in, load, sweep


@pytest.mark.parametrize("scripts", [True, False], ids=["scripts", "no scripts"])
def test_back_keeps_the_whole_form_and_shows_that_other_rules_are_in_use(device, scripts):
    page = device(java_script_enabled=scripts)
    page.goto("/strategy")
    page.fill("#strategy", "SWSSWWW")
    page.fill("#repeat", "1,000")
    page.click("main summary")
    page.check("[value=devil]")
    page.click(SUBMIT)
    seed = page.inner_text("code#seed")
    page.go_back()
    expect(page.locator("#strategy")).to_have_value("SWSSWWW")
    expect(page.locator("#repeat")).to_have_value("1,000")
    expect(page.locator("[value=devil]")).to_be_checked()
    expect(page.locator("[value=devil]" if scripts else ".in-use")).to_be_visible()
    page.click(SUBMIT)
    assert page.inner_text("code#seed") != seed


@pytest.mark.parametrize(
    ("path", "name", "wrong", "right", "scripts"),
    [
        ("/strategy", "strategy", "SWXS", "SWS", True),
        ("/teach", "title", " ", "Year 9", False),
        sweep("/compare", "strategies", "S", "S\nW", False),
        sweep("/play/rules", "doors", "2", "5", True),
    ],
)
def test_back_after_a_corrected_mistake_shows_the_form(device, path, name, wrong, right, scripts):
    page = device(java_script_enabled=scripts)
    page.goto(path)
    fill_in(page, {name: wrong}, {name: right})
    assert not page.url.endswith(path)
    page.go_back()
    expect(page.locator(f"#{name}")).to_have_value(right)
    expect(page.locator(".problems")).to_have_count(0 if scripts else 1)


def test_an_error_s_link_selects_its_line_deep_in_a_column(device):
    page = device()
    page.goto("/strategy")
    box = page.locator("#strategy")
    # Typing so many lines, as `fill` does, takes Chromium seconds.
    column = "Stay\n" * 1233 + "Swich\n" + "Stay\n" * 500
    box.evaluate("(box, text) => { box.value = text }", column)
    load(page, SUBMIT)
    page.click(".problems a")
    expect(box).to_be_focused()
    assert box.evaluate("b => b.value.slice(b.selectionStart, b.selectionEnd)") == "Swich"
    assert box.evaluate("b => b.scrollTop / b.scrollHeight") == pytest.approx(
        1234 / 1735, abs=0.005
    )


def test_an_example_adds_to_the_box_and_leaves_the_rest(device):
    page = device()
    page.goto("/strategy")
    page.fill("#repeat", "30")
    page.fill("#strategy", "w")
    page.click("text=Always switch")
    expect(page.locator("#strategy")).to_have_value("w WWWWWWWWWW")
    page.press("#repeat", "Enter")
    expect(page.locator(".bar.switch")).to_contain_text("of 330")


def test_the_form_for_a_class_is_filled_in_where_it_stands(device):
    page = device()
    page.goto("/teach")
    page.fill("#title", "Kept")
    page.click("text=Short:")
    expect(page.locator("[data-ticks][aria-current]")).to_contain_text("Short:")
    page.check("[value=coins]")
    expect(page.locator("#total")).to_have_text("In all: 33 min")
    expect(page.locator("[data-ticks][aria-current]")).to_have_count(0)

    page.check("[value=free]")
    page.locator("#due").press_sequentially("12")  # Half a date must not stop another pace.
    assert page.locator("#due").evaluate("box => box.validity.badInput")
    page.check("[value=guided]")
    page.click("#causes > summary")
    page.click("#without-devices")
    page.click(SUBMIT)
    expect(page.locator("h1")).to_contain_text("Kept")
    expect(page.locator("#paper")).to_be_visible()


def test_the_due_time_is_in_each_reader_s_own_zone_on_the_due_day(device, new_class):
    teacher = new_class("play", pace="free")
    page = device(of=teacher.open(f"/class/{teacher.code}/due"), timezone_id="America/New_York")
    form, phone = page.url, device(PHONE, timezone_id="Asia/Kolkata")
    for due, in_kolkata in {"2030-01-15T23:59": "10:29", "2030-07-15T23:59": "9:29"}.items():
        fill_in(page, {"due": due})
        expect(page.locator("time.deadline")).to_contain_text("11:59")
        phone.goto(f"/join/{teacher.code}")
        expect(phone.locator("time.deadline")).to_contain_text(f"16, 2030, {in_kolkata}")
        page.goto(form)
        expect(page.locator("#due")).to_have_value(due)


@pytest.mark.parametrize(
    ("zone", "hours"), [("Pacific/Kiritimati", 14), ("Pacific/Pago_Pago", -11)]
)
def test_dates_are_the_reader_s_own(device, new_class, zone, hours):
    """These zones are 25 hours apart, so at least one is never on the server's date."""
    teacher = device(of=new_class("play").open("/classes"), timezone_id=zone)
    made = datetime.fromisoformat(teacher.get_attribute("time", "datetime"))
    day = made + timedelta(hours=hours)
    expect(teacher.locator("time")).to_have_text(f"{day:%b} {day.day}, {day.year}")
    with teacher.expect_download() as download:
        teacher.click("text=Workbook")
    assert download.value.suggested_filename == f"Year-9-{day.date()}.xlsx"


def test_choosing_another_lesson_keeps_what_was_typed(device):
    page = device()
    page.goto("/teach")
    page.fill("#title", "Year 9")
    page.check("[value=unplugged]")
    page.click("#topic-luck")
    expect(page.locator("#new-heading")).to_have_text("A new class: Luck")
    page.click("text=Short: 25 min")
    expect(page.locator("#total output")).to_have_text("25")
    page.reload()
    expect(page.locator("#total output")).to_have_text("25")
    page.click("text=Create the class")
    made = page.evaluate("fetch('?format=json').then(reply => reply.json())")
    assert (made["title"], made["topic"], made["pace"]) == ("Year 9", "luck", "unplugged")
    assert made["steps"] == ["predict", "play", "reveal", "tree"]
