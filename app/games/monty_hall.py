"""One round of the Monty Hall game, from the contestant's seat or the host's."""

from collections.abc import Collection
from enum import StrEnum
from fractions import Fraction
from random import Random
from typing import NamedTuple, Self

from app.games.rules import CLASSIC, Rules
from app.games.score import Choice, Outcome, Shown


class IllegalMoveError(Exception):
    """The move is out of turn, or names a door that cannot be used."""


class Phase(StrEnum):
    """What a round is waiting for."""

    PICK = "pick"
    REVEAL = "reveal"
    DECIDE = "decide"
    OVER = "over"


class Door:
    """A door hides a goat until it is made the winner."""

    def __init__(self, number: int) -> None:
        self.number = number
        self.is_open = False
        self._winner = False
        self._selected = False
        self._image: str | None = None

    def set_winner(self, winner: bool = True) -> None:
        self._winner = winner

    def is_winner(self) -> bool:
        return self._winner

    def select(self, selected: bool = True) -> None:
        self._selected = selected

    def is_selected(self) -> bool:
        return self._selected

    def open(self) -> None:
        self.is_open = True

    def set_image(self, image: str | None) -> None:
        """Show this picture whatever the door's state, or with None follow the state again."""
        self._image = image

    @property
    def image(self) -> str:
        if self._image is not None:
            return self._image
        if self.is_open:
            return "gold" if self.is_winner() else "goat"
        return "chosen" if self.is_selected() else "closed"


class Round:
    """The doors, and the three moves that take them from all shut to all open."""

    def __init__(self, rules: Rules, gold: int) -> None:
        self.rules = rules
        self.gold = gold
        self.doors = [Door(number) for number in range(1, rules.doors + 1)]
        self.door(gold).set_winner()
        self.first_pick: int | None = None
        self.planned: tuple[int, ...] = ()  # The doors that the host will open, once he has chosen.
        self.opened: tuple[int, ...] = ()
        self.final_pick: int | None = None

    @classmethod
    def deal(cls, rules: Rules, rng: Random) -> Self:
        return cls(rules, gold=rng.randint(1, rules.doors))

    def door(self, number: int) -> Door:
        if not 1 <= number <= len(self.doors):
            raise IllegalMoveError(f"There is no door {number}.")
        return self.doors[number - 1]

    @property
    def has_picked(self) -> bool:
        return self.first_pick is not None

    @property
    def has_revealed(self) -> bool:
        return bool(self.opened)

    @property
    def phase(self) -> Phase:
        if self.final_pick is not None:
            return Phase.OVER
        if self.has_revealed:
            return Phase.DECIDE
        return Phase.REVEAL if self.has_picked else Phase.PICK

    @property
    def candidates(self) -> list[int]:
        """The doors that the host may open."""
        assert self.first_pick is not None
        rules = self.rules
        return rules.host.candidates(rules.doors, rules.opened, self.gold, self.first_pick)

    @property
    def alternatives(self) -> list[int]:
        """The doors that the host left for the player to switch to."""
        used = {self.first_pick, *self.opened}
        return [door.number for door in self.doors if door.number not in used]

    def pick(self, number: int) -> None:
        self._require(Phase.PICK)
        self.door(number).select()
        self.first_pick = number

    def plan(self, rng: Random) -> None:
        """Let the host choose his doors, without opening them. His first choice stands."""
        self._require(Phase.REVEAL)
        self.planned = self.planned or tuple(rng.sample(self.candidates, self.rules.opened))

    def reveal(self, rng: Random) -> None:
        self.plan(rng)
        self.host_opens(self.planned)

    def host_opens(self, numbers: Collection[int]) -> None:
        """Open these doors. The round ends here unless the host offers a switch."""
        self._require(Phase.REVEAL)
        assert self.first_pick is not None
        if len(set(numbers)) != self.rules.opened or not set(numbers) <= set(self.candidates):
            raise IllegalMoveError("The host may not open those doors.")
        self.opened = tuple(sorted(numbers))
        for number in numbers:
            self.door(number).open()
        if not self._offered:
            self._finish(self.first_pick)

    def decide(self, number: int) -> None:
        """Stay by naming the first pick again, or switch by naming another closed door."""
        self._require(Phase.DECIDE)
        if self.door(number).is_open:
            raise IllegalMoveError(f"Door {number} is already open.")
        self._finish(number)

    def follow(self, plan: Choice, rng: Random) -> None:
        """Decide as a simulated player does: a switcher takes any other closed door."""
        if self.phase is Phase.DECIDE:
            assert self.first_pick is not None
            self.decide(self.first_pick if plan is Choice.STAY else rng.choice(self.alternatives))

    @property
    def outcome(self) -> Outcome:
        self._require(Phase.OVER)
        choice = Choice.NONE
        if self._offered:
            choice = Choice.STAY if self.final_pick == self.first_pick else Choice.SWITCH
        shown = None
        if len(self.doors) == 3:
            shown = Shown.LOWER if self.opened[0] < self.alternatives[0] else Shown.HIGHER
        won = any(door.is_selected() and door.is_winner() for door in self.doors)
        return Outcome(choice, won, self.first_pick == self.gold, shown)

    @property
    def _offered(self) -> bool:
        return self.gold not in self.opened and self.rules.host.offers(self.first_pick == self.gold)

    def _finish(self, final_pick: int) -> None:
        self.final_pick = final_pick
        for door in self.doors:
            door.select(door.number == final_pick)
            door.open()

    def _require(self, phase: Phase) -> None:
        if self.phase is not phase:
            raise IllegalMoveError(f"The round is at {self.phase}, not {phase}.")


class Hosting(NamedTuple):
    """Rounds hosted, and in how many of them the host had only one door to open."""

    rounds: int = 0
    forced: int = 0

    @property
    def rate(self) -> Fraction | None:
        return Fraction(self.forced, self.rounds) if self.rounds else None

    def after(self, game: Round) -> "Hosting":
        return Hosting(self.rounds + 1, self.forced + is_forced(game))


def seat_contestant(rng: Random) -> Round:
    """Deal a round in which a computer contestant has picked, and the host must act."""
    game = Round.deal(CLASSIC, rng)
    game.pick(rng.randint(1, CLASSIC.doors))
    return game


def open_as_host(game: Round, door: int) -> None:
    """Open a door, and let the contestant switch to the one that is left."""
    game.host_opens([door])
    game.follow(Choice.SWITCH, Random(0))  # There is only one door to switch to.


def is_forced(game: Round) -> bool:
    return len(game.candidates) == 1
