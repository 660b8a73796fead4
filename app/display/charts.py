"""Chart geometry. Positions are percentages of the plot, so its text keeps the page's size."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import ceil, isqrt, log
from typing import Any, NamedTuple

from app.games.coins import Side, game_chances
from app.games.odds import Odds
from app.games.score import PLANS, Choice
from app.games.strategy import StrategyResult
from app.games.tally import Tally, luck_band

GAME_LENGTHS = (*range(1, 21), 25, 30, 40, 50, 70, 100, 200)
# A running rate says nothing over its first games, and little until there are many.
FIRST_CHARTED, LEAST_CHARTED = 10, 100
MOST_MARKS = 300


class Point(NamedTuple):
    x: float
    y: float


@dataclass(frozen=True)
class Line:
    name: str
    points: list[Point]
    marker: Point | None
    exact: float | None = None
    band: list[Point] | None = None


@dataclass(frozen=True)
class LineChart:
    ticks: dict[int, float]
    lines: list[Line]


class GameLengths(NamedTuple):
    chart: LineChart
    prof_chances: dict[int, Fraction]
    marked: int | None


class Piles(NamedTuple):
    counts: Mapping[Any, int]
    marks: Mapping[Any, int]
    per_mark: int
    is_small: bool


class _LogAxis:
    """A plot's axes: counts on a log scale from left to right, and rates from 0 up to 1."""

    def __init__(self, least: int, most: int) -> None:
        self.least, self.span = least, most / least

    def point(self, count: float, rate: Fraction | float) -> Point:
        return point_at(log(count / self.least, self.span), rate)

    @property
    def ticks(self) -> dict[int, float]:
        """The counts to label. Longer numbers need more room, so there are fewer of them."""
        most = self.least * self.span
        steps = (1, 2, 5) if most < 1000 else (1,)
        powers = range(6) if most < 100_000 else (2, 4, 6)
        counts = (step * 10**power for power in powers for step in steps)
        places = {count: self.point(count, 0).x for count in counts}
        return {count: x for count, x in places.items() if 0 <= x <= 100}


def point_at(across: float, rate: Fraction | float) -> Point:
    return Point(round(100 * across, 2), round(100 - 100 * float(rate), 2))


def running_chart(result: StrategyResult, odds: Odds | None) -> LineChart | None:
    """Each choice's win rate so far; with odds, also its exact line and band of luck."""
    if max(result.score.tally(choice).games for choice in result.running) < LEAST_CHARTED:
        return None
    return running_rates(result.running, {it: odds.win(it) for it in result.running if odds})


def running_rates(
    running: Mapping[Any, Sequence[Tally]],
    exact: Mapping[Any, Fraction],
    first: int = FIRST_CHARTED,
) -> LineChart:
    """A line for each rate so far. One with an exact chance also has that, and a band of luck."""
    axis = _LogAxis(first, max(tally.games for run in running.values() for tally in run))
    lines = []
    for name, run in running.items():
        charted = [tally for tally in run if tally.games >= first]
        if points := [axis.point(tally.games, tally.wins / tally.games) for tally in charted]:
            level = point_at(0, exact[name]).y if name in exact else None
            band = _band(axis, float(exact[name])) if name in exact else None
            lines.append(Line(name, points, points[-1], level, band))
    return LineChart(axis.ticks, lines)


def game_lengths(tosses: int | None) -> GameLengths:
    """The exact chances by game length, marked at this length if the chart reaches it."""
    axis = _LogAxis(GAME_LENGTHS[0], GAME_LENGTHS[-1])
    marked = tosses if tosses and tosses <= GAME_LENGTHS[-1] else None
    lines = [
        Line(
            side,
            [axis.point(length, game_chances(length)[side]) for length in GAME_LENGTHS],
            axis.point(marked, game_chances(marked)[side]) if marked else None,
        )
        for side in (Side.PROF, Side.GROUP_A)
    ]
    quoted = {length: game_chances(length)[Side.PROF] for length in (1, 3, 10, 30, 100)}
    return GameLengths(LineChart(axis.ticks, lines), quoted, marked)


