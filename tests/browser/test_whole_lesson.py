"""A teacher, a projector and three phones, on a plain name over plain HTTP."""

from collections import Counter

from playwright.sync_api import expect

from tests.browser.conftest import PHONE


def start_class(teacher):
    teacher.goto("/teach")
    teacher.fill("#title", "Year 9")
    teacher.click("text=Create the class")
    with teacher.context.expect_page() as opened:
        teacher.click("text=Open the projector")
    return opened.value


def join(phone, code):
    phone.goto("/join")
    phone.fill("#code", code.lower())
    phone.click("form.card button")
    return phone


def vote(phones, question, *answers):
    for phone, answer in zip(phones, answers, strict=True):
        phone.click(f"#{question}-{answer}")
        phone.wait_for_selector(f'#{question}-{answer}[aria-pressed="true"]')


def decide(phone, choice):
    phone.click(f".door:has(.{choice})")
    phone.wait_for_selector(".door.gold")
    return choice, phone.inner_text("#prompt") == "you win!"


def reach_the_choice(phone):
    phone.click('[data-phase="pick"] .door[value="1"]')
    phone.click("#continue")
    phone.wait_for_selector('[data-phase="decide"]')


def test_the_whole_lesson(device):
    teacher = device()
    projector = start_class(teacher)
    screen = projector.locator("#slide")
    phones = [join(device(PHONE), projector.inner_text(".class-code")) for _ in range(3)]

    def go_on(action):
        teacher.click(f"#next:has-text('{action}')")

    vote(phones, "guess", "same", "stay", "switch")
    expect(screen).to_contain_text("3 of 3 answered")
    go_on("Show the split")
    expect(screen).to_contain_text("No difference 1 of 3")

    go_on("Start playing")
    seen = Counter()
    for phone in phones:
        for choice in ("stay", "switch", "switch"):
            reach_the_choice(phone)
            seen[decide(phone, choice)] += 1
            phone.click("#continue")
    reach_the_choice(phones[0])
    go_on("result")
    expect(phones[1].locator("h1")).to_have_text("Reveal")
    expect(phones[0].locator("#lesson-link")).to_have_text("Class has moved on")
    seen[decide(phones[0], "stay")] += 1
    expect(screen).to_contain_text(f"Staying won {seen['stay', True]} of 4")
    expect(screen).to_contain_text(f"Switching won {seen['switch', True]} of 6")
    go_on("one dot")
    expect(screen).to_contain_text("Of the 3 who tried both")
    go_on("exact answer")
    expect(phones[2].locator("main")).to_contain_text("the exact chance is 66.7% (2/3)")

    go_on("Try strategies")
    for phone in phones:
        phone.fill("#strategy", "SWSSWWW")
        phone.click("text=Play the games")
    expect(screen).to_contain_text("of 9 and switching")

    go_on("Be the host")
    for phone in phones:
        phone.click('.door[aria-label$="a goat"] >> nth=0')
    expect(screen).to_contain_text("of 3 rounds")
    go_on("Sort our games")
    right = seen["stay", True] + seen["switch", False]
    expect(screen).to_contain_text(f"First pick right{right} of 10 games")

    go_on("Predict the coins")
    vote(phones, "coin_guess", "same", "same", "prof")
    go_on("Run tournaments")
    for phone in phones:
        phone.fill("#games", "100")
        phone.fill("#tosses", "10")
        phone.click("text=Play the tournament")
    expect(screen.locator("tbody td").nth(1)).to_have_text("300")
    go_on("Show why")
    expect(screen).to_contain_text("72.8%")

    go_on("Vote again")
    vote(phones, "final_guess", "switch", "switch", "switch")
    vote(phones, "transfer", "switch", "same", "switch")
    go_on("changed minds")
    expect(screen).to_contain_text("2 of 3 changed their minds")

    teacher.click('[data-copy="teacher-link"]')
    expect(teacher.locator('[data-copy="teacher-link"]')).to_have_text("Copied")
    with teacher.expect_download() as download:
        teacher.click("text=Games (CSV)")
    assert len(download.value.path().read_text("utf-8").splitlines()) == 1 + seen.total()


def test_a_lost_connection_is_said_and_mends_itself(device, server, servers):
    projector = start_class(device())
    phone = join(device(PHONE), projector.inner_text(".class-code"))
    projector.click("#next:has-text('split')")
    projector.click("#next:has-text('playing')")
    reach_the_choice(phone)

    server.process.kill()
    server.process.wait()
    expect(projector.locator("#offline")).to_contain_text("Connection lost")
    phone.click(".door:has(.stay)")
    expect(phone.locator("#offline")).to_contain_text("Cannot reach the server")

    servers.start(port=server.port)
    decide(phone, "stay")
    expect(projector.locator("#slide")).to_contain_text("1 played so far")
    expect(projector.locator("#offline")).to_be_empty()


def test_a_double_click_on_next_gives_nothing_away(device):
    projector = start_class(device())
    projector.click("#next")
    projector.wait_for_selector('#back[value="predict"]')
    # The second half of a double click, landing on the button that the first half brought in.
    is_sent = """button => {
        const click = new MouseEvent("click", {detail: 2, bubbles: true, cancelable: true});
        lastMoveAt = click.timeStamp - 150;
        return button.dispatchEvent(click);
    }"""
    assert not projector.locator("#next").evaluate(is_sent)
