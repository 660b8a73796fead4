"""What the server's child processes do.

Only they import the app, so the parent, which does nothing but watch them, stays small.
"""

import ctypes
import gc
import multiprocessing.connection
import os
import platform
import re
import signal
import socket
import sys
import threading
from collections.abc import Iterator
from contextlib import suppress
from time import sleep
from wsgiref.types import WSGIApplication

import click

from app.settings import Settings

if sys.platform == "win32":
    PipeEnd = multiprocessing.connection.PipeConnection
else:
    PipeEnd = multiprocessing.connection.Connection

if sys.platform == "darwin":
    _QUIET_OPTION = socket.TCP_KEEPALIVE
else:
    _QUIET_OPTION = socket.TCP_KEEPIDLE

QUIET_SECONDS, PROBES, PROBE_SECONDS = 15, 3, 5  # TCP keepalive hangs up after 30 seconds in all.
_DESCRIPTORS = 4096  # A worker that has just started uses only low numbers.
_M_MMAP_THRESHOLD, _M_ARENA_MAX = -3, -8  # From glibc's malloc.h.


def follow_the_parent() -> None:
    """Leave Ctrl-C to the parent process, and end when it ends, even if it is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=_end_with_the_parent, daemon=True).start()


def migrate(settings: Settings) -> str:
    """Bring the database up to date, and return its secret key."""
    from app.store import failures, location, startup

    try:
        db = location.database_at(settings.data_dir, settings.database_url, long_timeout=True)
        return startup.migrate(db)
    except failures.StartupError as error:
        raise click.ClickException(str(error)) from None


def load_app(settings: Settings, secret_key: str, to_parent: PipeEnd) -> WSGIApplication:
    """Build a worker's app, and wait until the parent says that every worker has one."""
    follow_the_parent()
    if platform.libc_ver()[0] == "glibc":
        # Give back freed blocks of over 1 MB. By default, each thread may keep 64 MB of them.
        ctypes.CDLL(None).mallopt(_M_MMAP_THRESHOLD, 1 << 20)
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)  # Python runs one thread at a time anyway.
    from app.factory import assemble
    from app.store import erasing

    app = assemble(settings, secret_key)
    # Otherwise each of a class's first requests would compile the same templates.
    for name in app.jinja_env.list_templates(filter_func=_is_template):
        app.jinja_env.get_template(name)
    gc.freeze()  # What exists by now lives for good, so the collector need not walk it again.
    to_parent.send_bytes(b"loaded")
    to_parent.poll(None)  # Its answer is left unread, for the other workers and for replacements.
    threading.Thread(target=_turn_on_keepalive, args=(settings.port,), daemon=True).start()
    # The worker that this one replaces may have been killed in an erasure, or with marks unsent.
    services = app.extensions["switch_or_stay"]
    threading.Thread(target=erasing.finish_soon, args=(services.db,), daemon=True).start()
    services.sender.start()
    return app


def _end_with_the_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(1)  # Every acknowledged move is already on disk.


def _is_template(name: str) -> bool:
    """Whether it is a template, and not a file manager's ``.DS_Store`` or ``._base.html``."""
    return bool(re.fullmatch(r"[a-z_/]+\.html", name))


def _turn_on_keepalive(port: int) -> None:
    """Have TCP hang up on a phone that has vanished, once this process listens on the port.

    granian has no time limit on a body and no keepalive setting, so a phone that left the Wi-Fi
    in mid-upload would hold a slot for ever. Connections inherit the option from the listening
    socket. granian does not expose that, so it is looked for among the process's descriptors.
    """
    while not any(map(_is_listening, _sockets_on(port))):
        sleep(0.01)
    for _ in range(2):  # The second time is for those that were accepted during the first.
        for each in _sockets_on(port):
            with suppress(OSError):  # It has just been closed.
                each.setsockopt(socket.IPPROTO_TCP, _QUIET_OPTION, QUIET_SECONDS)
                each.setsockopt(socket.IPPROTO_TCP, socket.TCP_KEEPINTVL, PROBE_SECONDS)
                each.setsockopt(socket.IPPROTO_TCP, socket.TCP_KEEPCNT, PROBES)
                each.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)


def _is_listening(bound: socket.socket) -> bool:
    """Whether this is the listener. Only on Linux does a worker make its own, after loading."""
    with suppress(OSError):
        return sys.platform != "linux" or bool(
            bound.getsockopt(socket.SOL_SOCKET, socket.SO_ACCEPTCONN)
        )
    return False


def _sockets_on(port: int) -> Iterator[socket.socket]:
    for number in range(_DESCRIPTORS):
        with suppress(OSError):  # It is no socket.
            borrowed = socket.socket(fileno=number)
            try:
                if borrowed.getsockname()[1:2] == (port,):
                    yield borrowed
            finally:
                borrowed.detach()
