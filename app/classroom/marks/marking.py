"""Marking the three questions of an exit ticket. Only a teacher marks its explanation."""

from collections import Counter
from collections.abc import Mapping
from enum import StrEnum, auto
from typing import NamedTuple

from app.classroom.model.classes import Class
from app.classroom.model.tickets import ANSWER_NAMES, EXPLANATION, Mistake, Problem, attempt_of
from app.reading.chances import Chance, read_chance
from app.store import class_results, hand_ins, measures
from app.store.database import Database
from app.store.hand_ins import HANDED_IN_AS
from app.store.measures import Done

ON_SCREEN = "explanation/on_screen"  # Kept as an answer, to no question.
MARKED = (*ANSWER_NAMES, HANDED_IN_AS)  # The answers that `marks_for` reads.
MOST_POINTS = 2  # For an explanation.
HANDED_IN = (measures.answered(EXPLANATION), 1)
FOR_TOTAL = (hand_ins.POINTS, hand_ins.ANY_POINTS)  # The measures that `total_of` reads.


class Mark(NamedTuple):
    problem: Problem
    typed: str | None

    @property
    def chance(self) -> Chance | None:
        return read_chance(self.typed) if self.typed else None

    @property
    def is_right(self) -> bool:
        return bool((chance := self.chance) and chance.is_right_for(self.problem.exact))

    @property
    def mistake(self) -> Mistake | None:
        return self.problem.mistake_in(chance) if (chance := self.chance) else None


def marks_for(klass: Class, seat: int, given: Mapping[str, str | None]) -> list[Mark]:
    problems = zip(klass.problems(seat, attempt_of(given)), ANSWER_NAMES, strict=True)
    return [Mark(problem, given.get(name)) for problem, name in problems]


class Total(NamedTuple):
    """A hand-in's mark, as every page and file gives it.

    Explanations count in a class once its teacher has marked any. From then on, a hand-in has
    no mark until its own explanation is marked.
    """

    score: int  # For the questions.
    points: int | None  # For the explanation.
    counts_explanation: bool

    @property
    def mark(self) -> int | None:
        if not self.counts_explanation:
            return self.score
        return None if self.points is None else self.score + self.points

    @property
    def out_of(self) -> int:
        return len(ANSWER_NAMES) + MOST_POINTS * self.counts_explanation


def total_of(marks: list[Mark], explanation: str | None, done: Done) -> Total:
    points = None if done[hand_ins.POINTS] < 0 else done[hand_ins.POINTS]
    can_be_marked = explanation != ""  # Erasing the names empties it.
    counts_explanation = points is not None or bool(can_be_marked and done[hand_ins.ANY_POINTS])
    return Total(sum(mark.is_right for mark in marks), points, counts_explanation)


class Grasp(StrEnum):
    """How well a class understood: under a third of its answers right, over two, or between."""

    LITTLE = auto()
    SOME = auto()
    MOST = auto()


class TicketResults(NamedTuple):
    titles: list[str]
    handed_in: int
    right: list[int]  # For each question.
    # These two count students. They are empty for tickets on paper.
    scores: Counter[int]
    mistakes: Counter[Mistake]

    @property
    def answers(self) -> int:
        return self.handed_in * len(self.right)

    @property
    def grasp(self) -> Grasp:
        thirds = 3 * sum(self.right)
        if thirds >= 2 * self.answers:
            return Grasp.MOST
        return Grasp.SOME if thirds >= self.answers else Grasp.LITTLE

    def as_json(self) -> dict[str, object]:
        return {"handed_in": self.handed_in, "right": self.right}


def titles_for(klass: Class) -> list[str]:
    """What each question is about, which is the same for every seat."""
    return [problem.title for problem in klass.problems(seat=1)]


def count_handed_in(db: Database, klass: Class) -> int:
    return measures.students_reaching(db, klass.id, [HANDED_IN])


def mark_class(db: Database, klass: Class) -> TicketResults:
    handed_in = class_results.answers_among(db, klass.id, MARKED)
    papers = [
        [mark.mistake for mark in marks_for(klass, seat, given)]
        for seat, given in handed_in.items()
    ]
    return TicketResults(
        titles_for(klass),
        len(papers),
        right=[sum(not paper[number] for paper in papers) for number in range(len(ANSWER_NAMES))],
        scores=Counter(paper.count(None) for paper in papers),
        mistakes=Counter(it for paper in papers for it in dict.fromkeys(paper) if it),
    )
