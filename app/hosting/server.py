"""The built-in server: granian, with a parent process that starts and stops the workers."""

import multiprocessing
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from functools import partial
from time import sleep
from typing import Any
from wsgiref.types import WSGIApplication

import click
from granian import Granian
from granian.constants import HTTPModes, Interfaces
from granian.http import HTTP1Settings
from granian.log import LogLevels
from granian.server.common import AbstractServer

from app.hosting import children, console
from app.hosting.claims import Reservation
from app.settings import Settings

# Each worker's limits. A thread is made only when needed, and there are more than uploads,
# downloads, the queue, the line and a stuck database may hold between them.
THREADS = 1024
CONNECTIONS = 8000
HEADER_BYTES = 64 * 1024
HEADER_SECONDS = 30  # An idle connection is closed after this long too.
STOP_SECONDS = 3
RESTART_SECONDS = 1

_LOG = {
    "formatters": {"plain": {"format": "%(asctime)s %(levelname)s %(message)s"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["stderr"]},
    "loggers": {},
}


def serve(settings: Settings, reserved: Reservation, when_ready: Callable[[], None]) -> None:
    """Serve until Ctrl-C or SIGTERM, then finish the requests in hand."""
    with ProcessPoolExecutor(1, initializer=children.follow_the_parent) as child:
        secret_key = child.submit(children.migrate, settings).result()
    if sys.platform != "win32":
        _raise_open_file_limit()
    to_workers, to_parent = multiprocessing.Pipe()
    has_started = threading.Event()

    def announce() -> None:
        with suppress(EOFError):  # Stopped before it had started.
            _start_together(to_workers, settings.workers)
            while not reserved.answers():
                sleep(0.01)
            has_started.set()
            when_ready()

    reserved.hand_over()
    threading.Thread(target=announce, daemon=True).start()
    load = partial(children.load_app, settings, secret_key, to_parent)
    # granian gives up when a worker dies twice in a few seconds. A lesson must go on.
    while not _run_until_stopped(_granian(settings, reserved), load):
        if not has_started.is_set():
            raise click.ClickException("The server could not start. The reason is above.")
        click.echo("Starting the workers again.", err=True)
    _empty_the_wal(settings)


def _granian(settings: Settings, reserved: Reservation) -> AbstractServer[Any]:
    server = Granian(
        "switch-or-stay",
        address=reserved.address,
        port=reserved.port,
        interface=Interfaces.WSGI,
        http=HTTPModes.http1,
        workers=settings.workers,
        blocking_threads=THREADS,
        backpressure=CONNECTIONS,
        backlog=2048,
        http1_settings=HTTP1Settings(
            header_read_timeout=HEADER_SECONDS * 1000, max_buffer_size=HEADER_BYTES
        ),
        respawn_failed_workers=True,
        workers_kill_timeout=STOP_SECONDS,
        log_level=LogLevels.error,  # Its advice about threads is not for a teacher.
        log_dictconfig=_LOG,
        log_access=False,  # Paths hold teachers' secrets.
    )
    if sys.platform != "win32":
        # Closing the terminal must stop the server, where granian would reload it.
        server.on_startup(partial(signal.signal, signal.SIGHUP, signal.getsignal(signal.SIGHUP)))
    return server


def _run_until_stopped(server: AbstractServer[Any], load: Callable[[], WSGIApplication]) -> bool:
    """Serve, and say whether it ended because it was asked to."""
    with console.on_ctrl_c(server.signal_handler_interrupt):
        try:
            server.serve(target_loader=load, wrap_loader=False)
        except SystemExit:  # A worker has failed, or was the first to hear Ctrl-C.
            if not server.interrupt_signal:
                sleep(RESTART_SECONDS)
    return bool(server.interrupt_signal)


def _empty_the_wal(settings: Settings) -> None:
    """Leave SQLite as one file, which workers that were cut short cannot do."""
    from app.store import location, wal

    if (db := location.database_at(settings.data_dir, settings.database_url)).is_sqlite:
        wal.empty(db.file)


def _start_together(to_workers: children.PipeEnd, workers: int) -> None:
    """Let workers start at once, or the first would keep every waiting phone's connection."""
    for _ in range(workers):
        to_workers.recv_bytes()
    to_workers.send_bytes(b"start")


if sys.platform != "win32":
    import resource

    def _raise_open_file_limit() -> None:
        """Allow more connections. Each is an open file, and macOS allows only 256."""
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 10_240 if hard == resource.RLIM_INFINITY else min(hard, 10_240)
        if 0 <= soft < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
