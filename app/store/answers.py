"""What each player has answered. Each answer is a row under its question's name."""

from functools import cache
from typing import NamedTuple

from sqlalchemy import (
    ColumnElement,
    Executable,
    bindparam,
    delete,
    exists,
    literal,
    select,
    true,
    update,
)

from app.store.database import Database, Insert
from app.store.tables import answers, now, players

# These names are kept for the state of a student's exit ticket.
EXPLANATION = "explanation"  # Whoever has given it has handed in. Erasing names empties it.
ATTEMPT = "attempt"  # The number of the attempt that was handed in, if it is not the first.
ALLOWED = "attempt/allowed"  # The number of a further attempt that the teacher has allowed.
ON_SCREEN = "explanation/on_screen"  # The teacher has chosen it for the big screen.
UNSENT = "unsent_ticket"  # What was typed before a change of device, as JSON.


class Answer(NamedTuple):
    given: str | None
    is_closed: bool


_MINE = select(*answers.c["question", "given", "is_closed"]).filter_by(
    player_id=bindparam("player")
)
_KEY = list(answers.primary_key)
_CLOSED_COLUMNS = ["player_id", "question", "is_closed", "played_at"]
_SHOWN = "shown/"  # Before a question's name, in a row that has no answer.


def of_player(db: Database, player_id: int) -> dict[str, Answer]:
    return {question: Answer(*rest) for question, *rest in db.all(_MINE, player=player_id)}


def give(db: Database, player_id: int, given: dict[str, str]) -> None:
    """Store these answers together. Any that was given or closed before stands."""
    db.change(giving(db, player_id, given))


def giving(db: Database, player_id: int, given: dict[str, str]) -> Executable:
    """The statement that ``give`` runs, for a transaction that does more."""
    rows = [{"player_id": player_id, "question": name, "given": given[name]} for name in given]
    return db.insert(answers).values(rows).on_conflict_do_nothing()


def change(db: Database, player_id: int, question: str, given: str) -> None:
    """Give or replace an answer, unless the question has been closed."""
    db.change(_changing(db.insert), player_id=player_id, question=question, given=given)


@cache
def _changing(insert: Insert) -> Executable:
    new = insert(answers)
    newer = {"given": new.excluded.given}
    return new.on_conflict_do_update(index_elements=_KEY, set_=newer, where=~answers.c.is_closed)


def extend(db: Database, player_id: int, question: str, so_far: str, more: str) -> None:
    """Add to the end of an answer, unless it has changed since it was ``so_far``."""
    row = {"player_id": player_id, "question": question, "given": so_far + more}
    db.change(_extending(db.insert), so_far=so_far, **row)


@cache
def _extending(insert: Insert) -> Executable:
    new = insert(answers)
    longer = {"given": new.excluded.given, "played_at": new.excluded.played_at}
    is_same = answers.c.given == bindparam("so_far")
    return new.on_conflict_do_update(index_elements=_KEY, set_=longer, where=is_same)


def take_back(db: Database, player_id: int, question: str) -> None:
    db.change(delete(answers).filter_by(player_id=player_id, question=question))


def close(db: Database, class_id: int, question: str) -> None:
    """End a vote for everyone who is in the class now, whether or not they have answered."""
    present = select(players.c.id, literal(question), true(), literal(now()))
    statement = db.insert(answers).from_select(
        _CLOSED_COLUMNS, present.where(players.c.class_id == class_id)
    )
    db.change(
        statement.on_conflict_do_update(
            index_elements=_KEY, set_={"is_closed": True}, where=~answers.c.is_closed
        )
    )


def close_those_given(db: Database, class_id: int) -> None:
    db.change(update(answers).where(_in_class(class_id)).values(is_closed=True))


def note_shown(db: Database, class_id: int, question: str) -> None:
    """Note who has had the chance to answer a question, and has not."""
    silent = select(players.c.id, literal(_SHOWN + question), true(), literal(now())).where(
        players.c.class_id == class_id, ~players.c.removed, ~has_row(players.c.id, question)
    )
    statement = db.insert(answers).from_select(_CLOSED_COLUMNS, silent)
    db.change(statement.on_conflict_do_nothing())


def reopen_for_the_unasked(db: Database, class_id: int, question: str) -> None:
    """Undo ``close`` for those who were never shown it, or for all if nobody has answered."""
    given = select(answers.c.given).where(_in_class(class_id), answers.c.question == question)
    has_answers = given.where(answers.c.given.is_not(None)).correlate(None).exists()
    was_asked = has_row(answers.c.player_id, _SHOWN + question) & has_answers
    db.change(delete(answers).where(_silent(class_id, question), ~was_asked))


def reopen_for_the_silent(db: Database, class_id: int, question: str) -> None:
    db.change(delete(answers).where(_silent(class_id, question)))


def _silent(class_id: int, question: str) -> ColumnElement[bool]:
    """The votes that were closed unanswered, but not of those who have handed in."""
    unanswered = (answers.c.question == question) & answers.c.given.is_(None)
    return _in_class(class_id) & unanswered & ~has_row(answers.c.player_id, EXPLANATION)


def has_row(player_id: ColumnElement[int], question: str) -> ColumnElement[bool]:
    other = answers.alias()
    return exists().where(other.c.player_id == player_id, other.c.question == question)


def _in_class(class_id: int) -> ColumnElement[bool]:
    return answers.c.player_id.in_(select(players.c.id).filter_by(class_id=class_id))
