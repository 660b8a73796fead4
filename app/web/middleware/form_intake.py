"""Takes in a whole form before anything else looks at it, however slowly it comes."""

from contextlib import ExitStack, suppress
from functools import partial
from itertools import islice
from typing import IO

from flask import Flask, Response, abort, after_this_request, g, request
from werkzeug.exceptions import ClientDisconnected, RequestEntityTooLarge
from werkzeug.wsgi import get_input_stream

from app.translations.messages import gettext
from app.web.auth import visitor
from app.web.middleware import large_forms
from app.web.services import services

MAX_FORM_BYTES = 256 * 1024
_MOST_DISCARDED_PIECES = 1600  # 100 MB.
_FILE_FIELDS = {("gradebook.upload", "gradebook")}  # With their endpoints.
_KINDS = ("application/x-www-form-urlencoded", "multipart/form-data")


def init_app(app: Flask) -> None:
    app.config["MAX_CONTENT_LENGTH"] = MAX_FORM_BYTES
    app.before_request(_receive)
    app.teardown_request(large_forms.release)


def was_received() -> bool:
    return "form_received" in g


def _receive() -> None:
    if request.method != "POST" or request.routing_exception:
        return
    shared = services()
    shared.limits.posts.take(visitor.client())
    with ExitStack() as held:
        held.enter_context(shared.uploads.hold(visitor.limit_key()))
        try:
            if large_forms.are_allowed():
                large_forms.receive(check=_check_body)
            else:
                _check_body(len(request.get_data()))
        except RequestEntityTooLarge:
            after_this_request(partial(_discard_afterwards, held.pop_all()))
            raise
    if files := [it for it in request.files if (request.endpoint, it) not in _FILE_FIELDS]:
        problem = gettext(
            "“%(field)s” was sent as a file. Send its text as an ordinary field.",
            field=(files[0] or "")[:40],
        )
        abort(400, problem)
    g.form_received = True


def _check_body(size: int) -> None:
    """Refuse a body that is no form, or only part of one because it stopped or was cut off."""
    if (length := request.content_length) is None and size == request.max_content_length:
        raise RequestEntityTooLarge
    if size < (length or 0):
        raise ClientDisconnected
    if request.mimetype not in _KINDS and (size or request.is_json):
        abort(400, gettext("Send a form, URL-encoded or multipart. JSON is not read here."))


def _discard_afterwards(held: ExitStack, response: Response) -> Response:
    """Read the rest after replying. A browser shows a refusal only if it can finish sending."""
    response.call_on_close(partial(_discard, get_input_stream(request.environ), held))
    return response


def _discard(stream: IO[bytes], held: ExitStack) -> None:
    pieces = iter(partial(stream.read, large_forms.PIECE_BYTES), b"")
    with held, suppress(ClientDisconnected, OSError):
        for _ in islice(pieces, _MOST_DISCARDED_PIECES):
            pass
