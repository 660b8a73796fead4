"""Playing a strategy: one game per letter."""

from dataclasses import dataclass
from typing import Self

from app.games.batches import dealer_for, play_next
from app.games.rules import Rules
from app.games.score import Choice, Score
from app.games.tally import Tally

MAX_GAMES = 10_000_000
KEPT_LETTERS = 1_000
_PREVIEW = 24
_CHECKPOINTS = 60


@dataclass(frozen=True)
class Strategy:
    """What is needed to play a strategy string again, however long it was.

    The nth S always gets the nth deal of the staying stream, and likewise for W. The order
    of the letters therefore changes nothing, and only their beginning is kept, to show.
    """

    beginning: str
    stays: int
    switches: int
    repeat: int

    @classmethod
    def from_letters(cls, letters: str, repeat: int = 1) -> Self:
        return cls(letters[:KEPT_LETTERS], letters.count("S"), letters.count("W"), repeat)

    @property
    def length(self) -> int:
        return self.stays + self.switches

    @property
    def is_whole(self) -> bool:
        return len(self.beginning) == self.length

    @property
    def preview(self) -> str:
        return self.beginning[:_PREVIEW] + ("…" if self.length > _PREVIEW else "")

    @property
    def switch_share(self) -> float:
        return self.switches / self.length

    @property
    def games(self) -> int:
        return self.length * self.repeat

    @property
    def plans(self) -> dict[Choice, int]:
        """How many games are played with each intention."""
        return {Choice.STAY: self.stays * self.repeat, Choice.SWITCH: self.switches * self.repeat}


@dataclass(frozen=True)
class StrategyResult:
    strategy: Strategy
    rules: Rules
    seed: int
    score: Score
    running: dict[Choice, list[Tally]]


def play_strategy(strategy: Strategy, rules: Rules, seed: int) -> StrategyResult:
    score = Score()
    running: dict[Choice, list[Tally]] = {}
    for plan, games in strategy.plans.items():
        dealer = dealer_for(rules, plan, seed)
        tallies = []
        played = 0
        for checkpoint in _checkpoints(games):
            score.add(play_next(dealer, checkpoint - played))
            played = checkpoint
            tallies.append(score.tally(plan))
        running[plan] = [tally for tally in dict.fromkeys(tallies) if tally.games]
    return StrategyResult(strategy, rules, seed, score, running)


def _checkpoints(games: int) -> list[int]:
    """Where to note the running score: evenly spaced on a logarithmic scale."""
    if games <= _CHECKPOINTS:
        return list(range(1, games + 1))
    return sorted({round(games ** (step / _CHECKPOINTS)) for step in range(_CHECKPOINTS + 1)})
