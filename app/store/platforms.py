"""The LMSs that are registered, our own key for them, and the values that work only once."""

from collections.abc import Callable, Iterable
from datetime import timedelta
from typing import NamedTuple

from sqlalchemy import delete, select, update

from app.store.classes import fingerprint
from app.store.database import Database
from app.store.tables import lms_platforms, now, secrets, used_once

_REMEMBERED = timedelta(days=7)  # Far longer than anything that works once is good for.


class Platform(NamedTuple):
    """One registration with an LMS. Schools may share an issuer, but not a client id too."""

    issuer: str
    client_id: str
    login_url: str
    keys_url: str
    token_url: str
    audience: str  # Of a request for an access token.
    deployments: list[str]
    other_origins: list[str]  # Where its grades may be, beside the hosts of the addresses above.

    @property
    def id(self) -> str:
        return fingerprint(repr([self.issuer, self.client_id]))[:16]


_ALL = select(*lms_platforms.c[Platform._fields]).order_by(*lms_platforms.c["issuer", "client_id"])


def everything(db: Database) -> list[Platform]:
    return [Platform(*row) for row in db.all(_ALL)]


def by_id(db: Database, platform_id: str) -> Platform | None:
    return next((it for it in everything(db) if it.id == platform_id), None)


def add(db: Database, platform: Platform) -> bool:
    """Store it, unless its issuer and client id are already registered."""
    return bool(db.change(db.insert_if_new(lms_platforms), id=platform.id, **platform._asdict()))


def change(db: Database, platform: Platform, **lists: Iterable[str]) -> None:
    db.change(update(lms_platforms).filter_by(id=platform.id).values(lists))


def remove(db: Database, platform: Platform) -> None:
    db.change(delete(lms_platforms).filter_by(id=platform.id))


def deployments_with_first(db: Database, platform: Platform, deployment: str) -> list[str]:
    """Its deployments, after making this the only one if it has none yet."""
    its = select(lms_platforms.c.deployments).filter_by(id=platform.id).with_for_update()
    with db.write() as connection:
        if (known := connection.scalar(its)) == []:
            known = [deployment]
            first = update(lms_platforms).filter_by(id=platform.id).values(deployments=known)
            connection.execute(first)
    return known or []


def private_key(db: Database, make: Callable[[], str]) -> str:
    """The key that every server on this database signs with. The first to need it makes it."""
    while not (row := db.first(select(secrets.c.value).filter_by(name="lms"))):
        db.change(db.insert_if_new(secrets), name="lms", value=make())
    return str(row.value)


def use_up(db: Database, value: str) -> bool:
    """Whether this is the first use of it, by any process."""
    with db.write() as connection:
        connection.execute(delete(used_once).where(used_once.c.used_at < now() - _REMEMBERED))
        return bool(connection.execute(db.insert_if_new(used_once), {"value": value}).rowcount)
