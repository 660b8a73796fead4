"""How each player's rounds have ended, counted as they end, so that no page reads them all."""

from collections.abc import Iterable
from functools import cache
from typing import Any

from sqlalchemy import Connection, Executable, bindparam, select, update

from app.games.rules import Rules
from app.games.score import Choice, Outcome, Score, Shown
from app.store.database import Database, Insert
from app.store.tables import scores

OUTCOME = scores.c["choice", "won", "first_pick_right", "shown"]
_SINCE_RESET = select(*OUTCOME, scores.c.games - scores.c.cleared).where(
    scores.c.player_id == bindparam("player"), scores.c.rules == bindparam("key")
)


def find(db: Database, player_id: int, rules: Rules) -> Score:
    return read_score(db.all(_SINCE_RESET, player=player_id, key=rules.key))


def count(
    db: Database, connection: Connection, player_id: int, rules: Rules, outcome: Outcome
) -> None:
    """Count one round, in the transaction that finishes it."""
    values = outcome._asdict() | {"shown": outcome.shown or ""}
    connection.execute(_count(db.insert), {"player_id": player_id, "rules": rules.key, **values})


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


@cache
def _count(insert: Insert) -> Executable:
    first = insert(scores).values(games=1, cleared=0)
    return first.on_conflict_do_update(
        index_elements=list(scores.primary_key), set_={"games": scores.c.games + 1}
    )
