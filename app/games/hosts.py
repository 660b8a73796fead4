"""What each kind of host may do. Play, simulation and odds all follow from this file."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Host:
    name: str
    knows: bool = True
    lowest_first: bool = False
    offers_when_right: bool = True
    offers_when_wrong: bool = True

    def candidates(self, doors: int, opened: int, gold: int, pick: int) -> list[int]:
        """The doors from which he draws the ones he opens, evenly at random."""
        avoided = {pick, gold} if self.knows else {pick}
        allowed = [door for door in range(1, doors + 1) if door not in avoided]
        return allowed[:opened] if self.lowest_first else allowed

    def offers(self, first_pick_right: bool) -> bool:
        """Whether he offers the switch, given that he has shown only goats."""
        return self.offers_when_right if first_pick_right else self.offers_when_wrong

    @property
    def always_offers(self) -> bool:
        """Whether every round goes on to a choice, wherever the gold is."""
        return self.knows and self.offers_when_right and self.offers_when_wrong


HOSTS = {
    host.name: host
    for host in (
        Host("classic"),
        Host("clueless", knows=False),
        Host("lazy", lowest_first=True),
        Host("devil", offers_when_wrong=False),
        Host("angel", offers_when_right=False),
    )
}
