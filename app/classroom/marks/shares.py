"""A share of right answers, and how far luck could have moved it."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from math import sqrt
from statistics import NormalDist
from typing import Self

_Z_95 = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True)
class Share:
    """A student's answers go together, so it is students that are counted, and not answers."""

    scores: Counter[tuple[int, int]]  # How many students got so many right, out of so many.

    @classmethod
    def of(cls, papers: Iterable[list[bool]]) -> Self:
        return cls(Counter((sum(paper), len(paper)) for paper in papers))

    @property
    def students(self) -> int:
        return self.scores.total()

    @property
    def right(self) -> int:
        return sum(right * students for (right, _), students in self.scores.items())

    @property
    def answers(self) -> int:
        return sum(answers * students for (_, answers), students in self.scores.items())

    @property
    def rate(self) -> Fraction | None:
        return Fraction(self.right, self.answers) if self.scores else None

    @property
    def interval(self) -> tuple[float, float]:
        """A 95% interval. Four students are imagined as well, two all right and two all wrong.

        They keep it wide for a small class whose students happen to agree.
        """
        rate, students = float(self.rate or 0), self.students
        gaps = sum((right / of - rate) ** 2 * count for (right, of), count in self.scores.items())
        centre = (students * rate + 2) / (students + 4)
        variance = (gaps + students * rate**2 + 2) / (students + 4) - centre**2
        reach = _Z_95 * sqrt(variance / (students + 2))
        return max(0.0, centre - reach), min(1.0, centre + reach)

    def is_above(self, other: "Share") -> bool:
        """Whether it is higher by more than luck would often give: the intervals do not meet."""
        return self.interval[0] > other.interval[1]


def papers_with(handed_in: int, right: list[int]) -> list[list[bool]]:
    """Papers with these totals, on which the same students are right as often as they can be.

    Only totals are known of tickets on paper, and these give them the widest interval.
    """
    return [[student < count for count in right] for student in range(handed_in)]
