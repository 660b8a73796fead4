"""Runs a WSGI app on uvicorn, one whole request and one whole response at a time.

Ready-made adapters give each request a thread while it is still arriving, and hand every
chunk between threads. Here a stalled upload holds no thread, and a move needs none at all:
threads that take turns at the interpreter can halve the number of moves served.
"""

import asyncio
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from tempfile import SpooledTemporaryFile
from time import monotonic
from typing import IO, Any
from urllib.parse import unquote_to_bytes
from wsgiref.types import WSGIApplication, WSGIEnvironment

from uvicorn._types import ASGIReceiveCallable, ASGISendCallable, HTTPScope

THREADS = 16
UPLOAD_SECONDS = 60
_SMALL_BODY = 16 * 1024
_STALL_SECONDS = 0.5
_CAUTION_SECONDS = 10

Reply = tuple[int, list[tuple[bytes, bytes]], bytes]


class Bridge:
    def __init__(
        self, app: WSGIApplication, *, is_quick: Callable[[str], object], most_bytes: int
    ) -> None:
        self._app = app
        self._is_quick = is_quick
        self._most_bytes = most_bytes
        self._threads = ThreadPoolExecutor(THREADS)
        self._cautious_until = 0.0

    async def __call__(
        self, scope: HTTPScope, receive: ASGIReceiveCallable, send: ASGISendCallable
    ) -> None:
        with SpooledTemporaryFile(_SMALL_BODY) as body:
            environ = _environ(scope, body)
            try:
                reply = await self._answer(environ, await self._receive(environ, receive))
            except (TimeoutError, asyncio.CancelledError):  # Stalled, or the server is stopping.
                reply = 408, [(b"connection", b"close")], b""
            except OSError:  # A large body waits on disk, and there was no room.
                reply = 503, [(b"connection", b"close")], b"The server is out of space."
        status, headers, content = reply
        await send({"type": "http.response.start", "status": status, "headers": headers})
        await send({"type": "http.response.body", "body": content})

    async def _receive(self, environ: WSGIEnvironment, receive: ASGIReceiveCallable) -> int:
        """What is too large goes on unread, for the app's own friendly refusal."""
        size = int(environ.get("CONTENT_LENGTH", 0))
        if 0 < size <= self._most_bytes or environ.pop("HTTP_TRANSFER_ENCODING", None):
            body, more = environ["wsgi.input"], True
            async with asyncio.timeout(UPLOAD_SECONDS):
                while more and body.tell() <= self._most_bytes:
                    message = await receive()
                    if message["type"] != "http.request":
                        raise TimeoutError
                    body.write(message["body"])
                    more = message["more_body"]
            size = body.tell()
            environ["CONTENT_LENGTH"] = str(size)
            body.seek(0)
        return size

    async def _answer(self, environ: WSGIEnvironment, size: int) -> Reply:
        started = monotonic()
        quick = size <= _SMALL_BODY and self._is_quick(environ["PATH_INFO"])
        if not quick or started < self._cautious_until:
            return await asyncio.wrap_future(self._threads.submit(self._run, environ))
        reply = self._run(environ)
        if monotonic() - started > _STALL_SECONDS:
            # The database is locked or away, and everyone else has just waited for it too.
            self._cautious_until = monotonic() + _CAUTION_SECONDS
        return reply

    def _run(self, environ: WSGIEnvironment) -> Reply:
        started: list[Any] = []
        chunks: list[bytes] = []

        def start_response(*status_and_headers: Any) -> Callable[[bytes], None]:
            started[:] = status_and_headers[:2]
            return chunks.append

        response = self._app(environ, start_response)
        try:
            chunks.extend(response)
        finally:
            if hasattr(response, "close"):
                response.close()
        status, headers = started
        encoded = [(name.encode("latin-1"), value.encode("latin-1")) for name, value in headers]
        return int(status[:3]), encoded, b"".join(chunks)


def _environ(scope: HTTPScope, body: IO[bytes]) -> WSGIEnvironment:
    host, port = scope["server"] or ("localhost", 80)
    environ: WSGIEnvironment = {
        "REQUEST_METHOD": scope["method"],
        "SCRIPT_NAME": "",
        "PATH_INFO": unquote_to_bytes(scope["raw_path"]).decode("latin-1"),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "SERVER_NAME": host,
        "SERVER_PORT": str(port),
        "SERVER_PROTOCOL": f"HTTP/{scope['http_version']}",
        "REMOTE_ADDR": scope["client"][0] if scope["client"] else "",
        "wsgi.version": (1, 0),
        "wsgi.url_scheme": scope["scheme"],
        "wsgi.input": body,
        "wsgi.errors": sys.stderr,
        "wsgi.multithread": True,
        "wsgi.multiprocess": False,
        "wsgi.run_once": False,
    }
    for raw_name, raw_value in scope["headers"]:
        if b"_" in raw_name:  # X_Forwarded_For could pass for a proxy's X-Forwarded-For.
            continue
        name = raw_name.decode("latin-1").upper().replace("-", "_")
        value = raw_value.decode("latin-1")
        key = name if name in ("CONTENT_LENGTH", "CONTENT_TYPE") else f"HTTP_{name}"
        separator = "; " if name == "COOKIE" else ","
        environ[key] = environ[key] + separator + value if key in environ else value
    return environ
