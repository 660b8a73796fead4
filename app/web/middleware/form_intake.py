"""Reads a whole form before anything else looks at it, and refuses one that is too large."""

from contextlib import ExitStack, suppress
from functools import partial
from typing import IO

from flask import Flask, Response, abort, after_this_request, g, request
from werkzeug.exceptions import ClientDisconnected, RequestEntityTooLarge
from werkzeug.wsgi import get_input_stream

from app.translations.messages import gettext
from app.web.auth import visitor
from app.web.replies import large_jobs
from app.web.services import services

MAX_FORM_BYTES = 1 << 20
MAX_UPLOAD_BYTES = 10 << 20  # For a form that takes a file.
_FILE_FIELDS = {"gradebook.upload": {"gradebook"}, "verify.submit": {"printout", "second_printout"}}
# Longer forms are handled one at a time. Decoding percent escapes takes 70 times their size.
_LARGE_FORM_BYTES = 128 << 10
_MOST_DISCARDED_MEGABYTES = 100


def init_app(app: Flask) -> None:
    app.config["MAX_CONTENT_LENGTH"] = app.config["MAX_FORM_MEMORY_SIZE"] = MAX_FORM_BYTES
    app.before_request(_receive)
    app.teardown_request(_end_turn)


def can_be_sent_again() -> bool:
    """Whether an error page can hold all of the form. Part of one must not pass for the whole."""
    return "form_bytes" in g and g.form_bytes <= MAX_FORM_BYTES and not any(request.files.values())


def size_advice() -> str:
    """The limit that this request's form is over, and what to do about it."""
    as_file, as_text = MAX_UPLOAD_BYTES >> 20, MAX_FORM_BYTES >> 20
    if request.endpoint == "gradebook.upload":
        return gettext(
            "A gradebook can be up to %(megabytes)s MB as a file, or %(pasted)s MB if it is "
            "pasted. Delete its columns of grades.",
            megabytes=as_file,
            pasted=as_text,
        )
    if request.endpoint == "verify.submit":
        return gettext(
            "A printout can be up to %(megabytes)s MB as a file, or %(pasted)s MB if it is pasted. "
            "Send a long one as a file, or run your program with fewer games.",
            megabytes=as_file,
            pasted=as_text,
        )
    if request.endpoint in ("strategy.submit", "compare.submit"):
        return gettext(
            "A form can hold up to %(megabytes)s MB. Go back and shorten it. "
            "For a long strategy, type a short one and use Repeat, or play it in a terminal.",
            megabytes=as_text,
        )
    return gettext(
        "A form can hold up to %(megabytes)s MB. Go back and shorten it.", megabytes=as_text
    )


def _receive() -> None:
    if request.method != "POST" or request.routing_exception:
        return
    services().limits.posts.take(visitor.client())
    with ExitStack() as slot:
        slot.enter_context(services().uploads.hold(visitor.limit_key()))
        try:
            is_multipart = request.mimetype == "multipart/form-data"
            size = _read_multipart() if is_multipart else _read_url_encoded()
        except RequestEntityTooLarge:
            after_this_request(partial(_discard_afterwards, slot.pop_all()))
            raise
    if size < (request.content_length or 0):
        raise ClientDisconnected
    if size > _LARGE_FORM_BYTES:
        g.turn = ExitStack()
        g.turn.enter_context(large_jobs.turn())
    g.form_bytes = size


def _end_turn(_error: BaseException | None) -> None:
    if turn := g.pop("turn", None):
        turn.close()


def _read_multipart() -> int:
    """Parse the form as it arrives, and return its size. Werkzeug keeps long files on disk."""
    if file_fields := _FILE_FIELDS.get(str(request.endpoint), set()):
        request.max_content_length = MAX_UPLOAD_BYTES
    with large_jobs.using_the_disk():
        unexpected = [name for name in request.files if name not in file_fields]
    if unexpected:
        problem = gettext(
            "“%(field)s” was sent as a file. Send its text as an ordinary field.",
            field=(unexpected[0] or "")[:40],
        )
        abort(400, problem)
    return request.stream.tell()


def _read_url_encoded() -> int:
    """Receive the body, which is parsed when it is first used, and return its size."""
    size = len(request.get_data())
    if request.content_length is None and size == MAX_FORM_BYTES:  # Werkzeug has cut it off.
        raise RequestEntityTooLarge
    if request.mimetype != "application/x-www-form-urlencoded" and (size or request.is_json):
        abort(400, gettext("Send a form, URL-encoded or multipart. JSON is not read here."))
    return size


def _discard_afterwards(slot: ExitStack, response: Response) -> Response:
    """Read the rest after replying. A browser shows a refusal only if it can finish sending."""
    response.call_on_close(partial(_discard, get_input_stream(request.environ), slot))
    return response


def _discard(stream: IO[bytes], slot: ExitStack) -> None:
    with slot, suppress(ClientDisconnected, OSError):
        for _ in range(_MOST_DISCARDED_MEGABYTES * 16):
            if not stream.read(64 << 10):
                break
