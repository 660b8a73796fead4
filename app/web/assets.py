"""Static files, at versioned addresses that browsers may keep for a year."""

import hashlib
import mimetypes
from pathlib import Path

from flask import Flask, Response, request

_PACKAGE = Path(__file__).parent.parent
# A wheel carries templates/ and static/ inside the package; a checkout has them beside it.
ROOT = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent

# On Windows these would come from the registry, which may call a script plain text.
_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}


def init_app(app: Flask) -> None:
    for suffix, kind in _TYPES.items():
        mimetypes.add_type(kind, suffix)
    folder = ROOT / "static"
    versions = {
        file.relative_to(folder).as_posix(): hashlib.sha256(file.read_bytes()).hexdigest()[:10]
        for file in folder.rglob("*")
        if file.is_file()
    }

    @app.template_global()
    def asset(filename: str) -> str:
        return f"{request.script_root}/static/{filename}?v={versions[filename]}"

    @app.after_request
    def let_browsers_keep_it(response: Response) -> Response:
        if request.endpoint == "static" and request.view_args and response.status_code < 400:
            version = versions.get(request.view_args["filename"])
            if version and version == request.args.get("v"):
                response.headers["Cache-Control"] = "public, max-age=31536000, immutable"
        return response
