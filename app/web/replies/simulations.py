"""What every simulation's page shares: running one, its link, and the way back to its form."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from hashlib import sha256

from flask import request, url_for

from app.store import runs
from app.store.runs import Origin
from app.web.auth import visitor
from app.web.replies import large_jobs
from app.web.replies.invitation import base_urls, link_at
from app.web.services import db, new_seed, services


@contextmanager
def simulating(typed_seed: int | None, *, is_large: bool, cost: int = 1) -> Iterator[int]:
    """Wait until this visitor may run one, and give its seed. A large record costs more."""
    services().limits.runs.check(visitor.client())
    for _ in range(cost):
        services().limits.runs.spend(visitor.client())
    with large_jobs.turn(needed=is_large):
        yield new_seed() if typed_seed is None else typed_seed


def origin(typed_seed: int | None) -> Origin:
    """A new run's owner and id. A form sent twice, as by a double click, gets the same id."""
    me = visitor.stored_me()
    new = Origin(me.player.id, seed_typed=typed_seed is not None, klass=me.klass)
    if not request.form.get("once"):
        return new
    sent = sha256(f"{visitor.browser_id()} {me.player.id} {request.path}".encode())
    for name, typed in request.form.items():
        sent.update(f"\0{name}\0".encode())
        sent.update(typed.encode())
    return replace(new, id=sent.hexdigest()[: runs.ID_LENGTH])


def edited_id() -> str:
    """The run that the form was filled in from, if any."""
    return request.args.get("edit", "")[: runs.ID_LENGTH + 1]


def seed_data(seed: int) -> dict[str, str]:
    """The edited run's seed for the form, if that is where it came from."""
    return {"seed": str(seed)} if runs.has_typed_seed(db(), edited_id()) else {}


def link(run_id: str) -> str:
    return link_at(base_urls()[0], url_for(".result", run_id=run_id))
