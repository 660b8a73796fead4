"""A relay to the test PostgreSQL that can fall silent, as a paused server does."""

import socket
import threading
from contextlib import contextmanager, suppress


class Relay:
    def __init__(self, host, port):
        self._host, self._port = host, port
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        self.accepted = []
        self._sockets = [self._listener]
        self._flowing = threading.Event()
        self._flowing.set()
        threading.Thread(target=self._accept, daemon=True).start()

    @contextmanager
    def paused(self):
        self._flowing.clear()
        try:
            yield
        finally:
            self._flowing.set()

    def close(self):
        for end in self._sockets:
            with end, suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)

    def _accept(self):
        with suppress(OSError):
            while True:
                ends = self._listener.accept()[0], self._connect()
                self._sockets += ends
                self.accepted.append(ends[0])
                for pair in (ends, ends[::-1]):
                    threading.Thread(target=self._copy, args=pair, daemon=True).start()

    def _connect(self):
        if not self._host.startswith("/"):
            return socket.create_connection((self._host, self._port))
        local = socket.socket(socket.AF_UNIX)
        local.connect(f"{self._host}/.s.PGSQL.{self._port}")
        return local

    def _copy(self, source, target):
        with suppress(OSError):
            while data := source.recv(65536):
                self._flowing.wait(30)
                target.sendall(data)
            target.shutdown(socket.SHUT_WR)
