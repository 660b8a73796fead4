"""All that a student's poll depends on, in one row that is cheap to read and to compare."""

from typing import Any, NamedTuple

from sqlalchemy import Text, bindparam, cast, func, select

from app.store.database import Database
from app.store.tables import answers, classes, players


class SeatState(NamedTuple):
    last_seat: int  # Of its class, and so about how many students are polling.
    values: tuple[Any, ...]


_ANSWER = answers.c.question + cast(answers.c.is_closed, Text) + func.coalesce(answers.c.given, "")
_ANSWERS = select(func.aggregate_strings(_ANSWER, "\n")).filter_by(player_id=players.c.id)
_OTHERS = players.alias()
_LAST_SEAT = select(func.max(_OTHERS.c.seat)).filter_by(class_id=classes.c.id)
_STATE = (
    select(_LAST_SEAT.scalar_subquery(), _ANSWERS.scalar_subquery())
    .add_columns(players.c.key, players.c.removed, classes)
    .join_from(classes, players)
    .where(classes.c.code == bindparam("code"), players.c.seat == bindparam("seat"))
)


def read(db: Database, code: str, seat: int) -> SeatState | None:
    row = db.first(_STATE, code=code, seat=seat)
    return SeatState(row[0], tuple(row[1:])) if row else None
