"""Who may open a class's teacher pages and its projector.

Only the teacher link holds the secret, which is the same for all of a class's lessons. Opening
it notes the secret in the session, which then admits this browser to the addresses under /class/,
so those are safe to project.
All of that needs a private connection, because anyone on a Wi-Fi can read plain HTTP.

An LMS's instructor has no link. A launch notes her class in the session, for some hours.

The projector link may cross a plain network, so it opens nothing else. Its key is made from the
teacher link's hash, so it needs no storing, and a new teacher link ends it.
"""

import hmac
import re
from time import time
from typing import Any

from flask import abort, current_app, g, make_response, render_template, request, session, url_for

from app import network
from app.classroom.marks.homework import Homework
from app.classroom.model.classes import Class
from app.lessons import TOPICS, class_by_code, classes_by_token
from app.reading.numbers import read_position
from app.store import classes, players
from app.store.classes import SECRET_LENGTH, fingerprint
from app.store.players import Details, Player
from app.translations import N_
from app.translations.messages import gettext
from app.web import i18n
from app.web.auth import visitor
from app.web.services import db, services

MOST_CLASSES = 50  # Browsers silently drop a cookie that grows past 4 KB.
INSTRUCTING_HOURS = 12  # After that, her LMS must say again that she teaches the course.
_MOST_COURSES = 10
_NOT_TEACHER = N_(
    "This page is for the class's teacher, and the class may have been deleted. "
    "If you teach it, open your teacher link."
)
_NOT_INSTRUCTOR = N_(
    "This page is for the class's teacher. If you teach it, open the activity again from your "
    "course, or open your teacher link."
)
_KEY_LENGTH = 12  # Of a projector link. Short enough to type on a smart board.
_PROXY_HEADERS = ("Forwarded", "Via", "X-Forwarded-For", "X-Forwarded-Proto", "X-Real-IP")
_ADDRESS = re.compile(r"\[|[\d.]+(:|$)")


def taught_classes() -> dict[str, Class]:
    """The lessons that this browser teaches, by their control pages' addresses, newest first."""
    require_private()
    taught = classes_by_token(db(), session.get("teaches", []))
    found = {url_for("control.index", token=token): klass for token, klass in taught.items()}
    if instructed := _instructed():
        launched = (Class.of(it, TOPICS) for it in classes.in_series(db(), *instructed))
        found |= {control_page(klass): klass for klass in launched}
    return dict(sorted(found.items(), key=lambda it: -it[1].id))


def taught_class(code: str) -> Class:
    """The class, for its teacher. Others cannot even tell whether it exists."""
    require_private()
    klass = class_by_code(db(), code)
    if not klass or not _teaches(klass):
        advice = _NOT_INSTRUCTOR if "launched" in session else _NOT_TEACHER
        abort(403, gettext(advice))
    services().limits.note_code_in_use(visitor.client(), code)
    i18n.follow(klass)
    return klass


def taught_student(klass: Class) -> Player:
    """The student of that class whose seat the request names."""
    return players.in_seat(db(), klass.id, read_position(request.values.get("seat"))) or abort(404)


def as_seen(details: Details) -> Details:
    """The details, or 409 if the teacher's form was showing others."""
    if request.form.get("seen", details.digest) != details.digest:
        abort(409, gettext("This student's name or id has changed. Go back, and reload the page."))
    return details


def as_handed_in(work: Homework) -> Homework:
    """The work, or 409 if the teacher's form was showing an earlier attempt."""
    if request.form.get("attempt", str(work.attempt)) != str(work.attempt):
        abort(409, gettext("This student has handed in again. Go back, and reload the page."))
    return work


def still_open(klass: Class) -> Class:
    """The class, or 409 if it is closed. For a request that would change its results."""
    if klass.closed:
        abort(409, gettext("This class is closed, so its results cannot change. Reopen it first."))
    return klass


def token_of(klass: Class) -> str:
    """This browser's teacher token for the lesson, or empty if it does not teach the class."""
    secrets: list[str] = session.get("teaches", []) if is_private() else []
    tokens = (secret + klass.link_end for secret in secrets)
    return next((token for token in tokens if fingerprint(token) == klass.teacher_hash), "")


def secret_of(klass: Class) -> str:
    return token_of(klass)[:SECRET_LENGTH]


def control_page(klass: Class, **arguments: Any) -> str:
    if token := token_of(klass):
        return url_for("control.index", token=token, **arguments)
    return url_for("control.by_code", code=klass.code, **arguments)


