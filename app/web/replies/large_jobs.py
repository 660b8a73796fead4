"""Large jobs run one at a time, and large files wait on disk."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from tempfile import SpooledTemporaryFile
from typing import IO

from flask import g
from werkzeug.exceptions import ServiceUnavailable

from app.translations.messages import gettext
from app.web.auth import visitor
from app.web.limits.slots import RETRY_SECONDS
from app.web.services import services

LARGE_BYTES = 256 * 1024  # A larger form or download waits on disk, not in memory.


@contextmanager
def turn(*, needed: bool = True) -> Iterator[None]:
    """Do a large job when its turn comes, unless this request has the turn already."""
    if not needed or g.get("has_turn"):
        yield
        return
    with services().queue.hold(visitor.limit_key()):
        g.has_turn = True
        try:
            yield
        finally:
            g.has_turn = False


@contextmanager
def spooled(pieces: Iterable[bytes]) -> Iterator[tuple[IO[bytes], int]]:
    """A temporary file that holds these pieces, ready to read, and its size."""
    with SpooledTemporaryFile(LARGE_BYTES) as file:
        try:
            size = sum(map(file.write, pieces))
            file.seek(0)
        except OSError:
            advice = gettext("The server's disk is full. Try again shortly.")
            raise ServiceUnavailable(advice, retry_after=RETRY_SECONDS) from None
        yield file, size
