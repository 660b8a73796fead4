"""The classic game seen from the host's side."""

from random import Random

from app.games.monty_hall import Round
from app.games.rules import CLASSIC
from app.games.score import Choice


def seat_contestant(rng: Random) -> Round:
    """Deal a round in which a computer contestant has picked, and the host must act."""
    game = Round.deal(CLASSIC, rng)
    game.pick(rng.randint(1, CLASSIC.doors))
    return game


def open_as_host(game: Round, door: int) -> None:
    """Open a door, and let the contestant switch to the one that is left."""
    game.host_opens([door])
    game.follow(Choice.SWITCH, Random(0))  # There is only one door to switch to.


def is_forced(game: Round) -> bool:
    return len(game.candidates) == 1
