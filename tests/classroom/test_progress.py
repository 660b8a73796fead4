"""A class through all of its lessons, and every score on the right student's row."""

import pytest

from tests.classroom.test_checks import CHECK
from tests.classroom.test_homework import hand_in, right_answers
from tests.classroom.test_practice import answer
from tests.classroom.test_same_students import go_on
from tests.gradebook.test_decisions import decide
from tests.gradebook.test_gradebook import Grader
from tests.people import HOMEWORK, Teacher, Visitor, words


def sit(student, right):
    """Hand in with so many right, and 1 for the rest."""
    return hand_in(student, **dict.fromkeys([*right_answers(student)][right:], "1"))


def join(lesson, name, student_id=None):
    typed = {"name": name} | ({"student_id": student_id} if student_id else {})
    return Visitor(lesson.client.application).join(lesson.code, **typed)


def scores(lesson):
    """Each row as its name and its scores, with – for none."""
    return [
        " ".join([row["real_name"], *(it or "–" for name, it in row.items() if "score" in name)])
        for row in lesson.export("progress")
    ]


def page(lesson):
    return lesson.open(f"/class/{lesson.code}/progress")


def cells(lesson, table):
    return [
        [words(it) for it in row.select("th, td")]
        for row in lesson.page.select(f"{table} tbody tr")
    ]


@pytest.fixture
def by_name(app):
    return Grader(app).create_class(ask_names="y", **HOMEWORK)


@pytest.mark.both_databases
def test_the_file_has_each_lesson_s_columns_from_any_lesson_s_code(first):
    ana, short = first.student("=Ana", "007", right=2), first.next_lesson(steps=["play"])
    check = first.next_lesson(topic="luck", **HOMEWORK).next_lesson(**CHECK)
    nickname = sit(go_on(ana, check), 4).read(".class-bar strong")
    assert first.export("progress") == short.export("progress") == check.export("progress")
    assert first.export("progress") == [
        {"name": nickname, "real_name": "'=Ana", "student_id": "007", "simulated": "no"}
        | {"score_1": "2", "out_of_1": "3", "score_2": "", "out_of_2": ""}
        | {"score_3": "", "out_of_3": "3", "score_4": "4", "out_of_4": "5"}
    ]


@pytest.mark.parametrize(
    ("name", "student_id", "rows"),
    [
        ("RUIZ, ána", "04100023", ["RUIZ, ána 1 3"]),
        ("Anita Ruiz", "4100023", ["Anita Ruiz 1 3"]),
        ("Ana Ruiz", "4100999", ["Ana Ruiz 1 –", "Ana Ruiz – 3"]),
        ("Bo Ng", "4100023", ["Ana Ruiz 1 –", "Bo Ng – 3"]),
    ],
)
def test_a_new_device_is_matched_unless_something_contradicts_it(first, name, student_id, rows):
    first.student("Ana Ruiz", "4100023", right=1)
    first.next_lesson(**HOMEWORK).student(name, student_id, right=3)
    assert scores(first) == rows
    assert page(first).has(".followed .flag") == (len(rows) > 1)


def test_two_students_of_one_name_stay_two_and_are_never_guessed(by_name):
    one, _ = (sit(join(by_name, "Sam Lee"), right) for right in (1, 2))
    second = by_name.next_lesson(**HOMEWORK)
    sit(go_on(one, second), 0)
    sit(join(second, "Sam Lee"), 3)
    assert scores(second) == ["Sam Lee 1 0", "Sam Lee 2 –", "Sam Lee – 3"]


def test_a_newcomer_with_a_classmate_s_name_does_not_take_their_row(by_name):
    sam, second = sit(join(by_name, "Sam"), 1), by_name.next_lesson(**HOMEWORK)
    sit(join(second, "Sam"), 3)
    assert (scores(second), page(second).has(".by-name")) == (["Sam 1 3"], True)
    sit(go_on(sam, second), 2)
    assert scores(second) == ["Sam 1 2", "Sam – 3"]


