"""What each kind of host may do. Play, simulation and odds all follow from this file."""

from dataclasses import dataclass

from app.translations.host_rules import in_short


@dataclass(frozen=True)
class Host:
    name: str
    rule: str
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


HOSTS = {
    host.name: host
    for host in (
        Host("classic", in_short("classic")),
        Host("clueless", in_short("clueless"), knows=False),
        Host("lazy", in_short("lazy"), lowest_first=True),
        Host("devil", in_short("devil"), offers_when_wrong=False),
        Host("angel", in_short("angel"), offers_when_right=False),
    )
}
