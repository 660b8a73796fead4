"""Runs of coin flips, against known answers, really flipping, and icepool."""

from collections import Counter
from fractions import Fraction
from itertools import product
from random import Random
from statistics import mean

import icepool
import pytest

from app.games.runs import after_a_run, flip, longest_run, longest_run_chances
from tests.chance import assert_near


def every_string(length):
    return ["".join(sides) for sides in product("HT", repeat=length)]


def at_least(run, flips):
    return sum(chance for length, chance in longest_run_chances(flips).items() if length >= run)


@pytest.mark.parametrize(
    ("run", "flips", "chance"),
    [
        (4, 10, 119 / 256),
        (4, 50, 0.981238),
        (5, 50, 0.820928),
        (6, 50, 0.544113),
        (7, 50, 0.308920),
        (6, 100, 0.806821),
        (6, 200, 0.965313),
    ],
)
def test_the_chance_of_a_long_run(run, flips, chance):
    assert at_least(run, flips) == pytest.approx(chance, abs=5e-7)


def test_the_longest_run_in_50_agrees_with_icepool_and_with_flipping():
    def next_flip(run, longest):
        return icepool.Die([(1, longest), (run + 1, max(longest, run + 1))])

    by_dice = icepool.Die([(1, 1)]).map(next_flip, star=True, repeat=49).marginals[1]
    chances, rng = longest_run_chances(50), Random(0)
    assert chances == {length: by_dice.probability(length) for length in range(1, 51)}
    assert by_dice.mean() == pytest.approx(5.978305)
    flipped = Counter(longest_run(flip(50, rng)).length for _ in range(3000))
    for length in range(3, 12):
        assert_near(flipped[length], 3000, chances[length])


def test_the_longest_run_is_the_first_of_its_length():
    assert [longest_run(it) for it in ("", "T", "HTTTHHH")] == [(0, 0), (0, 1), (1, 3)]


@pytest.mark.parametrize("length", [1, 2, 3])
def test_every_flip_after_a_run_is_counted(length):
    for flips in every_string(7):
        after = [at for at in range(length, 7) if len(set(flips[at - length : at])) == 1]
        repeats = sum(flips[at] == flips[at - 1] for at in after)
        assert after_a_run(flips, length) == (repeats, len(after) - repeats)


def test_pooled_flips_repeat_half_the_time_though_the_average_string_repeats_less():
    counts = [after_a_run(flips, 3) for flips in every_string(10)]
    repeats, changes = map(sum, zip(*counts, strict=True))
    assert repeats == changes
    assert mean(Fraction(same, same + other) for same, other in counts if same + other) < 0.4
