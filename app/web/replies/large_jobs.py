"""What large jobs share: a queue that runs them one at a time, and a page for a full disk."""

from collections.abc import Iterator
from contextlib import contextmanager

from flask import g
from werkzeug.exceptions import ServiceUnavailable

from app.translations.messages import gettext
from app.web.auth import visitor
from app.web.limits.slots import RETRY_SECONDS
from app.web.services import services


@contextmanager
def turn(*, needed: bool = True) -> Iterator[None]:
    """Run the block when its turn comes, or at once if this request has the turn already."""
    if not needed or g.get("has_turn"):
        yield
        return
    if admitted := g.get("admitted"):  # The queue is a line of its own, and small requests go on.
        admitted.close()
    with services().queue.hold(visitor.limit_key()):
        g.has_turn = True
        try:
            yield
        finally:
            g.has_turn = False


@contextmanager
def using_the_disk() -> Iterator[None]:
    """Answer 503 if the block cannot write its temporary file."""
    try:
        yield
    except OSError:
        advice = gettext("The server's disk is full. Try again shortly.")
        raise ServiceUnavailable(advice, retry_after=RETRY_SECONDS) from None
