import csv
from collections import Counter

from playwright.sync_api import expect

from tests.browser.classroom import create_class, play, vote
from tests.browser.conftest import PHONE
from tests.classroom.test_homework import work_out


def test_a_homework_is_done_to_the_end_and_marked(device):
    teacher, phone = device(), device(PHONE, reduced_motion="reduce")
    create_class(teacher, "free", "short", ticks=["#ask_names", "#ask_ids"])
    phone.goto(teacher.input_value("#join-link"))
    phone.fill("#name", "Zoë")
    phone.fill("#student_id", "007")
    phone.click("#join")

    vote([phone], "guess", "same")
    phone.click("#step-play .primary")
    seen = Counter(play(phone, choice) for choice in ("stay", "switch") * 10)
    expect(phone.locator(".counts .met")).to_have_count(2)
    phone.click("text=All steps")
    phone.click("#step-reveal .primary")
    expect(phone.locator(".bar.switch")).to_contain_text(f"won {seen['switch', True]} of 10")
    phone.click("text=Back to the steps")
    vote([phone], "final_guess", "switch")
    vote([phone], "transfer", "same")
    phone.click("#step-questions .primary")
    first, second = (work_out(phone.inner_text(f"#answer_{at}-hint")) for at in (1, 2))
    for at, typed in enumerate((f"1 in {first.denominator}", f"{float(second):.1%}", "1"), start=1):
        phone.fill(f"#answer_{at}", typed)
    phone.fill("#explanation", "My first pick is usually wrong.")
    phone.reload()
    phone.click("button:text('Hand in')")
    expect(phone.locator("#finished")).to_contain_text("Your score is 2 of 3")

    teacher.reload()
    expect(teacher.locator("#roster td:not(.actions)")).to_have_text(
        ["5 of 5", "✓ Yes", "2 of 3", "My first pick is usually wrong."]
    )
    with teacher.expect_download() as download:
        teacher.click("text=Marks (CSV)")
    (row,) = csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines())
    wanted = {
        "real_name": "Zoë",
        "student_id": "007",
        "finished": "yes",
        "score": "2",
        "out_of": "3",
    }
    assert row.items() >= wanted.items()
    teacher.click("#roster a")
    expect(teacher.locator(".facts")).to_contain_text(f"Staying won {seen['stay', True]} of 10")
