"""The visitor, as their session names them.

Its owner can read and replay the session cookie, so it holds ids and never a prize or score.
"""

import secrets
from collections.abc import Sequence
from typing import cast

from flask import g, request, session

from app.classroom.people.codes import is_code
from app.classroom.people.participant import Participant, SeatStatus
from app.lessons import TOPICS
from app.lessons.doors.questions import GUESS
from app.store import players, seats
from app.store.classes import StoredClass
from app.web import i18n
from app.web.limits.rates import Client
from app.web.services import db, services

_LONGEST_IDENTITY = 40


def browser_id() -> str:
    if not (browser := session.get("browser")):
        session["browser"] = browser = secrets.token_hex(16)
        session.permanent = True
    return str(browser)


def seat_holder() -> str:
    """What their seats are kept under: the browser's id, unless an LMS has said who they are."""
    return str(session.get("holder") or browser_id())


def client() -> Client:
    return Client(browser_id(), request.remote_addr or "")


def limit_key() -> str:
    """The key for a request's slot: the session's CSRF token, or else its IP address."""
    return str(session.get("csrf_token", request.remote_addr))


def me() -> Participant:
    if not (found := g.get("me")):
        g.me = found = _in_lesson(session.get("class"))
        if found.klass:
            i18n.follow(found.klass)
    return cast(Participant, found)


def me_afresh() -> Participant:
    """The visitor as they are now, after this request has changed something of theirs."""
    g.pop("me", None)
    return me()


def identity() -> str:
    """The identity that pages carry. It needs the database only for someone in a class."""
    return me().identity if "class" in session else SeatStatus.ALONE


def named() -> str:
    """The identity that the request's page was made for, if it says."""
    sent = request.values if request.method == "POST" else request.args
    return sent.get("as", "")[:_LONGEST_IDENTITY]


def stored_me() -> Participant:
    """The visitor, with a row of their own. Merely looking at pages stores nothing."""
    found = me()
    if found.player is players.NOBODY:
        services().limits.newcomers.take(client())
        found.player = players.add(db(), browser_id())
    return found


def is_invited_to_guess() -> bool:
    """Whether to ask a lone newcomer's guess. A student is asked by the lesson itself."""
    return (
        not me().in_pool
        and me().may_answer(GUESS)
        and not players.has_seen_evidence(db(), me().player.id)
    )


def remember(name: str, value: object) -> None:
    """Change the session only when needed, since each change sends the cookie again."""
    if session.get(name) != value:
        session[name] = value


def series() -> int | None:
    """The class that this browser is in, even if its present lesson has been deleted."""
    return klass.series if (klass := me().klass) else session.get("series")


def my_lessons() -> list[Participant]:
    """The visitor, in each of their class's lessons that this browser has joined."""
    held = seats.held_by(db(), seat_holder(), found) if (found := series()) else {}
    return [me() if code == session["class"] else _in_lesson(code) for code in held]


def enter_class(
    klass: StoredClass, held: Sequence[str], *, is_new_here: bool = False, holder: str = ""
) -> None:
    """Name this lesson in the session. ``held`` has the codes of all that the browser has joined.

    ``is_new_here`` says that the seat has just been given to someone else than before.
    A seat that an LMS gave is its ``holder``'s, and not this browser's.
    """
    i18n.hand_over(to_someone_else=is_new_here and "class" in session)
    _forget("series", "newest", "holder")
    if holder:
        session["holder"], session.permanent = holder, True
    _open_lesson(klass.code)
    if len(held) > 1:
        session.update(series=klass.series, newest=held[-1])
    session["class_language"] = klass.language
    g.pop("me", None)


def place_in_series() -> dict[str, bool]:
    """For a page's links to a student's other lessons, without asking the database."""
    is_earlier = session.get("newest") not in (None, session.get("class"))
    return {"has_other_lessons": "series" in session, "is_earlier_lesson": is_earlier}


def turn_to(identity: str, *, for_good: bool) -> None:
    """Act in the lesson that a page was made for, if it is another of this student's."""
    code = identity.partition("-")[0]
    if "series" not in session or code == session["class"] or not is_code(code):
        return
    there = _in_lesson(code)
    if there.klass and there.klass.series == session["series"]:
        g.me = there
        i18n.follow(there.klass)
        if for_good:
            _open_lesson(code)


def _open_lesson(code: str) -> None:
    _forget("theory", "followed")
    session.update({"class": code, "round": 1})


def _in_lesson(code: str | None) -> Participant:
    return Participant(db(), browser_id(), code, TOPICS, session.get("holder"))


def note_class_language() -> None:
    """Keep the class's language in the session, for when the class has not been read."""
    if "class" in session and (klass := me().klass):
        remember("class_language", klass.language)


def leave_class() -> None:
    """Give up this seat in every lesson, so that nobody else can take it. Other classes' stay."""
    if found := series():
        seats.release(db(), browser_id(), found)
    _forget("class", "series", "newest", "round", "guess_at", "theory", "followed")
    _forget("language", "class_language", "holder")


def class_has_moved_on() -> bool:
    found = me()
    return bool(found.position) and found.destination != session.get("followed")


def _forget(*names: str) -> None:
    for name in names:
        session.pop(name, None)
