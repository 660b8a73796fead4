"""Each seat's hand-in: when it came, its earlier attempts, and the teacher's decisions on it."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from datetime import datetime
from functools import cache
from typing import Any, NamedTuple

from sqlalchemy import Executable, delete, exists, func, insert, or_, select, update

from app.store.class_results import IN_POOL, SEATED, rows_for
from app.store.classes import StoredClass, unless_erased
from app.store.database import AnyRow, Database
from app.store.measures import Measure
from app.store.tables import answers, earlier_attempts, now, players, rulings

_POINTS = select(rulings.c.points).filter_by(player_id=players.c.id).scalar_subquery()
_MARKED = (
    select(players.c.id).join(table).where(IN_POOL, table.c.points.is_not(None)).correlate(None)
    for table in (rulings, earlier_attempts)
)

POINTS = Measure(func.coalesce(_POINTS, -1))  # For a seat's explanation, or -1 until it is marked.
ANY_POINTS = Measure(or_(*map(exists, _MARKED)))  # The same for every seat of a class.


class Record(NamedTuple):
    handed_in_at: datetime | None = None
    identified: dict[str, Any] | None = None
    chosen_at: datetime | None = None
    chosen_over: list[int] | None = None


def by_seat(db: Database, class_id: int, seats: list[int], question: str) -> dict[int, Record]:
    """Each seat's record. It has handed in once it has answered this question."""
    rows = rows_for(db, _records(question), class_id, seats)
    return defaultdict(Record, {seat: Record(*rest) for seat, *rest in rows})


def decide(db: Database, player_id: int, **ruled: Any) -> None:
    """Change these parts of a seat's ruling, and leave the others."""
    db.change(_change(db, player_id, ruled))


def identify(db: Database, klass: StoredClass, player_id: int, identified: dict[str, Any]) -> None:
    """Store whose a seat is. That holds names, so an erasure that has overtaken it wins."""
    with unless_erased(db, klass) as connection:
        connection.execute(_change(db, player_id, {"identified": identified}))


def _change(db: Database, player_id: int, ruled: dict[str, Any]) -> Executable:
    ruled = ruled | {"played_at": now()}
    statement = db.insert(rulings).values(player_id=player_id, **ruled)
    return statement.on_conflict_do_update(index_elements=[rulings.c.player_id], set_=ruled)


@cache
def _records(question: str) -> Executable:
    is_answer = (answers.c.player_id == players.c.id) & (answers.c.question == question)
    ruled = rulings.c["identified", "chosen_at", "chosen_over"]
    found = select(players.c.seat, answers.c.played_at, *ruled).where(SEATED)
    return found.select_from(players.outerjoin(answers, is_answer).outerjoin(rulings))


# Two rows of answers. Each holds the number of an attempt after the first.
HANDED_IN_AS = "attempt"
ALLOWED = "attempt/allowed"

_EARLIER = (
    select(players.c.seat, earlier_attempts)
    .join_from(players, earlier_attempts)
    .where(SEATED)
    .order_by(players.c.seat, earlier_attempts.c.attempt)
)


def replace_attempt(
    db: Database,
    player_id: int,
    attempt: int,
    given: dict[str, str],
    *,
    own_words: str,
    dropping: Collection[str],
) -> None:
    """Make these the answers that count, if this attempt is allowed and has not been used.

    The old answers are kept with their points. The rows named in ``dropping`` were about them.
    """
    mine = delete(answers).filter_by(player_id=player_id)
    with db.write() as connection:
        if not connection.execute(mine.filter_by(question=ALLOWED, given=str(attempt))).rowcount:
            return
        found = select(answers).filter_by(player_id=player_id).where(answers.c.question.in_(given))
        # Locked, so that words which are being erased are not copied.
        old = {row.question: row for row in connection.execute(found.with_for_update())}
        words = old.pop(own_words)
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
        new = given | {HANDED_IN_AS: str(attempt)}
        connection.execute(mine.where(answers.c.question.in_([*new, *dropping])))
        rows = [{"player_id": player_id, "question": name, "given": new[name]} for name in new]
        connection.execute(insert(answers), rows)


def replaced_attempts(db: Database, class_id: int, seats: list[int]) -> Sequence[AnyRow]:
    return list(rows_for(db, _EARLIER, class_id, seats))
