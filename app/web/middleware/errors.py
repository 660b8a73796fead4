"""Error pages. None of them touches the database, which may be what went wrong."""

from flask import Flask, Response, current_app, make_response, render_template, request
from flask_wtf.csrf import CSRFError
from werkzeug.exceptions import Conflict, HTTPException, ServiceUnavailable

from app.lms.refusals import LmsError
from app.store.failures import ErasedError, GoneError, UnavailableError
from app.translations.messages import gettext, lazy_gettext
from app.web.limits.admission import OverloadError
from app.web.limits.slots import RETRY_SECONDS, BusyError
from app.web.middleware import form_intake
from app.web.middleware.sessions import UnreadableCookiesError, is_from_here
from app.web.replies.lms import public_address

_TITLES = {
    403: lazy_gettext("You may not open this page"),
    404: lazy_gettext("This page does not exist"),
    405: lazy_gettext("This page does not open that way"),
    413: lazy_gettext("That is too much to send"),
    429: lazy_gettext("Too many tries"),
    500: lazy_gettext("Something went wrong"),
    503: lazy_gettext("Please try again soon"),
}
_ADVICE = {
    404: lazy_gettext("Check the address. It may be mistyped, or deleted."),
    405: lazy_gettext("Use the buttons on the page you came from."),
    429: lazy_gettext("Wait a minute, check what you typed, and try again."),
    500: lazy_gettext("It is not your fault. Everything you had finished is saved."),
}
_WORTH_RETRYING = (429, 503)
SECRET = ("password", "link", "next")  # Fields that no page holds for sending again.
_NEVER_RESENT = ("csrf_token", *SECRET)


def init_app(app: Flask) -> None:
    app.register_error_handler(HTTPException, error_page)
    app.register_error_handler(UnavailableError, _unavailable)
    app.register_error_handler(GoneError, _gone)
    app.register_error_handler(ErasedError, _erased)
    app.register_error_handler(LmsError, _refused_for_lms)


def route_for_log() -> str:
    """The request's method and route. Its path may hold a teacher's secret."""
    return f"{request.method} {request.url_rule}"


def error_page(error: HTTPException) -> Response:
    status = error.code or 500
    title, advice = _title_and_advice(error, status)
    # Offering to resend another site's form would undo the CSRF check.
    is_unchecked = isinstance(error, CSRFError | UnreadableCookiesError | OverloadError)
    can_retry = is_from_here() if is_unchecked else status in _WORTH_RETRYING
    resend = None
    if can_retry and form_intake.can_be_sent_again():
        resend = [
            field for field in request.form.items(multi=True) if field[0] not in _NEVER_RESENT
        ]
    page = render_template(
        "error.html",
        status=status,
        title=title,
        advice=advice,
        can_retry=can_retry,
        was_form=request.method == "POST",
        resend=resend,
    )
    return make_response(page, status, error.get_headers())


def _title_and_advice(error: HTTPException, status: int) -> tuple[str, str]:
    if isinstance(error, OverloadError):
        return gettext("The server is busy"), gettext("Many people are using this site at once.")
    if isinstance(error, BusyError):
        return gettext("The server is busy"), gettext(
            "Large requests are done one at a time, and many are waiting. "
            "Try again in a few seconds."
        )
    if isinstance(error, CSRFError):
        return gettext("That page had expired"), gettext(
            "Nothing was changed. If this keeps happening, allow cookies for this site."
        )
    if isinstance(error, UnreadableCookiesError):
        return gettext("Another site's cookie is causing a problem"), gettext(
            "This browser sends a cookie with an accent or another character that this server "
            "cannot read. Your work is kept. Delete that cookie in the browser's settings, or use "
            "another browser."
        )
    title = str(_TITLES.get(status, gettext("That did not work")))
    if status == 413:
        return title, form_intake.size_advice()
    if status in _ADVICE:
        return title, str(_ADVICE[status])
    if error.description == type(error).description:  # Werkzeug's own are in English only.
        return title, gettext("The server could not use that request. Go back, and try again.")
    return title, str(error.description)


def _unavailable(error: UnavailableError) -> Response:
    current_app.logger.warning("Database unavailable for %s: %s", route_for_log(), error)
    advice = gettext(
        "The server cannot use its database just now. Nothing is lost. Try again shortly."
    )
    return error_page(ServiceUnavailable(advice, retry_after=RETRY_SECONDS))


def _gone(error: GoneError) -> Response:
    current_app.logger.warning("Deleted during %s: %s", route_for_log(), error)
    return error_page(Conflict(gettext("Your class or your saved games have just been deleted.")))


def _erased(_error: ErasedError) -> Response:
    advice = gettext("The names in this class have just been erased, so this was not saved.")
    return error_page(Conflict(advice))


def _refused_for_lms(error: LmsError) -> Response:
    current_app.logger.warning("Refused %s: %s", route_for_log(), error)
    page = render_template("lms/refused.html", error=error, page=public_address("platforms.index"))
    return make_response(page, 403)
