"""One class through two lessons and a check, on devices that come and go."""

import csv

from playwright.sync_api import expect

from tests.browser.actions import PHONE, SUBMIT, fill_in, load
from tests.browser.test_journeys import create_class, download
from tests.people import HOMEWORK, Teacher, Visitor
from tests.solving import work_out


def code_of(teacher):
    return teacher.get_attribute("[href$=projector]", "href").split("/")[-2]


def next_lesson(teacher, choice):
    load(teacher, "#next-lesson")
    teacher.click(choice)
    expect(teacher.locator(choice)).to_have_attribute("aria-current", "true")
    load(teacher, SUBMIT)
    return code_of(teacher)


def to_the_ticket(teacher):
    teacher.click(".steps li:last-child button")
    expect(teacher.locator("#lesson h2")).to_contain_text("Exit ticket")


def join(page, code, name=None):
    """As a new student if there is a name, and otherwise as the one that the browser knows."""
    page.goto(f"/join/{code}")
    if name:
        page.fill("#name", name)
    load(page, "#join" if name else "#same")


def type_answers(page, right):
    for at, text in enumerate(page.locator("[id^=answer_].hint").all_inner_texts(), start=1):
        page.fill(f"#answer_{at}", str(work_out(text)) if at <= right else "1")
    page.fill("#explanation", "I counted the cases.")


def sit(page, code, right, name=None):
    join(page, code, name)
    type_answers(page, right)
    load(page, SUBMIT)
    load(page, "#hand-in")


def test_every_score_is_on_the_right_student_s_row(device):
    teacher, computer = device(), device()
    ana, absentee, old_phone, new_phone, newcomer = (device(PHONE) for _ in range(5))
    create_class(teacher, "guided", "play ticket", ticks=["#ask_names"])
    doors = code_of(teacher)
    to_the_ticket(teacher)
    sit(ana, doors, 3, "Ana Ruiz")
    sit(absentee, doors, 2, "Bo Ng")
    sit(old_phone, doors, 1, "Cat Li")
    sit(computer, doors, 0, "Dev Patel")

    luck = next_lesson(teacher, "#topic-luck")
    to_the_ticket(teacher)
    sit(ana, luck, 1)
    sit(new_phone, luck, 2, "li, cat")
    sit(computer, luck, 3, "Eli Cohen")  # Dev did not leave.
    expect(computer.locator("#to-lessons")).to_have_count(0)
    load(computer, ".leave")
    load(computer, "main .primary")
    sit(computer, luck, 0, "Dev Patel")

    check = next_lesson(teacher, "#a-check")
    sit(ana, check, 5)
    sit(absentee, check, 4)
    sit(new_phone, check, 3)
    sit(computer, check, 2)
    sit(newcomer, check, 1, "Fay Obi")

    load(teacher, "#progress")
    expect(teacher.locator(".lead")).to_contain_text("only the 4 students who sat both")
    expect(teacher.locator(".followed tbody tr").first).to_contain_text("3 of 3 1 of 3 5 of 5")
    rows = csv.DictReader(download(teacher, "[href*='progress.csv']"))
    assert {it["real_name"]: [it[f"score_{at}"] for at in (1, 2, 3)] for it in rows} == {
        "Ana Ruiz": ["3", "1", "5"],
        "Bo Ng": ["2", "", "4"],
        "li, cat": ["1", "2", "3"],
        "Dev Patel": ["0", "0", "2"],
        "Eli Cohen": ["", "3", ""],
        "Fay Obi": ["", "", "1"],
    }

    load(ana, "#to-lessons a")
    ana.click("#lesson-2 > details > summary")
    load(ana, "#lesson-2 .practise a")
    for _ in range(3):
        fill_in(ana, {"answer": work_out(ana.inner_text("form .lead"))})
    expect(ana.locator("h1")).to_have_text("Three right in a row!")


def test_two_homeworks_keep_their_own_typing_in_one_tab_or_two(app, site, device):
    first = Teacher(app, site.address).create_class(ask_names="y", **HOMEWORK)
    second = first.next_lesson(**HOMEWORK)
    page = device(PHONE, of=Visitor(app, site.address).join(first.code, name="Ana Ruiz"))
    page.goto("/lesson/questions")
    type_answers(page, right=3)
    join(page, second.code)
    page.goto("/lesson/questions")
    expect(page.locator("#answer_1")).to_be_empty()
    type_answers(page, right=1)

    other = page.context.new_page()
    other.goto(f"/lesson?as={first.code}-1")
    load(page, SUBMIT)
    load(page, "#hand-in")
    load(other, "#lesson-link")
    expect(other.locator("#which-lesson")).to_have_text("Lesson 1: Doors")
    for link in ("#to-lessons a", "#lesson-1 .go", "#step-questions summary", "#step-questions a"):
        page.click(link)
    load(page, SUBMIT)
    load(page, "#hand-in")
    assert [it.export("marks")[0]["score"] for it in (first, second)] == ["3", "1"]
