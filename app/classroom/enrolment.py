"""Making a class, and getting people into it."""

import secrets
from datetime import timedelta
from enum import Enum, auto
from functools import partial

from app.classroom.codes import CLASS_CODE_LENGTH, SEAT_CODE_LENGTH, is_code, new_code
from app.classroom.lesson import Lesson, Pace
from app.classroom.nicknames import nickname
from app.classroom.planning import FULL
from app.store import classes, players
from app.store.classes import Class, fingerprint
from app.store.database import Database
from app.store.players import Player

MAX_STUDENTS = 2000
SEAT_CODE_MINUTES = 60


class Refusal(Enum):
    REHEARSAL = auto()
    CLOSED = auto()
    LOCKED = auto()
    FULL = auto()


class CannotJoinError(Exception):
    def __init__(self, refusal: Refusal) -> None:
        self.refusal = refusal


def create_class(
    db: Database,
    title: str,
    pace: Pace,
    lesson: Lesson = FULL,
    *,
    ask_names: bool = False,
    rehearsal: bool = False,
) -> tuple[Class, str]:
    """Return the class and its teacher's token, which is stored only as a hash."""
    klass = None
    while not klass:
        token = _new_token()
        klass = classes.add(
            db,
            code=new_code(CLASS_CODE_LENGTH),
            teacher_hash=fingerprint(token),
            title=title,
            pace=pace,
            steps=" ".join(lesson.names),
            slide=lesson.slides[0].name,
            ask_names=ask_names,
            rehearsal=rehearsal,
        )
    return klass, token


def find_class(db: Database, code: str) -> Class | None:
    return classes.by_code(db, code) if is_code(code) else None


def replace_teacher_token(db: Database, klass: Class) -> str:
    token = _new_token()
    classes.change(db, klass.id, teacher_hash=fingerprint(token))
    return token


def refusal(klass: Class) -> Refusal | None:
    """Why a newcomer cannot join, if they cannot."""
    if klass.rehearsal:
        return Refusal.REHEARSAL
    if klass.closed:
        return Refusal.CLOSED
    if klass.locked:
        return Refusal.LOCKED
    return None


def join(db: Database, klass: Class, browser: str, real_name: str | None = None) -> Player:
    if reason := refusal(klass):
        raise CannotJoinError(reason)
    return take_seat(db, klass, browser, real_name)


def take_seat(db: Database, klass: Class, browser: str, real_name: str | None = None) -> Player:
    student = players.add_student(
        db,
        browser,
        klass,
        seats=MAX_STUDENTS,
        nickname=partial(nickname, klass.id),
        real_name=real_name,
    )
    if not student:
        raise CannotJoinError(Refusal.FULL)
    return student


def issue_seat_code(db: Database, student: Player) -> str:
    """A code that gives a student their seat back in another browser."""
    code = new_code(SEAT_CODE_LENGTH)
    players.set_seat_code(db, student.id, code, timedelta(minutes=SEAT_CODE_MINUTES))
    return code


def _new_token() -> str:
    return secrets.token_hex(16)
