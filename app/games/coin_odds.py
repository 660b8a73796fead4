"""The exact chance that each side wins a game of coins, tie-breaks included."""

from collections.abc import Iterable
from fractions import Fraction
from functools import cache
from math import comb

from app.games.coins import SCORER, Side

# Here the groups' chances are below 1e-20 and still falling, so longer games reuse these.
LONGEST_EXACT = 1000


def toss_chance(side: Side) -> Fraction:
    return Fraction(list(SCORER.values()).count(side), len(SCORER))


def heads_chance(coins: int, heads: Iterable[int]) -> Fraction:
    """The chance that so many coins show any of these numbers of heads."""
    return Fraction(sum(comb(coins, count) for count in heads), 2**coins)


def game_chances(tosses: int) -> dict[Side, Fraction]:
    prof = _prof_wins(min(tosses, LONGEST_EXACT))
    return {Side.GROUP_A: (1 - prof) / 2, Side.GROUP_B: (1 - prof) / 2, Side.PROF: prof}


@cache
def _prof_wins(tosses: int) -> Fraction:
    """Count the 4ⁿ equally likely games by the Prof's score, in sixths of a win."""
    sixths = sum(
        comb(tosses, prof) * 2**prof * _sixths_won(prof, tosses - prof)
        for prof in range(tosses + 1)
    )
    return Fraction(sixths, 6 * 4**tosses)


def _sixths_won(prof: int, rest: int) -> int:
    """The Prof's share over every way that the groups can split the remaining tosses."""
    if rest < prof:
        return 6 << rest
    total = 0
    ways = comb(rest, prof)
    for group_a in range(rest - prof, prof + 1):
        group_b = rest - group_a
        total += ways * (6 // (1 + (group_a == prof) + (group_b == prof)))
        ways = ways * group_b // (group_a + 1)
    return total
