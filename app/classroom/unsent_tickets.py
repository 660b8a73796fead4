"""What a student has typed into the ticket, kept while they change device. It is no hand-in."""

import json

from app.store import answers
from app.store.database import Database
from app.store.players import Player

NAME = "unsent_ticket"  # It is stored as one answer, to no question.


def find(db: Database, student: Player) -> dict[str, str]:
    """What is in each box, by the box's name."""
    stored = answers.of_player(db, student.id).get(NAME)
    return dict(json.loads(stored.given)) if stored and stored.given else {}


def keep(db: Database, student: Player, typed: dict[str, str]) -> None:
    """Store these boxes, beside any others that were kept before."""
    boxes = find(db, student) | typed
    if any(boxes.values()):
        answers.change(db, student.id, NAME, json.dumps(boxes, ensure_ascii=False))
    else:
        discard(db, student)


def discard(db: Database, student: Player) -> None:
    answers.take_back(db, student.id, NAME)
