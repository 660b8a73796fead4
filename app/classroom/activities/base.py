"""What the classroom may ask of anything that students do."""

from collections.abc import Callable, Mapping
from functools import partial
from random import Random
from typing import NamedTuple

from app.display.formats import grouped
from app.games.trees import Tree
from app.store.database import Database
from app.store.measures import Done, Measure
from app.store.players import Player
from app.store.typed_counts import Counts
from app.translations import Counted
from app.translations.messages import ngettext


class Goal(NamedTuple):
    """So much of something, which a task asks for."""

    name: str
    measure: Measure
    wanted: int
    words: Callable[[int], str]  # For how much of it is done.


class Column(NamedTuple):
    """A column of the teacher's class list."""

    name: str
    heading: str
    cell: Callable[[Done], str]


class Activity:
    """Something that students do. This base leaves no trace, as reading does."""

    blueprints: tuple[str, ...] = ()  # Where it is done.
    variant_of: "Activity | None" = None  # The game that it is another way of playing.
    template = ""  # Its macros for questions, and for playing on paper.
    has_rules = False  # It is the game of doors, under ``rules``.
    # With no devices: each pair's counts and their headings, or else an answer called out.
    tally_headings: Mapping[str, str] = {}
    is_called_out = False
    needs_cards = False
    also_needs = ""

    @property
    def exported(self) -> dict[str, Measure]:
        """Its columns in students.csv, which also hold all that its pages say of a student."""
        return {}

    @property
    def columns(self) -> list[Column]:
        return []

    @property
    def tree(self) -> Tree | None:
        """What it asks students to fill in."""
        return None

    def goals(self, times: int) -> list[Goal]:
        return []

    def summary(self, done: Done) -> str:
        """What one student has done, for their teacher."""
        return ""

    def gives_away(self, other: "Activity") -> bool:
        """Whether its exact odds would answer a question about the other."""
        return False

    def set_up(self, db: Database, player: Player, rng: Random) -> int | None:
        """Get ready for a student who is sent here. Gives the round's number, if it has changed."""
        return None

    def simulate(self, db: Database, player_id: int, times: int, rng: Random) -> None:
        """Really play it, as a student of a rehearsal."""

    def simulate_pair(self, times: int, rng: Random) -> Counts:
        """Really play it, as a pair with a tally sheet."""
        return {}

    def check_tally(self, counts: Counts) -> None:
        """Raise ``ValueError``, with a message, if a pair cannot have had these counts."""


class Repeated(Activity):
    """An activity that is measured by how many times it was done."""

    name: str  # Its column in students.csv.
    heading: str
    measure: Measure
    toward: Counted  # For a task's count.
    in_all: Counted  # For a student's total.

    @property
    def exported(self) -> dict[str, Measure]:
        return {self.name: self.measure}

    @property
    def columns(self) -> list[Column]:
        return [Column(self.name, self.heading, lambda done: grouped(done[self.measure]))]

    def goals(self, times: int) -> list[Goal]:
        words = partial(ngettext, *self.toward[:2], times)
        return [Goal(self.name, self.measure, times, lambda done: words(done=done))]

    def summary(self, done: Done) -> str:
        return ngettext(*self.in_all[:2], done[self.measure])


NO_ACTIVITY = Activity()
