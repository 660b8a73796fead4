"""Real server processes on loopback."""

import ctypes
import os
import socket
import struct
import subprocess
import sys
import time
from contextlib import closing, suppress
from http.client import HTTPConnection
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from werkzeug import Request, Response

ROOT = Path(__file__).parent.parent
COMMAND = (sys.executable, "-m", "app")


def sweep(*values):
    """A case for ``parametrize`` that only repeats another, and is left out of the usual run."""
    return pytest.param(*values, marks=pytest.mark.sweep)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def wait_for(is_true, explain=str, seconds=120):
    deadline = time.monotonic() + seconds
    while not is_true():
        if time.monotonic() > deadline:
            raise TimeoutError(explain())
        time.sleep(0.01)


def stall_an_upload(server):
    connection = socket.create_connection(("127.0.0.1", server.port))
    connection.sendall(b"POST /strategy HTTP/1.1\r\nHost: x\r\nContent-Length: 999\r\n\r\nS")
    return connection


def drop_all_packets(connection):
    """Make this end of a connection vanish without closing it. It works only on Linux."""
    drop_everything = ctypes.create_string_buffer(struct.pack("HBBI", 6, 0, 0, 0))
    attach_filter, program = 26, struct.pack("HP", 1, ctypes.addressof(drop_everything))
    connection.setsockopt(socket.SOL_SOCKET, attach_filter, program)


def over_http(connect):
    """A WSGI app that passes each request to a real server, so that a Visitor can use it."""

    @Request.application
    def forward(request):
        with closing(connect()) as connection:
            connection.request(
                request.method, request.full_path, request.get_data() or None, dict(request.headers)
            )
            reply = connection.getresponse()
            return Response(reply.read(), reply.status, reply.getheaders())

    return forward


class Server:
    def __init__(self, command, port, environment, stdin):
        self.port = port
        self.app = over_http(self.connect)
        self._folder = TemporaryDirectory(ignore_cleanup_errors=True)
        self._log = Path(self._folder.name, "output")
        with self._log.open("wb") as log:
            self.process = subprocess.Popen(
                command, cwd=ROOT, env=environment, stdin=stdin, stdout=log, stderr=log
            )

    def connect(self):
        return HTTPConnection("127.0.0.1", self.port, timeout=30)

    def _answers(self):
        assert self.process.poll() is None, self.output
        with suppress(OSError), closing(self.connect()) as connection:
            connection.request("GET", "/healthz")
            connection.getresponse().read()
            return True
        return False

    def wait_until_up(self):
        wait_for(self._answers, lambda: self.output, seconds=60)
        return self

    @property
    def output(self):
        """Opened afresh, because rewinding the server's own handle would move where it writes."""
        return self._log.read_bytes().decode(errors="replace")

    def wait_to_say(self, words):
        wait_for(lambda: words in self.output, lambda: self.output)
        return self

    def stop(self):
        self.process.terminate()
        return self.process.wait(30)

    def close(self):
        with self._folder, self.process:
            try:
                self.stop()
            finally:
                self.process.kill()  # One that ignores SIGTERM must fail its test, not hang it.


class Servers:
    """Starts servers that share one database, and stops them all at the end."""

    def __init__(self, data_dir, database_url):
        self._settings = {
            "SWITCH_OR_STAY_DATA_DIR": str(data_dir),
            "DATABASE_URL": database_url or "",
            "SWITCH_OR_STAY_WORKERS": "1",  # Each takes a second to start.
        }
        self._started = []

    def launch(self, command=COMMAND, port=None, stdin=subprocess.DEVNULL, **variables):
        port = port or free_port()
        environment = os.environ | self._settings | {"SWITCH_OR_STAY_PORT": str(port)} | variables
        self._started.append(Server(command, port, environment, stdin))
        return self._started[-1]

    def start(self, *args, **kwargs):
        return self.launch(*args, **kwargs).wait_until_up()

    def close(self):
        for server in self._started:
            server.close()
