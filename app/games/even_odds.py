"""Testing the claim that it is 50:50, by playing a class's games again as if it were."""

from dataclasses import dataclass
from random import Random
from typing import Self

from app.games.tally import RARE, Tally

CLASSES = 1000


@dataclass(frozen=True)
class EvenOdds:
    """Each gap is switching's win rate less staying's."""

    ours: float
    gaps: list[float]

    @classmethod
    def simulate(cls, stay: Tally, switch: Tally, rng: Random) -> Self:
        """Classes with as many games each way as these. Each game is one flip of a fair coin."""

        def gap(stay_wins: int, switch_wins: int) -> float:
            # One division, so that equal gaps are equal floats.
            return (switch_wins * stay.games - stay_wins * switch.games) / (
                stay.games * switch.games
            )

        def wins(games: int) -> int:
            return rng.getrandbits(games).bit_count()

        gaps = [gap(wins(stay.games), wins(switch.games)) for _ in range(CLASSES)]
        return cls(gap(stay.wins, switch.wins), gaps)

    @property
    def as_wide(self) -> int:
        """How many have a gap at least as wide as ours, either way."""
        return sum(abs(gap) >= abs(self.ours) for gap in self.gaps)

    @property
    def is_ours_rare(self) -> bool:
        return self.as_wide < RARE * len(self.gaps)
