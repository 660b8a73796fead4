"""Frequency trees: so many cases, split by their cause and then by the sign that each one shows."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from itertools import accumulate, pairwise
from math import ceil, lcm
from typing import NamedTuple, Self


class Cause(NamedTuple):
    chance: Fraction
    signs: Mapping[str, Fraction]  # The chance of each sign, given this cause.


class Leaf(NamedTuple):
    cause: str
    sign: str
    cases: int
    is_left: bool
    is_asked: bool


@dataclass(frozen=True, eq=False)
class Tree:
    unit: str  # What a case is, such as a game.
    counts: Mapping[str, Mapping[str, int]]  # By cause, and then by sign.
    seen: str | None  # A sign or a cause. Without one, every case is left.
    asked: str  # A cause or a sign.
    labels: Mapping[str, str]  # Text for the unit, and for each cause and sign. It may be lazy.
    # What to write on the leaves that are left: on those that are asked about, and on the others.
    verdicts: tuple[str, str] | None = None

    @classmethod
    def imagine(
        cls,
        least: int,
        unit: str,
        causes: Mapping[str, Cause],
        seen: str | None,
        asked: str,
        labels: Mapping[str, str],
    ) -> Self:
        """The expected counts, in the first total from ``least`` up that makes them all whole."""
        shares = {
            name: {sign: cause.chance * chance for sign, chance in cause.signs.items()}
            for name, cause in causes.items()
        }
        whole = lcm(*(share.denominator for row in shares.values() for share in row.values()))
        total = ceil(least / whole) * whole
        counts = {
            name: {sign: int(share * total) for sign, share in row.items()}
            for name, row in shares.items()
        }
        return cls(unit, counts, seen, asked, labels)

    def rounded(self, total: int) -> Self:
        """The nearest whole counts that add up to this total."""
        so_far = accumulate((leaf.cases for leaf in self.leaves), initial=0)
        marks = (round(Fraction(cases * total, self.cases())) for cases in so_far)
        gaps = (high - low for low, high in pairwise(marks))
        counts = {cause: {sign: next(gaps) for sign in row} for cause, row in self.counts.items()}
        return replace(self, counts=counts)

    @cached_property
    def leaves(self) -> list[Leaf]:
        return [
            Leaf(cause, sign, cases, self.is_left(cause, sign), self.is_asked(cause, sign))
            for cause, row in self.counts.items()
            for sign, cases in row.items()
        ]

    def is_left(self, cause: str, sign: str) -> bool:
        """Whether it fits what was seen."""
        return self.seen in (None, cause, sign)

    def is_asked(self, cause: str, sign: str) -> bool:
        """Whether it is left, and is what the question asks about."""
        return self.is_left(cause, sign) and self.asked in (cause, sign)

    @property
    def signs(self) -> list[str]:
        """The columns of its table, with what was seen first. An empty third one is left out."""
        signs = sorted(dict.fromkeys(it.sign for it in self.leaves), key=lambda it: it != self.seen)
        return signs[:2] + [sign for sign in signs[2:] if self.cases(sign=sign)]

    def cases(self, cause: str | None = None, sign: str | None = None) -> int:
        """How many have this cause and show this sign. Either may be left out."""
        fitting = (
            it for it in self.leaves if cause in (None, it.cause) and sign in (None, it.sign)
        )
        return sum(leaf.cases for leaf in fitting)

    def cases_with(self, name: str) -> int:
        """How many have this cause, or show this sign."""
        return sum(leaf.cases for leaf in self.leaves if name in (leaf.cause, leaf.sign))

    @property
    def left(self) -> int:
        return sum(leaf.cases for leaf in self.leaves if leaf.is_left)

    @property
    def found(self) -> int:
        """How many of those that are left are as the question asks."""
        return sum(leaf.cases for leaf in self.leaves if leaf.is_asked)

    @cached_property
    def answer(self) -> Fraction:
        return Fraction(self.found, self.left)
