"""Making a class, and getting people into it."""

import secrets
from datetime import datetime, timedelta
from enum import Enum, auto
from functools import partial
from random import Random

from app.classroom.codes import CLASS_CODE_LENGTH, SEAT_CODE_LENGTH, is_code, new_code
from app.classroom.lesson import Lesson
from app.classroom.nicknames import nickname
from app.classroom.paces import Pace, pace_of
from app.classroom.problem_sets import NEWEST_SET
from app.store import classes, corrections, players
from app.store.classes import Class, fingerprint
from app.store.database import Database
from app.store.players import Details, Player
from app.store.tables import now
from app.translations.languages import ENGLISH, languages

MAX_STUDENTS = 2000
SEAT_CODE_MINUTES = 60


class Refusal(Enum):
    REHEARSAL = auto()
    UNPLUGGED = auto()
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
    lesson: Lesson,
    *,
    token: str,
    language: str = ENGLISH.code,
    address: str | None = None,
    ask_names: bool = False,
    ask_ids: bool = False,
    due_at: datetime | None = None,
    rehearsal: bool = False,
) -> Class | None:
    """Make a class, unless this teacher's token has one. Only the token's hash is stored.

    A rehearsal stays hidden until its students have played.
    """
    klass = None
    while not (klass or classes.by_tokens(db, [token])):
        klass = classes.add(
            db,
            code=new_code(CLASS_CODE_LENGTH),
            teacher_hash=classes.hidden_hash() if rehearsal else fingerprint(token),
            title=title,
            pace=pace.name,
            steps=" ".join(lesson.names),
            problem_set=NEWEST_SET,
            slide=lesson.slides[0].name,
            language=language,
            address=address,
            ask_names=ask_names,
            ask_ids=ask_ids,
            due_at=due_at if pace.is_homework else None,
            rehearsal=rehearsal,
        )
    return klass


def find_class(db: Database, code: str) -> Class | None:
    return classes.by_code(db, code) if is_code(code) else None


def replace_teacher_token(db: Database, klass: Class) -> str:
    token = new_token()
    classes.change(db, klass.id, teacher_hash=fingerprint(token))
    return token


def refusal(klass: Class) -> Refusal | None:
    """Why a newcomer cannot join, if they cannot."""
    if klass.rehearsal:
        return Refusal.REHEARSAL
    if not pace_of(klass).uses_devices:
        return Refusal.UNPLUGGED
    if klass.closed:
        return Refusal.CLOSED
    if klass.locked:
        return Refusal.LOCKED
    return None


def join(
    db: Database, klass: Class, browser: str, details: Details | None = None, replacing: int = 0
) -> Player:
    if reason := refusal(klass):
        raise CannotJoinError(reason)
    return take_seat(db, klass, browser, details, replacing)


def take_seat(
    db: Database, klass: Class, browser: str, details: Details | None = None, replacing: int = 0
) -> Player:
    student = players.add_student(
        db,
        browser,
        klass,
        seats=MAX_STUDENTS,
        nickname=partial(nickname, languages().get(klass.language, ENGLISH), klass.id),
        details=details or Details(),
        replacing=replacing,
    )
    if not student:
        raise CannotJoinError(Refusal.FULL)
    return student


def correct_details(db: Database, student: Player, typed: Details) -> None:
    """Change a student's name or id, as their teacher may, or they themselves before handing in."""
    players.set_details(db, student.id, typed)
    corrections.drop(db, student.id, student.details.updated(typed))


def request_correction(db: Database, klass: Class, student: Player, typed: Details) -> bool:
    """Ask the teacher to change a name or an id. One that is given for the first time is kept.

    Says whether there was anything to ask her.
    """
    kept, wanted = typed.updated(student.details), student.details.updated(typed)
    if kept != student.details:
        players.set_details(db, student.id, kept)
    if wanted == kept:
        corrections.drop(db, student.id)
    else:
        corrections.request(db, klass, student.id, wanted)
    return wanted != kept


def issue_seat_code(db: Database, student: Player, secret: str) -> str:
    """A code that gives a student their seat back in another browser. One that waits is kept."""
    if code := waiting_seat_code(db, student, secret):
        return code
    expires = now() + timedelta(minutes=SEAT_CODE_MINUTES)
    code = _seat_code(student, secret, expires)
    players.set_seat_code(db, student.id, code, expires)
    return code


def waiting_seat_code(db: Database, student: Player, secret: str) -> str | None:
    if not (waiting := players.waiting_seat_code(db, student.id)):
        return None
    stored, expires = waiting
    code = _seat_code(student, secret, expires)
    return code if fingerprint(code) == stored else None


def new_token() -> str:
    return secrets.token_hex(16)


def _seat_code(student: Player, secret: str, expires: datetime) -> str:
    """A code made from a teacher's or student's secret, so that it can be shown again unstored."""
    return new_code(SEAT_CODE_LENGTH, Random(f"{secret}/{student.id}/{expires.isoformat()}"))
