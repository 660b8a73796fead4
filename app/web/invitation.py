"""Where students are sent to join a class."""

from dataclasses import dataclass
from functools import lru_cache

import segno
from flask import request
from markupsafe import Markup

from app.network import is_only_this_computer, shared_urls
from app.store.classes import Class
from app.web.services import services


@dataclass(frozen=True)
class Invitation:
    code: str
    base: str
    alternatives: list[str]

    @property
    def is_reachable(self) -> bool:
        return not is_only_this_computer(self.base)

    @property
    def link(self) -> str:
        return f"{self.base}/join/{self.code}"

    @property
    def address_to_type(self) -> str:
        return f"{self.base.removeprefix('http://')}/join"

    @property
    def qr_code(self) -> Markup:
        return _qr_code(self.link)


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
    return Invitation(klass.code, klass.address if klass.address in urls else urls[0], urls)


@lru_cache(maxsize=64)
def _qr_code(link: str) -> Markup:
    return Markup(segno.make_qr(link, error="m").svg_inline(omitsize=True, light="white"))
