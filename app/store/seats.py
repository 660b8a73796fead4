"""Which browser has which seat: taking one, giving it up, and moving it by a seat code.

Seats are numbered across all of a class's lessons. A browser keeps its number from lesson to
lesson, and a number moves or is given up in all of them together.
"""

import secrets
from collections.abc import Callable
from datetime import datetime
from typing import Any

from sqlalchemy import (
    Select,
    Text,
    bindparam,
    cast,
    func,
    or_,
    select,
    update,
)

from app.store import classes as class_store
from app.store import outbox
from app.store.classes import StoredClass, fingerprint, from_lesson
from app.store.database import Database
from app.store.failures import ErasedError
from app.store.players import (
    BY_KEY,
    COLUMNS,
    IS_STUDENT,
    Details,
    Player,
    asked_for,
    details_of,
    seat_key,
)
from app.store.tables import (
    classes,
    now,
    players,
)

_IN_SERIES = from_lesson(bindparam("series"))
_LAST_OF_LESSON = select(func.max(players.c.seat)).filter_by(class_id=classes.c.id)
_TAKEN_AND_LAST = select(
    select(func.count()).where(IS_STUDENT).scalar_subquery(),
    func.coalesce(func.max(_LAST_OF_LESSON.scalar_subquery()), 0),
).where(_IN_SERIES)
_ITS_KEY = bindparam("browser", type_=Text) + ":" + classes.c.code
_HELD = (
    select(*COLUMNS, classes.c.code)
    .join_from(classes, players, players.c.key == _ITS_KEY)
    .where(_IN_SERIES)
    .order_by(classes.c.id)
)
_HELD_SEATS = _HELD.with_only_columns(players.c.seat)
# A seat is not carried past an erasure, or a name given later would lead back to its marks.
_CARRIED = _HELD.where(classes.c.times_erased == bindparam("erased"))
# This leaves a browser's seats in their lessons, under keys that no browser has.
_RELEASE = (
    update(players)
    .where(players.c.key.in_(select(_ITS_KEY).where(_IN_SERIES)))
    .values(key=bindparam("nobody", type_=Text) + cast(players.c.id, Text))
)


def held_by(db: Database, browser: str, series: int) -> dict[str, Player]:
    """This browser's seat in each of a class's lessons that it has joined, by code, in order."""
    return {row.code: Player(*row[:-1]) for row in db.all(_HELD, browser=browser, series=series)}


def numbered(db: Database, series: int, seat: int) -> dict[str, Player]:
    """That seat in each of a class's lessons that has it, by code."""
    query = select(*COLUMNS, classes.c.code).join_from(players, classes).where(_IN_SERIES)
    rows = db.all(query.where(players.c.seat == seat), series=series)
    return {row.code: Player(*row[:-1]) for row in rows}


def add_student(
    db: Database,
    browser: str,
    klass: StoredClass,
    *,
    seats: int,
    nickname: Callable[[int], str],
    details: Details,
    replacing: int,
    lms_user: str | None,
) -> Player | None:
    """Give this browser the seat that it has in any lesson, or else the next. None if it is full.

    If it has the seat ``replacing``, it gives that one up for the new one.
    """
    key, its = seat_key(browser, klass.code), {"browser": browser, "series": klass.series}
    with db.write() as connection:
        klass = class_store.lock(connection, klass.id)
        if lms_user and klass.times_erased:
            raise ErasedError
        taken, last = connection.execute(_TAKEN_AND_LAST, its | {"class_id": klass.id}).one()
        if taken < seats:
            if replacing and replacing in connection.scalars(_HELD_SEATS, its).all():
                connection.execute(_RELEASE, its | _nobody())
            found = connection.execute(_CARRIED, its | {"erased": klass.times_erased})
            held = [Player(*row[:-1]) for row in found]
            seat = held[-1].seat if held else last + 1
            values = {"seat": seat, "nickname": held[-1].nickname if held else nickname(seat)}
            values |= asked_for(details_of(held).updated(details), klass)
            connection.execute(
                db.insert_if_new(players), {"key": key, "class_id": klass.id, **values}
            )
            if lms_user:
                connection.execute(outbox.new_row(db, key, lms_user))
    row = db.first(BY_KEY, key=key)
    return Player(*row) if row and row.seat != replacing else None


def release(db: Database, browser: str, series: int) -> None:
    db.change(_RELEASE, browser=browser, series=series, **_nobody())


def _nobody() -> dict[str, str]:
    return {"nobody": secrets.token_hex(16)}


def set_seat_code(db: Database, player_id: int, seat_code: str, expires: datetime) -> None:
    values = {"seat_code_hash": fingerprint(seat_code), "seat_code_expires": expires}
    db.change(update(players).filter_by(id=player_id).values(values))


def waiting_seat_code(db: Database, player_id: int) -> tuple[str, datetime] | None:
    """The hash of a code that is still good, and when it runs out."""
    query = select(players.c.seat_code_hash, players.c.seat_code_expires).filter_by(id=player_id)
    row = db.first(query.where(players.c.seat_code_expires > now()))
    return (row[0], row[1]) if row else None


def owner_of_seat_code(
    db: Database, browser: str, seat_code: str
) -> tuple[Player, StoredClass] | None:
    """The student whose seat it would give, and the lesson that it was made in."""
    row = db.first(_by_seat_code(browser, seat_code).add_columns(*COLUMNS[1:], classes))
    return (Player(*row[: len(COLUMNS)]), StoredClass(*row[len(COLUMNS) :])) if row else None


def claim(
    db: Database, browser: str, seat_code: str, klass: StoredClass, *, keeps_others: bool
) -> bool:
    """Move a seat to this browser in all of that class's lessons, unless another was quicker."""
    its = {"browser": browser, "series": klass.series}
    with db.write() as connection:
        class_store.lock(connection, klass.id)
        query = _by_seat_code(browser, seat_code).add_columns(players.c.seat)
        if not (found := connection.execute(query).first()):
            return False
        if not keeps_others:
            connection.execute(_RELEASE, its | _nobody())
        theirs = update(players).filter_by(seat=found.seat, class_id=classes.c.id).where(_IN_SERIES)
        connection.execute(theirs.values(key=_ITS_KEY, seat_code_expires=None), its)
        return True


def _by_seat_code(browser: str, seat_code: str) -> Select[Any]:
    """The query for a code's seat. A used code works only for its user, who may send it twice."""
    is_good = or_(players.c.seat_code_expires > now(), players.c.key.startswith(f"{browser}:"))
    found = select(players.c.id).join_from(players, classes)
    return found.where(players.c.seat_code_hash == fingerprint(seat_code), is_good)
