"""A comparison as a ranked table, and as one dot for each strategy."""

from fractions import Fraction
from typing import NamedTuple

from app.display.charts import LEAST_CHARTED, Point, point_at
from app.games.comparison import ComparisonResult, Entry, places
from app.games.odds import Odds
from app.games.score import PLANS, Choice
from app.games.tally import Tally

MOST_NUMBERED = 12  # More dots than this are drawn small, without their places.


class Earlier(NamedTuple):
    place: int
    tally: Tally
    dot: Point


class Ranked(NamedTuple):
    place: int
    entry: Entry
    tally: Tally
    expected: Fraction | None
    dot: Point
    earlier: Earlier | None


class Ranking(NamedTuple):
    rows: list[Ranked]
    line: tuple[Point, Point] | None  # From always staying to always switching.
    better: Choice | None

    @property
    def leaders(self) -> list[Ranked]:
        return [row for row in self.rows if row.place == 1]

    @property
    def earlier_leader(self) -> Ranked | None:
        """Of those who led the shorter run, the one who has fallen furthest."""
        led = [row for row in self.rows if row.earlier and row.earlier.place == 1]
        return led[-1] if led else None

    @property
    def is_short(self) -> bool:
        return min(row.tally.games for row in self.rows) < LEAST_CHARTED

    @property
    def is_numbered(self) -> bool:
        return len(self.rows) <= MOST_NUMBERED


def rank(result: ComparisonResult, *, theory: bool) -> Ranking:
    comparison = result.comparison
    expected = comparison.expected() if theory else None
    earlier_places = places(result.before or [])
    rows = []
    for index, place in enumerate(places(result.tallies)):
        entry, tally, earlier = comparison.entries[index], result.tallies[index], None
        if result.before:
            before = result.before[index]
            earlier = Earlier(earlier_places[index], before, _dot(entry, before))
        chance = expected[index] if expected else None
        rows.append(Ranked(place, entry, tally, chance, _dot(entry, tally), earlier))
    rows.sort(key=lambda row: row.place)
    if not theory:
        return Ranking(rows, line=None, better=None)
    odds = Odds(comparison.rules)
    stay, switch = map(odds.win_always, PLANS)
    return Ranking(rows, (point_at(0, stay), point_at(1, switch)), odds.better)


def _dot(entry: Entry, tally: Tally) -> Point:
    return point_at(entry.strategy.switch_share, tally.wins / tally.games)
