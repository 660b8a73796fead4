from itertools import combinations

import pytest

from tests.lessons.spoiler_sweep import Sweep
from tests.people import DOUBLE, EVERY_STEP, FULL, SHORT, STEPS, Teacher, plan, words


def test_the_three_lengths_add_up():
    assert [lesson.minutes for lesson in (SHORT, FULL, DOUBLE)] == [25, 45, 80]


def test_the_page_starts_with_the_tree_and_the_ticket_and_the_double_lesson_has_them_too(app):
    teacher = Teacher(app).submit("/teach", title="Year 9").note_class()
    assert teacher.totals()["steps"] == ["predict", "play", "reveal", "why", "tree", "ticket"]
    assert set(FULL.names) < set(DOUBLE.names)


def test_without_the_field_a_class_has_the_form_s_own_steps(app):
    teacher = Teacher(app).post("/teach", title="Year 9").note_class()
    assert (teacher.totals()["topic"], teacher.totals()["steps"]) == ("doors", FULL.names)


def test_an_unknown_topic_gets_a_message(visitor):
    assert visitor.post("/teach", title="Year 9", topic="no such thing").status == 400
    assert "Choose one of: doors, luck, alarms" in visitor.read(".problems")


def test_a_length_ticks_its_steps_without_a_script(app):
    teacher = Teacher(app).open("/teach")
    teacher.open(teacher.page.select("[data-ticks]")[0]["href"])
    assert teacher.press("form.card .primary", title="Short").note_class().totals()["steps"] == [
        *("predict", "play", "reveal", "vote")
    ]


def test_steps_are_numbered_in_teaching_order_however_they_are_sent(app):
    teacher = Teacher(app).create_class(steps=["coins", " Play", "coins"])
    assert [words(step) for step in teacher.page.select(".steps li")] == ["1. Play", "2. Coins"]
    assert teacher.show("minds").projector().read("h1") == "1. Play"
    assert teacher.act("#next").projector().read("h1") == "2. Coins"


@pytest.mark.parametrize(
    ("steps", "message"),
    [
        ([], "Tick at least one step"),
        (["reveal"], "“Reveal” builds on “Play”"),
        (["play", "vote"], "“Vote again” builds on “Predict”"),
        (["predict", "coins"], "“Predict” cannot stand alone"),
        (["play", "lunch"], "“lunch” is not a step"),
    ],
)
def test_a_senseless_choice_gets_a_message_and_is_kept(visitor, steps, message):
    assert visitor.submit("/teach", title="Year 9", steps=steps).status == 400
    assert message in visitor.read("#steps-error")
    ticked = [box["value"] for box in visitor.page.select("[name=steps][checked]")]
    assert ticked == [step for step in steps if step in STEPS]


@pytest.mark.parametrize("most", [2, pytest.param(len(STEPS), marks=pytest.mark.sweep)])
def test_a_question_is_open_when_asked_and_shut_before_it_is_explained(most):
    """In lessons of so many steps at most, and in those that lack so many."""
    sizes = {*range(1, most + 1), *range(max(1, len(STEPS) - most), len(STEPS) + 1)}
    lessons = (plan(names) for size in sizes for names in combinations(STEPS, size))
    allowed = [lesson for lesson in lessons if not lesson.unprepared_step]
    assert len(allowed) > 50
    for lesson in allowed:
        for position in lesson.positions.values():
            assert position.still_open.issuperset(position.slide.asks)
            assert position.still_open.isdisjoint(position.explained)


@pytest.mark.parametrize("step", [name for name, step in STEPS.items() if not step.needs])
def test_a_step_that_needs_no_other_is_a_lesson_by_itself(app, step):
    teacher = Teacher(app).create_class(steps=[step])
    (student,) = teacher.students(1)
    for slide in plan([step]).positions:
        assert (teacher.projector(slide).status, student.open("/lesson").status) == (200, 200)
    assert teacher.open(f"/class/{teacher.code}/summary").status == 200


def test_the_plan_has_the_chosen_steps_with_their_times_and_answers(app):
    teacher = Teacher(app).create_class(steps=["hundred", "coins"])
    teacher.open(f"/class/{teacher.code}/plan")
    assert [words(heading) for heading in teacher.page.select("main h2")] == [
        *("Objectives and standards", "1. 100 doors Minutes 0 to 15", "2. Coins Minutes 15 to 23")
    ]
    assert "switching wins 99/100" in teacher.text
    assert "the answer is Prof" in teacher.text
    assert [words(it) for it in teacher.page.select("#objectives li")] == [
        STEPS["hundred"].objective,
        f"{STEPS['coins'].objective} GCSE P7 · CCSS 7.SP.C.8",
    ]


def test_explaining_one_answer_closes_and_explains_those_that_it_gives_away():
    def names(questions):
        return {question.name for question in questions}

    result = plan(["hundred", "clueless", "coins"]).positions["hundred_pool"]
    assert names(result.slide.explains) == {"hundred_guess"}
    assert names(result.closes) == names(result.explained) == {"hundred_guess", "guess"}


def test_teaching_the_coins_first_gives_no_door_away(app):
    teacher = Teacher(app).create_class(steps=EVERY_STEP.names)
    (student,) = teacher.students(1)
    teacher.show("coin_exact")
    assert not Sweep(app, EVERY_STEP).seen_by(student) & {"guess", "transfer"}


def test_voting_from_the_bottom_up_does_not_give_the_first_answer_away(app):
    sweep = Sweep(app, EVERY_STEP)
    _, student = sweep.start("free")
    for question in ("transfer", "final_guess", "hundred_guess", "clueless_guess"):
        student.vote(question, "same")
    assert not sweep.seen_by(student)
