"""Where students are sent to join a class."""

from dataclasses import dataclass
from enum import StrEnum, auto

from flask import request

from app.network import EVERY_INTERFACE, is_only_this_computer, is_reachable_from_home, shared_urls
from app.store.classes import Class
from app.web.services import services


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


def invitation(klass: Class) -> Invitation:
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
