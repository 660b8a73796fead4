"""The topics that a class can have. Each is a folder here, with its templates in one of theirs."""

from app.classroom.model.classes import Class
from app.classroom.model.lessons import Tour
from app.classroom.people.enrolment import find_class
from app.lessons import alarms, doors, luck
from app.store import classes
from app.store.database import Database

TOPICS = {topic.name: topic for topic in (doors.TOPIC, luck.TOPIC, alarms.TOPIC)}
DEFAULT_TOPIC = doors.TOPIC


def with_tours() -> dict[str, Tour]:
    return {name: topic.tour for name, topic in TOPICS.items() if topic.tour}


def class_by_code(db: Database, code: str) -> Class | None:
    stored = find_class(db, code)
    return Class.of(stored, TOPICS) if stored else None


def classes_by_token(db: Database, tokens: list[str]) -> dict[str, Class]:
    """Every lesson of the classes that these teacher tokens open, by its own, newest first."""
    return {token: Class.of(it, TOPICS) for token, it in classes.by_tokens(db, tokens).items()}


def lessons_of(db: Database, klass: Class) -> list[Class]:
    """All of that class's lessons, in order."""
    return [Class.of(it, TOPICS) for it in classes.in_series(db, klass.series)]
