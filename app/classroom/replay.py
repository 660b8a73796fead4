"""A class's strategies, played many times over.

It is worked out from the strategies whenever it is shown, so it follows the list as that
changes. Each one's luck is fixed by the class, so the same list always gives the same numbers.
"""

from collections import Counter
from dataclasses import replace
from functools import lru_cache
from random import Random

from app.games.comparison import Comparison, ComparisonResult, Entry, play_comparison
from app.games.draws import fresh_seed
from app.games.rules import CLASSIC
from app.games.strategy import Strategy
from app.games.tally import Tally

MOST_LETTERS = 100  # Of each, so that one long strategy cannot shorten everyone's replay.


def replay(first: ComparisonResult, code: str, kept: ComparisonResult | None) -> ComparisonResult:
    """``kept`` may be a replay that an earlier release stored. It stands while it is current."""
    entries = (
        Entry(name, Strategy.from_letters(strategy.beginning[:MOST_LETTERS]))
        for name, strategy in first.comparison.entries
    )
    once = Comparison.of(entries, CLASSIC)
    longer = once.repeated(once.long_run)
    if kept and (kept.comparison, kept.before) == (longer, first.tallies):
        return kept
    twins, tallies = Counter[tuple[Strategy, Tally]](), []
    for (_, strategy), before in zip(longer.entries, first.tallies, strict=True):
        twins[strategy, before] += 1
        tallies.append(_play(strategy, f"{code} {before.wins} {twins[strategy, before]}"))
    return replace(first, comparison=longer, tallies=tallies, before=first.tallies)


@lru_cache(maxsize=10_000)
def _play(strategy: Strategy, luck: str) -> Tally:
    seed = fresh_seed(Random(f"{luck} {strategy.beginning}"))
    return play_comparison(Comparison((Entry("", strategy),), CLASSIC), seed).tallies[0]
