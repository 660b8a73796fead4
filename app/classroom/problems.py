"""The three marked questions that end a homework.

Their numbers follow from the class and the seat, and neighbouring seats never share them.
Only the answers are stored, so a change here would change marks that have been given.
"""

from fractions import Fraction
from functools import cache
from typing import NamedTuple

from app.classroom.activities.base import Activity
from app.classroom.activities.coins import COINS
from app.classroom.activities.doors import DOORS, Doors
from app.classroom.planning import lesson_of
from app.games.coin_odds import heads_chance, toss_chance
from app.games.coins import Side
from app.games.odds import Odds
from app.games.rules import CLASSIC, CLUELESS, Rules, most_opened
from app.games.score import Choice
from app.store.classes import Class
from app.translations import N_, Counted, Nn_

NAMES = ("answer_1", "answer_2", "answer_3")

_SEVERAL_LEFT = [(n, n - 1 - left) for left in (2, 3) for n in range(left + 3, 13)]
_SOME_HEADS = [(coins, heads) for coins in (3, 4, 5) for heads in range(1, coins)]
_MANY_HEADS = [(3, 2), (4, 2), (4, 3), (5, 2), (5, 3), (5, 4), (6, 5)]


class Problem(NamedTuple):
    sentences: list[str | Counted]
    exact: Fraction
    subject: Activity = COINS


def problems_for(klass: Class, seat: int) -> list[Problem]:
    turn, lesson = klass.id * 101 + seat, lesson_of(klass)
    if DOORS in lesson.activities:
        return _about_doors(turn, Doors(CLUELESS) in lesson.subjects)
    return _about_coins(turn)


def prompt_for(klass: Class) -> str:
    """What the student explains in their own words."""
    if DOORS in lesson_of(klass).activities:
        return N_("A friend says: “Two doors are left, so it must be 50:50.” What do you say?")
    return N_("A friend says: “There are three results, so it is fair.” What do you say?")


def _about_doors(turn: int, is_clueless: bool) -> list[Problem]:
    few, many = 5 + turn % 13, 6 + turn * 3 % 17
    first = Rules(few, 2 + turn % (few - 3), (CLUELESS if is_clueless else CLASSIC).host)
    return [
        _doors(first, Choice.STAY),
        _doors(Rules(many, most_opened(many), CLASSIC.host), Choice.SWITCH),
        _doors(Rules(*_pick(_SEVERAL_LEFT, turn), CLASSIC.host), Choice.SWITCH),
    ]


@cache
def _doors(rules: Rules, choice: Choice) -> Problem:
    sentences: list[str | Counted] = [
        Nn_("There is %(num)s door.", "There are %(num)s doors.", rules.doors),
        N_("You pick one."),
        _opening(rules),
        _move(rules, choice),
        N_("What is your chance of winning?"),
    ]
    return Problem(sentences, Odds(rules).win(choice), Doors(rules))


def _opening(rules: Rules) -> Counted:
    if rules.host.knows:
        return Nn_(
            "The host, who knows where the gold is, opens %(num)s goat door.",
            "The host, who knows where the gold is, opens %(num)s goat doors.",
            rules.opened,
        )
    return Nn_(
        "A host who does not know where the gold is opens %(num)s other, and by luck it is a goat.",
        "A host who does not know where the gold is opens %(num)s others, "
        "and by luck they are all goats.",
        rules.opened,
    )


def _move(rules: Rules, choice: Choice) -> str | Counted:
    if choice is Choice.STAY:
        return N_("You stay.")
    return Nn_(
        "You switch to the last one.",
        "You switch to one of the %(num)s others.",
        rules.alternatives,
    )


def _about_coins(turn: int) -> list[Problem]:
    (coins, heads), (more, least) = _pick(_SOME_HEADS, turn), _pick(_MANY_HEADS, turn)
    times = 2 + turn % 4
    run = Nn_("You toss two coins, %(num)s time.", "You toss two coins, %(num)s times.", times)
    mixed = N_("What is the chance that every toss gives one head and one tail?")
    exactly = Nn_(
        "What is the chance that the number of heads is %(num)s?",
        "What is the chance that the number of heads is %(num)s?",
        heads,
    )
    at_least = Nn_(
        "What is the chance of %(num)s head or more?",
        "What is the chance of %(num)s heads or more?",
        least,
    )
    return [
        Problem([run, mixed], toss_chance(Side.PROF) ** times),
        Problem([_tossing(coins), exactly], heads_chance(coins, [heads])),
        Problem([_tossing(more), at_least], heads_chance(more, range(least, more + 1))),
    ]


def _tossing(coins: int) -> Counted:
    return Nn_("You toss %(num)s coin.", "You toss %(num)s coins.", coins)


def _pick(pairs: list[tuple[int, int]], turn: int) -> tuple[int, int]:
    return pairs[turn % len(pairs)]
