from collections import Counter
from fractions import Fraction
from itertools import product
from math import comb, prod

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.checker import luck_range as ranges
from app.checker.luck_range import Trials, binomial, chance_within, luck_range

CHANCES = st.sampled_from([Fraction(1, 4), Fraction(1, 3), Fraction(1, 2), Fraction(2, 3)])
PARTS = st.lists(st.builds(Trials, st.integers(0, 40), CHANCES), min_size=1, max_size=2)


def in_fractions(parts):
    chances = {0: Fraction(1)}
    for number, chance in parts:
        before, chances = chances, Counter()
        for hits in range(number + 1):
            exactly = comb(number, hits) * chance**hits * (1 - chance) ** (number - hits)
            for count, so_far in before.items():
                chances[count + hits] += so_far * exactly
    return [chances[count] for count in range(len(chances))]


@settings(max_examples=25)
@given(PARTS, st.sampled_from([0.05, 0.001, 0.00005]))
def test_the_range_is_the_narrowest_that_keeps_each_tail_to_half_the_risk(parts, risk):
    low, _, high = luck_range(*parts, risk=risk)
    chances = in_fractions(parts)
    assert sum(chances[:low]) <= risk / 2 < sum(chances[: low + 1])
    assert sum(chances[high + 1 :]) <= risk / 2 < sum(chances[high:])


def test_luck_explains_anything_that_can_happen_in_a_few_trials_and_nothing_else():
    assert luck_range(Trials(4, 0.5), Trials(3, 1 / 3), risk=0.001) == (0, 3, 7)
    assert luck_range(Trials(0, 0.5), risk=0.001) == (0, 0, 0)


@pytest.mark.parametrize("chance", [0.25, 0.5])
def test_the_normal_curve_takes_over_without_narrowing_the_range(chance, monkeypatch):
    trials = Trials(ranges.MOST_EXACT, chance)
    exact = luck_range(trials, risk=0.00005)
    monkeypatch.setattr(ranges, "MOST_EXACT", trials.number - 1)
    rough = luck_range(trials, risk=0.00005)
    assert 0 <= exact.low - rough.low <= 3
    assert 0 <= rough.high - exact.high <= 3


@pytest.mark.parametrize("gap", [0, 1, 3, 9])
def test_the_chance_of_close_runs_is_that_of_counting_every_case(gap):
    chances = binomial(Trials(5, 0.3))
    close = (wins for wins in product(range(6), repeat=3) if max(wins) - min(wins) <= gap)
    counted = sum(prod(chances[list(wins)]) for wins in close)
    assert chance_within(gap, 3, [Trials(2, 0.3), Trials(3, 0.3)]) == pytest.approx(counted)
