"""No lesson's ticket can be passed by repeating a number."""

import re
from fractions import Fraction

import pytest

from app.lessons import TOPICS
from app.reading.chances import read_chance
from app.translations.languages import ENGLISH
from tests.people import Teacher

DECIMALS = [read_chance(f"0.{hundredths:02}") for hundredths in range(100)]
each_topic = pytest.mark.parametrize("topic", TOPICS.values(), ids=TOPICS)
each_length = pytest.mark.parametrize("length", ["short", "full"])


def paper(topic, length, turn):
    return topic.problem_sets[-1](topic.preset(length), turn)


@each_topic
@each_length
def test_one_number_earns_even_a_class_of_three_under_a_sixth(topic, length):
    papers = [paper(topic, length, turn) for turn in range(400)]
    right_for = {
        problem: {typed for typed in DECIMALS if typed.is_right_for(problem.exact)}
        for problem in {problem for each in papers for problem in each}
    }
    for first in range(len(papers) - 2):
        seats = papers[first : first + 3]
        right = [typed for each in seats for problem in each for typed in right_for[problem]]
        assert len(right) == len(set(right)), first


@each_topic
@each_length
def test_no_number_in_a_question_is_its_answer(topic, length):
    for problem in {problem for turn in range(60) for problem in paper(topic, length, turn)}:
        text = ENGLISH.paragraph(problem.sentences)
        copied = [read_chance(f"{it}%") for it in re.findall(r"\d+", text) if int(it) <= 100]
        assert not any(chance.is_right_for(problem.exact) for chance in copied), text


@each_topic
@each_length
def test_three_attempts_share_no_answer(topic, length):
    for turn in range(60):
        attempts = [paper(topic, length, turn + 47 * attempt) for attempt in range(3)]
        for versions in zip(*attempts, strict=True):
            assert len({problem.exact for problem in versions}) == 3


@pytest.mark.parametrize(
    ("name", "famous"), [("doors", "2/3"), ("luck", "1/2"), ("alarms", "4/13")]
)
def test_the_reports_tell_a_class_that_understands_from_one_that_repeats(app, name, famous):
    def summary(answer):
        teacher = Teacher(app).post("/teach", title="Year 9", topic=name).note_class()
        students = teacher.show("ticket").students(3)
        for student, row in zip(students, teacher.export("marks"), strict=True):
            typed = {f"answer_{at}": answer(row[f"exact_{at}"]) for at in (1, 2, 3)}
            student.post("/lesson/questions", explanation="Because.", **typed)
        return teacher.open(f"/class/{teacher.code}/summary")

    knowing = summary(lambda exact: str(Fraction(exact).limit_denominator(100)))
    assert knowing.read("#ticket .lead").startswith("9 of 9")
    assert (knowing.read(".grasp"), knowing.has(".mistakes")) == ("Mostly understood", False)
    repeating = summary(lambda _exact: famous)
    assert repeating.read("#ticket .lead").startswith("0 of 9")
    assert repeating.read(".grasp") == "Not yet understood"
    assert repeating.read(".mistakes tbody").startswith(("Repeated the", "Assumed equal"))
