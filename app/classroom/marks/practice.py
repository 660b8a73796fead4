"""Practice until it is right. It is never marked, and its numbers are on no ticket or check."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, field, replace
from itertools import takewhile
from typing import NamedTuple, Self

from app.classroom.marks.marking import Mark, marks_for
from app.classroom.model.lessons import Topic
from app.classroom.model.tickets import Kind, Problem
from app.classroom.people.participant import Participant
from app.store import practice
from app.store.database import Database

IN_A_ROW = 3  # Right answers, which end it.


class Asked(NamedTuple):
    kind: Kind
    turn: int

    @property
    def problem(self) -> Problem:
        return self.kind.for_practice(self.turn)


@dataclass(frozen=True)
class Practice:
    """One player's practice of one topic, as it is stored. Kinds go by their names."""

    times: dict[str, int] = field(default_factory=dict)  # How often each kind has been answered.
    missed: list[str] = field(default_factory=list)  # And not got right since. The oldest is first.
    in_a_row: int = 0
    last: tuple[str, int, str | None] | None = None  # The last kind, its turn, and what was typed.

    @classmethod
    def find(cls, db: Database, player_id: int, topic: Topic) -> Self | None:
        detail = practice.find(db, player_id, topic.name)
        return cls(**detail) if detail else None

    def keep(self, db: Database, player_id: int, topic: Topic) -> None:
        practice.keep(db, player_id, topic.name, asdict(self))

    @property
    def tries(self) -> int:
        return sum(self.times.values())

    @property
    def is_finished(self) -> bool:
        return self.in_a_row >= IN_A_ROW

    def last_mark(self, topic: Topic) -> Mark | None:
        if not self.last:
            return None
        name, turn, typed = self.last
        return Mark(topic.kind[name].for_practice(turn), typed)

    def question(self, topic: Topic, kinds: Sequence[Kind], start: int) -> Asked:
        """A missed kind, or else the least practised, but not the same one twice running.

        ``start`` is any number of the player's own, so that neighbours get other numbers.
        """
        by_need = [*map(topic.kind.__getitem__, self.missed), *sorted(kinds, key=self._times)]
        others = (kind for kind in by_need if not self.last or kind.name != self.last[0])
        kind = next(others, by_need[0])
        return Asked(kind, start + self._times(kind))

    def after(self, asked: Asked, typed: str | None) -> Self:
        """With this answer, which is None for "I do not know"."""
        name, is_right = asked.kind.name, Mark(asked.problem, typed).is_right
        return replace(
            self,
            times=self.times | {name: self._times(asked.kind) + 1},
            missed=[it for it in self.missed if it != name] + ([] if is_right else [name]),
            in_a_row=self.in_a_row + 1 if is_right else 0,
            last=(name, asked.turn, typed),
        )

    def _times(self, kind: Kind) -> int:
        return self.times.get(kind.name, 0)


def kinds_for(topic: Topic, lessons: Sequence[Participant]) -> list[Kind]:
    """Those that a student's lessons have had, or else those of the topic's full lesson."""
    had = (kind for it in lessons if it.klass for kind in it.klass.kinds if kind in topic.kinds)
    return list(dict.fromkeys(had)) or topic.usual_kinds


def last_missed(topic: Topic, lessons: Sequence[Participant]) -> list[Kind]:
    """The kinds that a student got wrong on their last ticket or check about this topic."""
    for it in reversed(lessons):
        if it.klass and it.student and _has_handed_in_on(topic, it):
            marks = marks_for(it.klass, it.student.seat, it.given_from_seat)
            return topic.kinds_of(mark.problem for mark in marks if not mark.is_right)
    return []


def must_wait_for(topic: Topic, lessons: Sequence[Participant]) -> Participant | None:
    """A lesson whose answers practice would give away, since their last hand-in on the topic.

    One before that does not count, because a class that ran out of time may never finish it.
    """
    since = takewhile(lambda it: not _has_handed_in_on(topic, it), reversed(lessons))
    return next((it for it in since if not it.may_practise(topic)), None)


def _has_handed_in_on(topic: Topic, student: Participant) -> bool:
    return bool(student.klass and topic in student.klass.lesson.topics and student.has_handed_in)