def test_two_hand_ins_count_only_once_the_teacher_has_chosen(first):
    for right in (1, 3):
        first.student("Ana Ruiz", "7", right=right)
    assert (scores(first), page(first).read(".followed .flag")) == (["Ana Ruiz –"], "Two hand-ins")
    first.gradebook.press("#choose-2")
    assert scores(first) == ["Ana Ruiz 3"]


@pytest.mark.parametrize(
    ("corrected", "rows"),
    [("Ana Ruiz", ["Ana Ruiz 1 3"]), ("Bo Ng", ["Ana Riuz 1 –", "Bo Ng – 3"])],
)
def test_a_corrected_name_keeps_its_row_but_another_person_s_does_not(by_name, corrected, rows):
    computer = go_on(sit(join(by_name, "Ana Riuz"), 1), by_name.next_lesson(**HOMEWORK))
    sit(computer.submit("/lesson/details", name=corrected), 3)
    assert scores(by_name) == rows


@pytest.mark.parametrize(("corrected", "second_name"), [("Benjamin Ng",) * 2, ("Fay Obi", "Ben")])
def test_the_teacher_s_correction_reaches_every_lesson_unless_it_names_another_person(
    by_name, corrected, second_name
):
    second = by_name.next_lesson(**HOMEWORK)
    go_on(join(by_name, "Ben"), second)
    by_name.post(f"/class/{by_name.code}/student?seat=1", name=corrected)
    names = [it.export("students")[0]["real_name"] for it in (by_name, second)]
    assert names == [corrected, second_name]


def test_her_list_and_her_decisions_say_who_is_who(by_name):
    by_name.give("Name,Student ID\nCatherine Li,4100023\nDee Absent,4100050\nSam Lee,4100077")
    sit(join(by_name, "Kit"), 1)
    sit(join(by_name, "Sam Lee"), 0)
    second = by_name.next_lesson(**HOMEWORK)
    sit(join(second, "Li Catherine"), 2)
    second.post(f"/class/{by_name.code}/remove", seat=2)
    assert scores(second) == ["Dee Absent – –", "Kit 1 –", "Li Catherine – 2", "Sam Lee – –"]
    decide(by_name, 1, "Catherine Li")
    assert scores(second) == ["Dee Absent – –", "Li Catherine 1 2", "Sam Lee – –"]


def test_a_class_with_no_names_has_totals_until_they_are_given_and_after_they_are_erased(app):
    teacher = Teacher(app).create_class(**HOMEWORK)
    student = sit(teacher.students(1)[0], 3)
    assert (page(teacher).has("#totals-only"), scores(teacher)) == (True, [])
    assert teacher.read(".lead").startswith("So far, 100% of the answers")
    sit(go_on(student, teacher.next_lesson(**CHECK)).press("form.card .primary", name="Ana"), 1)
    assert scores(teacher) == ["Ana 3 1"]
    teacher.post(f"/class/{teacher.code}/erase", confirm="yes")
    assert (page(teacher).has(".followed"), scores(teacher)) == (False, [])
    assert "These are class totals" in teacher.read(".lead")


@pytest.mark.both_databases
def test_a_name_that_is_given_after_an_erasure_does_not_lead_to_the_old_marks(by_name):
    student = sit(join(by_name, "Ana"), 3)
    by_name.post(f"/class/{by_name.code}/erase", confirm="yes")
    second = by_name.next_lesson(**HOMEWORK)
    sit(go_on(student, second).press("form.card .primary", name="Ana"), 1)
    sit(go_on(student, second.next_lesson(**HOMEWORK)), 2)
    assert scores(second) == ["Ana – 1 2", " 3 – –"]
    (old,), (new,) = (it.export("marks") for it in (by_name, second))
    assert old["seat"] != new["seat"]
    assert old["name"] != new["name"]
    assert "Your score is 3 of 3" in student.open("/lesson/all").read("#lesson-1")


