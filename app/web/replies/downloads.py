"""Sending results as files: `?format=csv`, `json` or `txt`."""

import re
import unicodedata
from collections.abc import Iterable
from contextlib import ExitStack
from urllib.parse import quote

from flask import Response, abort, request
from werkzeug.wsgi import FileWrapper

from app.translations.messages import gettext
from app.web.auth import visitor
from app.web.replies import large_jobs
from app.web.services import services

_TYPES = {"csv": "text/csv", "json": "application/json", "txt": "text/plain"}
_WORKBOOK = {"xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"}


def asked_format(allowed: Iterable[str] = _TYPES) -> str | None:
    asked = request.args.get("format", "").strip().lower()
    if asked and asked not in allowed:
        abort(400, gettext("That format is not one of: %(formats)s.", formats=", ".join(allowed)))
    return asked or None


def attachment(name: str, kind: str, pieces: Iterable[str | bytes]) -> Response:
    """The whole file is made first, so that a slow reader holds neither a turn nor the database."""
    mimetype = (_TYPES | _WORKBOOK)[kind]
    with ExitStack() as held:
        encoded = (piece.encode() if isinstance(piece, str) else piece for piece in pieces)
        file, size = held.enter_context(large_jobs.spooled(encoded))
        headers = {
            "Content-Disposition": _disposition(name, kind),
            "Content-Length": str(size),
        }
        if size <= large_jobs.LARGE_BYTES:
            return Response(file.read(), mimetype=mimetype, headers=headers)
        held.enter_context(services().downloads.hold(visitor.limit_key()))
        response = Response(FileWrapper(file, 32 * 1024), mimetype=mimetype, headers=headers)
        response.call_on_close(held.pop_all().close)
        return response


def _disposition(name: str, kind: str) -> str:
    """A name may hold a user's text, so only its letters and digits are kept."""
    kept = "".join(each if unicodedata.category(each)[0] in "LMN" else " " for each in name)
    safe = "-".join(kept.split())
    plain = re.sub("[^A-Za-z0-9-]", "", unicodedata.normalize("NFKD", safe)).strip("-")
    header = f'attachment; filename="{plain}.{kind}"'
    return header if plain == safe else f"{header}; filename*=UTF-8''{quote(safe)}.{kind}"
