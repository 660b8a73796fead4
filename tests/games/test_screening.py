"""An imperfect test, against known answers, really testing, and icepool."""

from fractions import Fraction
from random import Random

import icepool
import pytest

from app.games.screening import NO, THERE, YES, Screening
from tests.chance import assert_near
from tests.games.test_stories import assert_as_played


def by_icepool(base, hit, false_alarm):
    """The four outcomes as a die of (is there, is an alarm)."""

    def happens(chance):
        return icepool.coin(chance.numerator, chance.denominator)

    def test(is_there):
        return happens(hit if is_there else false_alarm).map(lambda alarm: (is_there, alarm))

    return happens(base).map(test)


def given(die, known, asked):
    """The chance that one part of a pair is true, when the other is known to be."""
    return die.reroll(lambda pair: not pair[known], depth="inf").marginals[asked].probability(True)


@pytest.mark.parametrize(
    ("rates", "after_alarm", "after_none"),
    [
        ("1/10 4/5 1/5", "4/13", "1/37"),
        ("1/100 4/5 1/5", "4/103", "1/397"),
        ("1/100 4/5 96/1000", "25/322", "25/11212"),
        ("15/100 4/5 1/5", "12/29", "3/71"),
        ("1/1000 1 1/20", "20/1019", "0"),
    ],
)
def test_the_chance_after_an_alarm(rates, after_alarm, after_none):
    def play(rng):
        case = test.draw(rng)
        return *case, case.truth == THERE

    test = Screening(*map(Fraction, rates.split()))
    tree = test.tree(100, labels={})
    assert tree.answer == Fraction(after_alarm)
    assert Fraction(tree.cases(THERE, NO), tree.cases(sign=NO)) == Fraction(after_none)
    assert tree.answer == given(by_icepool(*test), known=1, asked=0)
    assert_as_played(tree, play)


def test_stopping_at_each_alarm_does_not_change_how_many_are_true():
    test, rng = Screening(Fraction(1, 10), Fraction(4, 5), Fraction(1, 5)), Random(0)
    turns = [test.until_alarm(rng) for _ in range(3000)]
    assert all([case.said for case in turn] == [NO] * (len(turn) - 1) + [YES] for turn in turns)
    assert_near(sum(turn[-1].truth == THERE for turn in turns), len(turns), 4 / 13)
