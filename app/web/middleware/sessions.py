"""The session cookie, and the checks that rest on it: the page's identity, and CSRF."""

from contextlib import suppress
from datetime import UTC, datetime, timedelta
from hashlib import sha256
from typing import Any

from flask import Flask, Request, Response, current_app, g, request, url_for
from flask.sessions import SecureCookieSession, SecureCookieSessionInterface, SessionMixin
from flask.typing import ResponseReturnValue
from flask_wtf import CSRFProtect
from itsdangerous import BadSignature
from werkzeug.exceptions import BadRequest

from app.web.auth import visitor
from app.web.middleware.headers import INSIDE_AN_LMS
from app.web.replies.rendering import render_seat_status

_OLD_NAME = "session"  # Earlier releases' cookies have Flask's usual name.
POLLS = ("lesson.state", "hand_in.news")  # A tab that is merely open chooses no lesson.

csrf = CSRFProtect()


class UnreadableCookiesError(BadRequest):
    """The cookies were lost, since granian empties a header that has a byte outside ASCII."""


class _Sessions(SecureCookieSessionInterface):
    """A cookie that fits how the request came: plain HTTP on a LAN, or HTTPS under a prefix."""

    def __init__(self, app: Flask) -> None:
        serializer = self.get_signing_serializer(app)
        assert serializer
        self._serializer = serializer

    def open_session(self, app: Flask, request: Request) -> SecureCookieSession:
        if (data := self._read(app, request, self.get_cookie_name(app))) is not None:
            return self.session_class(data)
        session = self.session_class(old := self._read(app, request, _OLD_NAME))
        session.modified = g.has_old_cookie = old is not None
        return session

    def save_session(self, app: Flask, session: SessionMixin, response: Response) -> None:
        if _are_unreadable():  # The reply would replace a session that is still there.
            return
        super().save_session(app, session, response)
        if g.get("has_old_cookie"):  # Or it would still open a class that has been forgotten.
            response.delete_cookie(_OLD_NAME, path=self.get_cookie_path(app))

    def _read(self, app: Flask, request: Request, name: str) -> dict[str, Any] | None:
        """Read our own cookie among those of this name. A future date is fine: clocks go back."""
        for cookie in request.cookies.getlist(name):
            with suppress(BadSignature):
                data, signed_at = self._serializer.loads(cookie, return_timestamp=True)
                if datetime.now(UTC) - signed_at <= app.permanent_session_lifetime:
                    return dict(data)
        return None

    def should_set_cookie(self, app: Flask, session: SessionMixin) -> bool:
        """False for another site's form, whose reply would replace the cookie that it lacked."""
        if not super().should_set_cookie(app, session) or request.endpoint in INSIDE_AN_LMS:
            return False
        has_cookie = self.get_cookie_name(app) in request.cookies or g.get("has_old_cookie")
        return bool(has_cookie or not request.origin or is_from_here())

    def get_cookie_secure(self, app: Flask) -> bool:
        return request.is_secure

    def get_cookie_path(self, app: Flask) -> str:
        return request.script_root or "/"


def init_app(app: Flask) -> None:
    installation = sha256(f"cookie {app.secret_key!s}".encode()).hexdigest()[:8]
    app.config.update(
        # Cookies ignore ports, so another app on this host must not share the name.
        SESSION_COOKIE_NAME=f"switch_or_stay_{installation}",
        PERMANENT_SESSION_LIFETIME=timedelta(days=400),
        SESSION_COOKIE_SAMESITE="Lax",
        # A slow poll's reply must never overwrite a newer cookie.
        SESSION_REFRESH_EACH_REQUEST=False,
        WTF_CSRF_TIME_LIMIT=None,
    )
    app.session_interface = _Sessions(app)
    app.add_template_global(lambda: g.get("identity"), "identity")
    app.add_template_global(own_page)
    # A page whose cookies have gone fails the last two checks, and the earlier one explains more.
    app.before_request(_require_readable_cookies)
    app.before_request(_check_identity)
    csrf.init_app(app)


def is_from_here() -> bool:
    return request.origin == f"{request.scheme}://{request.host}"


def own_page(endpoint: str, **values: Any) -> str:
    """A link that stays in this page's lesson, though another tab has since opened another."""
    values["as"] = g.get("identity") or visitor.named() or None
    return url_for(endpoint, **values)


def _check_identity() -> ResponseReturnValue | None:
    """Refuse a form or poll from a page that was made for someone else, and say what happened.

    Each player's page carries the identity that it was made for, and sends it back as ``as``.
    """
    if request.routing_exception or not (named := visitor.named()) or named == visitor.identity():
        return None
    visitor.turn_to(named, for_good=request.endpoint not in POLLS)
    if named == visitor.identity():
        return None
    if request.blueprint == "hand_in":  # It refuses such a page too, and keeps what was typed.
        return current_app.dispatch_request()
    return render_seat_status(named), 409


def _require_readable_cookies() -> None:
    if _are_unreadable() and request.endpoint != "home.health":
        raise UnreadableCookiesError


def _are_unreadable() -> bool:
    environ = request.environ
    return environ.get("HTTP_COOKIE") == "" and environ.get("SERVER_SOFTWARE") == "Granian"
