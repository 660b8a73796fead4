"""Sending results as files: `?format=csv`, `json` or `txt`."""

from collections.abc import Iterable
from contextlib import ExitStack

from flask import Response, abort, request
from werkzeug.wsgi import FileWrapper

from app.web import admission, visitor
from app.web.language import gettext
from app.web.services import services

_TYPES = {"csv": "text/csv", "json": "application/json", "txt": "text/plain"}


def asked_format(allowed: Iterable[str] = _TYPES) -> str | None:
    asked = request.args.get("format", "").strip().lower()
    if asked and asked not in allowed:
        abort(400, gettext("That format is not one of: %(formats)s.", formats=", ".join(allowed)))
    return asked or None


def attachment(name: str, kind: str, pieces: Iterable[str]) -> Response:
    """``name`` goes into a header, so it must be ours and never a user's text.

    The whole file is made first, so that a slow reader holds neither a turn nor the database.
    """
    with ExitStack() as held:
        file, size = held.enter_context(admission.spooled(map(str.encode, pieces)))
        headers = {
            "Content-Disposition": f'attachment; filename="{name}.{kind}"',
            "Content-Length": str(size),
        }
        if size <= admission.LARGE_BYTES:
            return Response(file.read(), mimetype=_TYPES[kind], headers=headers)
        held.enter_context(services().downloads.hold(visitor.holder()))
        response = Response(FileWrapper(file, 32 * 1024), mimetype=_TYPES[kind], headers=headers)
        response.call_on_close(held.pop_all().close)
        return response
