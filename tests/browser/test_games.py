import re

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import ECHO_MS, PHONE

ENDING = re.compile("^(you win!|you got the goat!)$")


def click(page, selector):
    page.click(selector)


def tab_and_enter(page, selector):
    target = page.locator(selector)
    target.wait_for()
    page.wait_for_timeout(ECHO_MS)
    for _ in range(40):
        if target.evaluate("element => element === document.activeElement"):
            return page.keyboard.press("Enter")
        page.keyboard.press("Tab")
    pytest.fail(f"Tab never reaches {selector}.")


@pytest.mark.parametrize(
    ("press", "scripts"),
    [(click, True), (tab_and_enter, True), (click, False)],
    ids=["mouse", "keyboard", "no scripts"],
)
def test_a_stay_a_switch_and_both_forms(device, press, scripts):
    page = device(java_script_enabled=scripts)
    page.goto("/play")
    for choice in ("stay", "switch"):
        press(page, '[data-phase="pick"] [value="2"].door')
        press(page, '#continue:text("Continue")')
        press(page, f".door:has(.{choice})")
        expect(page.locator("#prompt")).to_have_text(ENDING)
        won = int(page.inner_text("#prompt") == "you win!")
        expect(page.locator(f".bar.{choice}")).to_contain_text(f"won {won} of 1")
        press(page, '#continue:text("Play again")')

    for link, answers, heading in (
        ("Strategy", ["SWSSWWW"], "of 7 games"),
        ("Coins", ["5", "10"], "of 5 games"),
    ):
        expect(page.locator("#prompt, #seed")).not_to_have_text(ENDING)
        press(page, f'nav a:text("{link}")')
        page.locator("label:visible").first.wait_for()
        page.locator("form.card :is(textarea, [type=text])").first.focus()
        for answer in answers:
            page.keyboard.press("ControlOrMeta+a")
            page.keyboard.type(answer)
            page.keyboard.press("Tab")
        press(page, "form.card .primary")
        expect(page.locator("h1")).to_contain_text(heading)


def test_the_stage_scales_from_its_design_and_fits_a_phone_without_moving(device):
    page = device(PHONE)
    page.goto("/play")
    stage = page.locator(".stage").bounding_box()
    assert stage["y"] + stage["height"] <= PHONE[1]

    def in_design_units(element):
        box = element.bounding_box()
        place = (box["x"] - stage["x"], box["y"] - stage["y"], box["width"], box["height"])
        return [round(length * 400 / stage["width"]) for length in place]

    for phase, target in {
        "pick": '.door[value="1"]',
        "reveal": ".backdrop",
        "decide": ".door:has(.switch)",
        "over": ".backdrop",
    }.items():
        page.wait_for_selector(f'[data-phase="{phase}"]', state="attached")
        assert in_design_units(page.locator(".stage")) == [0, 0, 400, 300]
        assert in_design_units(page.locator("#prompt"))[:2] == [10, 5]
        assert [in_design_units(door) for door in page.locator(".door").all()] == [
            [x, 30, 120, 240] for x in (10, 140, 270)
        ]
        page.wait_for_timeout(ECHO_MS)
        page.click(target, position={"x": 15, "y": 15})
    expect(page.locator("#prompt")).to_have_text("Pick a door.")


def test_a_screen_reader_is_told_each_step(device):
    """A live region is announced only if it stays in the page while its words change."""
    page = device()
    page.goto("/play")
    regions = page.locator('main [role="status"]').element_handles()
    for target, told in (
        ('.door[value="3"]', "You picked door 3"),
        ("#continue", "Stay with door 3, or switch to door"),
        (".door:has(.stay)", "The gold was behind door"),
    ):
        page.click(target)
        expect(page.locator("#story")).to_contain_text(told)
        assert told in " ".join(region.inner_text() for region in regions)
        expect(page.locator("#doors")).to_be_focused()


def test_a_hundred_doors_are_playable_on_a_phone(device):
    page = device(PHONE, has_touch=True)
    page.goto("/why")
    page.tap("#hundred summary")
    page.tap("text=Play with 100 doors")
    assert page.locator('.door[value="100"]').bounding_box()["width"] >= 24
    for target in ('.door[value="100"]', "#continue", ".door:has(.switch)"):
        page.tap(target)
    expect(page.locator("#prompt")).to_have_text(ENDING)


def test_the_script_asks_for_regions_on_both_stages(device):
    page = device()
    for path, targets in {
        "/play": ['.door[value="1"]', "#continue", ".door:has(.stay)", "#theory", "#reset"],
        "/host": ['.door[aria-label$="a goat"] >> nth=0', "#continue"],
    }.items():
        page.goto(path)
        for target in targets:
            with page.expect_response(lambda reply: reply.request.resource_type == "fetch") as sent:
                page.click(target)
            assert "data-region" in sent.value.text()
            assert "<html" not in sent.value.text()
            page.wait_for_selector("body:not([data-moving])")
        assert page.url.endswith(path)
    expect(page.locator("#score")).to_contain_text(" of 1")


def test_a_race_fills_in_and_ends_on_the_server_s_figures(device):
    page = device(PHONE)
    page.goto("/play")
    page.get_by_role("button", name="Play 1,000 for me").click()
    counts = page.locator(".lane strong")
    expect(counts.last).to_be_in_viewport()
    assert sum(int(count) for count in counts.all_inner_texts()) < 1000
    expect(page.locator(".outcome")).to_have_css("opacity", "1")
    stay, switch = counts.all_inner_texts()
    expect(page.locator(".outcome")).to_contain_text(
        f"switching won {switch} and staying won {stay}."
    )
    expect(page.locator(".bar.switch")).to_contain_text("no games yet")


def test_coins_flip_in_place_and_keep_what_was_typed(device):
    page = device()
    page.goto("/coins")
    page.fill("#games", "12")
    for number, target in enumerate(("#flip", ".pair", "#flip"), start=1):
        page.click(target)
        expect(page.locator("#toss")).to_contain_text(f"Toss {number}.")
    assert sum(map(int, page.locator(".points strong").all_inner_texts())) == 3
    expect(page.locator("#games")).to_have_value("12")


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_lucky_winners_fall_into_line(device, motion):
    page = device(reduced_motion=motion)
    page.goto("/compare")
    page.fill("#strategies", "S\nS")
    page.click("text=Compare them")
    page.click("text=Play them all 1,000 times")
    dot = page.locator("[data-from]").first
    dot.wait_for(state="attached")
    page.wait_for_load_state()
    assert (abs(float(dot.get_attribute("y")[:-1]) - 66.7) < 8) == (motion == "reduce")
    expect(dot).to_have_attribute("y", re.compile(r"^(59|6\d|7[0-4])\."))
