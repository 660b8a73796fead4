"""Marking the questions of an exit ticket or a check. Only a teacher marks its explanation."""

from collections import Counter
from collections.abc import Mapping
from enum import StrEnum, auto
from functools import lru_cache
from typing import NamedTuple

from app.classroom.marks.shares import Share, papers_with
from app.classroom.model.classes import Class
from app.classroom.model.lessons import Lesson
from app.classroom.model.tickets import Mistake, Problem, attempt_of
from app.reading.chances import Chance, read_chance
from app.store import class_results, measures
from app.store.answers import ATTEMPT, EXPLANATION
from app.store.database import Database

MOST_POINTS = 2  # For an explanation.
MOST_ON_SCREEN = 3  # Explanations that are shown to the class, without names.
LONGEST_ON_SCREEN = 240  # Characters. More could not be read from the back row.
HANDED_IN = (measures.answered(EXPLANATION), 1)


class Mark(NamedTuple):
    problem: Problem
    typed: str | None

    @property
    def chance(self) -> Chance | None:
        return read_chance(self.typed) if self.typed else None

    @property
    def is_right(self) -> bool:
        return bool(self.typed and not self.mistake)

    @property
    def mistake(self) -> Mistake | None:
        return _mistake(self.problem, self.typed) if self.typed else None


@lru_cache(maxsize=16_384)  # Most of a class gives the same few answers.
def _mistake(problem: Problem, typed: str) -> Mistake | None:
    return problem.mistake_in(read_chance(typed))


def full_mark(lesson: Lesson, *, with_explanation: bool) -> int:
    return len(lesson.answer_names) + MOST_POINTS * with_explanation


def marks_for(klass: Class, seat: int, given: Mapping[str, str | None]) -> list[Mark]:
    problems = zip(klass.problems(seat, attempt_of(given)), klass.lesson.answer_names, strict=True)
    return [Mark(problem, given.get(name)) for problem, name in problems]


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
    def share(self) -> Share:
        if not self.scores:
            return Share.of(papers_with(self.handed_in, self.right))
        return Share(Counter({(score, len(self.right)): it for score, it in self.scores.items()}))

    @property
    def grasp(self) -> Grasp:
        thirds = 3 * sum(self.right)
        if thirds >= 2 * self.answers:
            return Grasp.MOST
        return Grasp.SOME if thirds >= self.answers else Grasp.LITTLE

    @property
    def commonest_mistakes(self) -> list[tuple[Mistake, int]]:
        """With the unnamed ones last, since there is nothing to say about them."""
        return sorted(self.mistakes.most_common(), key=lambda it: not it[0].is_named)

    def as_json(self) -> dict[str, object]:
        return {"handed_in": self.handed_in, "right": self.right}


def titles_for(klass: Class) -> list[str]:
    """What each question is about, which is the same for every seat."""
    return [problem.title for problem in klass.problems(seat=1)]


def count_handed_in(db: Database, klass: Class) -> int:
    return measures.students_reaching(db, klass.id, [HANDED_IN])


def marks_by_seat(db: Database, klass: Class) -> dict[int, list[Mark]]:
    """The marked questions of everyone who has handed in."""
    handed_in = class_results.answers_to(db, klass.id, *klass.lesson.answer_names, ATTEMPT)
    return {seat: marks_for(klass, seat, given) for seat, given in handed_in.items()}


def mark_class(db: Database, klass: Class) -> TicketResults:
    papers = [[mark.mistake for mark in marks] for marks in marks_by_seat(db, klass).values()]
    return TicketResults(
        titles := titles_for(klass),
        len(papers),
        right=[sum(not paper[number] for paper in papers) for number in range(len(titles))],
        scores=Counter(paper.count(None) for paper in papers),
        mistakes=Counter(it for paper in papers for it in dict.fromkeys(paper) if it),
    )
