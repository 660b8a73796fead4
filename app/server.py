"""The production server: uvicorn holds the connections, and a few threads run the app.

docs/performance.md has the comparison behind this choice.
"""

import asyncio
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from tempfile import SpooledTemporaryFile
from typing import Any
from wsgiref.types import WSGIApplication

import uvicorn
from a2wsgi import WSGIMiddleware

from app.web.security import MAX_REQUEST_BYTES

THREADS = 16
UPLOAD_SECONDS = 60
_CHUNK = 64 * 1024


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    listener = socket.create_server((host, port), family=family, backlog=2048)
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def serve(app: WSGIApplication, listener: socket.socket, when_ready: Callable[[], None]) -> None:
    """Serve until Ctrl-C or SIGTERM, then finish the requests in hand."""
    _raise_open_file_limit()
    config = uvicorn.Config(
        WholeRequests(WSGIMiddleware(app, workers=THREADS)),  # type: ignore[arg-type]
        interface="asgi3",
        http="httptools",
        ws="none",
        lifespan="off",
        log_level="error",
        access_log=False,  # Paths hold teachers' secrets.
        proxy_headers=False,
        server_header=False,
        timeout_keep_alive=30,
        timeout_graceful_shutdown=3,
    )
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        when_ready()
        uvicorn.Server(config).run(sockets=[listener])


class WholeRequests:
    """Passes a request on only when all of it has come, so a stalled upload holds no thread."""

    def __init__(self, app: Any) -> None:
        self._app = app

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        headers = dict(scope["headers"])
        size = int(headers.get(b"content-length", 0))
        with SpooledTemporaryFile(_CHUNK) as body:
            # What declares itself too large goes unread to the app, for its friendly refusal.
            if size <= MAX_REQUEST_BYTES:
                try:
                    size = await asyncio.wait_for(_read(receive, body), UPLOAD_SECONDS)
                except (TimeoutError, ConnectionError):
                    await send({"type": "http.response.start", "status": 408})
                    await send({"type": "http.response.body"})
                    return
                body.seek(0)

            async def replay() -> dict[str, Any]:
                chunk = body.read(_CHUNK)
                return {"type": "http.request", "body": chunk, "more_body": bool(chunk)}

            await self._app(scope, replay, send)


async def _read(receive: Any, body: Any) -> int:
    while body.tell() <= MAX_REQUEST_BYTES:
        message = await receive()
        if message["type"] == "http.disconnect":
            raise ConnectionError
        body.write(message.get("body", b""))
        if not message.get("more_body"):
            break
    return int(body.tell())


def _raise_open_file_limit() -> None:
    """Every connection is an open file, and macOS allows only 256 by default."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 10_240 if hard == resource.RLIM_INFINITY else min(hard, 10_240)
        if 0 <= soft < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
