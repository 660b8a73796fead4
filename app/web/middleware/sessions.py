"""The session cookie, and the CSRF check that rests on it."""

from datetime import UTC, datetime, timedelta

from flask import Flask, Request, request
from flask.sessions import SecureCookieSession, SecureCookieSessionInterface, SessionMixin
from flask_wtf import CSRFProtect
from itsdangerous import BadSignature


class _Sessions(SecureCookieSessionInterface):
    """A cookie that fits how the request came: plain HTTP on a LAN, or HTTPS under a prefix."""

    def __init__(self, app: Flask) -> None:
        serializer = self.get_signing_serializer(app)
        assert serializer
        self._serializer = serializer

    def open_session(self, app: Flask, request: Request) -> SecureCookieSession:
        """As Flask's own, except that a cookie from the future is good: clocks step back."""
        cookie = request.cookies.get(self.get_cookie_name(app), "")
        try:
            data, signed_at = self._serializer.loads(cookie, return_timestamp=True)
        except BadSignature:
            return self.session_class()
        is_fresh = datetime.now(UTC) - signed_at <= app.permanent_session_lifetime
        return self.session_class(data if is_fresh else None)

    def should_set_cookie(self, app: Flask, session: SessionMixin) -> bool:
        """False for another site's form, whose reply would replace the cookie that it lacked."""
        has_cookie = self.get_cookie_name(app) in request.cookies
        if request.origin and not is_from_here() and not has_cookie:
            return False
        return super().should_set_cookie(app, session)

    def get_cookie_secure(self, app: Flask) -> bool:
        return request.is_secure

    def get_cookie_path(self, app: Flask) -> str:
        return request.script_root or "/"


def init_app(app: Flask) -> None:
    app.config.update(
        PERMANENT_SESSION_LIFETIME=timedelta(days=400),
        SESSION_COOKIE_SAMESITE="Lax",
        # A slow poll's reply must never overwrite a newer cookie.
        SESSION_REFRESH_EACH_REQUEST=False,
        WTF_CSRF_TIME_LIMIT=None,
    )
    app.session_interface = _Sessions(app)
    CSRFProtect(app)


def is_from_here() -> bool:
    return request.origin == f"{request.scheme}://{request.host}"