def admit_instructor(klass: Class) -> None:
    until = int(time()) + 3600 * INSTRUCTING_HOURS
    session["instructs"] = [*_instructs_but(klass), [klass.series, until]][-_MOST_COURSES:]
    session.permanent = True


def dismiss_instructor(klass: Class) -> None:
    if "instructs" in session:
        session["instructs"] = _instructs_but(klass)


def has_any_class() -> bool:
    """Whether the session names a class to teach or project, without checking that it may."""
    return any(map(session.get, ("teaches", "instructs", "projector")))


def _instructs_but(klass: Class) -> list[list[int]]:
    return [each for each in session.get("instructs", []) if each[0] != klass.series]


def _instructed() -> list[int]:
    return [series for series, until in session.get("instructs", []) if time() < until]


def _teaches(klass: Class) -> bool:
    return bool(token_of(klass)) or (klass.from_lms and klass.series in _instructed())


def start_teaching(token: str) -> None:
    if was_forgotten(token):
        session["forgot"] = [each for each in session["forgot"] if each != _short_hash(token)]
    if (secret := token[:SECRET_LENGTH]) not in (secrets := session.get("teaches", [])):
        session["teaches"] = [*secrets, secret][-MOST_CLASSES:]


def stop_teaching(klass: Class) -> None:
    secret = secret_of(klass)
    session["teaches"] = [other for other in session.get("teaches", []) if other != secret]
    dismiss_instructor(klass)
    session.pop("password", None)
    session.pop("projector", None)


def forget(klass: Class) -> None:
    """Stop teaching, and refuse the link if it is merely opened again, as Back would."""
    if token := token_of(klass):
        session["forgot"] = [*session.get("forgot", []), _short_hash(token)][-MOST_CLASSES:]
    stop_teaching(klass)


def was_forgotten(token: str) -> bool:
    return _short_hash(token) in session.get("forgot", [])


def _short_hash(token: str) -> str:
    """What the session keeps of a forgotten link, to recognise it."""
    return fingerprint(token[:SECRET_LENGTH])[:6]


def projector_path(klass: Class) -> str:
    return url_for("projector.open_link", code=klass.code, key=_projector_key(klass))


def admit_projector(code: str, key: str) -> Class:
    """Note a projector link's key in the session, or give 404 if it is wrong."""
    klass = class_by_code(db(), code.upper())
    if not klass or not hmac.compare_digest(key.lower().encode(), _projector_key(klass).encode()):
        abort(404)
    visitor.remember("projector", _projector_key(klass))
    return klass


def projected_class(code: str) -> Class:
    """The class, for its teacher or for its projector link."""
    klass = class_by_code(db(), code) if "projector" in session else None
    if klass and session["projector"] == _projector_key(klass) and not _teaches(klass):
        g.by_projector_link = True
        return klass
    return taught_class(code)


def by_projector_link() -> bool:
    """Whether this request was admitted by the link alone, and so may type nothing in."""
    return "by_projector_link" in g


def _projector_key(klass: Class) -> str:
    return keyed_hash(f"projector {klass.teacher_hash}")[:_KEY_LENGTH]


def keyed_hash(text: str) -> str:
    """A hash that is safe in a readable cookie, because making it needs the server's key."""
    return hmac.new(current_app.config["SECRET_KEY"].encode(), text.encode(), "sha256").hexdigest()


def is_private() -> bool:
    return services().settings.trust_network or request.is_secure or _is_from_this_computer()


def require_private() -> None:
    """Refuse a teacher's page to any other request, and say where it will open."""
    if not is_private():
        settings = services().settings
        local = None if settings.proxies else network.local_url(settings)
        abort(make_response(render_template("teach/not_private.html", local=local), 403))


def _is_from_this_computer() -> bool:
    """Whether the browser is on this computer.

    A proxy here connects from here too, but its browser asked for another address or port.
    """
    if _is_proxied() or not (peer := request.remote_addr):
        return False
    port = found[1] if (found := re.search(r":(\d+)$", request.host)) else "80"
    is_our_port: bool = port == request.environ["SERVER_PORT"]
    if network.is_loopback(peer):  # The computer's own name may lead here, but no other address.
        is_by_name = is_our_port and not _ADDRESS.match(request.host)
        return is_by_name or network.is_only_this_computer(request.host_url)
    return is_our_port and (peer == services().settings.host or network.is_own_address(peer))


def _is_proxied() -> bool:
    """Whether a proxy is set or can be detected. By default, nginx differs only by HTTP/1.0."""
    return (
        services().settings.proxies > 0
        or any(name in request.headers for name in _PROXY_HEADERS)
        or request.environ["SERVER_PROTOCOL"] != "HTTP/1.1"
    )
