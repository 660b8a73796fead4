"""Changing the language of a page that is open."""

from playwright.sync_api import expect

from app.translations.languages import languages
from tests.browser.actions import PHONE, fill_in, load, poll_now


def said(code, message):
    return languages()[code].catalogue.gettext(message)


def lefts(page, selector):
    return [box.bounding_box()["x"] for box in page.locator(selector).all()]


def speak(page, code):
    page.click("#languages summary")
    load(page, f"#languages [value={code}]")


def test_open_pages_follow_the_class_into_arabic_and_only_the_doors_keep_their_order(
    device, new_class
):
    teacher = new_class("predict play reveal").show("play")
    phone = device(PHONE, of=teacher.students(1)[0])
    projector = device(of=teacher.projector())
    teacher.act("#speak-ar")
    for page in (phone, projector):
        poll_now(page)
        expect(page.locator("html")).to_have_attribute("dir", "rtl")
        page.wait_for_load_state()
    first, second, third = lefts(phone, "#doors .door")
    assert first < second < third
    assert lefts(projector, "#back") > lefts(projector, "#next")

    phone.context.set_offline(True)
    poll_now(phone)
    message = said("ar", "Cannot reach the server. Trying again…")
    expect(phone.locator("#offline")).to_have_text(message)


def test_switching_keeps_what_was_typed(device):
    page = device(PHONE)
    page.goto("/strategy")
    page.check("[name=guess][value=same]")
    fill_in(page, {"strategy": "SWX"})
    page.fill("#repeat", "7")
    speak(page, "ar")
    assert (page.input_value("#strategy"), page.input_value("#repeat")) == ("SWX", "7")
    assert page.is_checked("[name=guess][value=same]")
