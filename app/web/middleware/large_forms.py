"""Forms of up to 10 MB, which only a box for strategies, a printout or a gradebook needs.

One waits on disk while it arrives, and is then read and played in a turn of its own.
"""

import gc
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from typing import IO

from flask import abort, g, request
from werkzeug.datastructures import ImmutableMultiDict
from werkzeug.exceptions import RequestEntityTooLarge

from app.translations import N_
from app.translations.messages import gettext
from app.web.replies import large_jobs

MAX_BYTES = 10 * 1024 * 1024  # A million letters, each on a line of its own.
PIECE_BYTES = 64 * 1024
_MOST_FIELDS = 1000
_USE_REPEAT = N_(
    "A form can hold up to %(megabytes)s MB. Go back and shorten it. "
    "For a long strategy, type a short one and use Repeat."
)
_FEWER_GAMES = N_("A printout can be up to %(megabytes)s MB. Run your program with fewer games.")
_FEWER_COLUMNS = N_("A gradebook can be up to %(megabytes)s MB. Delete its columns of grades.")
# The endpoints that take one, each with what it says to a larger one.
_ENDPOINTS = {
    "strategy.submit": _USE_REPEAT,
    "compare.submit": _USE_REPEAT,
    "verify.submit": _FEWER_GAMES,
    "gradebook.upload": _FEWER_COLUMNS,
}


def are_allowed() -> bool:
    return request.endpoint in _ENDPOINTS


def size_advice() -> str:
    return gettext(_ENDPOINTS[str(request.endpoint)], megabytes=MAX_BYTES >> 20)


def receive(check: Callable[[int], None]) -> None:
    """Take in the form. ``check`` is given the body's size before it is read."""
    request.max_content_length = request.max_form_memory_size = MAX_BYTES
    g.large_form = held = ExitStack()
    body, size = held.enter_context(large_jobs.spooled(_arriving()))
    check(size)
    if size > large_jobs.LARGE_BYTES:
        held.enter_context(large_jobs.turn())
        held.callback(_free_the_form)
    request.stream = body
    if request.mimetype == "application/x-www-form-urlencoded" and size > PIECE_BYTES:
        request.form, request.files = _decode_long(body), ImmutableMultiDict()


def release(_error: BaseException | None) -> None:
    if held := g.pop("large_form", None):
        held.close()


def _arriving() -> Iterator[bytes]:
    stream, length = request.stream, request.content_length
    while stream.tell() != length and (piece := stream.read(PIECE_BYTES)):
        yield piece


def _free_the_form() -> None:
    """Free a large form now, because the collector would wait too long."""
    request.form = ImmutableMultiDict()
    gc.collect()


def _decode_long(body: IO[bytes]) -> ImmutableMultiDict[str, str]:
    """Decode a long form. The standard way takes half a gigabyte for a million lines."""
    pairs = [field.partition(b"=") for field in body.read().split(b"&", _MOST_FIELDS)]
    if len(pairs) > _MOST_FIELDS:
        raise RequestEntityTooLarge
    return ImmutableMultiDict([(_unquote(name), _unquote(value)) for name, _, value in pairs])


def _unquote(quoted: bytes) -> str:
    """Undo ``%41`` escapes by way of Python's ``\\x41``, which decode in one quick pass."""
    escaped = quoted.replace(b"+", b" ").replace(b"\\", b"\\\\").replace(b"%", b"\\x")
    try:
        return escaped.decode("unicode_escape").encode("latin-1").decode(errors="replace")
    except UnicodeDecodeError:
        abort(400, gettext("The form has a percent sign that is not followed by two hex digits."))
