"""The objects that one server process's requests share."""

from dataclasses import dataclass, field
from random import Random, SystemRandom

from flask import current_app

from app.games.draws import fresh_seed
from app.lms.sending import Sender
from app.lms.tokens import OwnKey, PlatformKeys
from app.settings import Settings
from app.store.database import Database
from app.web.limits.admission import Line
from app.web.limits.rates import Limits
from app.web.limits.slots import Slots


@dataclass
class Services:
    settings: Settings
    db: Database
    rng: Random = field(default_factory=SystemRandom)
    line: Line = field(default_factory=Line)
    queue: Slots = field(default_factory=lambda: Slots(in_all=100, each=16, in_turn=True))
    uploads: Slots = field(default_factory=lambda: Slots(in_all=400, each=32))
    downloads: Slots = field(default_factory=lambda: Slots(in_all=32, each=8))
    limits: Limits = field(default_factory=Limits)
    platform_keys: PlatformKeys = field(default_factory=PlatformKeys)

    def __post_init__(self) -> None:
        self.own_key = OwnKey(self.db)
        self.sender = Sender(self.db, self.own_key)


def services() -> Services:
    shared: Services = current_app.extensions["switch_or_stay"]
    return shared


def db() -> Database:
    return services().db


def new_seed() -> int:
    return fresh_seed(services().rng)
