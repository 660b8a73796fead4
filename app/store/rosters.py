"""A class's students as its teacher's list shows them. The database sorts, so a poll reads few."""

from sqlalchemy import func, select

from app.store.class_results import IN_POOL
from app.store.database import Database
from app.store.players import COLUMNS, IS_STUDENT, Player
from app.store.tables import players

_COUNT = select(func.count(), func.count().filter(~players.c.removed)).where(IS_STUDENT)
_SHARED_IDS = (
    select(players.c.plain_id)
    .where(IN_POOL, players.c.plain_id.is_not(None))
    .group_by(players.c.plain_id)
    .having(func.count() > 1)
    .correlate(None)
)
_SHARES_AN_ID = players.c.plain_id.in_(_SHARED_IDS) & ~players.c.removed
_KNOWN_AS = func.coalesce(players.c.plain_name, players.c.plain_id, func.lower(players.c.nickname))
_BY_NAME = select(_SHARES_AN_ID, *COLUMNS).where(IS_STUDENT).order_by(_KNOWN_AS, players.c.seat)


def count(db: Database, class_id: int) -> tuple[int, int]:
    """How many students have joined, and how many of those are in the pool."""
    ((seats, pooled),) = db.all(_COUNT, class_id=class_id)
    return seats, pooled


def by_name(
    db: Database, class_id: int, skip: int = 0, most: int | None = None
) -> tuple[list[Player], set[int]]:
    """Students in order of name, and the seats among them whose id is also another's."""
    rows = db.all(_BY_NAME.offset(skip).limit(most), class_id=class_id)
    sharing = {row.seat for row in rows if row[0]}
    return [Player(*row[1:]) for row in rows], sharing
