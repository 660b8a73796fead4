"""The three marked questions that end a homework.

Their numbers follow from the class and the seat, and neighbouring seats never share them.
Only the answers are stored, so a change here would change marks that have been given.
"""

from fractions import Fraction
from typing import NamedTuple

from app.classroom.planning import lesson_of
from app.games.coin_odds import heads_chance, toss_chance
from app.games.coins import Side
from app.games.odds import Odds
from app.games.rules import CLASSIC, CLUELESS, Rules, most_opened
from app.games.score import Choice
from app.store.classes import Class
from app.translations import N_

NAMES = ("answer_1", "answer_2", "answer_3")

_STAY = N_(
    "There are %(doors)s doors. You pick one. The host, who knows where the gold is, opens "
    "%(opened)s goat doors. You stay. What is your chance of winning?"
)
_STAY_CLUELESS = N_(
    "There are %(doors)s doors. You pick one. A host who does not know where the gold is opens "
    "%(opened)s others, and by luck they are all goats. You stay. What is your chance of winning?"
)
_SWITCH = N_(
    "There are %(doors)s doors. You pick one. The host, who knows where the gold is, opens "
    "%(opened)s goat doors. You switch to the last one. What is your chance of winning?"
)
_SWITCH_AMONG = N_(
    "There are %(doors)s doors. You pick one. The host, who knows where the gold is, opens "
    "%(opened)s goat doors. You switch to one of the %(left)s others. "
    "What is your chance of winning?"
)
_EXACTLY = N_("You toss %(coins)s coins. What is the chance that the number of heads is %(heads)s?")
_AT_LEAST = N_("You toss %(coins)s coins. What is the chance of %(heads)s heads or more?")
_RUN = N_("You toss two coins, %(times)s times. What is the chance of one of each every time?")

_SEVERAL_LEFT = [(n, n - 1 - left) for left in (2, 3) for n in range(left + 3, 13)]
_SOME_HEADS = [(coins, heads) for coins in (3, 4, 5) for heads in range(1, coins)]
_MANY_HEADS = [(3, 2), (4, 2), (4, 3), (5, 2), (5, 3), (5, 4), (6, 5)]


class Problem(NamedTuple):
    text: str
    numbers: dict[str, int]
    exact: Fraction
    rules: Rules | None = None


def problems_for(klass: Class, seat: int) -> list[Problem]:
    turn, rules = klass.id * 101 + seat, {step.rules for step in lesson_of(klass).steps}
    return _about_doors(turn, CLUELESS in rules) if any(rules) else _about_coins(turn)


def prompt_for(klass: Class) -> str:
    """What the student explains in their own words."""
    if any(step.rules for step in lesson_of(klass).steps):
        return N_("A friend says: “Two doors are left, so it must be 50:50.” What do you say?")
    return N_("A friend says: “There are three results, so it is fair.” What do you say?")


def _about_doors(turn: int, is_clueless: bool) -> list[Problem]:
    few, many = 5 + turn % 13, 6 + turn * 3 % 17
    first = Rules(few, 2 + turn % (few - 3), (CLUELESS if is_clueless else CLASSIC).host)
    return [
        _doors(_STAY_CLUELESS if is_clueless else _STAY, first, Choice.STAY),
        _doors(_SWITCH, Rules(many, most_opened(many), CLASSIC.host), Choice.SWITCH),
        _doors(_SWITCH_AMONG, Rules(*_pick(_SEVERAL_LEFT, turn), CLASSIC.host), Choice.SWITCH),
    ]


def _doors(text: str, rules: Rules, choice: Choice) -> Problem:
    numbers = {"doors": rules.doors, "opened": rules.opened, "left": rules.alternatives}
    return Problem(text, numbers, Odds(rules).win(choice), rules)


def _about_coins(turn: int) -> list[Problem]:
    (coins, heads), (more, least) = _pick(_SOME_HEADS, turn), _pick(_MANY_HEADS, turn)
    times = 2 + turn % 4
    return [
        Problem(_RUN, {"times": times}, toss_chance(Side.PROF) ** times),
        Problem(_EXACTLY, {"coins": coins, "heads": heads}, heads_chance(coins, [heads])),
        Problem(
            _AT_LEAST, {"coins": more, "heads": least}, heads_chance(more, range(least, more + 1))
        ),
    ]


def _pick(pairs: list[tuple[int, int]], turn: int) -> tuple[int, int]:
    return pairs[turn % len(pairs)]
