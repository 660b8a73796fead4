"""Taking in a form before anything else looks at it, whatever its size or its speed."""

import gc
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from functools import partial
from itertools import islice
from typing import IO

from flask import Flask, Response, abort, after_this_request, g, request
from werkzeug.datastructures import ImmutableMultiDict
from werkzeug.exceptions import ClientDisconnected, RequestEntityTooLarge
from werkzeug.wsgi import get_input_stream

from app.translations.messages import gettext
from app.web.auth import visitor
from app.web.replies import large_jobs
from app.web.services import services

MAX_REQUEST_BYTES = 10 * 1024 * 1024  # A million letters, each on a line of its own.
_MOST_DISCARDED_BYTES = 10 * MAX_REQUEST_BYTES
_MOST_FIELDS = 1000
_PIECE_BYTES = 64 * 1024
_URL_ENCODED, _MULTIPART = "application/x-www-form-urlencoded", "multipart/form-data"


def init_app(app: Flask) -> None:
    app.config.update(MAX_CONTENT_LENGTH=MAX_REQUEST_BYTES, MAX_FORM_MEMORY_SIZE=MAX_REQUEST_BYTES)
    app.before_request(_receive)


def was_received() -> bool:
    return "form_received" in g


def _receive() -> None:
    if request.method != "POST" or request.routing_exception:
        return
    with ExitStack() as held:
        held.enter_context(services().uploads.hold(visitor.limit_key()))
        try:
            body, size = held.enter_context(large_jobs.spooled(_arriving()))
        except RequestEntityTooLarge:
            after_this_request(partial(_discard_afterwards, held.pop_all()))
            raise
        if request.is_json or (size and request.mimetype not in (_URL_ENCODED, _MULTIPART)):
            abort(400, gettext("Send a form, URL-encoded or multipart. JSON is not read here."))
        if size > large_jobs.LARGE_BYTES:  # Reading it, and what follows, takes much memory.
            large_jobs.take_lasting_turn().callback(_free_the_form)
        request.stream = body
        if request.mimetype == _URL_ENCODED and size > _PIECE_BYTES:
            request.form, request.files = _decode_long(body), ImmutableMultiDict()
        if request.files:
            problem = gettext(
                "“%(field)s” was sent as a file. Send its text as an ordinary field.",
                field=(next(iter(request.files)) or "")[:40],
            )
            abort(400, problem)
    g.form_received = True


def _arriving() -> Iterator[bytes]:
    """The body. One that stops short is refused, and not taken for a shorter form."""
    stream, length = request.stream, request.content_length
    while stream.tell() != length and (piece := stream.read(_PIECE_BYTES)):
        yield piece
    if stream.tell() < (length or 0):
        raise ClientDisconnected


def _free_the_form() -> None:
    """Before the next is read. It is caught in cycles, whose size the collector ignores."""
    request.form = ImmutableMultiDict()
    gc.collect()


def _discard_afterwards(held: ExitStack, response: Response) -> Response:
    """A browser shows the refusal only if it can finish sending."""
    response.call_on_close(partial(_discard, get_input_stream(request.environ), held))
    return response


def _discard(stream: IO[bytes], held: ExitStack) -> None:
    pieces = iter(partial(stream.read, _PIECE_BYTES), b"")
    with held, suppress(ClientDisconnected, OSError):
        for _ in islice(pieces, _MOST_DISCARDED_BYTES // _PIECE_BYTES):
            pass


def _decode_long(body: IO[bytes]) -> ImmutableMultiDict[str, str]:
    """The standard decoder makes objects for each escape: half a gigabyte for a million lines."""
    pairs = [field.partition(b"=") for field in body.read().split(b"&", _MOST_FIELDS)]
    if len(pairs) > _MOST_FIELDS:
        raise RequestEntityTooLarge
    return ImmutableMultiDict([(_unquote(name), _unquote(value)) for name, _, value in pairs])


def _unquote(quoted: bytes) -> str:
    """Python's own ``\\x41`` escapes decode in one quick pass, so borrow them for ``%41``."""
    escaped = quoted.replace(b"+", b" ").replace(b"\\", b"\\\\").replace(b"%", b"\\x")
    try:
        return escaped.decode("unicode_escape").encode("latin-1").decode(errors="replace")
    except UnicodeDecodeError:
        abort(400, gettext("The form has a percent sign that is not followed by two hex digits."))
