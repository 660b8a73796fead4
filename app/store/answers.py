"""What each player has answered. The store knows a question only by its name."""

from typing import NamedTuple

from sqlalchemy import bindparam, select

from app.store.database import Database
from app.store.tables import answers


class Answer(NamedTuple):
    given: str | None
    is_closed: bool


ANSWER = answers.c["question", "given", "is_closed"]
_MINE = select(*ANSWER).filter_by(player_id=bindparam("player"))
_KEY = list(answers.primary_key)


def of_player(db: Database, player_id: int) -> dict[str, Answer]:
    return {question: Answer(*rest) for question, *rest in db.all(_MINE, player=player_id)}


def give(db: Database, player_id: int, given: dict[str, str]) -> None:
    """Store these answers together. Any that was given or closed before stands."""
    rows = [{"player_id": player_id, "question": name, "given": given[name]} for name in given]
    db.change(db.insert(answers).values(rows).on_conflict_do_nothing())


def change(db: Database, player_id: int, question: str, given: str) -> None:
    """Give or replace an answer, unless the question has been closed."""
    statement = db.insert(answers).values(player_id=player_id, question=question, given=given)
    db.change(
        statement.on_conflict_do_update(
            index_elements=_KEY, set_={"given": given}, where=~answers.c.is_closed
        )
    )
