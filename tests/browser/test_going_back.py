"""Back, and the way from an error to its cause."""

import pytest
from playwright.sync_api import expect

SUBMIT = "form.card .primary"
BOTH_WAYS = pytest.mark.parametrize("scripts", [True, False], ids=["scripts", "no scripts"])


@BOTH_WAYS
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


@BOTH_WAYS
def test_back_after_a_corrected_mistake_shows_the_form(device, scripts):
    page = device(java_script_enabled=scripts)
    for path, name, wrong, right in (
        ("/strategy", "strategy", "SWXS", "SWS"),
        ("/compare", "strategies", "S", "S\nW"),
        ("/play/rules", "doors", "2", "5"),
        ("/teach", "title", " ", "Year 9"),
    ):
        page.goto(path)
        for typed in (wrong, right):
            page.fill(f"#{name}", typed)
            with page.expect_navigation():
                page.click(SUBMIT)
        assert not page.url.endswith(path)
        page.go_back()
        expect(page.locator(f"#{name}")).to_have_value(right)
        expect(page.locator(".problems")).to_have_count(0 if scripts else 1)


def test_an_error_s_link_selects_its_line_deep_in_a_column(device):
    page = device()
    page.goto("/strategy")
    page.fill("#strategy", "Stay\n" * 1233 + "Swich\n" + "Stay\n" * 500)
    page.click(SUBMIT)
    page.click(".problems a")
    box = page.locator("#strategy")
    expect(box).to_be_focused()
    assert box.evaluate("b => b.value.slice(b.selectionStart, b.selectionEnd)") == "Swich"
    assert box.evaluate("b => b.scrollTop / b.scrollHeight") == pytest.approx(
        1234 / 1735, abs=0.005
    )


@BOTH_WAYS
def test_an_example_adds_to_the_box_and_leaves_the_rest(device, scripts):
    page = device(java_script_enabled=scripts)
    page.goto("/strategy")
    page.fill("#repeat", "30")
    page.fill("#strategy", "w")
    page.click("text=Always switch")
    expect(page.locator("#strategy")).to_have_value("w WWWWWWWWWW")
    page.press("#repeat", "Enter")
    expect(page.locator(".bar.switch")).to_contain_text("of 330")
