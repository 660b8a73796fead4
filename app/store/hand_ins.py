"""Each seat's hand-in: when it came, its earlier attempts, and the teacher's decisions on it."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import datetime
from functools import cache
from typing import Any, NamedTuple

from sqlalchemy import Executable, delete, exists, insert, or_, select, update

from app.store import outbox
from app.store.answers import ALLOWED, ATTEMPT, EXPLANATION, ON_SCREEN, giving, has_row
from app.store.class_results import IN_POOL, IN_SEATS
from app.store.classes import StoredClass, from_lesson, unless_erased
from app.store.database import AnyRow, Database
from app.store.measures import Done, Measure
from app.store.tables import answers, classes, corrections, earlier_attempts, now, players, rulings

_words = answers.alias()  # So that a measure can still have its own subquery on answers.
_IS_EXPLANATION = (_words.c.player_id == players.c.id) & (_words.c.question == EXPLANATION)
_MARKED = [
    select(players.c.id).join(table).where(IN_POOL, table.c.points.is_not(None)).correlate(None)
    for table in (rulings, earlier_attempts)
]
_RECORD = (
    _words.c.played_at,
    or_(*map(exists, _MARKED)),
    *rulings.c["points", "chosen_at", "chosen_over"],
    *corrections.c["real_name", "student_id"],
)


class Record(NamedTuple):
    """What is stored about a seat, apart from its answers."""

    done: Done
    handed_in_at: datetime | None = None
    class_has_points: bool = False  # The teacher has marked somebody's explanation.
    points: int | None = None  # For this seat's explanation.
    chosen_at: datetime | None = None
    chosen_over: list[int] | None = None
    # The correction that the student has asked for.
    wanted_name: str | None = None
    wanted_id: str | None = None


def records(
    db: Database, class_id: int, seats: list[int], measures: Iterable[Measure]
) -> dict[int, Record]:
    """Each seat's record, with these measures. One that has just been deleted has done nothing."""
    wanted = tuple(dict.fromkeys(measures))
    found: dict[int, Record] = defaultdict(lambda: Record(dict.fromkeys(wanted, 0)))
    for seat, *row in db.all(_records(wanted), class_id=class_id, seats=seats):
        found[seat] = Record(dict(zip(wanted, row, strict=False)), *row[len(wanted) :])
    return found


@cache
def _records(wanted: tuple[Measure, ...]) -> Executable:
    counts = (measure.expression for measure in wanted)
    joined = players.outerjoin(_words, _IS_EXPLANATION).outerjoin(rulings).outerjoin(corrections)
    return select(players.c.seat, *counts, *_RECORD).select_from(joined).where(IN_SEATS)


class Explanation(NamedTuple):
    text: str
    points: int | None
    is_on_screen: bool


def explanations(db: Database, class_id: int, *, on_screen: bool = False) -> dict[int, Explanation]:
    """The explanations that have not been erased, by seat: all, or those on the big screen."""
    is_on_screen = has_row(players.c.id, ON_SCREEN)
    query = (
        select(players.c.seat, _words.c.given, rulings.c.points, is_on_screen)
        .select_from(players.join(_words, _IS_EXPLANATION).outerjoin(rulings))
        .where(IN_POOL, _words.c.given != "")
        .order_by(players.c.seat)
    )
    rows = db.all(query.where(is_on_screen) if on_screen else query, class_id=class_id)
    return {seat: Explanation(*rest) for seat, *rest in rows}


def decide(db: Database, player_id: int, **ruled: Any) -> None:
    """Change these of the teacher's decisions about a seat, and leave the others."""
    with db.write() as connection:
        connection.execute(_change(db, player_id, ruled))
        if "points" in ruled:
            connection.execute(outbox.note_change(player_id))


class Identified(NamedTuple):
    """A decision about which listed student a seat belongs to. It is empty if it was undone."""

    player_id: int
    seat: int
    ruling: dict[str, Any]


def identified_in(db: Database, series: int) -> list[Identified]:
    """Those of all of a class's lessons, the last lesson's first."""
    query = select(players.c.id, players.c.seat, rulings.c.identified).join(rulings).join(classes)
    rows = db.all(query.where(from_lesson(series)).order_by(classes.c.id.desc()))
    return [Identified(*row) for row in rows if row.identified is not None]


def identify(
    db: Database,
    klass: StoredClass,
    player_id: int,
    ruling: dict[str, Any],
    in_place_of: Sequence[int] = (),
) -> None:
    """Store such a decision, and drop those players', unless the names have just been erased."""
    replaced = update(rulings).where(rulings.c.player_id.in_(in_place_of))
    with unless_erased(db, klass) as connection:
        connection.execute(replaced.values(identified=None))
        connection.execute(_change(db, player_id, {"identified": ruling}))


def _change(db: Database, player_id: int, ruled: dict[str, Any]) -> Executable:
    ruled = ruled | {"played_at": now()}
    statement = db.insert(rulings).values(player_id=player_id, **ruled)
    return statement.on_conflict_do_update(index_elements=[rulings.c.player_id], set_=ruled)


def add_first_attempt(db: Database, player_id: int, given: dict[str, str]) -> None:
    """Store these answers together, unless the student has handed in already."""
    statement = giving(db, player_id, given).execution_options(preserve_rowcount=True)
    with db.write() as connection:
        if connection.execute(statement).rowcount:
            connection.execute(outbox.note_change(player_id))


def replace_attempt(db: Database, player_id: int, attempt: int, given: dict[str, str]) -> None:
    """Make these the answers that count, if this attempt is allowed and has not been used.

    The old answers are kept with their points, and the old explanation leaves the big screen.
    """
    mine = delete(answers).filter_by(player_id=player_id)
    with db.write() as connection:
        if not connection.execute(mine.filter_by(question=ALLOWED, given=str(attempt))).rowcount:
            return
        found = select(answers).filter_by(player_id=player_id).where(answers.c.question.in_(given))
        # Locked, so that words which are being erased are not copied.
        old = {row.question: row for row in connection.execute(found.with_for_update())}
        words = old.pop(EXPLANATION)
        connection.execute(
            insert(earlier_attempts).values(
                player_id=player_id,
                attempt=attempt - 1,
                given={question: row.given for question, row in old.items()},
                explanation=words.given,
                points=select(rulings.c.points).filter_by(player_id=player_id).scalar_subquery(),
                played_at=words.played_at,
            )
        )
        connection.execute(update(rulings).filter_by(player_id=player_id).values(points=None))
        new = given | {ATTEMPT: str(attempt)}
        connection.execute(mine.where(answers.c.question.in_([*new, ON_SCREEN])))
        rows = [{"player_id": player_id, "question": name, "given": new[name]} for name in new]
        connection.execute(insert(answers), rows)
        connection.execute(outbox.note_change(player_id))


def replaced_attempts(db: Database, class_id: int, seats: list[int]) -> Sequence[AnyRow]:
    query = select(players.c.seat, earlier_attempts).join_from(players, earlier_attempts)
    query = query.where(IN_SEATS).order_by(players.c.seat, earlier_attempts.c.attempt)
    return db.all(query, class_id=class_id, seats=seats)
