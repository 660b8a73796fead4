"""The addresses at which students can reach the app, and the check that a phone does.

In the check, the teacher scans a link with a phone. Each link ends in a mark: a hash of the
teacher's browser id and one address. So the page knows which address works, and another
teacher's phone does not count.
"""

import sys
from typing import Literal

from flask import request, url_for

from app.network import EVERY_INTERFACE, is_only_this_computer, is_reachable_from_home, shared_urls
from app.store import connection_checks
from app.store.classes import StoredClass, fingerprint
from app.web.auth import visitor
from app.web.services import db, services

MARK_LENGTH = 12


class Invitation:
    """How students are told to reach a class."""

    def __init__(self, klass: StoredClass) -> None:
        self.alternatives = base_urls()
        # A laptop gets a new address on another network, and the old choice then lapses.
        self.base = klass.address if klass.address in self.alternatives else self.alternatives[0]
        self.link = f"{self.base}/join/{klass.code}"
        self.address_to_type = f"{self.base.removeprefix('http://')}/join"
        self.unreachable = _why_unreachable(self.base)
        self.reaches_homes = is_reachable_from_home(services().settings, self.base)


class ConnectionCheck:
    """The links for a phone to try, by address, and the address that one has reached."""

    def __init__(self, first: str | None = None) -> None:
        addresses = sorted(base_urls(), key=lambda address: address != first)
        marks = {address: mark_of(address) for address in addresses}
        passed = connection_checks.passed(db(), marks.values())
        self.links = {it: link_at(it, url_for("check.arrive", mark=marks[it])) for it in addresses}
        self.passed_at = next((address for address in addresses if marks[address] in passed), None)
        self.unreachable = _why_unreachable(addresses[0])
        # The system whose firewall may be in the way, unless someone else hosts the app.
        settings = services().settings
        self.system = None if settings.public_url or settings.proxies else sys.platform


def base_urls() -> list[str]:
    """The addresses at which students might reach the app, or else the one that is in use."""
    here = request.url_root.rstrip("/")
    return shared_urls(services().settings, seen_at=here) or [here]


def link_at(base: str, path: str) -> str:
    """A path from ``url_for``, as reached at one of the base addresses."""
    return base + path.removeprefix(request.script_root)


def mark_of(address: str) -> str:
    return fingerprint(f"check {visitor.browser_id()} {address}")[:MARK_LENGTH]


def _why_unreachable(base: str) -> Literal["no_network", "not_shared"] | None:
    """Why no other device can reach this address, if none can."""
    if not is_only_this_computer(base):
        return None
    return "no_network" if services().settings.host == EVERY_INTERFACE else "not_shared"
