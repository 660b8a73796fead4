"""Headers, cookies, and limits that apply to every request."""

from datetime import timedelta
from functools import lru_cache
from typing import Any

from flask import Flask, Request, Response, request
from flask.sessions import SecureCookieSession, SecureCookieSessionInterface
from flask_wtf import CSRFProtect
from itsdangerous import BadSignature

from app.web.services import services
from app.web.visitor import client

MAX_REQUEST_BYTES = 10 * 1024 * 1024  # A million letters, each on a line of its own.

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
    # Not no-referrer: under HTTPS the CSRF check needs the referrer.
    "Referrer-Policy": "same-origin",
    "Permissions-Policy": "camera=(), geolocation=(), microphone=()",
}


class _Sessions(SecureCookieSessionInterface):
    """A cookie that fits how the request came: plain HTTP on a LAN, or HTTPS under a prefix."""

    def __init__(self) -> None:
        # A browser sends the same cookie many times, and checking its signature is slow.
        self._verified = lru_cache(maxsize=4096)(self._verify)

    def open_session(self, app: Flask, request: Request) -> SecureCookieSession:
        cookie = request.cookies.get(self.get_cookie_name(app), "")
        return self.session_class(self._verified(app, cookie[:4096]))

    def _verify(self, app: Flask, cookie: str) -> dict[str, Any]:
        serializer = self.get_signing_serializer(app)
        assert serializer
        try:
            return dict(serializer.loads(cookie, app.permanent_session_lifetime.days * 86_400))
        except BadSignature:
            return {}

    def get_cookie_secure(self, app: Flask) -> bool:
        return request.is_secure

    def get_cookie_path(self, app: Flask) -> str:
        return request.script_root or "/"


def init_app(app: Flask) -> None:
    app.config.update(
        MAX_CONTENT_LENGTH=MAX_REQUEST_BYTES,
        MAX_FORM_MEMORY_SIZE=MAX_REQUEST_BYTES,
        PERMANENT_SESSION_LIFETIME=timedelta(days=400),
        SESSION_COOKIE_SAMESITE="Lax",
        # A slow poll's reply must never overwrite a newer cookie.
        SESSION_REFRESH_EACH_REQUEST=False,
        WTF_CSRF_TIME_LIMIT=None,
    )
    app.session_interface = _Sessions()
    CSRFProtect(app)
    app.before_request(_limit_posts)
    app.after_request(_add_headers)


def _limit_posts() -> None:
    if request.method == "POST":
        services().limits.posts.take(client())


def _add_headers(response: Response) -> Response:
    response.headers.extend(HEADERS)
    response.headers.setdefault("Cache-Control", "no-store")
    if request.is_secure:
        response.headers["Strict-Transport-Security"] = "max-age=15552000"
    return response
