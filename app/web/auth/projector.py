"""Who may show a class's projector: its teacher, or a browser that opened its projector link.

That link may cross a plain network, so it opens nothing else. Its key is made from the
teacher link's hash, so it needs no storing, and a new teacher link ends it.
"""

import hmac

from flask import abort, current_app, g, session, url_for

from app.classroom.enrolment import find_class
from app.store.classes import Class
from app.web.auth import teacher, visitor
from app.web.services import db

_KEY_LENGTH = 12  # Short enough to type on a smart board.


def link_path(klass: Class) -> str:
    return url_for("projector.open_link", code=klass.code, key=_key(klass))


def admit(code: str, key: str) -> Class:
    """Note a projector link's key in the session, or give 404 if it is wrong."""
    klass = find_class(db(), code.upper())
    if not klass or not hmac.compare_digest(key.lower().encode(), _key(klass).encode()):
        abort(404)
    visitor.remember("projector", _key(klass))
    return klass


def projected_class(code: str) -> Class:
    """The class, for its teacher or for its projector link."""
    klass = find_class(db(), code) if "projector" in session else None
    if klass and session["projector"] == _key(klass) and not teacher.token_of(klass):
        g.by_projector_link = True
        return klass
    return teacher.taught_class(code)


def by_projector_link() -> bool:
    """Whether this request was admitted by the link alone, and so may type nothing in."""
    return "by_projector_link" in g


def _key(klass: Class) -> str:
    secret = current_app.config["SECRET_KEY"].encode()
    return hmac.digest(secret, f"projector {klass.teacher_hash}".encode(), "sha256").hex()[
        :_KEY_LENGTH
    ]
