"""Students' polls, which are most of a class's requests and nearly always find nothing new.

A reply's ETag stands for all that it was made from: the request, and the seat's state. While
neither changes, the poll is answered with 304 ahead of Flask, which is most of a request's cost.
"""

import hmac
import re
from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Flask, Response, request

from app.store import seat_state
from app.store.failures import UnavailableError
from app.web.auth import visitor
from app.web.limits.admission import OverloadError, Rank
from app.web.services import Services

PER_SECOND = 250  # A larger class's pages are told to ask less often, to keep to this.
_PATHS = ("/lesson/state", "/lesson/questions/news")
_NAMES_A_SEAT = re.compile(r"\bas=([0-9A-Z]+)-([0-9]{1,9})$")
_FROM_THE_REQUEST = ("PATH_INFO", "QUERY_STRING", "HTTP_COOKIE", "HTTP_ACCEPT_LANGUAGE")
_HEADERS = "switch_or_stay.poll_headers"


def init_app(app: Flask) -> None:
    app.wsgi_app = partial(_unless_unchanged, app, app.wsgi_app)  # type: ignore[method-assign]
    app.after_request(_add_headers)


def _unless_unchanged(
    app: Flask, answer: WSGIApplication, environ: WSGIEnvironment, start_response: StartResponse
) -> Iterable[bytes]:
    if environ["PATH_INFO"] in _PATHS:
        try:
            headers = environ[_HEADERS] = _headers(app, environ)
        except OverloadError as error:
            return error.for_script()(environ, start_response)
        if headers and headers["ETag"] in environ.get("HTTP_IF_NONE_MATCH", ""):
            start_response("304 Not Modified", [*headers.items(), ("Cache-Control", "no-store")])
            return []
    return answer(environ, start_response)


def _headers(app: Flask, environ: WSGIEnvironment) -> dict[str, str]:
    """The state is read before the reply is made, so a change in between is never missed."""
    if not (named := _NAMES_A_SEAT.search(environ.get("QUERY_STRING", ""))):
        return {}
    services: Services = app.extensions["switch_or_stay"]
    state = None
    with services.line.turn(Rank.STUDENT_POLL), suppress(UnavailableError):  # Flask will say so.
        state = seat_state.read(services.db, named[1], int(named[2]))
    if not state:
        return {}
    seconds = state.last_seat // PER_SECOND
    made_from = repr([seconds, state.values, *map(environ.get, _FROM_THE_REQUEST)])
    stamp = hmac.digest(str(app.secret_key).encode(), made_from.encode(), "sha256").hex()[:32]
    return {"ETag": f'"{stamp}"', "X-Poll-Seconds": str(seconds)}


def _add_headers(response: Response) -> Response:
    """Only for the seat's own browser. They would tell anyone else that a class code is right."""
    headers = request.environ.get(_HEADERS)
    if headers and response.status_code == 200 and visitor.named() == visitor.me().seat_name:
        response.headers.update(headers)
    return response
