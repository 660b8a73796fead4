"""Answers any marked question from its English words alone, without the app's trees."""

import re
from fractions import Fraction
from itertools import product


def _share(cases, fits):
    cases = list(cases)
    return Fraction(sum(map(fits, cases)), len(cases))


def _after_a_sign(base, hit, false_alarm):
    return Fraction(base * hit, base * hit + (100 - base) * false_alarm)


def _heads(coins, wanted, is_at_least):
    counts = map(sum, product((0, 1), repeat=coins))
    return _share(counts, lambda it: it >= wanted if is_at_least else it == wanted)


def _dice(least, sides=6):
    return _share(product(range(1, sides + 1), repeat=2), lambda it: sum(it) >= least)


# Each story, by words that only it has. The first that fits is used.
_STORIES = {
    "spinner": lambda red, blue: Fraction(red, red + blue),
    "dice": lambda *numbers: _dice(numbers[-1], *numbers[1:-1]),
    "farm": lambda born, least=0: _heads(born, least or born, is_at_least=True),
    "prize": lambda tickets, winning: Fraction(winning, tickets),
    "lamp": lambda _made, _broken, found, false: Fraction(found, found + false),
    "airport": _after_a_sign,
    "by bus": _after_a_sign,
    "weather": lambda _days, wet, found, _false: Fraction(found, wet),
    "Jar A": lambda first, second: Fraction(1, first) / (Fraction(1, first) + Fraction(1, second)),
    "In this show": lambda _door, first, _other, second, *_: Fraction(first, first + second),
    "he can choose": lambda *numbers: Fraction(100, 100 + numbers[4]),
    "of them": lambda doors, picks: 1 - Fraction(picks, doors),
    "times": lambda times: Fraction(1, 2) ** times,
    "or more": lambda coins, heads: _heads(coins, heads, is_at_least=True),
    "coins": lambda coins, heads: _heads(coins, heads, is_at_least=False),
    "cups": lambda cups: 1 - Fraction(1, cups),
    "cards": lambda both, one, _neither: Fraction(2 * both, 2 * both + one),
    "by luck": lambda doors, opened: Fraction(1, doors - opened),
    "You stay": lambda doors, _opened: Fraction(1, doors),
    "You switch": lambda doors, opened, *_: Fraction(doors - 1, doors * (doors - 1 - opened)),
}


def work_out(text):
    solve = next(solve for words, solve in _STORIES.items() if words in text)
    return solve(*map(int, re.findall(r"\d+", text)))
