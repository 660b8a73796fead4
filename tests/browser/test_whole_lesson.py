"""A teacher, a projector and three phones, on a plain name over plain HTTP."""

from collections import Counter

from playwright.sync_api import expect

from tests.browser.classroom import (
    decide,
    join,
    next_slide,
    play,
    reach_the_choice,
    start_class,
    vote,
)
from tests.browser.conftest import ECHO_MS, PHONE


def test_the_whole_lesson(device):
    teacher = device()
    projector = start_class(teacher)
    screen = projector.locator("#slide")
    phones = [join(device(PHONE), projector.inner_text(".class-code")) for _ in range(3)]

    def go_on(action):
        teacher.click(f"#next:has-text('{action}')")

    go_on("Ask for predictions")
    expect(screen).to_contain_text("0 of 3 answered")
    vote(phones, "guess", "same", "stay", "switch")
    expect(screen).to_contain_text("3 of 3 answered")
    go_on("Show the votes")
    expect(screen).to_contain_text("No difference 1 of 3")

    go_on("Start playing")
    seen = Counter()
    for phone in phones:
        for choice in ("stay", "switch", "switch"):
            seen[play(phone, choice)] += 1
    reach_the_choice(phones[0])
    go_on("result")
    expect(phones[1].locator("h1")).to_have_text("Reveal")
    expect(phones[0].locator("#lesson-link")).to_have_text("Class has moved on")
    seen[decide(phones[0], "stay")] += 1
    expect(screen).to_contain_text(f"Staying won {seen['stay', True]} of 4")
    expect(screen).to_contain_text(f"Switching won {seen['switch', True]} of 6")
    go_on("dot")
    expect(screen).to_contain_text("Of the 3 who tried both")
    go_on("claim of 50:50")
    expect(screen.locator("#claim")).to_contain_text("of 1,000 had a gap")
    go_on("exact answer")
    expect(phones[2].locator("main")).to_contain_text("The exact chance is 66.7% (2/3)")

    go_on("Try strategies")
    for phone in phones:
        phone.fill("#strategy", "SWSSWWW")
        phone.click("text=Play the games")
    expect(screen.locator("tbody code")).to_have_text(["SWSSWWW"] * 3)
    go_on("1,000 times")
    expect(screen.locator("tbody small")).to_contain_text(["of 7,000"] * 3)

    go_on("Be the host")
    for phone in phones:
        phone.click('.door[aria-label$="a goat"] >> nth=0')
    expect(screen.locator(".marks i")).to_have_count(3)
    go_on("Show the reason")
    right = seen["stay", True] + seen["switch", False]
    expect(screen).to_contain_text(f"First pick right{right} of 10 games")

    go_on("Predict the coins")
    vote(phones, "coin_guess", "same", "same", "prof")
    go_on("Toss the coins")
    for phone in phones:
        phone.fill("#games", "100")
        phone.fill("#tosses", "10")
        phone.click("text=Play the tournament")
    expect(screen).to_contain_text("Games of 10 tosses: 300")
    go_on("result")
    expect(screen).to_contain_text("Share of our 300 games won")
    go_on("Show why")
    expect(screen).to_contain_text("72.8%")

    go_on("Vote again")
    vote(phones, "final_guess", "switch", "switch", "switch")
    vote(phones, "transfer", "switch", "same", "switch")
    go_on("changed minds")
    expect(screen).to_contain_text("Votes to switch: 1 of 3 before, 3 now")

    teacher.click('[data-copy="teacher-link"]')
    expect(teacher.locator('[data-copy="teacher-link"]')).to_have_text("Copied")
    with teacher.expect_download() as download:
        teacher.click("text=Other downloads")
        teacher.click("text=Games (CSV)")
    assert len(download.value.path().read_text("utf-8").splitlines()) == 1 + seen.total()


def test_a_short_lesson_run_from_the_projector(device):
    projector = start_class(device(), length="short")
    screen, code = projector.locator("#slide"), projector.inner_text(".class-code")
    phones = [join(device(PHONE), code) for _ in range(2)]
    for key, phase in (("2", "reveal"), ("Enter", "decide"), ("2", "over")):
        projector.keyboard.press(key)
        projector.wait_for_selector(f'[data-phase="{phase}"]')
        projector.wait_for_timeout(ECHO_MS)
    expect(screen).to_contain_text("You stayed with door 2")

    vote(phones, "guess", "same", "switch")
    for _ in range(3):
        next_slide(projector)
    phones.append(join(device(PHONE), code))
    phones[2].click("#missed #guess-stay")
    seen = Counter(play(phone, choice) for phone in phones for choice in ("stay", "switch"))
    expect(phones[0].locator(".counts li")).to_have_text(["1 of 10 staying", "1 of 10 switching"])
    expect(screen.locator(".marks i")).to_have_count(6)

    next_slide(projector)
    expect(screen).to_contain_text(f"Staying won {seen['stay', True]} of 3")
    expect(screen).to_contain_text(f"Switching won {seen['switch', True]} of 3")
    projector.click("#step-4")
    vote(phones, "final_guess", "switch", "switch", "stay")
    vote(phones, "transfer", "same", "switch", "same")
    next_slide(projector)
    expect(screen.locator("h2")).to_have_text("Votes to switch: 1 of 3 before, 2 now")
    expect(screen.locator(".bar.switch")).to_contain_text("1 of 3")
    expect(projector.locator("#next")).to_have_count(0)


def test_a_student_who_has_stopped_typing_follows_the_class(device):
    projector = start_class(device())
    phone = join(device(PHONE), projector.inner_text(".class-code"))
    projector.click("#step-4")
    phone.fill("#strategy", "SW")
    projector.click("#step-5")
    expect(phone.locator("#lesson-link")).to_have_text("Class has moved on")
    expect(phone.locator("#strategy")).to_have_value("SW")
    phone.wait_for_url("**/host")


def test_a_student_in_mid_round_hears_that_the_class_has_gone_on_and_come_back(device):
    projector = start_class(device())
    projector.click("#step-2")
    phone = join(device(PHONE), projector.inner_text(".class-code"))
    reach_the_choice(phone)
    projector.click("#step-3")
    projector.wait_for_selector("#step-3[aria-current]")
    phone.evaluate("dispatchEvent(new Event('focus'))")
    expect(phone.locator("#lesson-link")).to_have_text("Class has moved on")
    projector.click("#step-2")
    projector.wait_for_selector("#step-2[aria-current]")
    decide(phone, "stay")
    expect(phone.locator("#lesson-link")).to_have_text("Step 2: Play")


def test_a_double_click_on_next_gives_nothing_away(device):
    projector = start_class(device())
    projector.clock.set_fixed_time("2030-01-01T09:00:00.000Z")
    projector.click("#next")
    projector.wait_for_selector('#back[value="doors"]')
    projector.clock.set_fixed_time("2030-01-01T09:00:00.150Z")
    # The second half of a double click, landing on the button that the first half brought in.
    is_sent = """button => {
        const click = new MouseEvent("click", {detail: 2, bubbles: true, cancelable: true});
        return button.dispatchEvent(click);
    }"""
    assert not projector.locator("#next").evaluate(is_sent)
