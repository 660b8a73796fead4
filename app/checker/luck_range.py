"""The counts that luck can explain, at a chosen risk of blaming it wrongly."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from functools import reduce
from math import ceil, floor, sqrt
from statistics import NormalDist
from typing import TYPE_CHECKING, NamedTuple

from app.checker.reports import Gauge
from app.games.lazy import np

if TYPE_CHECKING:
    from numpy.typing import NDArray

MOST_EXACT = 1_000_000  # With more trials, the normal curve stands in for the exact tails.
_NEGLIGIBLE = 1e-18


class Trials(NamedTuple):
    """So many independent tries, each of which succeeds with a chance between 0 and 1."""

    number: int
    chance: Fraction | float


class LuckRange(NamedTuple):
    low: int
    usual: int
    high: int

    def gauge(self, name: str, seen: int) -> Gauge:
        return Gauge(name, seen, self.low, self.high)

    def is_apart_from(self, other: LuckRange) -> bool:
        return self.high < other.low or other.high < self.low


def luck_range(*parts: Trials, risk: float) -> LuckRange:
    """The range of the successes of all the parts. Each tail outside has half the risk or less."""
    mean = float(sum(number * chance for number, chance in parts))
    if sum(part.number for part in parts) > MOST_EXACT:
        variance = sum(number * chance * (1 - chance) for number, chance in parts)
        reach = NormalDist().inv_cdf(1 - risk / 2) * sqrt(variance)
        return LuckRange(floor(mean - reach), round(mean), ceil(mean + reach))

    least, chances = 0, np.ones(1)
    for part in parts:
        each = binomial(part)
        first, last = np.flatnonzero(each > _NEGLIGIBLE)[[0, -1]].tolist()
        least, chances = least + first, np.convolve(chances, each[first : last + 1])
    below, above = (int((tail.cumsum() <= risk / 2).sum()) for tail in (chances, chances[::-1]))
    return LuckRange(least + below, round(mean), least + len(chances) - 1 - above)


def binomial(trials: Trials) -> NDArray[np.float64]:
    """The chance of each number of successes, from none to all."""
    number, chance = trials.number, float(trials.chance)
    counts = np.arange(1, number + 1)
    steps = np.log((number + 1 - counts) / counts * chance / (1 - chance))
    logs = np.concatenate(([0.0], steps.cumsum()))
    chances: NDArray[np.float64] = np.exp(logs - logs.max())
    chances /= chances.sum()
    return chances


def chance_within(gap: int, runs: int, parts: Sequence[Trials]) -> float:
    """The chance that the best of so many runs wins at most ``gap`` more than the worst."""
    chances = reduce(np.convolve, map(binomial, parts))
    # For each count: that a run is from it to ``gap`` above it, and that one of them is on it.
    inside = np.convolve(chances, np.ones(gap + 1))[gap:]
    return float((inside**runs - (inside - chances) ** runs).sum())
