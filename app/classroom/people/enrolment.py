"""Making a class, and getting students into it under names that are safe to project."""

import secrets
from collections.abc import Callable
from datetime import datetime, timedelta
from functools import partial
from random import Random

from app.classroom.model.classes import Class, Pace
from app.classroom.model.lessons import Lesson
from app.classroom.people.codes import CLASS_CODE_LENGTH, SEAT_CODE_LENGTH, is_code, new_code
from app.store import classes, players, seats
from app.store.classes import SECRET_LENGTH, StoredClass, fingerprint
from app.store.database import Database
from app.store.players import Details, Player
from app.store.tables import now
from app.translations import N_
from app.translations.languages import ENGLISH, Language, languages

MAX_STUDENTS = 2000
MAX_LESSONS = 20  # Of one class.
SEAT_CODE_MINUTES = 60
LINK_END_LENGTH = 8  # What a later lesson's teacher token adds to the first's.
FULL = N_("This class is full: it holds %(most)s students. Ask your teacher to start another.")

# Translators: 47 kind words for students' nicknames, with commas between. Choose your own and
# not these. Each must agree with every animal, and make nothing rude with any of them.
_ADJECTIVES = N_(
    "Amber, Bold, Brave, Breezy, Bright, Calm, Cheery, Clever, Cosmic, Crimson, Curious, Daring, "
    "Dazzling, Eager, Electric, Epic, Fearless, Friendly, Gallant, Gentle, Golden, Graceful, "
    "Happy, Honest, Jazzy, Jolly, Keen, Kind, Lively, Loyal, Lucky, Lunar, Merry, Mighty, Nimble, "
    "Noble, Plucky, Polite, Quick, Radiant, Silver, Snowy, Sparkly, Speedy, Stellar, Sunny, Witty"
)
# Translators: 48 animals for students' nicknames, with commas between. Choose your own, and
# none that is an insult or slang in any country.
_ANIMALS = N_(
    "Alpaca, Antelope, Axolotl, Badger, Bison, Cheetah, Condor, Crane, Dolphin, Dragon, Eagle, "
    "Falcon, Finch, Firefly, Flamingo, Gazelle, Gecko, Hedgehog, Heron, Ibis, Jaguar, Kestrel, "
    "Kingfisher, Koala, Lark, Leopard, Lion, Llama, Lynx, Meerkat, Narwhal, Ocelot, Octopus, "
    "Osprey, Otter, Owl, Pelican, Penguin, Puffin, Quokka, Reindeer, Robin, Seahorse, Sparrow, "
    "Tiger, Toucan, Wombat, Zebra"
)
# Translators: The order of the two words in a nickname.
_ORDER = N_("%(adjective)s %(animal)s")


def create_class(
    db: Database, title: str, pace: Pace, lesson: Lesson, *, token: str, **columns: object
) -> Class | None:
    """Make a class, unless this teacher's token has one. Only the token's hash is stored.

    ``columns`` are its language and any other settings. A rehearsal stays hidden until its
    students have played.
    """
    if columns.get("rehearsal"):
        columns["teacher_hash"] = classes.hidden_hash()
    return _create(db, partial(classes.add, db, title=title), pace, lesson, token, columns)


def create_next_lesson(
    db: Database, earlier: Class, pace: Pace, lesson: Lesson, *, token: str, **columns: object
) -> Class | None:
    """Make another lesson for that class. Its token starts as the class's other tokens do."""
    kept: dict[str, object] = {
        "title": earlier.title,
        "language": earlier.language,
        "rehearsal": earlier.rehearsal,
        "ask_names": earlier.ask_names,
        "ask_ids": earlier.ask_ids,
        "link_end": token[SECRET_LENGTH:],
    }
    return _create(db, partial(classes.add_next, db, earlier), pace, lesson, token, kept | columns)


def _create(
    db: Database,
    add: Callable[..., StoredClass | None],
    pace: Pace,
    lesson: Lesson,
    token: str,
    columns: dict[str, object],
) -> Class | None:
    usual = columns_for(pace, lesson) | {"teacher_hash": fingerprint(token)}
    while token not in classes.by_tokens(db, [token]):
        if stored := add(code=new_code(CLASS_CODE_LENGTH), **usual | columns):
            return Class(**vars(stored), lesson=lesson)
    return None


