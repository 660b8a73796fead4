"""The cases that the explanations lay out, played through the real game."""

from fractions import Fraction
from typing import NamedTuple

from app.games.evidence import streak_chance
from app.games.monty_hall import Round
from app.games.odds import Odds
from app.games.rules import CLASSIC, Rules
from app.games.score import Choice


class Streak(NamedTuple):
    losses: int
    rounds: int
    chance: Fraction


def losing_streak(losses: int = 3, rounds: int = 20) -> Streak:
    """How often someone who always switches meets a run of goats."""
    loss = 1 - Odds(CLASSIC).win(Choice.SWITCH)
    return Streak(losses, rounds, streak_chance(losses, rounds, loss))


def three_places() -> list[Round]:
    """Each place that the gold can be, for someone who picks door 1 and stays."""
    cases = []
    for gold in range(1, CLASSIC.doors + 1):
        game = Round(CLASSIC, gold)
        game.pick(1)
        game.host_opens(game.candidates[:1])
        game.decide(1)
        cases.append(game)
    return cases


def at_the_choice(rules: Rules) -> Round:
    """A round in which door 1 is picked and the host has shown his goats."""
    game = Round(rules, gold=rules.doors * 3 // 4)
    game.pick(1)
    game.host_opens([door for door in game.candidates if door != game.gold][-rules.opened :])
    return game
