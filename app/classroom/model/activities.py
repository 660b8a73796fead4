"""Activities: the things that students do, and that their class counts."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import Any, NamedTuple

from app.display.formats import grouped
from app.reading.tallies import Counts
from app.store import answers, measures
from app.store.classes import StoredClass
from app.store.database import Database
from app.store.measures import Done, Measure
from app.store.players import Player
from app.translations import Counted
from app.translations.messages import gettext, ngettext

Read = Callable[..., Any]  # Runs a query about the student, once for each request.


class Goal(NamedTuple):
    """An amount of something that a task asks for."""

    name: str
    measure: Measure
    wanted: int
    words: Callable[[int], str]  # Says how much of it is done.


class Column(NamedTuple):
    """A column of the teacher's class list."""

    name: str
    heading: str
    cell: Callable[[Done], str]


class Figure(NamedTuple):
    """A macro with its arguments, which are the same for everyone."""

    template: str
    macro: str
    values: Mapping[str, Any]
    heading: str = ""


class Activity:
    """Something that students do. Each kind overrides what applies to it."""

    blueprints: tuple[str, ...] = ()  # Whose pages it is done on.
    slug: str | None = None  # The end of its address, if several activities share one page.
    variant_of: "Activity | None" = None  # The game that it is another way of playing.
    template = ""  # Has its macros for playing on paper, and ``start`` if it needs setting up.
    needs_setting_up = False
    # With no devices, pairs fill in a tally sheet, or the teacher types on a page of its own.
    tally_headings: Mapping[str, str] = {}
    typing_page: tuple[str, str] | None = None  # Its endpoint, and the text of the link to it.
    has_cut_outs = False
    also_needs = ""  # A sentence for the lesson plan.
    # An answer that must be given before any of the class's results are shown, which would sway it.
    first_answer = ""

    @property
    def exported(self) -> dict[str, Measure]:
        """Its columns in students.csv, which also hold all that its pages say of a student."""
        return {}

    @property
    def columns(self) -> list[Column]:
        return []

    def goals(self, times: int) -> list[Goal]:
        return []

    def progress(self, read: Read, goals: list[Goal]) -> Done:
        """How far a student has got with these goals."""
        done: Done = read(measures.of_player, *(goal.measure for goal in goals))
        return done

    def summary(self, done: Done) -> str:
        """What one student has done, for their teacher."""
        return ""

    def gives_away(self, other: "Activity") -> bool:
        """Whether its exact odds would answer a question about the other."""
        return other is self and self is not NO_ACTIVITY

    def helps_with(self, marked: Iterable["Activity"]) -> bool:
        """Whether its exact odds would answer a marked question about one of these."""
        return False

    def as_played_by(self, player: Player) -> "Activity":
        """The variant that this player is on."""
        return self

    def set_up(self, db: Database, player: Player, rng: Random) -> dict[str, object]:
        """Get ready for a student who is sent here. Gives whatever their session must remember."""
        return {}

    def counts_by_student(self, db: Database, class_id: int) -> list[Counts]:
        """What each student's tally sheet would hold."""
        return []

    def check_tally(self, counts: Counts) -> None:
        """Raise ``ValueError``, with a message, if a pair cannot have had these counts."""

    def simulate(self, db: Database, player_id: int, times: int, rng: Random) -> None:
        """Really play it, as a student of a rehearsal."""

    def simulate_pair(self, times: int, rng: Random) -> Counts:
        """Really play it, as a pair with a tally sheet."""
        return {}

    def simulate_typing(self, db: Database, klass: StoredClass, rng: Random) -> None:
        """Fill in its ``typing_page``, as the teacher of a rehearsal."""


class Repeated(Activity):
    """An activity that is measured by how many times it was done."""

    name: str  # Its column in students.csv.
    heading: str
    measure: Measure
    toward: Counted  # How many are done, of those that a task asks for.
    in_all: Counted  # How many a student has done.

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


@dataclass(frozen=True)
class SeeingResults(Activity):
    """Opening a step's results, which homework can ask for but no report counts."""

    stored_as: str = "looked"  # An answer, to no question. Each step that asks needs its own.

    def goals(self, times: int) -> list[Goal]:
        def words(done: int) -> str:
            return gettext("Seen") if done else gettext("Not seen yet")

        return [Goal("look", measures.answered(self.stored_as), times, words)]

    def note(self, db: Database, player_id: int) -> None:
        answers.give(db, player_id, {self.stored_as: "yes"})

    def note_for_class(self, db: Database, class_id: int) -> None:
        answers.close(db, class_id, self.stored_as)

    def simulate(self, db: Database, player_id: int, times: int, rng: Random) -> None:
        self.note(db, player_id)


NO_ACTIVITY = Activity()  # Such as reading, which leaves no trace.
SEEING_RESULTS = SeeingResults()
