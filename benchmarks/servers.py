"""Starting the app, or the floor, as a real server process on loopback."""

import os
import socket
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from app.hosting.bridge import THREADS

BUILT_IN = "built-in"
COMMANDS = {
    BUILT_IN: "{module}",
    "waitress": "waitress --listen 127.0.0.1:{port} --threads {threads} --asyncore-use-poll "
    "--connection-limit 4000 {wsgi}",
    "granian": "granian --interface wsgi --host 127.0.0.1 --port {port} --no-log "
    "--blocking-threads {threads} --backpressure 4000 --workers-kill-timeout 2 {wsgi}",
}


class Server:
    def __init__(self, port: int, process: psutil.Process) -> None:
        self.port = port
        self.url = f"http://127.0.0.1:{port}"
        self.peak_megabytes = 0.0
        self._process = process
        threading.Thread(target=self._watch_memory, daemon=True).start()

    def _watch_memory(self) -> None:
        with suppress(psutil.Error):
            family = [self._process, *self._process.children(recursive=True)]
            while True:
                resident = sum(member.memory_info().rss for member in family) / 1e6
                self.peak_megabytes = max(self.peak_megabytes, resident)
                time.sleep(0.02)


@contextmanager
def running(
    kind: str = BUILT_IN, *, floor: bool = False, data_dir: Path | None = None
) -> Iterator[Server]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    module, wsgi = ("benchmarks.floor", "benchmarks.floor:app") if floor else ("app", "wsgi:app")
    command = COMMANDS[kind].format(module=module, wsgi=wsgi, port=port, threads=THREADS)
    with TemporaryDirectory() as empty:
        environment = {
            name: value
            for name, value in os.environ.items()
            if not name.startswith(("SWITCH_OR_STAY_", "DATABASE_URL"))
        } | {"SWITCH_OR_STAY_DATA_DIR": str(data_dir or empty), "SWITCH_OR_STAY_PORT": str(port)}
        process = subprocess.Popen(
            [sys.executable, "-m", *command.split()],
            env=environment,
            stdout=subprocess.DEVNULL,
            # waitress logs a line whenever a request queues.
            stderr=None if kind == BUILT_IN else subprocess.DEVNULL,
        )
        try:
            _wait_for_a_reply(port)
            yield Server(port, psutil.Process(process.pid))
        finally:
            process.terminate()
            process.wait(30)


def _wait_for_a_reply(port: int) -> None:
    for _ in range(300):
        with suppress(OSError), socket.create_connection(("127.0.0.1", port), 30) as connection:
            connection.sendall(b"GET / HTTP/1.1\r\nHost: 127.0.0.1\r\nConnection: close\r\n\r\n")
            if connection.recv(1):
                return
        time.sleep(0.1)
    raise TimeoutError("The server did not start.")
