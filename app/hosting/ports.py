"""Having a port to ourselves. granian would share one with another program, and not say."""

import errno
import socket
import sys
from contextlib import suppress

_LOOPBACK = {"0.0.0.0": "127.0.0.1", "::": "::1"}
_ANSWER_SECONDS = 0.25  # Windows takes two seconds to say that nothing is there.


class Reservation:
    """A port that was free, kept from other copies while this one starts."""

    def __init__(self, host: str, port: int) -> None:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        self.address, self.port = _probe(family, host, port)
        # Windows and macOS let 127.0.0.1 and 0.0.0.0 be bound side by side.
        if self.answers():
            raise OSError(errno.EADDRINUSE, "Address already in use")
        self._marker = socket.socket(family)
        if sys.platform == "linux":
            self._marker.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEPORT, 1)
        with suppress(OSError):  # Another program's closed connections may linger.
            self._marker.bind((self.address, self.port))

    def answers(self) -> bool:
        here = _LOOPBACK.get(self.address, self.address), self.port
        with suppress(OSError), socket.create_connection(here, _ANSWER_SECONDS):
            return True
        return False

    def hand_over(self) -> None:
        """Give the port to the workers. On Linux they bind beside it, once loaded."""
        if sys.platform != "linux":
            self.close()

    def close(self) -> None:
        self._marker.close()


def _probe(family: socket.AddressFamily, host: str, port: int) -> tuple[str, int]:
    with socket.socket(family) as probe:
        if sys.platform == "win32":
            probe.setsockopt(socket.SOL_SOCKET, socket.SO_EXCLUSIVEADDRUSE, 1)
        else:
            probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        probe.bind((host, port))
        address, port = probe.getsockname()[:2]
    return address, port