def piles(counts: Mapping[Any, int], expected: int, least_per_mark: int = 1) -> Piles:
    """Counts as piles of marks, on a scale that holds still until one passes what is expected."""
    most = max(1, expected, *counts.values())
    per_mark = max(least_per_mark, ceil(most / MOST_MARKS))
    marks = {name: ceil(count / per_mark) for name, count in counts.items()}
    return Piles(counts, marks, per_mark, is_small=most <= per_mark * MOST_MARKS // 3)


def _band(axis: _LogAxis, chance: float) -> list[Point]:
    counts = [axis.least * axis.span ** (step / 40) for step in range(41)]
    lower = [axis.point(count, luck_band(chance, count)[0]) for count in counts]
    upper = [axis.point(count, luck_band(chance, count)[1]) for count in reversed(counts)]
    return lower + upper


RACE_LENGTHS = (100, 10, 1000)
_LETTERS = {Choice.STAY: "S", Choice.SWITCH: "W", Choice.NONE: "-", None: "-"}


class Race(NamedTuple):
    games: int
    wins: Counter[Choice | None]
    order: str  # Who won each deal, for the script that counts them up.
    paths: dict[Choice, str]
    columns: int
    rows: int


def race(winners: list[Choice | None]) -> Race:
    """Sort the wins into a lane for each choice, a column at a time, so that lengths compare."""
    wins, rows = Counter(winners), max(1, isqrt(len(winners) // 10))
    paths = {
        plan: "".join(f"M{win // rows} {win % rows}h.01" for win in range(wins[plan]))
        for plan in PLANS
    }
    order = "".join(_LETTERS[winner] for winner in winners)
    return Race(len(winners), wins, order, paths, ceil(len(winners) / rows), rows)


_Answer = str | None  # None is no vote.
LEFT, RIGHT = 33, 67  # The labels stand outside these.
_GAP = 11  # Between groups, so that the smallest have room for their labels.


class Group(NamedTuple):
    answer: _Answer
    students: int
    top: float
    height: float


class Band(NamedTuple):
    before: _Answer
    after: _Answer
    students: int
    path: str


class Flows(NamedTuple):
    before: list[Group]
    after: list[Group]
    bands: list[Band]
    left: int = LEFT
    right: int = RIGHT

    @property
    def are_same_people(self) -> bool:
        return all(band.before and band.after for band in self.bands)


def flows(moves: Counter[tuple[_Answer, _Answer]], options: list[str]) -> Flows:
    order: list[_Answer] = [*options, None]
    pairs = [(before, after) for before in order for after in order if moves[before, after]]
    sides = [Counter(pair[side] for pair in moves.elements()) for side in (0, 1)]
    each = (100 - _GAP * max(map(len, sides))) / max(1, moves.total())
    before, after = (_groups(side, order, each) for side in sides)
    leaving, arriving = ({group.answer: group.top for group in side} for side in (before, after))
    bands = []
    for old, new in pairs:
        width = moves[old, new] * each
        bands.append(Band(old, new, moves[old, new], _path(leaving[old], arriving[new], width)))
        leaving[old] += width
        arriving[new] += width
    return Flows(before, after, bands)


def _groups(counts: Counter[_Answer], order: list[_Answer], each: float) -> list[Group]:
    top = (100 - counts.total() * each - _GAP * (len(counts) - 1)) / 2
    groups = []
    for answer in filter(counts.get, order):
        groups.append(Group(answer, counts[answer], round(top, 2), round(counts[answer] * each, 2)))
        top += counts[answer] * each + _GAP
    return groups


def _path(start: float, end: float, width: float) -> str:
    return (
        f"M{LEFT} {start:.2f}C50 {start:.2f} 50 {end:.2f} {RIGHT} {end:.2f}v{width:.2f}"
        f"C50 {end + width:.2f} 50 {start + width:.2f} {LEFT} {start + width:.2f}z"
    )
