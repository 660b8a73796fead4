"""The class's own strategies: side by side, and then all played again until luck wears off."""

from collections.abc import Iterable
from dataclasses import replace

from app.games.comparison import Comparison, ComparisonResult, Entry, play_comparison
from app.games.rules import CLASSIC
from app.games.strategy import Strategy
from app.store import players, runs
from app.store.classes import Class
from app.store.database import Database

MOST_LETTERS = 100  # Of each, so that one long strategy cannot shorten everyone's replay.


def call_out(db: Database, klass: Class, entries: Iterable[Entry], seed: int) -> None:
    _keep(db, klass, play_comparison(Comparison.of(entries, CLASSIC), seed))


def replay(db: Database, klass: Class, first: ComparisonResult, seed: int) -> None:
    entries = (
        Entry(name, Strategy.from_letters(strategy.beginning[:MOST_LETTERS]))
        for name, strategy in first.comparison.entries
    )
    once = Comparison.of(entries, CLASSIC)
    played = play_comparison(once.repeated(once.long_run), seed)
    _keep(db, klass, replace(played, before=first.tallies))


def kept(db: Database, klass: Class) -> ComparisonResult | None:
    """What was last called out or replayed."""
    return runs.latest_comparison(db, players.find_screen(db, klass).id)


def _keep(db: Database, klass: Class, played: ComparisonResult) -> None:
    runs.save_comparison(db, runs.Origin(players.add_screen(db, klass).id), played)
