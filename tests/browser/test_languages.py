"""One class in three languages."""

import pytest
from playwright.sync_api import expect

from app.reading.names import plain_words
from app.translations.languages import languages
from tests.browser.classroom import (
    decide,
    join,
    next_slide,
    reach_the_choice,
    speak,
    start_class,
    vote,
)
from tests.browser.conftest import PHONE


def said(code, message):
    return languages()[code].catalogue.gettext(message)


def lefts(page, selector):
    return [box.bounding_box()["x"] for box in page.locator(selector).all()]


def test_an_arabic_a_spanish_and_an_english_student_share_a_lesson(device):
    teacher = device()
    projector = start_class(teacher, length="short", ticks=["#language [value=ar]"])
    speak(teacher, "en")
    code = projector.inner_text(".class-code")
    phones = {language: join(device(PHONE), code) for language in ("ar", "es", "en")}
    speak(phones["es"], "es")
    speak(phones["en"], "en")
    names = [phone.inner_text(".class-bar strong") for phone in phones.values()]
    expect(teacher.locator(".roster th a")).to_have_text(sorted(names, key=plain_words))

    next_slide(projector)
    vote(phones.values(), "guess", "same", "stay", "switch")
    next_slide(projector)
    expect(projector.locator("h2")).to_have_text(said("ar", "What we think now"))
    next_slide(projector)
    wins = 0
    for language, phone in phones.items():
        reach_the_choice(phone)
        assert lefts(phone, "#doors .door") == sorted(lefts(phone, "#doors .door"))
        speak(phone, "fr")
        speak(phone, language)
        decide(phone, "switch")
        endings = {said(language, "you win!"): 1, said(language, "you got the goat!"): 0}
        wins += endings[phone.inner_text("#prompt")]
    totals = teacher.evaluate("fetch('?format=json').then(reply => reply.json())")
    assert totals["switch"] == {"games": 3, "wins": wins}
    assert lefts(projector, "#back")[0] > lefts(projector, "#next")[0]


def test_open_pages_follow_a_change_of_the_class_s_language(device):
    teacher = device()
    projector = start_class(teacher)
    phone = join(device(PHONE), projector.inner_text(".class-code"))
    teacher.click("#speak-ar")
    for page in (projector, phone):
        expect(page.locator("html")).to_have_attribute("dir", "rtl")

    teacher.click("[data-copy=teacher-link]")
    expect(teacher.locator("[data-copy=teacher-link]")).to_have_text(said("ar", "Copied"))
    for page, message in {
        phone: "Cannot reach the server. Trying again…",
        projector: "Connection lost. These figures may be out of date. Trying again…",
    }.items():
        page.wait_for_load_state()
        page.context.set_offline(True)
        expect(page.locator("#offline")).to_have_text(said("ar", message))


def test_switching_keeps_what_was_typed(device):
    page = device(PHONE)
    page.goto("/strategy")
    page.fill("#strategy", "SWX")
    page.check("[name=guess][value=same]")
    page.click("form.card .primary")
    page.wait_for_selector(".problems")
    page.fill("#repeat", "7")
    speak(page, "ar")
    assert (page.input_value("#strategy"), page.input_value("#repeat")) == ("SWX", "7")
    assert page.is_checked("[name=guess][value=same]")


def test_the_switch_works_without_scripts(device):
    page = device(PHONE, java_script_enabled=False)
    page.goto("/why")
    speak(page, "es")
    assert page.url.endswith("/why")
    assert page.inner_text("h1") == said("es", "Why it is not 50:50")


@pytest.mark.parametrize("code", languages())
def test_the_menu_takes_two_rows_of_a_small_phone_and_the_switch_opens_on_the_screen(device, code):
    page = device((320, 640), locale=code)
    page.goto("/")
    assert page.locator(".masthead").bounding_box()["height"] < 90
    page.click("#languages summary")
    for button in page.locator("#languages button").all():
        expect(button).to_be_in_viewport(ratio=1)
