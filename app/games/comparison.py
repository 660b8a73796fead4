"""Several strategies, played side by side."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import NamedTuple, Self

from app.games.batches import dealer_for, play_next
from app.games.odds import Odds
from app.games.rules import Rules
from app.games.score import PLANS, Score
from app.games.strategy import KEPT_LETTERS, MAX_GAMES, Strategy
from app.games.tally import Tally

LONG_RUN = 1000  # Enough repeats for each win rate to be near its exact chance.
_KEPT_IN_ALL = 100_000


class Entry(NamedTuple):
    name: str  # Empty if it was given none.
    strategy: Strategy

    @property
    def label(self) -> str:
        return self.name or self.strategy.preview


@dataclass(frozen=True)
class Comparison:
    entries: tuple[Entry, ...]
    rules: Rules

    @classmethod
    def of(cls, entries: Iterable[Entry], rules: Rules) -> Self:
        """Make a comparison, with each line's kept letters cut so that the whole stays small."""
        lines = list(entries)
        kept = KEPT_LETTERS
        if sum(len(line.strategy.beginning) for line in lines) > _KEPT_IN_ALL:
            kept = _KEPT_IN_ALL // len(lines)
        return cls(
            tuple(Entry(name, replace(it, beginning=it.beginning[:kept])) for name, it in lines),
            rules,
        )

    @property
    def repeat(self) -> int:
        return self.entries[0].strategy.repeat

    @property
    def length(self) -> int:
        return sum(entry.strategy.length for entry in self.entries)

    @property
    def games(self) -> int:
        return self.length * self.repeat

    @property
    def is_whole(self) -> bool:
        return all(entry.strategy.is_whole for entry in self.entries)

    @property
    def long_run(self) -> int:
        """How many times over to play it again: a long run, or as near as the limit allows."""
        return max(self.repeat, min(LONG_RUN, MAX_GAMES // self.length))

    def repeated(self, repeat: int) -> Self:
        entries = (Entry(name, replace(it, repeat=repeat)) for name, it in self.entries)
        return replace(self, entries=tuple(entries))

    def expected(self) -> list[Fraction]:
        stay, switch = map(Odds(self.rules).win_always, PLANS)
        shares = (Fraction(it.switches, it.length) for _, it in self.entries)
        return [stay + (switch - stay) * share for share in shares]


@dataclass(frozen=True)
class ComparisonResult:
    comparison: Comparison
    seed: int
    tallies: list[Tally]
    before: list[Tally] | None = None  # How each did in the shorter run that this one followed.


def play_comparison(comparison: Comparison, seed: int) -> ComparisonResult:
    """Play every line. Each takes the deals after the last line's, so no two share luck."""
    dealers = {plan: dealer_for(comparison.rules, plan, seed) for plan in PLANS}
    tallies = []
    for entry in comparison.entries:
        score = Score()
        for plan, games in entry.strategy.plans.items():
            score.add(play_next(dealers[plan], games))
        tallies.append(score.tally())
    return ComparisonResult(comparison, seed, tallies)


def places(tallies: list[Tally]) -> list[int]:
    """Each one's place by win rate. Equals share a place, as in 1, 1, 3."""
    rates = [tally.wins / tally.games for tally in tallies]
    first_at: dict[float, int] = {}
    for place, rate in enumerate(sorted(rates, reverse=True), start=1):
        first_at.setdefault(rate, place)
    return [first_at[rate] for rate in rates]
