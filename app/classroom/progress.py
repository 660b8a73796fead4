"""How far students have got with their tasks."""

from functools import cache, partial
from typing import NamedTuple

from app.classroom.lesson import Step
from app.classroom.tasks import Deed, Task
from app.games.rules import Rules
from app.games.score import Choice
from app.games.tally import Tally
from app.store import answers, class_results, tables
from app.store.answers import Answer
from app.store.classes import Class
from app.store.database import Database
from app.store.players import Player

_LOOKED = "looked"  # Kept as an answer, to no question.
_CHOICES = {Deed.STAY: Choice.STAY, Deed.SWITCH: Choice.SWITCH}
_TABLES = {
    Deed.STRATEGY: tables.strategy_runs,
    Deed.HOST: tables.host_rounds,
    Deed.TOURNAMENT: tables.coin_runs,
}


class Count(NamedTuple):
    deed: Deed
    done: int
    wanted: int

    @property
    def is_met(self) -> bool:
        return self.done >= self.wanted


class Progress:
    """For these students, who come in order of seat. Each kind of work is read once, if asked."""

    def __init__(self, db: Database, klass: Class, students: list[Player]) -> None:
        seats = range(students[0].seat, students[-1].seat + 1) if students else range(0)
        self._answers = cache(partial(class_results.answers_by_seat, db, klass.id, seats))
        self._games = cache(partial(class_results.hand_tallies, db, klass.id, seats=seats))
        self._times = cache(partial(class_results.times_done, db, klass.id, seats=seats))

    def answers(self, student: Player) -> dict[str, Answer]:
        return self._answers().get(student.seat, {})

    def tally(self, student: Player, rules: Rules, choice: Choice) -> Tally:
        return self._games(rules).get(student.seat, {}).get(choice, Tally())

    def times(self, student: Player, deed: Deed, rules: Rules | None = None) -> int:
        if deed is Deed.LOOK:
            return int(_LOOKED in self.answers(student))
        if rules:
            return self.tally(student, rules, _CHOICES[deed]).games
        return self._times(_TABLES[deed])[student.seat]

    def toward(self, student: Player, task: Task) -> list[Count]:
        return [
            Count(deed, self.times(student, deed, task.rules), wanted)
            for deed, wanted in task.goals.items()
        ]

    def has_done(self, student: Player, step: Step) -> bool:
        return all(question.name in self.answers(student) for question in step.questions) and all(
            count.is_met for task in step.homework for count in self.toward(student, task)
        )


def note_look(db: Database, student: Player) -> None:
    answers.give(db, student.id, {_LOOKED: "yes"})
