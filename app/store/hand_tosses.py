"""The coins that each player has flipped by hand. No class counts them."""

from typing import NamedTuple

from sqlalchemy import ColumnElement, delete, literal, select

from app.games.coins import SCORER
from app.store.database import Database
from app.store.tables import hand_tosses, now


class Tosses(NamedTuple):
    faces: dict[str, int]
    last: str | None


def find(db: Database, player_id: int) -> Tosses:
    if not (row := db.first(select(hand_tosses).filter_by(player_id=player_id))):
        return Tosses(dict.fromkeys(SCORER, 0), None)
    return Tosses({face: getattr(row, face.lower()) for face in SCORER}, row.last)


def add(db: Database, player_id: int, face: str, so_far: int | None = None) -> None:
    """Count a toss, unless ``so_far`` is given and is no longer how many there have been."""
    count, latest = hand_tosses.c[face.lower()], {"last": face, "played_at": now()}
    first = {each.lower(): int(each == face) for each in SCORER}
    total: ColumnElement[int] = sum((hand_tosses.c[name] for name in first), literal(0))
    statement = db.insert(hand_tosses).values(player_id=player_id, **first, **latest)
    db.change(
        statement.on_conflict_do_update(
            index_elements=["player_id"],
            set_={count.name: count + 1, **latest},
            where=None if so_far is None else total == so_far,
        )
    )


def clear(db: Database, player_id: int) -> None:
    db.change(delete(hand_tosses).filter_by(player_id=player_id))
