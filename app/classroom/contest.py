"""The class's own strategies: side by side, and then all played again until luck wears off."""

from collections.abc import Iterable
from dataclasses import replace

from app.classroom.lesson import Pace
from app.games.comparison import Comparison, ComparisonResult, Entry, play_comparison
from app.games.rules import CLASSIC
from app.games.strategy import Strategy
from app.store import class_results, players, runs
from app.store.classes import Class
from app.store.database import Database

MOST_LETTERS = 100  # Of each, so that one long strategy cannot shorten everyone's replay.


def as_first_played(db: Database, klass: Class) -> ComparisonResult | None:
    if klass.pace == Pace.UNPLUGGED:
        kept = _kept(db, klass)
        return kept and ComparisonResult(kept.comparison, kept.seed, kept.before or kept.tallies)
    if not (latest := class_results.latest_strategies(db, klass.id)):
        return None
    entries = tuple(Entry("", strategy) for strategy, _ in latest)
    return ComparisonResult(Comparison(entries, CLASSIC), 0, [tally for _, tally in latest])


def call_out(db: Database, klass: Class, entries: Iterable[Entry], seed: int) -> None:
    _keep(db, klass, play_comparison(Comparison.of(entries, CLASSIC), seed))


def replay(db: Database, klass: Class, seed: int) -> None:
    if first := as_first_played(db, klass):
        entries = (
            Entry(name, Strategy.from_letters(strategy.beginning[:MOST_LETTERS]))
            for name, strategy in first.comparison.entries
        )
        once = Comparison.of(entries, CLASSIC)
        played = play_comparison(once.repeated(once.long_run), seed)
        _keep(db, klass, replace(played, before=first.tallies))


def as_replayed(db: Database, klass: Class) -> ComparisonResult | None:
    kept = _kept(db, klass)
    return kept if kept and kept.before else None


def _kept(db: Database, klass: Class) -> ComparisonResult | None:
    return runs.latest_comparison(db, players.find_screen(db, klass).id)


def _keep(db: Database, klass: Class, played: ComparisonResult) -> None:
    runs.save_comparison(db, runs.Origin(players.add_screen(db, klass).id), played)
