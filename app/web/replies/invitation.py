"""The addresses at which students can reach the app, and the check that a phone does.

In the check, the teacher scans a link with a phone. Each link ends in a mark made from the
teacher's browser and one address. So the page knows which address works, and is not fooled by
another teacher's phone.
"""

import sys
from dataclasses import dataclass
from enum import StrEnum, auto

from flask import request, url_for

from app import network
from app.network import EVERY_INTERFACE, is_only_this_computer, is_reachable_from_home, shared_urls
from app.store import connection_checks
from app.store.classes import StoredClass, fingerprint
from app.web.auth import visitor
from app.web.services import db, services


class Unreachable(StrEnum):
    """Why no other device can reach the app."""

    NOT_SHARED = auto()
    NO_NETWORK = auto()


@dataclass(frozen=True)
class Invitation:
    code: str
    base: str
    alternatives: list[str]
    unreachable: Unreachable | None
    reaches_homes: bool

    @property
    def link(self) -> str:
        return f"{self.base}/join/{self.code}"

    @property
    def address_to_type(self) -> str:
        return f"{self.base.removeprefix('http://')}/join"


def base_urls() -> list[str]:
    """Where students might reach the app; failing that, where the teacher has."""
    here = request.url_root.rstrip("/")
    return shared_urls(services().settings, seen_at=here) or [here]


def link_at(base: str, path: str) -> str:
    """A path from ``url_for``, as reached at one of the base addresses."""
    return base + path.removeprefix(request.script_root)


def invitation(klass: StoredClass) -> Invitation:
    urls = base_urls()
    # A laptop gets a new address on another network, and the old choice then lapses.
    base = klass.address if klass.address in urls else urls[0]
    return Invitation(klass.code, base, urls, unreachable(base), reaches_homes(base))


def reaches_homes(base: str) -> bool:
    return is_reachable_from_home(services().settings, base)


def unreachable(base: str) -> Unreachable | None:
    if not is_only_this_computer(base):
        return None
    is_shared = services().settings.host == EVERY_INTERFACE
    return Unreachable.NO_NETWORK if is_shared else Unreachable.NOT_SHARED


MARK_LENGTH = 12


@dataclass(frozen=True)
class ConnectionCheck:
    unreachable: Unreachable | None
    links: dict[str, str]  # By address, with the one to try first at the front.
    passed_at: str | None  # The address that a phone has reached.
    system: str | None  # Whose firewall may be in the way, unless someone else hosts the app.


def connection_check(first: str | None = None) -> ConnectionCheck:
    addresses = sorted(base_urls(), key=lambda address: address != first)
    marks = {address: _mark(address) for address in addresses}
    passed = connection_checks.passed(db(), marks.values())
    settings = services().settings
    return ConnectionCheck(
        unreachable=unreachable(addresses[0]),
        links={
            address: link_at(address, url_for("check.arrive", mark=mark))
            for address, mark in marks.items()
        },
        passed_at=next((address for address in addresses if marks[address] in passed), None),
        system=None if settings.public_url or settings.proxies else sys.platform,
    )


def is_another_device(mark: str) -> bool:
    """Whether this is not the teacher's computer, which gets through any firewall or Wi-Fi."""
    if mark in map(_mark, base_urls()):
        return False
    # Behind a public address, every request may come from a proxy on this computer.
    is_direct = not services().settings.public_url
    return not (is_direct and network.is_own_address(request.remote_addr or ""))


def _mark(address: str) -> str:
    return fingerprint(f"check {visitor.browser_id()} {address}")[:MARK_LENGTH]
