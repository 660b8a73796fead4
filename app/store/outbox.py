"""The marks that are owed to an LMS.

Whatever may change a mark says so here in its own transaction, so no change is missed. A sender
then claims the row, and reads the mark as it is at that moment.
"""

from datetime import datetime, timedelta
from enum import StrEnum, auto
from typing import NamedTuple

from sqlalchemy import ColumnElement, Executable, case, func, select, update

from app.store.classes import from_lesson
from app.store.database import Database
from app.store.tables import classes, lms_links, now, outbox, players

CLAIMED_FOR = timedelta(minutes=1)  # After that, its sender is taken to have been killed.
_BETWEEN_SCORES = timedelta(seconds=1)  # Moodle refuses a second score in the same second.


class State(StrEnum):
    NO_MARK = auto()
    UNMARKED = auto()  # Its explanation has no points yet.
    WAITING = auto()
    SENT = auto()
    REFUSED = auto()


UNSENT = (State.UNMARKED, State.WAITING, State.REFUSED)


class Claim(NamedTuple):
    player_id: int
    user_id: str
    changes: int
    tries: int
    was_sent: bool
    seat: int
    class_code: str
    platform_id: str
    line_item: str | None
    at: datetime  # Later, by a second or more, than any earlier claim to this row.


class Group(NamedTuple):
    """A lesson's marks that stand alike."""

    state: str
    refusal: str | None
    was_sent: bool
    students: int
    names: str | None  # One on each line, unless they are sent or waiting.


_NEXT = (
    select(*outbox.c["player_id", "user_id", "changes", "tries", "was_sent"])
    .add_columns(players.c.seat, classes.c.code, *lms_links.c["platform_id", "line_item"])
    .select_from(outbox.join(players).join(classes).join(lms_links))
    .order_by(outbox.c.due_at)
    .limit(1)
)


def new_row(db: Database, seat_key: str, user_id: str) -> Executable:
    """For the transaction that makes a seat."""
    seat = select(players.c.id).filter_by(key=seat_key).scalar_subquery()
    values = {"user_id": user_id, "state": State.NO_MARK, "changes": 0, "tries": 0}
    return db.insert(outbox).values(player_id=seat, **values).on_conflict_do_nothing()


def note_change(player_id: int) -> Executable:
    """For a transaction that may change this seat's mark. It does nothing to other classes."""
    return _due_now(outbox.c.player_id == player_id)


def make_due(class_id: int, *states: State) -> Executable:
    seats = select(players.c.id).filter_by(class_id=class_id)
    return _due_now(outbox.c.player_id.in_(seats) & outbox.c.state.in_(states))


def send_again(db: Database, class_id: int) -> None:
    db.change(make_due(class_id, State.WAITING, State.REFUSED))


def _due_now(these: ColumnElement[bool]) -> Executable:
    fresh = {"state": State.WAITING, "due_at": now(), "tries": 0, "refusal": None}
    return update(outbox).where(these).values(changes=outbox.c.changes + 1, **fresh)


def claim(db: Database) -> Claim | None:
    """The mark that has been due for longest, which no other sender can then take."""
    while True:
        is_free = outbox.c.busy_until <= (at := now())
        is_due = (outbox.c.state == State.WAITING) & (outbox.c.due_at <= at) & is_free
        if not (row := db.first(_NEXT.where(is_due))):
            return None
        own = update(outbox).filter_by(player_id=row.player_id).where(is_due)
        if db.change(own.values(busy_until=at + CLAIMED_FOR)):
            return Claim._make([*row, at])


def settle(
    db: Database, claim: Claim, state: State, refusal: str | None, wait: timedelta = timedelta()
) -> None:
    """Give a claim up, with its outcome. A mark that has changed meanwhile stays due."""
    own = update(outbox).filter_by(player_id=claim.player_id, busy_until=claim.at + CLAIMED_FOR)
    outcome = {"state": state, "refusal": refusal, "tries": claim.tries + 1, "due_at": now() + wait}
    with db.write() as connection:
        connection.execute(own.filter_by(changes=claim.changes).values(outcome))
        was_sent = claim.was_sent or state is State.SENT
        connection.execute(own.values(busy_until=claim.at + _BETWEEN_SCORES, was_sent=was_sent))


def put_off(db: Database, platform_id: str, refusal: str, wait: timedelta) -> None:
    """Keep all that are due to one LMS waiting, so that it does not hold up the others."""
    lessons = select(lms_links.c.class_id).filter_by(platform_id=platform_id)
    seats = select(players.c.id).where(players.c.class_id.in_(lessons))
    due = update(outbox).filter_by(state=State.WAITING).where(outbox.c.due_at <= now())
    db.change(due.where(outbox.c.player_id.in_(seats)).values(due_at=now() + wait, refusal=refusal))


def groups(db: Database, class_id: int) -> list[Group]:
    name = func.coalesce(players.c.real_name, players.c.nickname)
    is_named = outbox.c.state.not_in([State.SENT, State.WAITING])
    names = func.aggregate_strings(case((is_named, name)), "\n")
    alike = outbox.c["state", "refusal", "was_sent"]
    query = select(*alike, func.count(), names).join(players).filter_by(class_id=class_id)
    return [Group(*row) for row in db.all(query.group_by(*alike).order_by(*alike))]


def count_unsent(db: Database, series: int) -> int:
    query = select(func.count()).select_from(outbox.join(players).join(classes))
    return int(db.all(query.where(from_lesson(series), outbox.c.state.in_(UNSENT)))[0][0])
