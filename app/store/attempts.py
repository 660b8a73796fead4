"""Another attempt at the ticket, which takes the place of a hand-in and keeps it."""

from collections.abc import Collection, Sequence

from sqlalchemy import delete, insert, select, update

from app.store.class_results import SEATED, rows_for
from app.store.database import AnyRow, Database
from app.store.tables import answers, earlier_attempts, players, rulings

# Two rows of answers. Each holds the number of an attempt after the first.
HANDED_IN_AS = "attempt"
ALLOWED = "attempt/allowed"

_EARLIER = (
    select(players.c.seat, earlier_attempts)
    .join_from(players, earlier_attempts)
    .where(SEATED)
    .order_by(players.c.seat, earlier_attempts.c.attempt)
)


def replace(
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


def earlier(db: Database, class_id: int, seats: list[int]) -> Sequence[AnyRow]:
    return list(rows_for(db, _EARLIER, class_id, seats))
