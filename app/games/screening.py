"""An imperfect test for something that is either there or not."""

from collections.abc import Mapping
from fractions import Fraction
from random import Random
from typing import NamedTuple

from app.games.trees import Cause, Tree

THERE, NOT_THERE = "there", "not_there"
YES, NO = "yes", "no"  # What the test says. A yes is an alarm.
LARGEST_CROWD = 10**7  # Counts out of more are too long to read.


class Case(NamedTuple):
    truth: str
    said: str


class Screening(NamedTuple):
    base: Fraction  # The chance that it is there.
    hit: Fraction  # The chance of an alarm if it is there.
    false_alarm: Fraction  # The chance of an alarm if it is not.

    def draw(self, rng: Random) -> Case:
        is_there = _happens(self.base, rng)
        is_alarm = _happens(self.hit if is_there else self.false_alarm, rng)
        return Case(THERE if is_there else NOT_THERE, YES if is_alarm else NO)

    def until_alarm(self, rng: Random) -> list[Case]:
        """Cases that are tested one after another, ending with the first alarm."""
        cases = [self.draw(rng)]
        while cases[-1].said == NO:
            cases.append(self.draw(rng))
        return cases

    def tree(self, least: int, labels: Mapping[str, str]) -> Tree:
        """The tree for it being there, given an alarm. Its unit is called ``cases``."""
        causes = {
            THERE: Cause(self.base, {YES: self.hit, NO: 1 - self.hit}),
            NOT_THERE: Cause(1 - self.base, {YES: self.false_alarm, NO: 1 - self.false_alarm}),
        }
        return Tree.imagine(least, "cases", causes, YES, THERE, labels)

    def tree_in_round_crowd(self, labels: Mapping[str, str]) -> Tree:
        """The same, for 100 cases or 1,000 and so on, if one of those makes its counts whole."""
        whole, crowd = self.tree(1, labels).cases(), 100
        while crowd % whole and crowd <= LARGEST_CROWD:
            crowd *= 10
        return self.tree(100 if crowd > LARGEST_CROWD else crowd, labels)


def _happens(chance: Fraction, rng: Random) -> bool:
    return rng.randrange(chance.denominator) < chance.numerator
