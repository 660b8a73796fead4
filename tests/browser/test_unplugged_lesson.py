"""One computer, one projector, and a keyboard."""

import re

from playwright.sync_api import expect

from tests.browser.classroom import create_class, let_through, next_slide, start_class

PASTE = """(box, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    const options = {clipboardData, bubbles: true, cancelable: true};
    box.dispatchEvent(new ClipboardEvent("paste", options));
}"""


def typed_rows(page):
    rows = page.locator("[data-pair]").evaluate_all(
        "all => all.map(row => [...row.querySelectorAll('td input')].map(it => it.value).join())"
    )
    return [row for row in rows if row.strip(",")]


def test_an_unplugged_lesson_shows_what_was_typed(device):
    projector = start_class(device(), pace="unplugged")
    screen = projector.locator("#slide")

    def type_in(keys):
        with projector.expect_navigation():
            projector.keyboard.press("t")
        projector.wait_for_selector(":focus")
        projector.wait_for_load_state()
        projector.keyboard.type(keys)

    def hands(question, **counts):
        for answer, count in counts.items():
            projector.fill(f"#box-{question}-{answer}", str(count))

    next_slide(projector)
    projector.keyboard.type("9\n7 1")
    projector.wait_for_timeout(1200)  # A refresh must leave what is being typed alone.
    projector.keyboard.type("4\n")
    expect(screen).to_contain_text("Saved.")
    next_slide(projector)
    expect(screen).to_contain_text("No difference 14 of 30")

    next_slide(projector)
    type_in("10 3 10 7\n10 12 10 6\n\n")
    expect(projector.locator("#error-2")).to_have_text("Pair 2: Staying cannot win 12 of 10.")
    projector.wait_for_load_state()
    projector.keyboard.type("10 2")
    projector.locator("#box-3-stay_games").evaluate(PASTE, "10\t4\t10\t8\r\n" * 15)
    expect(projector.locator("#how-read")).to_have_text("15 pasted rows were saved.")
    projector.click("#save")
    expect(screen).to_contain_text("17 pairs so far")
    next_slide(projector)
    expect(screen).to_contain_text("Staying won 65 of 170")
    expect(screen).to_contain_text("Switching won 133 of 170")
    next_slide(projector)
    assert screen.locator(".stay path").get_attribute("d").count("M") == 17

    projector.click("#step-4")
    projector.wait_for_selector("#type-in")
    type_in("Ali: WWWW\nSSW")
    projector.click("text=Play them")
    expect(screen.locator("tbody tr")).to_have_count(2)
    next_slide(projector)
    expect(screen.locator("tbody small")).to_contain_text(["of 4,000", "of 3,000"])

    for _ in range(3):
        next_slide(projector)
    hands("coin_guess", prof=8, same=22)
    next_slide(projector)
    type_in("4 6 10\n5 3 12\n\n")
    expect(screen).to_contain_text("2 pairs so far")
    projector.wait_for_load_state()
    next_slide(projector)
    expect(screen).to_contain_text("Prof: 2 pairs, average 55.0%")
    next_slide(projector)
    expect(screen).to_contain_text("Prof 22 of 40")

    next_slide(projector)
    hands("final_guess", switch=26, same=4)
    hands("transfer", switch=20, same=10)
    next_slide(projector)
    expect(screen.locator("h2")).to_have_text("Votes to switch: 7 of 30 before, 26 now")
    expect(screen).to_contain_text("Switch 20 of 30")


def test_a_paste_into_a_box_that_is_in_doubt_is_asked_about_and_stays_where_it_was_put(device):
    page = device()
    page.goto(f"{create_class(page, 'unplugged')}/tallies/play")
    page.fill("#box-1-stay_games", "5")
    page.fill("#box-1-stay_wins", "2")
    page.locator("#box-3-stay_games").evaluate(PASTE, "10\t3\t10\t7\t70")
    expect(page.locator("#pasted")).to_have_value("10\t3\t10\t7\t70")
    page.select_option("[name=column-1]", "switch_games")
    page.select_option("[name=column-2]", "switch_wins")
    page.select_option("[name=column-3]", "stay_games")
    page.select_option("[name=column-4]", "stay_wins")
    page.click("text=Save these rows")
    expect(page.locator("#how-read")).to_be_visible()
    assert typed_rows(page) == ["5,2,0,0", "10,7,10,3"]
    expect(page.locator("#box-3-stay_wins")).to_have_value("7")


def test_back_brings_back_a_paste_only_if_it_was_not_saved(device):
    page = device()
    sheet = f"{create_class(page, 'unplugged')}/tallies/play"
    page.goto(sheet)
    page.click("main summary")
    page.fill("#pasted", "10 3 10 7")
    page.goto("/")
    page.go_back()
    expect(page.locator("#pasted")).to_have_value("10 3 10 7")
    page.click("text=Save these rows")
    expect(page.locator("#how-read")).to_be_visible()
    page.go_back()
    with page.expect_navigation():
        page.click("#save")
    page.goto(sheet)
    assert typed_rows(page) == ["10,3,10,7"]


def test_a_corrected_show_of_hands_says_saved_only_when_it_is(device):
    projector, held = start_class(device(), pace="unplugged"), []
    saved = projector.get_by_text("Saved. You can")
    next_slide(projector)
    projector.keyboard.type("9\n7\n14\n")
    expect(saved).to_be_visible()
    projector.keyboard.type("08")
    expect(saved).to_be_hidden()

    projector.route("**/hands", lambda route: held.append(route), times=1)
    projector.keyboard.type("\n6\n")  # The second correction comes before the first is answered.
    expect(saved).to_be_hidden()
    let_through(projector, held)
    expect(saved).to_be_visible()
    projector.reload()
    assert [box.input_value() for box in projector.locator(".hands label input").all()] == [
        *("8", "6", "14")
    ]


def test_a_digit_typed_before_the_scripts_arrive_is_kept(device):
    page, held = device(), []
    sheet = f"{create_class(page, 'unplugged')}/tallies/play"
    page.route("**/counts.js", lambda route: held.append(route))
    page.goto(sheet, wait_until="commit")
    page.wait_for_selector("#box-1-stay_games:focus")
    page.keyboard.type("1")
    let_through(page, held)
    page.wait_for_load_state()
    page.keyboard.type("0")
    assert page.input_value("#box-1-stay_games") == "10"


def test_a_pair_s_printout_is_one_page(device):
    page = device()
    page.goto(f"{create_class(page, 'unplugged')}/cards")
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 1
