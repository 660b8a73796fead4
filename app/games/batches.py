"""Dealing and playing Monty Hall games in bulk."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import product
from random import Random
from typing import TYPE_CHECKING

from app.games.draws import Die, word_stream
from app.games.lazy import np
from app.games.monty_hall import Round
from app.games.rules import Rules
from app.games.score import Choice, Outcome

if TYPE_CHECKING:
    from numpy.typing import NDArray

    Flags = NDArray[np.bool_]

_STREAMS = {Choice.STAY: 0, Choice.SWITCH: 1}
_CHUNK = 1 << 17  # Games at a time: few enough for memory, and enough to keep NumPy busy.


@cache
def three_door_deals(rules: Rules, plan: Choice) -> tuple[Outcome, ...]:
    """Play the 18 equally likely deals: gold × first pick × the host's coin."""
    outcomes = []
    for gold, pick, coin in product((1, 2, 3), (1, 2, 3), (0, -1)):
        game = Round(rules, gold)
        game.pick(pick)
        game.host_opens([game.candidates[coin]])
        game.follow(plan, Random(0))  # There is only one door to switch to.
        outcomes.append(game.outcome)
    return tuple(outcomes)


class ThreeDoorDealer:
    """Draws one of the 18 deals for each game and looks up how it ends."""

    def __init__(self, rules: Rules, plan: Choice, seed: int) -> None:
        self._deals = three_door_deals(rules, plan)
        self._die = Die(len(self._deals), word_stream(seed, _STREAMS[plan]))

    def play(self, games: int) -> Iterable[tuple[Outcome, int]]:
        counts = np.bincount(self._die.roll(games), minlength=len(self._deals))
        return zip(self._deals, counts.tolist(), strict=True)


class ManyDoorDealer:
    """Plays games with any number of doors, following only the door with the gold.

    Goats are interchangeable, so a game needs four draws: the gold, the first pick, where
    the gold comes in the order that a clueless host would open doors, and which closed
    door a switcher takes (counting from the gold's, when it is among them).
    """

    def __init__(self, rules: Rules, plan: Choice, seed: int) -> None:
        self._rules = rules
        self._plan = plan
        sides = (rules.doors, rules.doors, rules.doors - 1, rules.alternatives)
        self._gold, self._pick, self._order, self._switch = (
            Die(count, word_stream(seed, _STREAMS[plan], draw)) for draw, count in enumerate(sides)
        )

    def deal(self, games: int) -> tuple[Flags, Flags, Flags]:
        """For each game: whether a switch was offered, it was won, and the first pick was right."""
        host = self._rules.host
        right = self._gold.roll(games) == self._pick.roll(games)
        offered = (right & host.offers(True)) | (~right & host.offers(False))
        if not host.knows:
            offered &= right | (self._order.roll(games) >= self._rules.opened)
        won = right
        if self._plan is Choice.SWITCH:
            won = np.where(offered, ~right & (self._switch.roll(games) == 0), right)
        return offered, won, right

    def play(self, games: int) -> Iterable[tuple[Outcome, int]]:
        offered, won, right = self.deal(games)
        code = offered.view(np.uint8) * 4 + won.view(np.uint8) * 2 + right.view(np.uint8)
        outcomes = (
            Outcome(choice, win, first, shown=None)
            for choice in (Choice.NONE, self._plan)
            for win, first in product((False, True), repeat=2)
        )
        return zip(outcomes, np.bincount(code, minlength=8).tolist(), strict=True)


Dealer = ThreeDoorDealer | ManyDoorDealer


def dealer_for(rules: Rules, plan: Choice, seed: int) -> Dealer:
    return (ThreeDoorDealer if rules.doors == 3 else ManyDoorDealer)(rules, plan, seed)


def play_next(dealer: Dealer, games: int) -> Iterator[tuple[Outcome, int]]:
    """Play the dealer's next games, however many they are."""
    for played in range(0, games, _CHUNK):
        yield from dealer.play(min(_CHUNK, games - played))
