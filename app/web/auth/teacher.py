"""Which classes this browser teaches.

Only the teacher link holds the secret. Opening it notes the secret in the session, which
then admits this browser to the addresses under /class/, so those are safe to project.
All of that needs a private connection.
"""

from flask import abort, request, session, url_for

from app.classroom.enrolment import find_class
from app.classroom.homework import Homework
from app.reading.numbers import read_position
from app.store import classes, players
from app.store.classes import Class, fingerprint
from app.store.players import Details, Player
from app.translations.messages import gettext
from app.web import i18n
from app.web.auth import privacy, visitor
from app.web.services import db, services

MOST_CLASSES = 50  # Browsers silently drop a cookie that grows past 4 KB.
_MARK = 6  # So much of a forgotten link's hash is kept, to know it by.


def taught_classes() -> dict[str, Class]:
    """The classes that this browser has opened as a teacher, by teacher token."""
    privacy.require_private()
    return classes.by_tokens(db(), session.get("teaches", []))


def taught_class(code: str) -> Class:
    """The class, for its teacher. Others cannot even tell whether it exists."""
    privacy.require_private()
    klass = find_class(db(), code)
    if not klass or not token_of(klass):
        abort(
            403,
            gettext(
                "This page is for the class's teacher, and the class may have been deleted. "
                "If you teach it, open your teacher link."
            ),
        )
    services().limits.note_code_in_use(visitor.client(), code)
    i18n.follow(klass)
    return klass


def taught_student(klass: Class) -> Player:
    """The student of that class whose seat the request names."""
    return players.in_seat(db(), klass.id, read_position(request.values.get("seat"))) or abort(404)


def as_seen(details: Details) -> Details:
    """The details, unless the form that decides about them was showing others."""
    if request.form.get("seen", details.digest) != details.digest:
        abort(409, gettext("This student's name or id has changed. Go back, and reload the page."))
    return details


def as_handed_in(work: Homework) -> Homework:
    """The work, unless the form that decides about it was showing an earlier attempt."""
    if request.form.get("attempt", str(work.attempt)) != str(work.attempt):
        abort(409, gettext("This student has handed in again. Go back, and reload the page."))
    return work


def still_open(klass: Class) -> Class:
    """The class, for a request that would change its results."""
    if klass.closed:
        abort(409, gettext("This class is closed, so its results cannot change. Reopen it first."))
    return klass


def token_of(klass: Class) -> str:
    """This browser's teacher token for the class, or empty if it does not teach it."""
    tokens: list[str] = session.get("teaches", []) if privacy.is_private() else []
    return next((token for token in tokens if fingerprint(token) == klass.teacher_hash), "")


def control_page(klass: Class, **arguments: str | None) -> str:
    return url_for("control.index", token=token_of(klass), **arguments)  # type: ignore[arg-type]


def start_teaching(token: str) -> None:
    if was_forgotten(token):
        session["forgot"] = [mark for mark in session["forgot"] if mark != _mark(token)]
    if token not in (tokens := session.get("teaches", [])):
        session["teaches"] = [*tokens, token][-MOST_CLASSES:]


def stop_teaching(klass: Class) -> None:
    token = token_of(klass)
    session["teaches"] = [other for other in session["teaches"] if other != token]
    session.pop("password", None)
    session.pop("projector", None)


def forget(klass: Class) -> None:
    """Stop teaching, and refuse the link if it is merely opened again, as Back would."""
    session["forgot"] = [*session.get("forgot", []), _mark(token_of(klass))][-MOST_CLASSES:]
    stop_teaching(klass)


def was_forgotten(token: str) -> bool:
    return _mark(token) in session.get("forgot", [])


def _mark(token: str) -> str:
    return fingerprint(token)[:_MARK]
