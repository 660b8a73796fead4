"""The geometry of dot plots, in which each student or simulated class is one dot."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from math import ceil
from statistics import fmean
from typing import NamedTuple

from app.games.evidence import EvenOdds

DOTS_WIDTH, DOTS_HEIGHT, DOT_COLUMNS = 1050, 150, 21
_LEAST_EXPECTED = 15  # Fewer dots than this would make the bars too low to see.


class DotRow(NamedTuple):
    name: str
    students: int
    average: float | None
    path: str


class DotChart(NamedTuple):
    rows: list[DotRow]
    dot_size: float
    ticks: dict[int, float]
    height: int
    width: int = DOTS_WIDTH
    bars: str = ""  # A path, behind the dots of every row.


class GapChart(NamedTuple):
    dots: DotChart
    ours: float  # How far across, from 0 to 1.


def dot_chart(rows: Mapping[str, list[float]], height: int = DOTS_HEIGHT) -> DotChart:
    """One dot per student, piled at the nearest 5%."""
    places = {name: [round(it * (DOT_COLUMNS - 1)) for it in rates] for name, rates in rows.items()}
    piling = _Piling(places.values(), DOT_COLUMNS, height)
    return DotChart(
        [DotRow(name, len(it), _mean(it), piling.dots(places[name])) for name, it in rows.items()],
        piling.dot_size,
        {at: _on_dots(at / 100) for at in range(0, 101, 25)},
        height,
    )


def count_chart(
    rows: Mapping[str, list[int]], exact: Mapping[int, Fraction], most: int
) -> DotChart:
    """One dot per count from 1 up, over bars of the exact chances. The last column is "or more"."""
    places = {name: [min(it, most) - 1 for it in counts] for name, counts in rows.items()}
    chances = [exact[count] for count in range(1, most)]
    chances.append(1 - sum(chances, Fraction(0)))
    # A bar is as tall as the pile that is expected.
    dots = max(_LEAST_EXPECTED, *map(len, rows.values()))
    expected = [float(chance * dots) for chance in chances]
    piling = _Piling(places.values(), most, DOTS_HEIGHT, room_for=ceil(max(expected)))
    return DotChart(
        [DotRow(name, len(it), _mean(it), piling.dots(places[name])) for name, it in rows.items()],
        piling.dot_size,
        {count: (count - 0.5) / most for count in range(1, most + 1)},
        DOTS_HEIGHT,
        bars=piling.bars(expected),
    )


def _mean(values: Sequence[float]) -> float | None:
    return fmean(values) if values else None


class _Piling:
    """Dots piled in columns, as large as the tallest pile allows."""

    def __init__(
        self, rows: Iterable[list[int]], columns: int, height: int, room_for: int = 1
    ) -> None:
        tallest = max([room_for, *(count for row in rows for count in Counter(row).values())])
        self.column, self.height, self.abreast = DOTS_WIDTH / columns, height, 1
        while ceil(tallest / self.abreast) * self.size > height:
            self.abreast += 1
        self.dot_size = round(self.size * 0.88, 1)

    @property
    def size(self) -> float:
        return min(28, self.column * 0.9 / self.abreast)

    def dots(self, places: list[int]) -> str:
        return "".join(dot for pile in sorted(Counter(places).items()) for dot in self._pile(*pile))

    def bars(self, counts: list[float]) -> str:
        """A bar for each column, as tall as a pile of so many dots."""
        width = self.column * 0.92
        return "".join(
            f"M{(at + 0.5) * self.column - width / 2:.1f} {self.height}"
            f"v-{count / self.abreast * self.size:.1f}h{width:.1f}V{self.height}z"
            for at, count in enumerate(counts)
        )

    def _pile(self, position: int, count: int) -> Iterable[str]:
        for index in range(count):
            level, place = divmod(index, self.abreast)
            across = min(self.abreast, count - level * self.abreast)
            x = (position + 0.5) * self.column + (place - (across - 1) / 2) * self.size
            # A dot is a stroke's end caps. With no length at all, square ones do not print.
            yield f"M{x:.1f} {self.height - (level + 0.5) * self.size:.1f}h.1"


def gap_chart(test: EvenOdds) -> GapChart:
    """One dot per simulated class, on a scale that has no gap in its middle and room for ours."""
    widest = max(abs(gap) for gap in (test.ours, *test.gaps))
    reach = 10 * max(1, ceil(10 * widest))  # In points of percentage.

    def across(gap: float) -> float:
        return (100 * gap / reach + 1) / 2

    dots = dot_chart({"same": [across(gap) for gap in test.gaps]}, height=2 * DOTS_HEIGHT)
    ticks = {half * reach // 2: _on_dots(across(half * reach / 200)) for half in range(-2, 3)}
    return GapChart(dots._replace(ticks=ticks), _on_dots(across(test.ours)))


def _on_dots(rate: float) -> float:
    """How far across a dot chart this rate is. The chart has half a column to spare at each end."""
    return (rate * (DOT_COLUMNS - 1) + 0.5) / DOT_COLUMNS
