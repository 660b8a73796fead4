"""The names and ids that students have asked to have, until their teacher answers."""

from sqlalchemy import delete, select

from app.store import measures
from app.store.class_results import IN_POOL
from app.store.classes import StoredClass, unless_erased
from app.store.database import Database
from app.store.players import Details
from app.store.tables import corrections, now, players

IS_REQUESTED = measures.rows_in(corrections)
_WANTED = corrections.c["real_name", "student_id"]


def request(db: Database, klass: StoredClass, player_id: int, wanted: Details) -> None:
    """Keep a request, in place of the student's last one."""
    values = wanted._asdict() | {"played_at": now()}
    statement = db.insert(corrections).values(player_id=player_id, **values)
    with unless_erased(db, klass) as connection:
        connection.execute(
            statement.on_conflict_do_update(index_elements=["player_id"], set_=values)
        )


def of_player(db: Database, player_id: int) -> Details | None:
    row = db.first(select(*_WANTED).filter_by(player_id=player_id))
    return Details(*row) if row else None


def by_seat(db: Database, class_id: int) -> dict[int, Details]:
    query = select(players.c.seat, *_WANTED).join_from(players, corrections).where(IN_POOL)
    return {seat: Details(*wanted) for seat, *wanted in db.all(query, class_id=class_id)}


def drop(db: Database, player_id: int, wanted: Details | None = None) -> None:
    """Remove a student's request, or only one for those details."""
    only = wanted._asdict() if wanted else {}
    db.change(delete(corrections).filter_by(player_id=player_id, **only))
