"""Choosing steps, to make a lesson."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cache

from app.classroom.lesson import Lesson, LessonPosition, Step
from app.classroom.steps import STEPS
from app.store.classes import Class


@dataclass
class MissingStepError(ValueError):
    step: Step  # It has none of the steps that it needs.


def plan(names: Collection[str]) -> Lesson:
    """These steps in teaching order, however they were listed."""
    steps = tuple(step.among(names) for step in STEPS.values() if step.name in names)
    for step in steps:
        if step.needs and set(step.needs).isdisjoint(names):
            raise MissingStepError(step)
    return Lesson(steps)


SHORT = plan(["predict", "play", "reveal", "vote"])
FULL = plan(["predict", "play", "reveal", "why", "tree", "ticket"])
DOUBLE = plan([*FULL.names, "strategy", "hundred", "coins", "vote"])
# For a program that names no steps. The page for teachers starts from the full lesson.
UNSPECIFIED = plan([*SHORT.names, "strategy", "why", "coins"])


def lesson_of(klass: Class) -> Lesson:
    return _stored(klass.steps)


def position_of(klass: Class) -> LessonPosition:
    return lesson_of(klass).positions[klass.slide]


@cache
def _stored(steps: str) -> Lesson:
    names = steps.split()
    return Lesson(tuple(STEPS[name].among(names) for name in names))
