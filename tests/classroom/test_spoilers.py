"""A sweep of every page and download that a student can reach, for answers not yet earned."""

import pytest

from app.classroom.planning import DOUBLE
from tests.people import Teacher, Visitor

TELLS = {
    "guess": ("2/3", "Switching wins exactly when", "66.67,3"),
    "hundred_guess": ("99/100", "In 99 games out of 100"),
    "clueless_guess": ("When it really is 50:50", '"switch": "1/2"', "<small>(1/2)", "wins 1/2"),
    "coin_guess": ("four ways", "Prof, exact", "Prof&#39;s chance", '"exact": {"group_a"'),
    "transfer": ("3/8",),
}
RULES = [{}, {"doors": "100"}, {"host": "clueless"}, {"doors": "4", "opened": "1", "host": "lazy"}]


@pytest.fixture
def answers_seen(app):
    """Says which questions' answers a student can read anywhere, others' result links included."""
    other = Visitor(app)
    links = [other.submit("/coins", games="3", tosses="3").path]
    for rules in RULES:
        links.append(other.submit("/strategy", strategy="SWW", repeat="200", **rules).path)
        links.append(other.submit("/compare", strategies="S\nW", repeat="200", **rules).path)
    paths = [f"{link}?format={kind}" for link in links for kind in ("", "csv", "json", "txt")]
    paths += [
        rule.rule
        for rule in app.url_map.iter_rules()
        if "GET" in rule.methods and not rule.arguments
    ]

    def sweep(student):
        pages = [student.open(path).response.text for path in paths]
        for rules in RULES:
            student.post("/play/rules", **rules).post("/play/theory", show="yes")
            pages.append(student.response.text)
        text = " ".join(pages)
        return {question for question, tells in TELLS.items() if any(it in text for it in tells)}

    return sweep


def test_a_guided_student_sees_each_answer_only_from_its_slide_on(app, answers_seen):
    teacher = Teacher(app).create_class(steps=DOUBLE.names)
    (student,) = teacher.students(1)
    known = set()
    for before, slide, question in (
        ("dots", "exact", "guess"),
        ("hundred_play", "hundred_pool", "hundred_guess"),
        ("clueless_play", "clueless_pool", "clueless_guess"),
        ("coin_play", "coin_exact", "coin_guess"),
        ("vote", "minds", "transfer"),
    ):
        teacher.show(before)
        assert answers_seen(student) == known, before
        known.add(question)
        teacher.show(slide)
    assert answers_seen(student) == set(TELLS)


def test_teaching_the_coins_first_gives_no_door_away(app, teacher, answers_seen):
    (student,) = teacher.students(1)
    teacher.show("coin_exact")
    assert not answers_seen(student) & {"guess", "transfer"}


def test_a_homework_student_sees_each_answer_only_after_giving_their_own(app, answers_seen):
    (student,) = Teacher(app).create_class(pace="free", steps=DOUBLE.names).students(1)
    known = set()
    for question in TELLS:
        assert answers_seen(student) == known
        student.vote(question, "same")
        known.add(question)
    assert answers_seen(student) == known


def test_voting_from_the_bottom_up_does_not_give_the_first_answer_away(app, answers_seen):
    (student,) = Teacher(app).create_class(pace="free", steps=DOUBLE.names).students(1)
    for question in ("transfer", "final_guess", "hundred_guess", "clueless_guess"):
        student.vote(question, "same")
    assert not answers_seen(student)


def test_no_slide_gives_an_answer_away_while_its_vote_is_open(app):
    teacher = Teacher(app).rehearse(steps=DOUBLE.names)
    for name, position in DOUBLE.positions.items():
        screen = teacher.projector(name).response.text
        for question in DOUBLE.questions:
            if question not in position.explained:
                assert not any(tell in screen for tell in TELLS.get(question.name, ())), name
