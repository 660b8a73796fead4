"""The production server. docs/performance.md has the comparison behind this choice."""

import gc
import re
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from wsgiref.types import WSGIApplication

import uvicorn

from app.hosting.bridge import Bridge
from app.web.forms.receiving import MAX_REQUEST_BYTES

# What a whole class asks for at once. None of it simulates, pools or exports anything.
_QUICK_PATHS = re.compile(r"/(play|host|join|static)(/.*)?|/lesson(/state|/answer)?")


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    listener = socket.create_server((host, port), family=family, backlog=2048)
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def serve(app: WSGIApplication, listener: socket.socket, when_ready: Callable[[], None]) -> None:
    """Serve until Ctrl-C or SIGTERM, then finish the requests in hand."""
    _raise_open_file_limit()
    # A move gives up the interpreter at each query, and by default waits 5 ms to get it back.
    sys.setswitchinterval(0.0005)
    config = uvicorn.Config(
        Bridge(app, is_quick=_QUICK_PATHS.fullmatch, most_bytes=MAX_REQUEST_BYTES),
        interface="asgi3",
        loop="asyncio",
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
    gc.freeze()  # What exists by now lives for good, so the collector need not walk it again.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        when_ready()
        uvicorn.Server(config).run(sockets=[listener])


def _raise_open_file_limit() -> None:
    """Every connection is an open file, and macOS allows only 256 by default."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 10_240 if hard == resource.RLIM_INFINITY else min(hard, 10_240)
        if 0 <= soft < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
