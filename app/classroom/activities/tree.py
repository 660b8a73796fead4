"""Filling in a frequency tree. Only the levels that were got right are kept, and none is marked."""

from collections.abc import Container
from dataclasses import dataclass
from random import Random

from app.classroom.activities.base import Activity, Goal
from app.classroom.tree_levels import CAUSES, COUNTING, SIGNS
from app.games import stories
from app.games.rules import CLASSIC, CLUELESS, Rules
from app.games.trees import Tree
from app.store import answers, measures
from app.store.database import Database
from app.store.measures import Measure
from app.translations import N_
from app.translations.messages import ngettext


@dataclass(frozen=True)
class Filling(Activity):
    name: str  # With a level's number, it is stored as an answer.
    rules: Rules
    levels: tuple[int, ...]
    story: str

    @property
    def tree(self) -> Tree:
        return stories.three_doors(self.rules)

    def goals(self, times: int) -> list[Goal]:
        def words(done: int) -> str:
            return ngettext(
                "%(done)s of %(num)s part", "%(done)s of %(num)s parts", times, done=done
            )

        return [Goal("levels", measures.answered(*map(self._key, self.levels)), times, words)]

    def measure_of(self, level: int) -> Measure:
        return measures.answered(self._key(level))

    def next_level(self, answered: Container[str]) -> int | None:
        return next((level for level in self.levels if self._key(level) not in answered), None)

    def note(self, db: Database, player_id: int, *levels: int) -> None:
        answers.give(db, player_id, {self._key(level): "yes" for level in levels})

    def simulate(self, db: Database, player_id: int, times: int, rng: Random) -> None:
        self.note(db, player_id, *self.levels)

    def _key(self, level: int) -> str:
        return f"{self.name}/{level}"


TREE = Filling(
    "tree",
    CLASSIC,
    (CAUSES, SIGNS, COUNTING),
    N_("You pick door 1 every time. The host knows where the gold is, and shows a goat."),
)
TWIST = Filling(
    "twist",
    CLUELESS,
    (SIGNS, COUNTING),
    N_("A new host does not know where the gold is. He opens door 2 or door 3 at random."),
)
