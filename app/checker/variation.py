"""Whether a strategy program's wins change from run to run as much as luck would make them."""

from collections.abc import Sequence
from functools import reduce

import numpy as np

from app.checker.luck_range import Trials, binomial
from app.checker.reports import Remark, Report
from app.checker.typed_wins import Wins

RISK = 1 / 2000  # That a right program's results are called too close. It is then only unsure.
_LEAST_RUNS = 3


def check_variation(runs: Sequence[Wins], parts: Sequence[Trials]) -> Report:
    """Judge runs of one string. A fixed seed explains a fixed result, so it is never wrong."""
    if len(runs) < _LEAST_RUNS:
        return Report(doubts=[Remark("luck.few_runs")])
    games, counts = sum(part.number for part in parts), [wins.nearest for wins in runs]
    facts = {"lowest": min(counts) / games, "highest": max(counts) / games}
    if min(counts) == max(counts):
        return Report(doubts=[Remark("luck.fixed", facts)])
    widest = max(wins.most for wins in runs) - min(wins.least for wins in runs)
    if chance_within(widest, len(runs), parts) <= RISK:
        return Report(doubts=[Remark("luck.narrow", facts)])
    return Report(passed=[Remark("luck.passed", facts)])


def chance_within(gap: int, runs: int, parts: Sequence[Trials]) -> float:
    """The chance that the best of so many runs wins at most ``gap`` more than the worst."""
    chances = reduce(np.convolve, map(binomial, parts))
    # For each count: that a run is from it to ``gap`` above it, and that one of them is on it.
    inside = np.convolve(chances, np.ones(gap + 1))[gap:]
    return float((inside**runs - (inside - chances) ** runs).sum())
