"""The marks that are owed to an LMS."""

from enum import StrEnum, auto

from sqlalchemy import Executable, select

from app.store.database import Database
from app.store.tables import outbox, players


class State(StrEnum):
    NO_MARK = auto()


def new_row(db: Database, seat_key: str, user_id: str) -> Executable:
    """For the transaction that makes a seat."""
    seat = select(players.c.id).filter_by(key=seat_key).scalar_subquery()
    values = {"user_id": user_id, "state": State.NO_MARK, "changes": 0, "tries": 0}
    return db.insert(outbox).values(player_id=seat, **values).on_conflict_do_nothing()
