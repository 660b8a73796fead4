"""Experiments, which need no page or table of their own."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from random import Random
from typing import Any, NamedTuple

from app.classroom.model.activities import Activity, Repeated
from app.reading.numbers import read_position
from app.reading.tallies import Counts
from app.store import trials
from app.store.database import Database
from app.store.measures import Measure
from app.store.players import Player
from app.translations import N_, Nn_
from app.translations.messages import gettext


class Playing(NamedTuple):
    """Someone at an experiment's page."""

    db: Database
    player: Player
    rng: Random
    secret: str  # A seed that stays the same for this player, and that they cannot work out.


class Experiment(Activity):
    """An activity that is played on the shared page, through its template's macro ``play``.

    A macro ``beneath``, if there is one, adds whatever no move changes.
    """

    blueprints = ("trials",)
    story: str  # The page's heading.

    def show(self, at: Playing, asked: Mapping[str, str]) -> dict[str, Any]:
        """The macro's arguments, given the address's query or what ``move`` returned."""
        raise NotImplementedError

    def ahead(self, at: Playing, shown: dict[str, Any]) -> dict[str, Any] | None:
        """The arguments after the next press of ``#move``, if it neither chooses nor stores."""
        return None

    def move(self, at: Playing, sent: Mapping[str, str]) -> dict[str, str]:
        """Act on a form, and give the query that shows the result.

        A ``ValueError`` refuses the form, and its message goes to the macro as ``error``.
        """
        raise NotImplementedError

    def start_again(self, at: Playing) -> None:
        """Get ready for a visitor who is starting its tour, perhaps not for the first time."""
        raise NotImplementedError

    def check_tally(self, counts: Counts) -> None:
        if len(counts) < len(self.tally_headings):
            raise ValueError(gettext("Fill in every box. Type 0 for a result that did not happen."))


@dataclass(frozen=True, eq=False, kw_only=True)
class Trials(Experiment, Repeated):
    """Each press of a button is one try. Outcomes are counted, on devices or by pairs."""

    slug: str = field()  # Stored with each count.
    outcomes: Mapping[str, str]  # Each label, by the value that is stored.
    draw: Callable[[Random], str]  # Really does it once, and gives the outcome.
    exact: Mapping[str, Fraction]  # Each outcome's chance.
    story: str  # What happens in one try. Pairs with no devices follow it too.
    button: str
    also_needs: str = ""

    template = "screens/trials.html"
    heading = N_("Tries")
    toward = Nn_("%(done)s of %(num)s try", "%(done)s of %(num)s tries")
    in_all = Nn_("%(num)s try", "%(num)s tries")

    @property
    def name(self) -> str:  # type: ignore[override]
        return f"{self.slug}_tries"

    @property
    def measure(self) -> Measure:  # type: ignore[override]
        return trials.measure(self.slug)

    @property
    def tally_headings(self) -> Mapping[str, str]:  # type: ignore[override]
        return self.outcomes

    @property
    def exported(self) -> dict[str, Measure]:
        by_outcome = {f"{self.slug}_{it}": trials.measure(self.slug, it) for it in self.outcomes}
        return super().exported | by_outcome

    def show(self, at: Playing, asked: Mapping[str, str]) -> dict[str, Any]:
        return {"experiment": self, "counts": trials.of_player(at.db, at.player.id, self.slug)}

    def move(self, at: Playing, sent: Mapping[str, str]) -> dict[str, str]:
        so_far = read_position(sent["so_far"]) if "so_far" in sent else None
        trials.add_next(at.db, at.player.id, self.slug, {self.draw(at.rng): 1}, so_far)
        return {}

    def start_again(self, at: Playing) -> None:
        trials.clear(at.db, at.player.id, self.slug)

    def counts_by_student(self, db: Database, class_id: int) -> list[Counts]:
        return trials.of_class(db, class_id, self.slug)

    def simulate(self, db: Database, player_id: int, times: int, rng: Random) -> None:
        trials.add(db, player_id, self.slug, Counter(self.draw(rng) for _ in range(times)))

    def simulate_pair(self, times: int, rng: Random) -> Counts:
        drawn = Counter(self.draw(rng) for _ in range(times))
        return {outcome: drawn[outcome] for outcome in self.outcomes}