def columns_for(pace: Pace, lesson: Lesson) -> dict[str, object]:
    """What is stored of a lesson that is about to start."""
    return {
        "topic": lesson.topic.name,
        "pace": pace.name,
        "steps": " ".join(lesson.names),
        "checked": " ".join(each.stored for each in lesson.checked),
        "problem_set": len(lesson.topic.problem_sets),
        "slide": lesson.slides[0].name,
    }


def find_class(db: Database, code: str) -> StoredClass | None:
    return classes.by_code(db, code) if is_code(code) else None


def replace_teacher_token(db: Database, klass: StoredClass) -> str:
    """End the teacher links of all of a class's lessons, and give this one's new token."""
    classes.replace_secret(db, klass.series, secret := new_token())
    return secret + klass.link_end


def refusal(klass: Class, *, is_launched: bool = False) -> str | None:
    """The message that says why a newcomer cannot join, if they cannot."""
    if klass.from_lms and not is_launched:
        return N_("This class cannot be joined with a code. Open the activity from your course.")
    if klass.from_lms and klass.times_erased:
        return N_("Your teacher has erased the names in this class, so no more students can join.")
    if klass.rehearsal:
        return N_(
            "This is a rehearsal with simulated students. Ask your teacher for the real code."
        )
    if not klass.pace.uses_devices:
        return N_("This class uses no devices, so there is nothing to join.")
    if klass.closed:
        return N_("This class is closed. Ask your teacher to reopen it.")
    if klass.locked:
        return N_("Joining is locked. Ask your teacher to unlock it.")
    return None


def take_seat(
    db: Database,
    klass: Class,
    browser: str,
    details: Details | None = None,
    replacing: int = 0,
    lms_user: str | None = None,
) -> Player | None:
    """Seat this browser as the student it has been, or under a new name. None if it is full."""
    return seats.add_student(
        db,
        browser,
        klass,
        seats=MAX_STUDENTS,
        nickname=partial(nickname, languages().get(klass.language, ENGLISH), klass.series),
        details=details or Details(),
        replacing=replacing,
        lms_user=lms_user,
    )


def nickname(language: Language, class_id: int, seat: int) -> str:
    """A seat's made-up name. The lists' lengths share no factor, so 47 × 48 seats all differ."""
    adjectives, animals = language.list_of(_ADJECTIVES), language.list_of(_ANIMALS)
    turn = class_id * 389 + seat
    return language.catalogue.gettext(_ORDER) % {
        "adjective": adjectives[turn * 11 % len(adjectives)],
        "animal": animals[turn * 7 % len(animals)],
    }


def correct_details(db: Database, student: Player, typed: Details) -> None:
    """Change a student's name or id, as their teacher may, or they themselves before handing in."""
    players.set_details(db, student.id, typed)
    players.drop_correction(db, student.id, student.details.updated(typed))


def request_correction(db: Database, klass: Class, student: Player, typed: Details) -> bool:
    """Ask the teacher to change a name or an id, and say whether there was anything to ask.

    A name or an id that is given for the first time is stored without asking.
    """
    kept, wanted = typed.updated(student.details), student.details.updated(typed)
    if kept != student.details:
        players.set_details(db, student.id, kept)
    if wanted == kept:
        players.drop_correction(db, student.id)
    else:
        players.request_correction(db, klass, student.id, wanted)
    return wanted != kept


def issue_seat_code(db: Database, student: Player, secret: str) -> str:
    """A code that moves a seat to another browser: the unused one, or else a new one."""
    if code := waiting_seat_code(db, student, secret):
        return code
    expires = now() + timedelta(minutes=SEAT_CODE_MINUTES)
    code = _seat_code(student, secret, expires)
    seats.set_seat_code(db, student.id, code, expires)
    return code


def waiting_seat_code(db: Database, student: Player, secret: str) -> str | None:
    """The student's unused seat code, if it was made with this secret."""
    if not (waiting := seats.waiting_seat_code(db, student.id)):
        return None
    stored, expires = waiting
    code = _seat_code(student, secret, expires)
    return code if fingerprint(code) == stored else None


def new_token() -> str:
    return secrets.token_hex(SECRET_LENGTH // 2)


def _seat_code(student: Player, secret: str, expires: datetime) -> str:
    """A code derived from a secret, so that it can be shown again though only its hash is kept."""
    return new_code(SEAT_CODE_LENGTH, Random(f"{secret}/{student.id}/{expires.isoformat()}"))
