"""Static files, at versioned addresses that browsers may keep for a year."""

import hashlib
from collections.abc import Iterable
from pathlib import Path
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask, request

from app.web.security import HEADERS

_PACKAGE = Path(__file__).parent.parent
# A wheel carries templates/ and static/ inside the package; a checkout has them beside it.
ROOT = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent

# Not the mimetypes module: on Windows it trusts the registry, which may call a script plain text.
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
}


class _Assets:
    """Answers from memory, ahead of Flask, since each arriving student asks for a dozen files."""

    def __init__(self, app: Flask) -> None:
        self._otherwise = app.wsgi_app
        self._versions: dict[str, str] = {}
        self._replies: dict[tuple[str, str], tuple[dict[str, str], bytes]] = {}
        for file in (ROOT / "static").rglob("*"):
            if file.suffix in _TYPES:
                self._add(f"/{file.relative_to(ROOT).as_posix()}", _TYPES[file.suffix], file)

    def _add(self, path: str, kind: str, file: Path) -> None:
        content = file.read_bytes()
        self._versions[path] = f"v={hashlib.sha256(content).hexdigest()[:10]}"
        headers = HEADERS | {
            "Content-Type": kind,
            "Content-Length": str(len(content)),
            "Cache-Control": "public, max-age=31536000, immutable",
        }
        self._replies[path, self._versions[path]] = headers, content

    def url(self, filename: str) -> str:
        path = f"/static/{filename}"
        return f"{request.script_root}{path}?{self._versions[path]}"

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        reply = self._replies.get((environ.get("PATH_INFO", ""), environ.get("QUERY_STRING", "")))
        if not reply or environ["REQUEST_METHOD"] not in ("GET", "HEAD"):
            return self._otherwise(environ, start_response)
        headers, content = reply
        start_response("200 OK", list(headers.items()))
        return [content] if environ["REQUEST_METHOD"] == "GET" else []


def init_app(app: Flask) -> None:
    assets = _Assets(app)
    app.add_template_global(assets.url, "asset")
    app.wsgi_app = assets  # type: ignore[method-assign]
