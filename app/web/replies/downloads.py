"""Sending results as files: `?format=csv`, `json` or `txt`."""

import unicodedata
from collections.abc import Iterable
from contextlib import ExitStack
from tempfile import SpooledTemporaryFile

from flask import Response, abort, request, send_file

from app.translations.messages import gettext
from app.web.auth import visitor
from app.web.replies import large_jobs
from app.web.services import services

_LARGE_BYTES = 256 * 1024  # A larger download waits on disk, and holds a slot while it is sent.
_TYPES = {"csv": "text/csv", "json": "application/json", "txt": "text/plain"}
_WORKBOOK = {"xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"}


def asked_format(allowed: Iterable[str] = _TYPES) -> str | None:
    asked = request.args.get("format", "").strip().lower()
    if asked and asked not in allowed:
        abort(400, gettext("That format is not one of: %(formats)s.", formats=", ".join(allowed)))
    return asked or None


def attachment(name: str, kind: str, pieces: Iterable[str | bytes]) -> Response:
    """A download, made whole first so that a slow reader holds neither a turn nor the database."""
    # A name may hold a user's text, so only its letters and digits are kept.
    words = "".join(it if unicodedata.category(it)[0] in "LMN" else " " for it in name).split()
    file_name, mimetype = f"{'-'.join(words)}.{kind}", (_TYPES | _WORKBOOK)[kind]
    with ExitStack() as held:
        file = held.enter_context(SpooledTemporaryFile(_LARGE_BYTES))
        with large_jobs.using_the_disk():
            size = sum(file.write(it.encode() if isinstance(it, str) else it) for it in pieces)
            file.seek(0)
        if size > _LARGE_BYTES:
            held.enter_context(services().downloads.hold(visitor.limit_key()))
        response = send_file(file, mimetype, as_attachment=True, download_name=file_name)
        response.content_length = size
        response.direct_passthrough = False  # Or the slot would not be given back.
        response.call_on_close(held.pop_all().close)
        return response
