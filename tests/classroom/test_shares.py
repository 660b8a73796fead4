"""Luck is not called a difference."""

from collections import Counter
from itertools import product

import numpy as np
import pytest

from app.classroom.marks.shares import Share, papers_with

PAIRS = 600


def classes(rng, students, chance, togetherness):
    """Each student has a chance of their own, and three answers at that chance."""
    if togetherness in (0, 1):
        own = rng.random((PAIRS, students)) < chance if togetherness else [[chance] * students]
    else:
        weight = 1 / togetherness - 1
        own = rng.beta(chance * weight, (1 - chance) * weight, (PAIRS, students))
    for scores in rng.binomial(3, own, (PAIRS, students)):
        yield Share(Counter({(right, 3): int(it) for right, it in enumerate(np.bincount(scores))}))


def called_different(rng, sizes, chances, togetherness):
    ours, theirs = (classes(rng, *it, togetherness) for it in zip(sizes, chances, strict=True))
    pairs = zip(ours, theirs, strict=True)
    return sum(one.is_above(other) or other.is_above(one) for one, other in pairs) / PAIRS


@pytest.mark.parametrize("sizes", [(6, 6), (30, 30), (200, 200), (3, 300), (12, 300)])
def test_two_equal_classes_are_called_different_at_most_one_time_in_twenty(sizes):
    rng = np.random.default_rng(0)
    for chance, togetherness in product((0.1, 0.35, 0.7), (0, 0.4, 1)):
        assert called_different(rng, sizes, (chance, chance), togetherness) <= 1 / 20


def test_a_large_real_gap_is_nearly_always_found():
    assert called_different(np.random.default_rng(0), (30, 30), (0.3, 0.75), 0.3) > 0.9


def test_answers_that_go_together_give_a_wider_interval_and_paper_gets_the_widest():
    def width(papers):
        low, high = Share.of(papers).interval
        return high - low

    apart = [[at == student % 3 for at in range(3)] for student in range(30)]
    together = [[student < 10] * 3 for student in range(30)]
    assert Share.of(apart).rate == Share.of(together).rate
    assert width(apart) < width(together) / 2
    assert papers_with(30, [10, 10, 10]) == together
