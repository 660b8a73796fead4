"""Keeping a data folder and a port for one running copy of the app."""

import errno
import socket
import sys
from contextlib import suppress
from pathlib import Path
from time import sleep

from filelock import FileLock, Timeout

_LOOPBACK = {"0.0.0.0": "127.0.0.1", "::": "::1"}
_ANSWER_SECONDS = 0.25  # Windows takes two seconds to say that nothing is there.


class Claim:
    """A lock on a data folder, with the holder's address, so that a second start can open it.

    The lock ends with its process, however that ends.
    """

    def __init__(self, data_dir: Path) -> None:
        self._lock = FileLock(data_dir / "running.lock", blocking=False, thread_local=False)
        self._address = data_dir / "running.txt"

    def take(self) -> bool:
        """Take the lock. False if another copy has it."""
        try:
            self._address.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._lock.acquire()
            self._address.unlink(missing_ok=True)
        except Timeout:
            return False
        except OSError:  # Opening the database will say what is wrong with the folder.
            self.close()
        return True

    def take_or_find_holder(self) -> str | None:
        """The other copy's address, if there is one. It may still be starting, so this waits."""
        while not self.take():
            with suppress(FileNotFoundError):
                if url := self._address.read_text("utf-8"):
                    return url
            sleep(0.1)
        return None

    def note(self, url: str) -> None:
        if self._lock.is_locked:
            with suppress(OSError):  # A full disk must not stop the address being announced.
                self._address.write_text(url, "utf-8")

    def close(self) -> None:
        self._lock.release()


class Reservation:
    """A port that was free, kept from other copies while this one starts.

    granian would share a port with another program, and not say so.
    """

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
