"""The visitor, as their session names them.

Its owner can read and replay the session cookie, so it holds ids and never a prize or score.
"""

import secrets

from flask import abort, g, request, session

from app.classroom.enrolment import find_class
from app.classroom.participant import Participant
from app.classroom.questions import GUESS, Question
from app.store import classes, players
from app.store.classes import Class, fingerprint
from app.web.guards.throttle import Client
from app.web.language import gettext
from app.web.services import db, services

MOST_CLASSES = 50  # Browsers silently drop a cookie that grows past 4 KB.


def browser_id() -> str:
    if "browser" not in session:
        session["browser"] = secrets.token_hex(16)
        session.permanent = True
    return str(session["browser"])


def client() -> Client:
    return Client(browser_id(), request.remote_addr or "")


def holder() -> str:
    """Whose place a request takes: the browser's if it was ever sent a form, else the address's."""
    return str(session.get("csrf_token", request.remote_addr))


def me() -> Participant:
    if "me" not in g:
        g.me = Participant.find(db(), browser_id(), session.get("class"))
    participant: Participant = g.me
    return participant


def me_afresh() -> Participant:
    """The visitor as they are now, after this request has changed something of theirs."""
    g.pop("me", None)
    return me()


def stored_me() -> Participant:
    """The visitor, with a row of their own. Merely looking at pages stores nothing."""
    if me().player is players.NOBODY:
        services().limits.newcomers.take(client())
        g.me = Participant(db(), players.add(db(), browser_id()), me().student, me().klass)
    return me()


def answer(question: Question, choice: str) -> bool:
    is_given = stored_me().answer(question, choice)
    g.pop("me")  # It holds the answers as they were.
    return is_given


def is_invited_to_guess() -> bool:
    """A guided student is asked by the lesson itself."""
    return (
        not me().place
        and me().may_answer(GUESS)
        and not players.has_seen_evidence(db(), me().player.id)
    )


def remember(name: str, value: object) -> None:
    """Change the session only when needed, since each change sends the cookie again."""
    if session.get(name) != value:
        session[name] = value


def enter_class(code: str) -> None:
    _forget("round", "theory", "followed")
    session["class"] = code


def leave_class() -> None:
    """Become a new visitor, so that the next person finds nothing of this one's."""
    _forget("browser", "class", "round", "guess_at", "theory", "followed")
    browser_id()


def lesson_place() -> str:
    """Where a student belongs. It changes when they should change page."""
    if place := me().place:
        return f"{place.step.name}/{place.slide.task.page if place.slide.task else ''}"
    return "anywhere" if me().in_pool else "outside"


def class_has_moved_on() -> bool:
    return me().place is not None and lesson_place() != session.get("followed")


def taught_classes() -> dict[str, Class]:
    """The classes that this browser has opened as a teacher, by teacher token."""
    return classes.by_tokens(db(), session.get("teaches", []))


def taught_class(code: str) -> Class:
    """The class, for its teacher. Others cannot even tell whether it exists."""
    klass = find_class(db(), code)
    if not klass or not teacher_token(klass):
        abort(
            403,
            gettext(
                "This page is for the class's teacher. If that is you, open your teacher link."
            ),
        )
    services().limits.note_code_in_use(client(), code)
    return klass


def teacher_token(klass: Class) -> str | None:
    tokens: list[str] = session.get("teaches", [])
    return next((token for token in tokens if fingerprint(token) == klass.teacher_hash), None)


def start_teaching(token: str) -> None:
    tokens = session.get("teaches", [])
    if token not in tokens:
        session["teaches"] = [*tokens, token][-MOST_CLASSES:]


def stop_teaching(klass: Class) -> None:
    token = teacher_token(klass)
    session["teaches"] = [other for other in session["teaches"] if other != token]
    _forget("password")


def _forget(*names: str) -> None:
    for name in names:
        session.pop(name, None)
