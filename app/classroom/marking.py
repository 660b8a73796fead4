"""Marking the three questions of an exit ticket. Votes and explanations are never marked."""

from collections.abc import Mapping
from typing import NamedTuple

from app.classroom.lesson import Lesson
from app.classroom.problem_sets import problems_for
from app.classroom.problems import Mistake, Problem
from app.games.chances import Chance, read_chance
from app.store.classes import Class

NAMES = ("answer_1", "answer_2", "answer_3")
EXPLANATION = "explanation"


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


def marks_for(
    klass: Class, lesson: Lesson, seat: int, given: Mapping[str, str | None]
) -> list[Mark]:
    problems = zip(problems_for(klass, lesson, seat), NAMES, strict=True)
    return [Mark(problem, given.get(name)) for problem, name in problems]