def test_it_compares_only_those_who_sat_both_on_the_kinds_that_both_asked(first):
    both = [first.student(f"Student {at}", f"{at}", right=at) for at in (1, 2, 3)]
    first.student("Absent later", "8", right=0)
    check = first.next_lesson(**CHECK)
    for student, right in zip(both, (0, 1, 3), strict=True):
        sit(go_on(student, check), right)
    sit(check.student("Newcomer", "9"), 3)
    assert page(check).read(".lead") == (
        "On the same kinds of question, 83% of the answers were right at the lesson and 50% at the "
        "check. On a story that was never taught, 33% were right. This counts only the 3 students "
        "who sat both. The gap between the lesson and the check could be chance."
    )
    assert [words(it.p).split(" ", 4)[-1][-12:] for it in check.page.select(".shares .bar")] == [
        *("5 of 6 83.3%", "3 of 6 50.0%", "1 of 3 33.3%")
    ]
    assert [row[:3] for row in cells(check, ".kinds")] == [
        ["Switching to one of several doors", "3 of 3 100.0%", "2 of 3 66.7%"],
        ["Picking several doors", "2 of 3 66.7%", "1 of 3 33.3%"],
        ["No doors: cups", "1 of 4 25.0%", "–"],
        ["A new story: two jars", "–", "2 of 4 50.0%"],
    ]
    assert "not a validated test" in check.text


def test_each_kind_has_its_commonest_mistake_and_what_to_teach_again(first):
    for at, typed in enumerate(("1/2", "50%", "2/3", "1", "1", "1")):
        hand_in(first.student(f"Student {at}", f"{at}"), answer_2=typed)
    all_right, missed, _ = cells(page(first), ".kinds")
    assert all_right[3:] == ["–", "–"]
    assert missed[3] == "Assumed equal chances 2 students"
    assert missed[4].startswith("Ask how often the first pick is right.")


def test_a_class_on_paper_has_totals_and_a_real_fall_is_named(app):
    lesson = Teacher(app).create_class(pace="unplugged")
    check = lesson.next_lesson(steps=["ticket"], pace="unplugged")
    for each, right in ((lesson, (28, 26, 1)), (check, (6, 3, 9))):
        typed = {f"ticket-right_{at}": it for at, it in enumerate(right, start=1)}
        each.post(f"/class/{each.code}/hands", **typed, **{"ticket-handed_in": 30})
    assert page(check).read(".lead") == (
        "On the same kinds of question, 90% of the answers were right at the lesson and 15% at the "
        "check. On a story that was never taught, 30% were right. These are class totals, so they "
        "may not be of the same students. Chance alone would seldom give such a fall."
    )
    assert (check.has("#totals-only"), scores(check)) == (True, [])


@pytest.mark.both_databases
def test_the_teacher_sees_who_has_practised_and_what_they_still_miss(first):
    ana, bo, _ = (first.student(name, name, right=3) for name in ("Ana", "Bo", "Cy"))
    for student, answers in ((ana, "-+++"), (bo, "+-")):
        student.open("/practice")
        for each in answers:
            answer(student, each == "+")
    assert [row[-1] for row in cells(page(first), ".followed")] == [
        *("4 questions · ✓ Finished", "2 questions Still missed: Picking several doors", "–")
    ]
    assert first.read("#practised") == "2 students have practised."
    assert cells(first, ".kinds")[1][0].endswith("Still missed in practice by 1 student")


@pytest.mark.parametrize("pace", ["guided", "unplugged"])
def test_a_rehearsal_shows_a_whole_page(app, pace):
    teacher = Teacher(app).rehearse(students=10, pace=pace)
    teacher.open(teacher.page.select_one("#progress")["href"])
    assert teacher.read("h1") == "Progress: Rehearsal Simulated students"
    assert teacher.read(".lead").startswith("On the same kinds of question")
    assert len(cells(teacher, ".followed")) == (10 if pace == "guided" else 0)
    assert ("have practised" in teacher.text) == (pace == "guided")


def test_an_empty_class_says_so(teacher):
    assert page(teacher).read(".lead") == "Nobody has handed in yet."
