"""The cases that the explanations lay out, played through the real game."""

from collections import Counter
from fractions import Fraction
from random import Random
from typing import NamedTuple

from app.games.evidence import streak_chance
from app.games.monty_hall import Round
from app.games.odds import Odds
from app.games.rules import CLASSIC, CLUELESS, Rules
from app.games.score import PLANS, Choice, Outcome


class Case(NamedTuple):
    game: Round
    stay: Outcome
    switch: Outcome


class Streak(NamedTuple):
    losses: int
    rounds: int
    chance: Fraction


def losing_streak(losses: int = 3, rounds: int = 20) -> Streak:
    """How often someone who always switches meets a run of goats."""
    loss = 1 - Odds(CLASSIC).win(Choice.SWITCH)
    return Streak(losses, rounds, streak_chance(losses, rounds, loss))


def case(rules: Rules, gold: int, opened_doors: list[int]) -> Case:
    """How a round ends either way, when door 1 is the first pick."""
    games = {plan: Round(rules, gold) for plan in PLANS}
    for plan, game in games.items():
        game.pick(1)
        game.host_opens(opened_doors)
        game.follow(plan, Random(0))  # Every example leaves one door to switch to.
    return Case(games[Choice.STAY], games[Choice.STAY].outcome, games[Choice.SWITCH].outcome)


def three_places() -> list[Case]:
    goats = {gold: CLASSIC.host.candidates(3, 1, gold, pick=1) for gold in (1, 2, 3)}
    return [case(CLASSIC, gold, doors[:1]) for gold, doors in goats.items()]


def clueless_cases() -> list[Case]:
    return [case(CLUELESS, gold, [door]) for door in (2, 3) for gold in (1, 2, 3)]


def at_the_choice(rules: Rules) -> Round:
    """A round in which door 1 is picked and the host has shown his goats."""
    game = Round(rules, gold=rules.doors * 3 // 4)
    game.pick(1)
    game.host_opens([door for door in game.candidates if door != game.gold][-rules.opened :])
    return game


def count(cases: list[Case]) -> Counter[Choice]:
    """How many of the cases each choice wins, and how many give no choice."""
    return Counter(
        Choice.STAY if case.stay.won else Choice.SWITCH if case.switch.won else Choice.NONE
        for case in cases
    )
