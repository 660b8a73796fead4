"""Chart geometry. Positions are percentages of the plot, so its text keeps the page's size."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from math import ceil, log
from typing import NamedTuple

from app.classroom.pool import Spread
from app.games.coin_odds import game_chances
from app.games.coins import Side
from app.games.odds import Odds
from app.games.score import Choice
from app.games.strategy import StrategyResult
from app.games.tally import luck_band

GAME_LENGTHS = (*range(1, 21), 25, 30, 40, 50, 70, 100, 200)
DOTS_WIDTH, DOTS_HEIGHT, DOT_COLUMNS = 1050, 150, 21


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
    ticks: dict[str, float]
    lines: list[Line]

    def label_goes_below(self, line: Line) -> bool:
        """Labels keep apart, and inside the plot."""
        end = line.points[-1].y
        is_lowest = line is max(self.lines, key=lambda other: other.points[-1].y)
        return end < 10 or (is_lowest and end < 88)


class GameLengths(NamedTuple):
    chart: LineChart
    prof_chances: dict[int, Fraction]


class DotRow(NamedTuple):
    choice: Choice
    students: int
    average: float | None
    path: str


class DotChart(NamedTuple):
    rows: list[DotRow]
    dot_size: float
    ticks: dict[int, float]
    width: int = DOTS_WIDTH
    height: int = DOTS_HEIGHT


class _LogAxis:
    """Counts from 1 run left to right; rates from 0 to 1 run bottom to top."""

    def __init__(self, most: int) -> None:
        self.most = max(most, 2)

    def point(self, count: float, rate: Fraction | float) -> Point:
        return Point(round(100 * log(count, self.most), 2), round(100 - 100 * float(rate), 2))

    @property
    def ticks(self) -> dict[str, float]:
        steps = (1, 2, 5) if self.most <= 200 else (1,)
        counts = (step * 10**power for power in range(8) for step in steps)
        return {_short(count): self.point(count, 0).x for count in counts if count <= self.most}


def running_chart(result: StrategyResult, odds: Odds | None) -> LineChart:
    """Each choice's win rate so far; with odds, also its exact line and band of luck."""
    runs = {choice: run for choice, run in result.running.items() if run}
    axis = _LogAxis(max((run[-1].games for run in runs.values()), default=1))
    lines = []
    for choice, run in runs.items():
        points = [axis.point(tally.games, tally.wins / tally.games) for tally in run]
        exact = band = None
        if odds:
            exact = axis.point(1, odds.win(choice)).y
            band = _band(axis, float(odds.win(choice)))
        lines.append(Line(choice, points, points[-1], exact, band))
    return LineChart(axis.ticks, lines)


def game_lengths(tosses: int | None) -> GameLengths:
    """The exact chances by game length, marked at this length or the longest drawn."""
    axis = _LogAxis(GAME_LENGTHS[-1])
    marked = min(tosses or 0, GAME_LENGTHS[-1])
    lines = [
        Line(
            side,
            [axis.point(length, game_chances(length)[side]) for length in GAME_LENGTHS],
            axis.point(marked, game_chances(marked)[side]) if marked else None,
        )
        for side in (Side.PROF, Side.GROUP_A)
    ]
    quoted = {length: game_chances(length)[Side.PROF] for length in (1, 3, 10, 30, 100)}
    return GameLengths(LineChart(axis.ticks, lines), quoted)


def dot_chart(spread: Spread) -> DotChart:
    """One dot per student, piled at the nearest 5%, as large as the tallest pile allows."""
    piles = {
        choice: Counter(round(rate * (DOT_COLUMNS - 1)) for rate in spread.rates(choice))
        for choice in (Choice.STAY, Choice.SWITCH)
    }
    tallest = max((count for row in piles.values() for count in row.values()), default=1)
    column = DOTS_WIDTH / DOT_COLUMNS
    abreast = 1
    while ceil(tallest / abreast) * (size := min(28, column * 0.9 / abreast)) > DOTS_HEIGHT:
        abreast += 1

    def pile(position: int, count: int) -> Iterable[str]:
        for index in range(count):
            level, place = divmod(index, abreast)
            across = min(abreast, count - level * abreast)
            x = (position + 0.5) * column + (place - (across - 1) / 2) * size
            # A dot is a stroke's end caps. With no length at all, square ones do not print.
            yield f"M{x:.1f} {DOTS_HEIGHT - (level + 0.5) * size:.1f}h.1"

    def path(row: Counter[int]) -> str:
        return "".join(dot for item in sorted(row.items()) for dot in pile(*item))

    return DotChart(
        [DotRow(name, row.total(), spread.average(name), path(row)) for name, row in piles.items()],
        dot_size=round(size * 0.88, 1),
        ticks={at: (at / 100 * (DOT_COLUMNS - 1) + 0.5) / DOT_COLUMNS for at in range(0, 101, 25)},
    )


def _band(axis: _LogAxis, chance: float) -> list[Point]:
    counts = [axis.most ** (step / 40) for step in range(41)]
    lower = [axis.point(count, luck_band(chance, count)[0]) for count in counts]
    upper = [axis.point(count, luck_band(chance, count)[1]) for count in reversed(counts)]
    return lower + upper


def _short(count: int) -> str:
    if count >= 10**6:
        return f"{count // 10**6}M"
    return f"{count // 1000}k" if count >= 1000 else str(count)
