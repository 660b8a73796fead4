"""What a class's downloads share: one moment of its data, and a name."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date

from flask import request

from app.store import classes
from app.store.classes import Class
from app.store.database import Database
from app.store.failures import GoneError
from app.web.replies import large_jobs
from app.web.services import db


@contextmanager
def at_one_moment(klass: Class) -> Iterator[tuple[Database, Class]]:
    """Wait for a turn, and hold the class still. A download is then all of it, or refused."""
    with large_jobs.turn(), db().snapshot() as frozen:
        if not (found := classes.by_code(frozen, klass.code)):
            raise GoneError("the class")
        yield frozen, found


def file_name(klass: Class, contents: str = "") -> str:
    """A download's name, with the title cut short because a name holds only 255 bytes."""
    label = "simulated" if klass.rehearsal else ""
    return f"{label} {klass.title[:50]} {readers_day(klass)} {contents}"


def readers_day(klass: Class) -> date:
    """The reader's own date, which their page adds to the link."""
    try:
        return date.fromisoformat(request.args.get("date", ""))
    except ValueError:
        return klass.local_date
