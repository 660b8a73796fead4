"""Static files, at versioned addresses that browsers may keep for a year.

The version is in the path, so that a script's relative imports get it too.
"""

from hashlib import sha256
from pathlib import Path
from wsgiref.headers import Headers

from flask import Flask, request
from whitenoise import WhiteNoise

from app.web.middleware.headers import HEADERS

_PACKAGE = Path(__file__).parents[2]
# A wheel carries templates/ and static/ inside the package; a checkout has them beside it.
ROOT = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent


def init_app(app: Flask) -> None:
    """Serve them ahead of Flask, since each arriving student asks for a dozen files."""
    files = filter(Path.is_file, sorted((ROOT / "static").glob("*/[a-z]*.*")))
    versioned = f"/static/{sha256(b''.join(map(Path.read_bytes, files))).hexdigest()[:10]}"
    app.wsgi_app = WhiteNoise(  # type: ignore[method-assign]
        app.wsgi_app,
        root=ROOT / "static",
        prefix=versioned,
        allow_all_origins=False,
        immutable_file_test=".",
        add_headers_function=_add_headers,
    )
    folder = "/static" if app.debug else versioned  # Flask's own route shows an edit at once.
    app.add_template_global(lambda name: f"{request.script_root}{folder}/{name}", "asset")


def _add_headers(headers: Headers, _path: str, _url: str) -> None:
    for name, value in HEADERS.items():
        headers[name] = value
