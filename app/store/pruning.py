"""Finding and removing what nobody has used for a long time."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import ColumnElement, delete, func, select, union

from app.store.classes import COLUMNS, Class
from app.store.database import Database
from app.store.tables import classes, coin_runs, host_rounds, players, rounds, strategy_runs


@dataclass(frozen=True)
class Idle:
    classes: list[Class]
    lone_players: int
    result_links: int


def find_idle(db: Database, since: datetime) -> Idle:
    idle_class, idle_player = _conditions(since)
    going = idle_player | players.c.class_id.in_(select(classes.c.id).where(idle_class))
    links = (
        select(func.count()).join_from(table, players).where(going)
        for table in (strategy_runs, coin_runs)
    )
    return Idle(
        [Class(*row) for row in db.all(select(*COLUMNS).where(idle_class).order_by(classes.c.id))],
        db.all(select(func.count()).select_from(players).where(idle_player))[0][0],
        sum(db.all(query)[0][0] for query in links),
    )


def remove_idle(db: Database, since: datetime) -> None:
    idle_class, idle_player = _conditions(since)
    with db.write() as connection:
        connection.execute(delete(classes).where(idle_class))
        connection.execute(delete(players).where(idle_player))
    db.forget_deleted()


def _conditions(since: datetime) -> tuple[ColumnElement[bool], ColumnElement[bool]]:
    """Whether a class, and whether a lone player, has joined or played nothing since then."""
    other = players.alias()
    active = union(
        select(other.c.id).where(other.c.created_at >= since),
        *(
            select(table.c.player_id).where(table.c.played_at >= since)
            for table in (rounds, host_rounds, strategy_runs, coin_runs)
        ),
    )
    student = players.alias()
    active_classes = select(student.c.class_id).where(
        student.c.class_id.is_not(None), student.c.id.in_(active)
    )
    return (
        (classes.c.created_at < since) & classes.c.id.not_in(active_classes),
        players.c.class_id.is_(None) & players.c.id.not_in(active),
    )
