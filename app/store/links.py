"""Which lesson each activity in an LMS's course opens."""

from collections.abc import Mapping
from secrets import token_hex
from typing import Any, NamedTuple

from sqlalchemy import bindparam, delete, exists, insert, select, update

from app.store import classes as class_store
from app.store import outbox
from app.store.answers import EXPLANATION, has_row
from app.store.classes import HIDDEN, StoredClass
from app.store.database import Database
from app.store.failures import GoneError
from app.store.outbox import State
from app.store.players import IS_STUDENT
from app.store.tables import classes, lms_links, lms_platforms, players


class Link(NamedTuple):
    platform_id: str
    course: str
    link: str
    activity: str
    choices: Mapping[str, str]
    line_item: str | None
    seat_secret: str | None = None


_WITH_LESSON = select(*lms_links.c[Link._fields], classes).join_from(lms_links, classes)
# A course's first lesson, unless its class has been erased or is being deleted.
_FIRST_OF_COURSE = (
    select(classes.c.id, classes.c.title, lms_links.c.seat_secret)
    .join_from(lms_links, classes)
    .where(lms_links.c.course == bindparam("course"), classes.c.first_id.is_(None))
    .where(classes.c.times_erased == 0, ~classes.c.teacher_hash.startswith(HIDDEN))
)


def find(db: Database, link: str) -> tuple[Link, StoredClass] | None:
    if not (row := db.first(_WITH_LESSON.where(lms_links.c.link == link))):
        return None
    if (klass := StoredClass(*row[len(Link._fields) :])).is_hidden:
        raise GoneError("The class is being deleted.")
    return Link(*row[: len(Link._fields)]), klass


def was_deleted(db: Database, link: str) -> bool:
    """Whether it had a lesson, which is gone."""
    return bool(db.first(select(lms_links.c.link).filter_by(link=link, class_id=None)))


def has_another_class(db: Database, activity: str, link: str) -> bool:
    """Whether it was opened before its LMS was given another client id or deployment."""
    others = select(lms_links.c.link).filter_by(activity=activity).where(lms_links.c.link != link)
    return bool(db.first(others))


def lessons_in(db: Database, course: str) -> list[StoredClass]:
    """Those that a new link in this course would follow."""
    first = db.first(_FIRST_OF_COURSE, course=course)
    return class_store.in_series(db, first.id) if first else []


def add(db: Database, link: Link, **values: Any) -> None:
    """Store a lesson for a link, as the next of its course's class or else as a new class.

    Nothing is stored if the link has a lesson by now, or if the lesson's code is taken.
    """
    platform = select(lms_platforms.c.id).filter_by(id=link.platform_id).with_for_update()
    with db.write() as connection:
        if not connection.scalar(platform):  # The lock makes a course's new links take turns.
            raise GoneError("The platform has been removed.")
        if connection.scalar(select(lms_links.c.class_id).filter_by(link=link.link)):
            return
        locked = _FIRST_OF_COURSE.with_for_update(of=classes, key_share=True)
        first = connection.execute(locked, {"course": link.course}).first()
        if first:
            values |= class_store.next_in(connection, first.id) | {"title": first.title}
        else:
            values["link_end"] = ""
        if connection.execute(db.insert_if_new(classes), values).rowcount:
            own = link._replace(seat_secret=first.seat_secret if first else token_hex(16))
            lesson = select(classes.c.id).filter_by(code=values["code"]).scalar_subquery()
            connection.execute(delete(lms_links).filter_by(link=link.link))
            connection.execute(insert(lms_links).values(class_id=lesson, **own._asdict()))


def change(
    db: Database, class_id: int, choices: Mapping[str, str], *, if_unused: bool, **values: Any
) -> None:
    """Give a link's lesson other choices.

    It is still unused if its only seats were removed before they handed in.
    """
    is_used = exists().where(IS_STUDENT, ~players.c.removed | has_row(players.c.id, EXPLANATION))
    with db.write() as connection:
        class_store.lock(connection, class_id)
        if not (if_unused and connection.scalar(select(is_used), {"class_id": class_id})):
            connection.execute(update(classes).filter_by(id=class_id).values(values))
            own = update(lms_links).filter_by(class_id=class_id)
            connection.execute(own.values(choices=choices))


def set_line_item(db: Database, class_id: int, address: str, *, is_new_column: bool) -> None:
    """Send marks to this address from now on. A new column is also owed those that were sent."""
    owed = [State.WAITING, State.REFUSED, *([State.SENT] if is_new_column else [])]
    with db.write() as connection:
        connection.execute(update(lms_links).filter_by(class_id=class_id).values(line_item=address))
        connection.execute(outbox.make_due(class_id, *owed))
