"""What played games prove: about each choice, and about the claim that it is 50:50."""

from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from random import Random
from typing import Self

from app.games.batches import ManyDoorDealer
from app.games.odds import Odds
from app.games.rules import Rules
from app.games.score import PLANS, Choice, Outcome, Score
from app.games.tally import RARE, Tally, lopsided


class Verdict(StrEnum):
    TOO_EARLY = "too_early"
    CONVINCING = "convincing"
    NO_DIFFERENCE = "no_difference"
    FLUKE = "fluke"  # A gap that would convince, but points the wrong way.


@dataclass(frozen=True)
class Evidence:
    """The rounds in which a switch was offered, whichever choice was made."""

    rules: Rules
    rounds: int
    stay_wins: int

    @classmethod
    def of(cls, score: Score, rules: Rules) -> Self:
        rounds = sum(score.tally(choice).games for choice in PLANS)
        right = sum(score.tally(choice, first_pick_right=True).games for choice in PLANS)
        return cls(rules, rounds, right)

    @property
    def switch_wins(self) -> Fraction:
        """The rounds that switching would have won, averaged over the doors to switch to."""
        return Fraction(self.rounds - self.stay_wins, self.rules.alternatives)

    @property
    def leader(self) -> Choice | None:
        if self.stay_wins == self.switch_wins:
            return None
        return Choice.STAY if self.stay_wins > self.switch_wins else Choice.SWITCH

    @property
    def chance_of_gap(self) -> float:
        """The chance of a gap this big, either way, if all closed doors were equally good."""
        return lopsided(self.stay_wins, self.rounds, Fraction(1, self.rules.alternatives + 1))

    @property
    def verdict(self) -> Verdict:
        better = Odds(self.rules).better
        if self.chance_of_gap < RARE:
            return Verdict.CONVINCING if self.leader is better else Verdict.FLUKE
        return Verdict.TOO_EARLY if better else Verdict.NO_DIFFERENCE


def would_switching_win(outcome: Outcome, rules: Rules) -> bool | None:
    """Whether switching would have won. None if that depends on which door was taken."""
    if outcome.choice is Choice.SWITCH:
        return outcome.won
    if outcome.first_pick_right:
        return False
    return True if rules.alternatives == 1 else None


def streak_chance(length: int, rounds: int, loss: Fraction) -> Fraction:
    """The chance of losing this many in a row, somewhere in so many rounds."""
    running = [Fraction(1), *[Fraction(0)] * (length - 1)]  # By losses since the last win.
    for _ in range(rounds):
        running = [sum(running) * (1 - loss), *(chance * loss for chance in running[:-1])]
    return 1 - sum(running, Fraction(0))


def race(rules: Rules, games: int, seed: int) -> list[Choice | None]:
    """Deal games, and say which choice wins each: ``NONE`` with no offer, None if both lose."""
    deals = zip(*ManyDoorDealer(rules, Choice.SWITCH, seed).deal(games), strict=True)
    return [_winner(*deal) for deal in deals]


def _winner(offered: bool, switching_won: bool, first_pick_right: bool) -> Choice | None:
    if not offered:
        return Choice.NONE
    if first_pick_right:
        return Choice.STAY
    return Choice.SWITCH if switching_won else None


CLASSES = 1000


@dataclass(frozen=True)
class EvenOdds:
    """A class's gap, beside those of classes simulated as if the game were 50:50.

    A gap is switching's win rate less staying's.
    """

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
