"""The stage, and what moves on it."""

import re

import pytest
from playwright.sync_api import expect

from benchmarks.faulty_programs import B, Coins, ties_to
from tests.browser.actions import (
    PHONE,
    skip_time,
)
from tests.browser.layout import STAGE_FAULTS
from tests.checker.test_coins import printed

ENDING = re.compile("^(you win!|you got the goat!)$")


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
        assert page.evaluate(STAGE_FAULTS) == []
        skip_time(page)
        page.click(target, position={"x": 15, "y": 15})
    expect(page.locator("#prompt")).to_have_text("Pick a door.")


def test_a_screen_reader_is_told_each_step(device):
    """A live region is announced only if it stays in the page while its words change."""
    page = device()
    page.goto("/play")
    regions, replies = page.locator('main [role="status"]').element_handles(), []
    page.on("response", lambda reply: replies.append(reply))
    for target, told in (
        ('.door[value="3"]', "You picked door 3"),
        ("#continue", "Stay with door 3, or switch to door"),
        (".door:has(.stay)", "The gold was behind door"),
    ):
        page.click(target)
        expect(page.locator("#story")).to_contain_text(told)
        assert told in " ".join(region.inner_text() for region in regions)
        expect(page.locator("#doors")).to_be_focused()
    sent = [reply.text() for reply in replies if reply.request.resource_type == "fetch"]
    assert ["<html" in text for text in sent] == [False, False], "It asks for the regions alone."


def test_the_explanation_is_about_two_screens_and_its_hundred_doors_can_be_played(device):
    page = device(PHONE, has_touch=True)
    page.goto("/why")
    assert page.evaluate("document.documentElement.scrollHeight") < 2.3 * PHONE[1]
    page.tap("#hundred summary")
    page.tap("text=Play with 100 doors")
    assert page.locator('.door[value="100"]').bounding_box()["width"] >= 24
    for target in ('.door[value="100"]', "#continue", ".door:has(.switch)"):
        page.tap(target)
    expect(page.locator("#prompt")).to_have_text(ENDING)


def test_a_race_fills_in_and_ends_on_the_server_s_figures(device):
    page = device(PHONE, motion=True)
    page.clock.install(time="2030-01-01T09:00Z")
    page.clock.pause_at("2030-01-01T10:00Z")
    page.goto("/play")
    page.get_by_role("button", name="Play 1,000 for me").click()
    counts = page.locator(".lane strong")
    expect(counts.last).to_be_in_viewport()
    assert sum(int(count) for count in counts.all_inner_texts()) < 1000
    page.clock.fast_forward(3000)
    expect(page.locator(".outcome")).to_have_css("opacity", "1")
    stay, switch = counts.all_inner_texts()
    expect(page.locator(".outcome")).to_contain_text(
        f"switching won {switch} and staying won {stay}."
    )
    expect(page.locator(".bar.switch")).to_contain_text("no games yet")


@pytest.mark.parametrize("motion", [True, False], ids=["motion", "no motion"])
def test_lucky_winners_fall_into_line(device, visitor, motion):
    visitor.submit("/compare", strategies="S\nS").press(".actions .primary")
    page = device(motion=motion)
    page.clock.install(time="2030-01-01T09:00Z")
    page.clock.pause_at("2030-01-01T10:00Z")
    page.goto(visitor.url.removeprefix(visitor.base))
    dot = page.locator("[data-from]").first
    assert (abs(float(dot.get_attribute("y")[:-1]) - 66.7) < 8) != motion
    page.clock.fast_forward(2500)
    expect(dot).to_have_attribute("y", re.compile(r"^(59|6\d|7[0-4])\."))


def test_the_games_travel_into_the_tree(device):
    page = device(PHONE, motion=True)
    page.goto("/tour/doors/tree?level=3")
    assert page.evaluate("document.getAnimations().length") > 200


def test_flips_are_typed_with_two_keys_or_the_keyboard_and_survive_a_reload(device, visitor):
    page = device(PHONE, of=visitor.open("/tour/luck").press(".ballot .button"))
    for side in "HHT":
        page.click(f"#keys [value={side}]")
    for key in ("t", "ArrowLeft", "x", "H", "Backspace"):
        page.keyboard.press(key)
    page.reload()
    expect(page.locator("#flips")).to_have_value("HHTTH")
    expect(page.locator("#keys output")).to_have_text("5")
    page.keyboard.type("ht" * 25)
    page.click("#send")
    page.dblclick("#flip-10")
    expect(page.locator("#real :is(.heads, .tails)")).to_have_count(20)


def test_a_double_tap_on_a_bet_shows_the_truth_and_bets_once(device, visitor):
    page = device(PHONE, of=visitor.open("/tour/alarms").press(".ballot .button"))
    page.dblclick("#bet-sick", delay=60)
    expect(page.locator("#truth")).to_contain_text("your bet.")
    expect(page.locator("#task")).to_have_text("1 of 3 alarms")


def test_a_figure_that_luck_cannot_explain_is_drawn_beyond_its_range(device, visitor):
    visitor.post("/verify", printout=printed(Coins(winners=ties_to(B))))
    gauge = device(PHONE, of=visitor).locator(".gauge", has_text="Group B")
    figure, luck = (gauge.locator(part).bounding_box() for part in ("circle", ".range"))
    assert luck["x"] + luck["width"] < figure["x"] < PHONE[0] - figure["width"]
