"""The security and caching headers of every reply, and the check of the Host header."""

from flask import Flask, Response, request, request_finished
from werkzeug.exceptions import BadHost

from app.translations.messages import gettext

LONGEST_SITE_ADDRESS = 500  # It goes into links and QR codes. No real host name exceeds 253.


def _headers(*, framed_by: str, forms_to: str = "'self'") -> dict[str, str]:
    headers = {
        "Content-Security-Policy": (
            "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
            f"connect-src 'self'; frame-src 'self'; form-action {forms_to}; base-uri 'none'; "
            f"frame-ancestors {framed_by}"
        ),
        "X-Content-Type-Options": "nosniff",
        # Not no-referrer: under HTTPS the CSRF check needs the referrer.
        "Referrer-Policy": "same-origin",
        "Permissions-Policy": "camera=(), geolocation=(), microphone=()",
    }
    older = {"'none'": "DENY", "'self'": "SAMEORIGIN"}.get(framed_by)
    return headers | {"X-Frame-Options": older} if older else headers


HEADERS = _headers(framed_by="'none'")
# These may be in an LMS's frame, and send a form back to it. They never write the session.
INSIDE_AN_LMS = ("launch.log_in", "launch.receive", "choose.index", "register.index")
_OTHER_HEADERS: dict[str | None, dict[str, str]] = {
    "projector.preview": _headers(framed_by="'self'"),  # The control page shows it in a frame.
    **dict.fromkeys(INSIDE_AN_LMS, _headers(framed_by="https:", forms_to="https:")),
}


def init_app(app: Flask) -> None:
    app.before_request(_check_host)
    app.after_request(_add_headers)
    request_finished.connect(_keep_reply_to_form, app)


def _check_host() -> Response | None:
    """Refuse an impossible host, in plain text because a page's links are built from it."""
    too_long = len(request.host + request.script_root) > LONGEST_SITE_ADDRESS
    if too_long or isinstance(request.routing_exception, BadHost):
        problem = gettext("The Host header is too long, or is not a host name.")
        return Response(problem, 400, mimetype="text/plain")
    return None


def _add_headers(response: Response) -> Response:
    response.headers.extend(_OTHER_HEADERS.get(request.endpoint, HEADERS))
    response.headers["Cache-Control"] = "no-store"
    if response.status_code < 400 and response.is_sequence:
        response.direct_passthrough = True  # The server can send a list at once, and not stream it.
    if request.is_secure:
        response.headers["Strict-Transport-Security"] = "max-age=15552000"
    return response


def _keep_reply_to_form(_app: Flask, response: Response) -> None:
    """Let a browser keep the page that answers a form, which has no address for Back to fetch.

    The copy is lost when the cookie changes, unless it stops varying by it. Flask
    adds that header after the after_request functions, so this waits for the signal.
    A teacher's pages are never kept, or Back would show them after the class is forgotten.
    """
    is_private = request.path.startswith(("/class/", "/lti"))
    is_page = not response.location and "X-Regions" not in request.headers
    if request.method == "POST" and is_page and not is_private:
        response.headers["Cache-Control"] = "private, max-age=0"
        response.vary.discard("Cookie")
