"""Error pages. None of them touches the database, which may be what went wrong."""

from flask import Flask, Response, current_app, make_response, render_template, request
from flask_wtf.csrf import CSRFError
from werkzeug.exceptions import Conflict, HTTPException, ServiceUnavailable

from app.store.failures import GoneError, UnavailableError
from app.web.guards.queue import BusyError
from app.web.security import MAX_REQUEST_BYTES

_PAGES = {
    403: ("This door is not yours", None),
    404: ("Nothing behind this door", "Check the address. It may be mistyped, or deleted."),
    405: ("That door does not open this way", "Use the buttons on the page you came from."),
    413: (
        "That is too much to send",
        f"A form can hold up to {MAX_REQUEST_BYTES >> 20} MB. Go back and shorten it. "
        "For a long strategy, type a short one and use Repeat.",
    ),
    429: ("Too many tries", "Wait a minute, check what you typed, and try again."),
    500: ("Something went wrong", "The fault is ours. Everything you had finished is saved."),
    503: ("Back in a moment", None),
}
_WORTH_RETRYING = (429, 503)


def init_app(app: Flask) -> None:
    app.register_error_handler(HTTPException, _http_error)
    app.register_error_handler(UnavailableError, _unavailable)
    app.register_error_handler(GoneError, _gone)


def route_for_log() -> str:
    """The route and not the path, because a path may hold a teacher's secret."""
    return f"{request.method} {request.url_rule}"


def _http_error(error: HTTPException) -> Response:
    title, advice = _PAGES.get(error.code or 500, ("That did not work", None))
    if isinstance(error, BusyError):
        title = "The simulator is busy"
    elif isinstance(error, CSRFError):
        title = "That page had expired"
        advice = "Nothing was changed. If this keeps happening, allow cookies for this site."
    can_retry = error.code in _WORTH_RETRYING or (isinstance(error, CSRFError) and _from_here())
    page = render_template(
        "error.html",
        status=error.code,
        title=title,
        advice=advice or error.description,
        can_retry=can_retry,
        resend=_typed_fields() if can_retry else [],
    )
    return make_response(page, error.code, error.get_headers())


def _unavailable(error: UnavailableError) -> Response:
    current_app.logger.warning("Database unavailable for %s: %s", route_for_log(), error)
    advice = "The server cannot use its database just now. Nothing is lost. Try again shortly."
    return _http_error(ServiceUnavailable(advice, retry_after=5))


def _gone(error: GoneError) -> Response:
    current_app.logger.warning("Deleted during %s: %s", route_for_log(), error)
    return _http_error(Conflict("Your class or your saved games have just been deleted."))


def _from_here() -> bool:
    """Offering to resend another site's form would undo the CSRF check."""
    return request.origin == f"{request.scheme}://{request.host}"


def _typed_fields() -> list[tuple[str, str]]:
    fields = request.form.items(multi=True)
    return [(name, value) for name, value in fields if name not in ("csrf_token", "password")]
