"""Counting wins, and saying how far a count can be trusted."""

from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from math import sqrt
from statistics import NormalDist

Z_95 = NormalDist().inv_cdf(0.975)
FEW_GAMES = 30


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
        return Luck.ORDINARY if low <= expected <= high else Luck.UNUSUAL


def luck_band(chance: float, games: float) -> tuple[float, float]:
    """The observed rates whose Wilson interval would contain the true chance."""
    reach = Z_95 * sqrt(chance * (1 - chance) / games)
    return max(0.0, chance - reach), min(1.0, chance + reach)
