"""Which copy serves a data folder, so that a second start can open that copy."""

from contextlib import suppress
from pathlib import Path
from time import sleep

from filelock import FileLock, Timeout


class Claim:
    """A lock that ends with its process, however that ends, and the holder's address beside it."""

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
