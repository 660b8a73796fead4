"""Strings of coin flips, written as H and T, and the runs of one side in them."""

import re
from fractions import Fraction
from functools import cache
from random import Random
from typing import NamedTuple

HEADS, TAILS = SIDES = "H", "T"


class Run(NamedTuple):
    start: int
    length: int


def flip(times: int, rng: Random) -> str:
    return "".join(rng.choice(SIDES) for _ in range(times))


def runs(flips: str) -> list[Run]:
    return [Run(found.start(), len(found[0])) for found in re.finditer("H+|T+", flips)]


def longest_run(flips: str) -> Run:
    """The first of the longest, which is empty if there are no flips."""
    return max(runs(flips), key=lambda run: run.length, default=Run(0, 0))


def after_a_run(flips: str, length: int) -> tuple[int, int]:
    """Of the flips that follow so many of one side, how many repeat it and how many do not.

    Add these up over many strings before dividing. Each string's own share of repeats averages
    less than a half, because the strings with many repeats also have more flips to count.
    """
    long_enough = [run for run in runs(flips) if run.length >= length]
    repeats = sum(run.length - length for run in long_enough)
    return repeats, sum(run.start + run.length < len(flips) for run in long_enough)


@cache
def longest_run_chances(flips: int) -> dict[int, Fraction]:
    """The chance of each length of longest run, in so many fair flips."""
    within = [_strings_with_runs_up_to(most, flips) for most in range(flips + 1)]
    return {it: Fraction(within[it] - within[it - 1], 2**flips) for it in range(1, flips + 1)}


def _strings_with_runs_up_to(most: int, flips: int) -> int:
    """A string is its first side, and a way to split its flips into runs."""
    splits = [1]  # By the number of flips.
    for done in range(1, flips + 1):
        splits.append(sum(splits[max(0, done - most) :]))
    return len(SIDES) * splits[flips]
