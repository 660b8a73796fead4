"""What students do in this lesson: test goats, bet on each alarm, and see the truth."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction
from random import Random
from typing import Any

from app.classroom.model.trials import Playing, Trials
from app.games.screening import NO, NOT_THERE, THERE, YES, Case, Screening
from app.games.trees import Tree
from app.reading.numbers import read_position
from app.reading.tallies import Counts
from app.store import trials
from app.store.database import Database
from app.store.measures import Measure
from app.translations import N_, Nn_
from app.translations.messages import gettext, lazy_gettext

HERD = 1000  # The same for both illnesses, so that only the base rate differs between the trees.
_MOST_PER_PAIR = 100
_LABELS = {
    "cases": lazy_gettext("Goats"),
    THERE: lazy_gettext("Sick"),
    NOT_THERE: lazy_gettext("Healthy"),
    YES: lazy_gettext("Test says yes"),
    NO: lazy_gettext("Test says no"),
}
_OUTCOMES = {
    Case(THERE, YES): N_("Sick: test says yes"),
    Case(THERE, NO): N_("Sick: test says no"),
    Case(NOT_THERE, YES): N_("Healthy: test says yes"),
    Case(NOT_THERE, NO): N_("Healthy: test says no"),
}
_stored = "_".join  # A case's name, as an outcome.


class Goats(Trials):
    """Each turn tests goats until there is an alarm, and ends with a bet on that goat."""

    template, has_cut_outs = "lessons/alarms/goats.html", True
    name, heading = "alarms", N_("Alarms")
    toward = Nn_("%(done)s of %(num)s alarm", "%(done)s of %(num)s alarms")
    in_all = Nn_("%(num)s alarm", "%(num)s alarms")
    goats_per_pair = 25

    def __init__(self, test: Screening) -> None:
        self.test, self.tree = test, test.tree(HERD, _LABELS)
        super().__init__(
            slug="goats",
            outcomes={_stored(case): label for case, label in _OUTCOMES.items()},
            draw=lambda rng: _stored(test.draw(rng)),
            exact={_stored(it): Fraction(self.tree.cases(*it), HERD) for it in _OUTCOMES},
            story=N_("Is the goat sick?"),
            button=N_("Test the goats"),
            also_needs=N_("Each pair also needs the ten cards from its sheet, or a ten-sided die."),
        )

    @property
    def measure(self) -> Measure:  # type: ignore[override]
        return trials.measure(self.slug, trials.TURNS)

    def sort(self, counts: Mapping[str, int]) -> Tree:
        """Goats that were really tested, in the shape of the tree."""
        rows = self.tree.counts.items()
        found = {it: {said: counts.get(_stored((it, said)), 0) for said in row} for it, row in rows}
        return replace(self.tree, counts=found)

    def show(self, at: Playing, asked: Mapping[str, str]) -> dict[str, Any]:
        """The next alarm, or with ``done`` the truth about the last one."""
        counts = Counter(trials.of_player(at.db, at.player.id, self.slug))
        is_over = 0 < read_position(asked.get("done")) <= counts[trials.TURNS]
        turn = read_position(asked["done"]) if is_over else counts[trials.TURNS] + 1
        *cleared, suspect = self._cases(at, turn)
        return {
            "goats": self,
            "turn": turn,
            "cleared": [case.truth if is_over else None for case in cleared],
            "truth": suspect.truth if is_over else None,
            "bet": asked.get("bet"),
            "own": self.sort(counts),
            "bets_won": counts["bets_won"],
        }

    def ahead(self, at: Playing, shown: dict[str, Any]) -> dict[str, Any] | None:
        return self.show(at, {}) if shown["truth"] else None

    def move(self, at: Playing, sent: Mapping[str, str]) -> dict[str, str]:
        turn, bet = read_position(sent.get("turn")), sent.get("bet")
        if bet not in (THERE, NOT_THERE):
            return {}
        counts = self._counts(self._cases(at, turn), bet)
        is_new = trials.add_next(at.db, at.player.id, self.slug, counts, so_far=turn - 1)
        return {"done": str(turn), "bet": bet} if is_new else {"done": str(turn)}

    def check_tally(self, counts: Counts) -> None:
        super().check_tally(counts)
        if sum(counts.values()) > _MOST_PER_PAIR:
            raise ValueError(
                gettext(
                    "That is over %(most)s goats for one pair. Check each number.",
                    most=_MOST_PER_PAIR,
                )
            )

    def simulate(self, db: Database, player_id: int, times: int, rng: Random) -> None:
        counts = Counter[str]()
        for _ in range(times):
            counts += self._counts(self.test.until_alarm(rng), rng.choice((THERE, NOT_THERE)))
        trials.add(db, player_id, self.slug, counts)

    def simulate_pair(self, times: int, rng: Random) -> Counts:
        return super().simulate_pair(self.goats_per_pair, rng)

    def _cases(self, at: Playing, turn: int) -> list[Case]:
        """A turn's goats, which are the same however often the page is loaded."""
        return self.test.until_alarm(Random(f"{at.secret}/{turn}"))

    def _counts(self, cases: list[Case], bet: str) -> Counter[str]:
        counts = Counter([*map(_stored, cases), trials.TURNS])
        return counts + Counter(bets_sick=int(bet == THERE), bets_won=int(bet == cases[-1].truth))


GOATS = Goats(Screening(Fraction(1, 10), Fraction(8, 10), Fraction(2, 10)))
RARE_GOATS = Goats(GOATS.test._replace(base=Fraction(1, 100)))
