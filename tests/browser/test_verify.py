from playwright.sync_api import expect

from benchmarks.faulty_programs import B, Coins, ties_to
from tests.browser.conftest import PHONE
from tests.checker.test_coins import advised_runs, printed


def paste(page, *texts):
    """Typing thousands of lines, as `fill` does, takes Chromium many seconds."""
    for box, text in zip(page.locator("#coins textarea").all(), texts, strict=False):
        box.evaluate("(box, text) => { box.value = text }", text)
    with page.expect_navigation():
        page.click("#coins .primary")


def test_a_student_goes_from_a_faulty_printout_to_its_finding_and_from_the_mended_one_to_right(
    device,
):
    page = device(PHONE)
    page.goto("/coins")
    page.get_by_role("link", name="Check my program").click()
    faulty = printed(Coins(winners=ties_to(B)))
    paste(page, faulty[:-9])
    page.click(".problems a")
    selected = "box => box.value.slice(box.selectionStart, box.selectionEnd)"
    assert page.locator("#printout").evaluate(selected) == faulty[:-9].splitlines()[-1]

    paste(page, faulty)
    expect(page.locator("h1")).to_have_text("Wrong: 1 thing to fix")
    expect(page.locator(".remark h2")).to_have_text("Ties are not shared fairly")
    group_b = page.locator(".gauge", has_text="Group B")
    figure, luck = (group_b.locator(part).bounding_box() for part in ("circle", ".range"))
    assert luck["x"] + luck["width"] < figure["x"] < PHONE[0] - figure["width"]
    link = page.url

    page.click("#again")
    expect(page.locator("#printout")).to_have_value("")
    paste(page, *advised_runs(Coins()))
    expect(page.locator("h1")).to_contain_text("Right")
    expect(page.locator("#passed")).to_contain_text("ties are shared as luck allows")

    teacher = device()
    teacher.goto(link)
    expect(teacher.locator(".quote code")).to_have_text(faulty.splitlines()[-1])
