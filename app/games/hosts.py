"""What each kind of host may do. Play, simulation and odds all follow from this file."""

from dataclasses import dataclass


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
        Host("classic", "knows where the gold is, shows only goats, and always offers a switch"),
        Host(
            "clueless",
            "does not know where the gold is and opens other doors at random; "
            "if he shows the gold, you lose",
            knows=False,
        ),
        Host(
            "lazy",
            "knows where the gold is, opens the goat doors with the lowest numbers, "
            "and always offers a switch",
            lowest_first=True,
        ),
        Host(
            "devil",
            "shows only goats, but offers a switch only when your first pick is right",
            offers_when_wrong=False,
        ),
        Host(
            "angel",
            "shows only goats, but offers a switch only when your first pick is wrong",
            offers_when_right=False,
        ),
    )
}
