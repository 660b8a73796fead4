"""Counting wins, and saying how far a count can be trusted."""

from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from itertools import takewhile
from math import ceil, exp, floor, lgamma, log, sqrt
from statistics import NormalDist

Z_95 = NormalDist().inv_cdf(0.975)
FEW_GAMES = 30
RARE = 0.05
_NEGLIGIBLE = 1e-18


class Luck(StrEnum):
    """What to make of the gap between an observed rate and the exact one."""

    CERTAIN = "certain"
    TOO_FEW = "too_few"
    ORDINARY = "ordinary"
    UNUSUAL = "unusual"


@dataclass(frozen=True)
class Tally:
    games: int = 0
    wins: int = 0

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(self.games + other.games, self.wins + other.wins)

    @property
    def losses(self) -> int:
        return self.games - self.wins

    @property
    def rate(self) -> Fraction | None:
        return Fraction(self.wins, self.games) if self.games else None

    @property
    def is_few(self) -> bool:
        return self.games < FEW_GAMES

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% Wilson interval. With no games, any rate is possible."""
        if not self.games:
            return 0.0, 1.0
        weight = self.games + Z_95**2
        centre = (self.wins + Z_95**2 / 2) / weight
        reach = Z_95 * sqrt(self.wins * self.losses / self.games + Z_95**2 / 4) / weight
        return (centre - reach if self.wins else 0.0), (centre + reach if self.losses else 1.0)

    def luck(self, expected: Fraction) -> Luck:
        if expected in (0, 1):
            return Luck.CERTAIN
        if self.is_few:
            return Luck.TOO_FEW
        low, high = self.interval
        is_ordinary = low <= expected <= high or self.chance_of_gap(expected) >= RARE
        return Luck.ORDINARY if is_ordinary else Luck.UNUSUAL

    def chance_of_gap(self, expected: Fraction) -> float:
        """How often luck alone leaves a count this far from the expected one."""
        return lopsided(self.wins, self.games, expected)


def luck_band(chance: float, games: float) -> tuple[float, float]:
    """The observed rates whose Wilson interval would contain the true chance."""
    reach = Z_95 * sqrt(chance * (1 - chance) / games)
    return max(0.0, chance - reach), min(1.0, chance + reach)


def lopsided(hits: int, trials: int, chance: Fraction) -> float:
    """The chance of a count at least as far from its mean as this one, on either side.

    Each tail is summed only while it matters, so that a long history costs little.
    """
    mean = trials * chance
    if not (gap := abs(hits - mean)):
        return 1.0
    log_hit, log_miss = log(chance), log(1 - chance)

    def exactly(count: int) -> float:
        ways = lgamma(trials + 1) - lgamma(count + 1) - lgamma(trials - count + 1)
        return exp(ways + count * log_hit + (trials - count) * log_miss)

    tails = (range(floor(mean - gap), -1, -1), range(ceil(mean + gap), trials + 1))
    terms = (takewhile(lambda term: term > _NEGLIGIBLE, map(exactly, tail)) for tail in tails)
    return min(1.0, sum(map(sum, terms)))
