"""Players. A student is a player with a seat in a class.

A player is found by a key made from their browser's id and the class's code, so joining
twice finds the same seat, and two students who share a name or an address stay two.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, fields
from functools import reduce
from typing import Any, NamedTuple

from sqlalchemy import (
    bindparam,
    delete,
    func,
    select,
    union_all,
    update,
)

from app.reading.names import plain_id, plain_name
from app.store import classes as class_store
from app.store import outbox
from app.store.classes import StoredClass, fingerprint
from app.store.database import AnyRow, Database
from app.store.tables import (
    ROUND_STATE,
    classes,
    comparisons,
    corrections,
    now,
    players,
    rounds,
    scores,
    strategy_runs,
)


@dataclass(frozen=True)
class Player:
    id: int
    seat: int = 0  # Meaningful only for a student.
    nickname: str | None = None
    real_name: str | None = None
    student_id: str | None = None
    removed: bool = False
    # Nearly every request wants it, so it comes with a player who is found by their browser.
    latest_round: Sequence[Any] | None = None

    @property
    def known_as(self) -> str:
        """What a student's teacher calls them."""
        return self.real_name or self.student_id or self.nickname or ""

    @property
    def details(self) -> "Details":
        return Details(self.real_name, self.student_id)


class Details(NamedTuple):
    """What a student says of themselves, if their class asks."""

    real_name: str | None = None
    student_id: str | None = None

    def updated(self, newer: "Details") -> "Details":
        """These details, with any that the newer ones give in their place."""
        return Details(*(new or old for old, new in zip(self, newer, strict=True)))

    @property
    def plain(self) -> "Details":
        """Without whatever differs between two people who type the same ones."""
        return Details(plain_name(self.real_name or ""), plain_id(self.student_id or ""))

    def may_be(self, other: "Details") -> bool:
        """Whether they share a name or an id, and differ in neither."""
        pairs = [pair for pair in zip(self.plain, other.plain, strict=True) if all(pair)]
        return bool(pairs) and all(one == two for one, two in pairs)

    @property
    def digest(self) -> str:
        """A hash that a teacher's form sends back, to say which details it was showing."""
        return fingerprint(f"{self.real_name}\n{self.student_id}")[:16]


NOBODY = Player(id=0)  # A visitor who has not yet done anything worth storing.

COLUMNS = [players.c[field.name] for field in fields(Player) if field.name in players.c]
BY_KEY = select(*COLUMNS).where(players.c.key == bindparam("key"))
_LAST_NUMBER = (
    select(func.max(rounds.c.number)).filter_by(player_id=players.c.id).correlate(players)
)
_WITH_ROUND = BY_KEY.add_columns(*ROUND_STATE).outerjoin_from(
    players,
    rounds,
    (rounds.c.player_id == players.c.id) & (rounds.c.number == _LAST_NUMBER.scalar_subquery()),
)
_WITH_CLASS = _WITH_ROUND.add_columns(classes).join_from(players, classes)
_CLASS_STARTS = len(COLUMNS) + len(ROUND_STATE)
IS_STUDENT = (players.c.class_id == bindparam("class_id")) & players.c.seat.is_not(None)
_STUDENTS = select(*COLUMNS).where(IS_STUDENT).order_by(players.c.seat)
_EVIDENCE = union_all(
    *(
        select(table.c.player_id).filter_by(player_id=bindparam("player"))
        for table in (scores, strategy_runs, comparisons)
    )
).limit(1)


def seat_key(browser: str, code: str) -> str:
    return f"{browser}:{code}"


def asked_for(details: Details, klass: StoredClass) -> dict[str, str]:
    """The columns for those that are given and that the class still asks for, with plain forms."""
    values: dict[str, str] = {}
    if (klass.ask_names or klass.knows_lms_ids) and (name := details.real_name):
        values |= {"real_name": name, "plain_name": plain_name(name)}
    if klass.ask_ids and (typed := details.student_id):
        values |= {"student_id": typed, "plain_id": plain_id(typed)}
    return values


def _with_round(row: AnyRow) -> Player:
    own, state = row[: len(COLUMNS)], row[len(COLUMNS) : _CLASS_STARTS]
    values: tuple[Any, ...] = (*own, state if state[0] else None)
    return Player(*values)


def find(db: Database, browser: str) -> Player:
    row = db.first(_WITH_ROUND, key=browser)
    return _with_round(row) if row else NOBODY


def add(db: Database, browser: str) -> Player:
    db.change(db.insert_if_new(players), key=browser)
    return find(db, browser)


def find_screen(db: Database, klass: StoredClass) -> Player:
    """A class's big screen: a player with no seat, who owns what the teacher plays and types."""
    return find(db, seat_key("screen", klass.code))


def add_screen(db: Database, klass: StoredClass) -> Player:
    db.change(db.insert_if_new(players), key=seat_key("screen", klass.code), class_id=klass.id)
    return find_screen(db, klass)


def has_seen_evidence(db: Database, player_id: int) -> bool:
    """Whether they have finished a round or run any strategies."""
    return db.first(_EVIDENCE, player=player_id) is not None


def find_student(db: Database, browser: str, code: str) -> tuple[Player, StoredClass] | None:
    row = db.first(_WITH_CLASS, key=seat_key(browser, code))
    if not row or (klass := StoredClass(*row[_CLASS_STARTS:])).is_hidden:
        return None
    return _with_round(row), klass


def details_of(seats: Iterable[Player]) -> Details:
    """The last name and the last id that one student has given in these lessons."""
    return reduce(Details.updated, (seat.details for seat in seats), Details())


def students(db: Database, class_id: int) -> list[Player]:
    return [Player(*row) for row in db.all(_STUDENTS, class_id=class_id)]


def in_pool(db: Database, class_id: int) -> list[Player]:
    return [student for student in students(db, class_id) if not student.removed]


def in_seat(db: Database, class_id: int, seat: int) -> Player | None:
    row = db.first(select(*COLUMNS).filter_by(class_id=class_id, seat=seat))
    return Player(*row) if row else None


def set_removed(db: Database, player_id: int, removed: bool) -> None:
    with db.write() as connection:
        connection.execute(update(players).filter_by(id=player_id).values(removed=removed))
        connection.execute(outbox.note_change(player_id))


def set_details(db: Database, player_id: int, details: Details) -> None:
    """Change those that are given. One that the class has stopped asking for is kept."""
    with db.write() as connection:
        class_id = connection.scalar(select(players.c.class_id).filter_by(id=player_id))
        if given := asked_for(details, class_store.lock(connection, class_id or 0)):
            connection.execute(update(players).filter_by(id=player_id).values(given))


def request_correction(db: Database, klass: StoredClass, player_id: int, wanted: Details) -> None:
    """Keep the details that a student asks for until the teacher answers. The last ones stand."""
    values = wanted._asdict() | {"played_at": now()}
    statement = db.insert(corrections).values(player_id=player_id, **values)
    statement = statement.on_conflict_do_update(index_elements=["player_id"], set_=values)
    with class_store.unless_erased(db, klass) as connection:
        connection.execute(statement)


def requested_correction(db: Database, player_id: int) -> Details | None:
    row = db.first(select(*corrections.c["real_name", "student_id"]).filter_by(player_id=player_id))
    return Details(*row) if row else None


def drop_correction(db: Database, player_id: int, wanted: Details | None = None) -> None:
    """Remove a student's request, or only a request for those details."""
    only = wanted._asdict() if wanted else {}
    db.change(delete(corrections).filter_by(player_id=player_id, **only))
