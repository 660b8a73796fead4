"""Applying the guards to the request in hand."""

from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from tempfile import SpooledTemporaryFile
from typing import IO

from flask import Flask, g, request
from werkzeug.exceptions import ServiceUnavailable

from app.translations.messages import gettext
from app.web.auth import visitor
from app.web.limits.slots import RETRY_SECONDS
from app.web.services import services

LARGE_BYTES = 256 * 1024  # A larger form or download waits on disk, not in memory.


def init_app(app: Flask) -> None:
    app.before_request(_limit_posts)
    app.teardown_request(_release)


@contextmanager
def turn(*, needed: bool = True) -> Iterator[None]:
    """Do a large job when its turn comes."""
    if needed and "lasting_turn" not in g:
        with services().queue.hold(visitor.limit_key()):
            yield
    else:
        yield


def take_lasting_turn() -> ExitStack:
    """Wait for a turn, and keep it until the reply is ready, when the stack is closed."""
    held = ExitStack()
    held.enter_context(turn())
    g.lasting_turn = held
    return held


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


def _limit_posts() -> None:
    if request.method == "POST":
        services().limits.posts.take(visitor.client())


def _release(_error: BaseException | None) -> None:
    if held := g.pop("lasting_turn", None):
        held.close()
