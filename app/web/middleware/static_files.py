"""Static files, at versioned addresses that browsers may keep for a year."""

from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path
from wsgiref.headers import Headers
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Flask, request
from whitenoise import WhiteNoise

from app.web.middleware.headers import HEADERS

_PACKAGE = Path(__file__).parents[2]
# A wheel carries templates/ and static/ inside the package; a checkout has them beside it.
ROOT = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent


def init_app(app: Flask) -> None:
    """WhiteNoise answers ahead of Flask, since each arriving student asks for a dozen files."""
    queries = {
        f"/{file.relative_to(ROOT).as_posix()}": f"v={sha256(file.read_bytes()).hexdigest()[:10]}"
        for file in (ROOT / "static").rglob("*.*")
    }
    pages = app.wsgi_app
    files: WSGIApplication = WhiteNoise(
        pages,
        root=ROOT / "static",
        prefix="static",
        allow_all_origins=False,
        immutable_file_test=".",
        add_headers_function=_add_headers,
    )

    def dispatch(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        """Flask serves a file that is asked for by any other version, and lets nobody keep it."""
        is_current = queries.get(environ.get("PATH_INFO", "")) == environ.get("QUERY_STRING", "")
        return (files if is_current else pages)(environ, start_response)

    @app.template_global()
    def asset(filename: str) -> str:
        path = f"/static/{filename}"
        return f"{request.script_root}{path}?{queries[path]}"

    app.wsgi_app = dispatch  # type: ignore[method-assign]


def _add_headers(headers: Headers, _path: str, _url: str) -> None:
    for name, value in HEADERS.items():
        headers[name] = value
