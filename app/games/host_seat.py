"""The classic game seen from the host's side."""

from fractions import Fraction
from random import Random
from typing import NamedTuple

from app.games.monty_hall import Round
from app.games.rules import CLASSIC
from app.games.score import Choice


class Hosting(NamedTuple):
    """Rounds hosted, and in how many of them the host had only one door to open."""

    rounds: int = 0
    forced: int = 0

    @property
    def rate(self) -> Fraction | None:
        return Fraction(self.forced, self.rounds) if self.rounds else None

    def after(self, game: Round) -> "Hosting":
        return Hosting(self.rounds + 1, self.forced + is_forced(game))


def seat_contestant(rng: Random) -> Round:
    """Deal a round in which a computer contestant has picked, and the host must act."""
    game = Round.deal(CLASSIC, rng)
    game.pick(rng.randint(1, CLASSIC.doors))
    return game


def every_place(turn: int) -> Round:
    """Deals that put the gold behind each door in turn, while the contestant picks door 1."""
    game = Round(CLASSIC, gold=(turn + 1) % CLASSIC.doors + 1)
    game.pick(1)
    return game


def open_as_host(game: Round, door: int) -> None:
    """Open a door, and let the contestant switch to the one that is left."""
    game.host_opens([door])
    game.follow(Choice.SWITCH, Random(0))  # There is only one door to switch to.


def is_forced(game: Round) -> bool:
    return len(game.candidates) == 1
