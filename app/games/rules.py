"""The rules of one version of the game."""

from dataclasses import dataclass
from typing import Self

from app.games.hosts import HOSTS, Host

MIN_DOORS = 3
MAX_DOORS = 100


def most_opened(doors: int) -> int:
    """The host must leave the player's door shut, and one more to switch to."""
    return doors - 2


@dataclass(frozen=True)
class Rules:
    doors: int
    opened: int
    host: Host

    def __post_init__(self) -> None:
        if not (self.doors <= MAX_DOORS and 1 <= self.opened <= most_opened(self.doors)):
            raise ValueError(f"A host cannot open {self.opened} of {self.doors} doors.")

    @property
    def alternatives(self) -> int:
        """How many closed doors a switcher can choose from."""
        return self.doors - 1 - self.opened

    @property
    def key(self) -> str:
        """A short name to store and group by, such as ``3-1-classic``."""
        return f"{self.doors}-{self.opened}-{self.host.name}"

    @classmethod
    def from_key(cls, key: str) -> Self:
        doors, opened, host = key.split("-")
        return cls(int(doors), int(opened), HOSTS[host])


CLASSIC = Rules(3, 1, HOSTS["classic"])
CLUELESS = Rules(CLASSIC.doors, CLASSIC.opened, HOSTS["clueless"])
FOUR_DOORS = Rules(4, 1, CLASSIC.host)
HUNDRED_DOORS = Rules(MAX_DOORS, most_opened(MAX_DOORS), CLASSIC.host)
