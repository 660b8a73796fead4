from fractions import Fraction
from math import comb
from random import Random

import pytest

from app.games.evidence import CLASSES, EvenOdds
from app.games.tally import Tally
from tests.chance import assert_near


@pytest.mark.parametrize(
    ("stay", "switch", "is_rare"),
    [
        (Tally(10, 3), Tally(10, 7), False),
        (Tally(7, 5), Tally(30, 20), False),
        (Tally(60, 20), Tally(60, 40), True),
    ],
)
def test_as_many_classes_have_as_wide_a_gap_as_counting_says(stay, switch, is_rare):
    ways = sum(
        comb(stay.games, stayed) * comb(switch.games, switched)
        for stayed in range(stay.games + 1)
        for switched in range(switch.games + 1)
        if abs(Tally(switch.games, switched).rate - Tally(stay.games, stayed).rate)
        >= abs(switch.rate - stay.rate)
    )
    test = EvenOdds.simulate(stay, switch, Random(0))
    assert_near(test.as_wide, CLASSES, Fraction(ways, 2 ** (stay.games + switch.games)))
    assert test.is_ours_rare == is_rare
