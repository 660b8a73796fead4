"""How each player's rounds have ended, counted as they end, so that no page reads them all."""

from collections.abc import Iterable
from typing import Any

from sqlalchemy import bindparam, select, update

from app.games.rules import Rules
from app.games.score import Choice, Outcome, Score, Shown
from app.store.database import Database
from app.store.tables import scores

OUTCOME = scores.c["choice", "won", "first_pick_right", "shown"]
_SINCE_RESET = select(*OUTCOME, scores.c.games - scores.c.cleared).where(
    scores.c.player_id == bindparam("player"), scores.c.rules == bindparam("key")
)


def find(db: Database, player_id: int, rules: Rules) -> Score:
    return read_score(db.all(_SINCE_RESET, player=player_id, key=rules.key))


def clear(db: Database, player_id: int, rules: Rules) -> None:
    """Start the player's own score again. Their class keeps the games."""
    mine = update(scores).filter_by(player_id=player_id, rules=rules.key)
    db.change(mine.values(cleared=scores.c.games))


def read_score(rows: Iterable[Iterable[Any]]) -> Score:
    """Make a score from rows of the four parts of an ``Outcome`` and a count."""
    return Score(
        (Outcome(Choice(choice), bool(won), bool(right), Shown(shown) if shown else None), games)
        for choice, won, right, shown, games in rows
    )
