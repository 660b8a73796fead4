"""The connection check: the teacher scans a link with a phone, and the page says if it arrived.

Each link ends in a mark made from the teacher's browser and one address. So the page knows
which address works, and is not fooled by another teacher's phone.
"""

import sys
from dataclasses import dataclass

from flask import request, url_for

from app import network
from app.store import connection_checks
from app.store.classes import fingerprint
from app.web.auth import visitor
from app.web.replies.invitation import Unreachable, base_urls, link_at, unreachable
from app.web.services import db, services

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
