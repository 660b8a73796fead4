import csv
from collections import Counter

from playwright.sync_api import expect

from tests.browser.classroom import create_class, join, play, vote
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
    for at, typed in enumerate(
        (f"{first.numerator} in {first.denominator}", f"{float(second):.1%}", "1"), start=1
    ):
        phone.fill(f"#answer_{at}", typed)
    phone.fill("#explanation", "My first pick is usually wrong.")
    phone.reload()
    phone.press("#answer_3", "Enter")
    expect(phone.locator("#as-read")).to_contain_text(f"Your answer: {first}")
    phone.click("#hand-in")
    expect(phone.locator("#finished")).to_contain_text("Your score is 2 of 3")

    teacher.reload()
    expect(teacher.locator("#roster td:not(.actions, .when)")).to_have_text(
        ["5 of 5", "✓ Yes", "2 of 3", "My first pick is usually wrong."]
    )
    teacher.click("text=Other downloads")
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


def test_half_written_homework_outlasts_whatever_happens_to_the_class(device):
    teacher, phone = device(), device(PHONE)
    steps = [f"[value={name}]" for name in ("predict", "reveal", "vote")]
    base = create_class(teacher, "free", "short", ticks=steps)
    join(phone, base).goto("/lesson/questions")
    typed = {"#answer_1": "1/3", "#answer_2": "0.", "#answer_3": "9", "#explanation": "Because the"}
    for box, text in typed.items():
        phone.fill(box, text)

    def is_told(news):
        expect(phone.get_by_text(news)).to_be_in_viewport()
        assert {box: phone.input_value(box) for box in typed} == typed

    teacher.click("#close")
    is_told("This class is closed")
    phone.press("#answer_1", "Enter")
    phone.wait_for_selector("[data-reply-to]")
    phone.reload()
    is_told("This class is closed")
    teacher.click("#close")
    is_told("You can hand in now")
    teacher.goto(f"{base}/delete")
    teacher.click(".danger")
    is_told("has deleted this class")
    phone.reload()
    is_told("has deleted this class")
