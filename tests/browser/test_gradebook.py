"""A homework, from the teacher's export to the file that she imports."""

import csv
from itertools import product

from playwright.sync_api import expect

from tests.browser.classroom import create_class, fill_in
from tests.browser.conftest import PHONE
from tests.classroom.test_homework import work_out
from tests.gradebook.test_gradebook import Grader

FIRST = "Ada Björn Chloé Dev Émile Farah Gus Hana Iñaki Jun Kofi Léa"
LAST = "Abara Brandt Castaño Dubois Eriksen Fofana García Huang Ivanova Jovanović"
NAMES = [*product(FIRST.split(), LAST.split())][:118] + [("Sam", "Lee")] * 2
IDS = [f"{70_000 + 37 * at:07}" for at in range(120)]
ROWS = [
    [f"{last}, {first}", str(500 + at), IDS[at], f"login{at}", "Stats A"]
    for at, (first, last) in enumerate(NAMES)
]
HEADINGS = ["Student", "ID", "SIS User ID", "SIS Login ID", "Section"]
MISTYPED, TWICE, LATE, ABSENT, ONE_SAM, OTHER_SAM = 0, 1, 2, 3, 118, 119


def export(folder):
    path = folder / "Grades.csv"
    with path.open("w", encoding="utf-8", newline="") as file:
        points = ["    Points Possible", "", "", "", "", "10"]
        csv.writer(file).writerows([[*HEADINGS, "Quiz (9)"], points, *([*it, "7"] for it in ROWS)])
    return path


def file_to_import(teacher):
    with teacher.expect_download() as download:
        teacher.click("#download")
    return list(csv.reader(download.value.path().read_text("utf-8-sig").splitlines()))


def press(page, selector):
    with page.expect_navigation():
        page.click(selector)


def hand_in_rightly(phone, link, name, student_id):
    phone.goto(link)
    fill_in(phone, {"name": name, "student_id": student_id})
    phone.goto("/lesson/questions")
    answers = {f"answer_{at}": work_out(phone.inner_text(f"#answer_{at}-hint")) for at in (1, 2, 3)}
    fill_in(phone, answers | {"explanation": "The host never opens the gold."})
    press(phone, "#hand-in")


def test_every_mark_of_120_is_on_the_right_row(device, server, tmp_path):
    teacher = device()
    base = create_class(teacher, "free", steps=["play"], ticks=["#ask_names", "#ask_ids"])
    link = teacher.input_value("#join-link")
    teacher.click("[href$=gradebook]")
    teacher.set_input_files("#file", export(tmp_path))
    press(teacher, "#upload")
    expect(teacher.locator("#not-started li")).to_have_count(120)

    crowd = Grader(server.app)
    crowd.code = base.rpartition("/")[2]
    earned = {at: at % 4 for at in range(120) if at not in (LATE, ABSENT)}
    typed = {MISTYPED: ("Ada Abarra", "0070001"), OTHER_SAM: ("sam lee", "none")}
    for at, right in earned.items():
        crowd.student(*typed.get(at, (" ".join(NAMES[at]).upper(), IDS[at].lstrip("0"))), right)
    hand_in_rightly(device(PHONE), link, " ".join(NAMES[TWICE]), IDS[TWICE])
    late = device(PHONE)
    teacher.goto(f"{base}/due")
    fill_in(teacher, {"due": "2020-01-31T23:59"})
    hand_in_rightly(late, link, " ".join(NAMES[LATE]), f"LOGIN{LATE}")
    expect(late.locator(".flag")).to_have_text("Late")
    earned[LATE] = 3

    def wanted(out_of, marks):
        return [
            [*HEADINGS, "Year 9 (Switch or Stay)"],
            ["    Points Possible", "", "", "", "", str(out_of)],
            *([*row, str(marks[at])] for at, row in enumerate(ROWS) if at in marks),
        ]

    teacher.goto(f"{base}/gradebook")
    expect(teacher.locator("#undecided")).to_contain_text("2 hand-ins")
    expect(teacher.locator("#duplicates h3")).to_contain_text(IDS[TWICE])
    expect(teacher.locator("#matched tr", has_text=IDS[LATE])).to_contain_text("Late")
    certain = {at: mark for at, mark in earned.items() if at not in (*typed, TWICE)}
    assert file_to_import(teacher) == wanted(3, certain)

    for at in typed:
        press(teacher, f".offer:has-text('{IDS[at]}')")
    expect(teacher.locator("#not-started li")).to_contain_text([IDS[ABSENT]])
    press(teacher, "#duplicates button >> nth=1")
    assert file_to_import(teacher) == wanted(3, earned | {TWICE: 3})

    teacher.goto(f"{base}/explanations?seat=120")
    with teacher.expect_navigation():
        teacher.keyboard.press("2")
    teacher.goto(f"{base}/gradebook")
    assert file_to_import(teacher) == wanted(5, {LATE: 5})
    late.goto("/lesson")
    expect(late.locator("main")).to_contain_text("2 of 2")


def test_explanations_are_marked_one_after_another_by_keyboard(device):
    teacher = device()
    base = create_class(teacher, "free", "short", rehearsal=True)
    teacher.goto(f"{base}/explanations")
    for done, key in enumerate("201", start=1):
        teacher.wait_for_load_state()
        teacher.keyboard.press(key)
        expect(teacher.locator("#marked strong")).to_have_text(str(done))
    for key in "102":
        teacher.wait_for_load_state()
        with teacher.expect_navigation():
            teacher.keyboard.press("ArrowLeft")
        expect(teacher.locator("[aria-pressed=true]")).to_have_text(key)


def test_the_due_time_is_in_each_reader_s_own_zone_on_the_due_day(device):
    teacher = device(timezone_id="America/New_York")
    base = create_class(teacher, "free", steps=["play"])
    phone = device(PHONE, timezone_id="Asia/Kolkata")
    for due, in_kolkata in {"2030-01-15T23:59": "10:29", "2030-07-15T23:59": "9:29"}.items():
        teacher.goto(f"{base}/due")
        fill_in(teacher, {"due": due})
        expect(teacher.locator("time.deadline")).to_contain_text("11:59")
        phone.goto(f"/join/{base.rpartition('/')[2]}")
        expect(phone.locator("time.deadline")).to_contain_text(f"16, 2030, {in_kolkata}")
        teacher.goto(f"{base}/due")
        expect(teacher.locator("#due")).to_have_value(due)


def test_half_a_due_time_does_not_stop_a_class_of_another_pace(device):
    teacher = device()
    teacher.goto("/teach")
    teacher.fill("#title", "Year 9")
    teacher.check("[value=free]")
    teacher.locator("#due").press_sequentially("12")
    assert teacher.locator("#due").evaluate("box => box.validity.badInput")
    teacher.check("[value=guided]")
    teacher.click("form.card .primary")
    expect(teacher.locator("#heading")).to_have_text("Year 9")
