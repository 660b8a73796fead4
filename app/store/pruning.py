"""Finding and removing what nobody has used for a long time."""

from dataclasses import dataclass
from datetime import datetime
from time import sleep

from sqlalchemy import ColumnElement, exists, func, or_, select

from app.store import erasing
from app.store.classes import StoredClass
from app.store.database import Database
from app.store.tables import LINKED, PLAYED, classes, players

_PLAYERS_AT_ONCE = 500


@dataclass(frozen=True)
class Idle:
    classes: list[StoredClass]
    lone_players: int
    result_links: int


def find_idle(db: Database, since: datetime) -> Idle:
    idle_class, idle_player = _conditions(since)
    going = idle_player | players.c.class_id.in_(select(classes.c.id).where(idle_class))
    links = (
        select(func.count()).where(table.c.player_id.in_(select(players.c.id).where(going)))
        for table in LINKED
    )
    return Idle(
        [
            StoredClass(*row)
            for row in db.all(select(classes).where(idle_class).order_by(classes.c.id))
        ],
        db.all(select(func.count()).select_from(players).where(idle_player))[0][0],
        sum(db.all(query)[0][0] for query in links),
    )


def remove_idle(db: Database, since: datetime) -> None:
    """Delete what is idle, a few at a time and checked afresh, as people may be coming back."""
    idle_class, idle_player = _conditions(since)
    while found := db.first(select(classes.c.id).where(idle_class).order_by(classes.c.id).limit(1)):
        erasing.erase_class(db, found.id)
        sleep(erasing.PAUSE_SECONDS)
    while rows := db.all(select(players.c.id).where(idle_player).limit(_PLAYERS_AT_ONCE)):
        erasing.erase_players(db, [row.id for row in rows])
        sleep(erasing.PAUSE_SECONDS)


def _conditions(since: datetime) -> tuple[ColumnElement[bool], ColumnElement[bool]]:
    """Whether all of a class's lessons, and whether a lone player, have been idle since then."""
    active = or_(
        players.c.created_at >= since,
        *(
            exists().where(table.c.player_id == players.c.id, table.c.played_at >= since)
            for table in PLAYED
        ),
    )
    lesson = classes.alias()
    attended = select(players.c.id).where(players.c.class_id == lesson.c.id, active)
    in_use = select(func.coalesce(lesson.c.first_id, lesson.c.id)).where(
        (lesson.c.created_at >= since) | attended.correlate(lesson).exists()
    )
    return (
        func.coalesce(classes.c.first_id, classes.c.id).not_in(in_use),
        players.c.class_id.is_(None) & ~active,
    )
