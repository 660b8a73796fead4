"""Static files, at versioned addresses that browsers may keep for a year."""

import hashlib
from functools import lru_cache
from pathlib import Path

from flask import Flask, Response, request, url_for

_PACKAGE = Path(__file__).parent.parent
# A wheel carries templates/ and static/ inside the package; a checkout has them beside it.
ROOT = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent


def init_app(app: Flask) -> None:
    app.add_template_global(asset)
    app.after_request(_cache)


def asset(filename: str) -> str:
    return _versioned_url(request.script_root, filename)


@lru_cache(maxsize=256)
def _versioned_url(_prefix: str, filename: str) -> str:
    version = hashlib.sha256((ROOT / "static" / filename).read_bytes()).hexdigest()[:10]
    return url_for("static", filename=filename, v=version)


def _cache(response: Response) -> Response:
    if request.endpoint == "static" and "v" in request.args and response.status_code < 400:
        response.headers["Cache-Control"] = "public, max-age=31536000, immutable"
    return response
