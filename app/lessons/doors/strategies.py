"""A class's strategies: each student's latest or those that were called out, and their replay."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from random import Random

from app.classroom.results.pools import Pool
from app.games.comparison import Comparison, ComparisonResult, Entry, play_comparison
from app.games.draws import fresh_seed
from app.games.rules import CLASSIC
from app.games.strategy import Strategy
from app.games.tally import Tally
from app.store import class_results, players, runs
from app.store.classes import StoredClass, fingerprint
from app.store.database import Database

MOST_LETTERS = 100  # Of each, so that one long strategy cannot shorten everyone's replay.


def of_class(pool: Pool) -> ComparisonResult | None:
    """The strategies, as they were first played."""
    if not pool.klass.pace.uses_devices:
        return called_out(pool)
    if not (latest := class_results.latest_strategies(pool.db, pool.klass.id)):
        return None
    entries = tuple(Entry("", strategy) for strategy, _ in latest)
    return ComparisonResult(Comparison(entries, CLASSIC), 0, [tally for _, tally in latest])


def called_out(pool: Pool) -> ComparisonResult | None:
    kept = _stored(pool)
    return kept and ComparisonResult(kept.comparison, kept.seed, kept.before or kept.tallies)


def call_out(
    db: Database, klass: StoredClass, entries: Iterable[Entry], seed: int, replacing: str = ""
) -> bool:
    """Play these in place of the list with that id, and say whether they are now the list.

    A list's id follows from the one that it replaces, so each is replaced only once.
    """
    played = play_comparison(Comparison.of(entries, CLASSIC), seed)
    run_id = fingerprint(f"{klass.code} {klass.created_at} {replacing}")[: runs.ID_LENGTH]
    origin = runs.Origin(players.add_screen(db, klass).id, run_id, klass=klass)
    runs.save_comparison(db, origin, played)
    latest = runs.latest_comparison(db, klass.id)
    return bool(latest and latest.comparison == played.comparison)


def replay(pool: Pool, first: ComparisonResult) -> ComparisonResult:
    """Play the strategies many times over, with luck that the class fixes.

    The result is then always the same, and is not stored. A replay that an earlier release
    stored is used for as long as the strategies are the same.
    """
    entries = (
        Entry(name, Strategy.from_letters(strategy.beginning[:MOST_LETTERS]))
        for name, strategy in first.comparison.entries
    )
    once = Comparison.of(entries, CLASSIC)
    longer = once.repeated(once.long_run)
    if (kept := _stored(pool)) and (kept.comparison, kept.before) == (longer, first.tallies):
        return kept
    twins, tallies = Counter[tuple[Strategy, Tally]](), []
    for (_, strategy), before in zip(longer.entries, first.tallies, strict=True):
        twins[strategy, before] += 1
        luck = f"{pool.klass.code} {before.wins} {twins[strategy, before]}"
        tallies.append(_play(strategy, luck))
    return replace(first, comparison=longer, tallies=tallies, before=first.tallies)


@lru_cache(maxsize=10_000)
def _play(strategy: Strategy, luck: str) -> Tally:
    seed = fresh_seed(Random(f"{luck} {strategy.beginning}"))
    return play_comparison(Comparison((Entry("", strategy),), CLASSIC), seed).tallies[0]


def _stored(pool: Pool) -> ComparisonResult | None:
    if not (kept := runs.latest_comparison(pool.db, pool.klass.id)) or pool.shows_names:
        return kept
    nameless = tuple(Entry("", strategy) for _, strategy in kept.comparison.entries)
    return replace(kept, comparison=replace(kept.comparison, entries=nameless))
