"""Rounds of the door game, as pages show them."""

from fractions import Fraction
from typing import NamedTuple

from app.games.evidence import streak_chance, would_switching_win
from app.games.monty_hall import Door, Phase, Round
from app.games.odds import Odds
from app.games.rules import CLASSIC, Rules
from app.games.score import Choice, Outcome
from app.translations.messages import gettext, ngettext


class Tag(NamedTuple):
    kind: str
    text: str


class DoorFace(NamedTuple):
    number: int
    image: str
    label: str
    tag: Tag | None
    is_open: bool
    swings: bool


class Stage(NamedTuple):
    phase: Phase
    prompt: str
    is_won: bool
    doors: list[DoorFace]
    mood: str  # Which of his faces the host wears.
    story: str
    onward: str | None  # The button that moves on, while there is no door to choose.


def show(game: Round) -> Stage:
    """A round as its player sees it. Nothing in it tells of the gold until the round is over."""
    phase = game.phase
    outcome = game.outcome if phase is Phase.OVER else None
    is_won = bool(outcome and outcome.won)
    match phase:
        case Phase.PICK:
            prompt = gettext("Pick a door.")
            story = _opening(game.rules)
            mood = "welcoming"
        case Phase.REVEAL:
            prompt = gettext("Click again for the host's turn.")
            story = gettext("You picked door %(door)s.", door=game.first_pick)
            mood = "knowing"
        case Phase.DECIDE:
            prompt = gettext("Stay or switch? Click a door.")
            story = f"{_goats_shown(game)} {_offer(game)}"
            mood = "asking"
        case Phase.OVER:
            prompt = gettext("you win!") if is_won else gettext("you got the goat!")
            story = _ending(game)
            mood = "cheering" if is_won else "sad"
    # These swung open on the move before.
    standing_open = game.opened if outcome and outcome.choice is not Choice.NONE else ()
    is_choosing = phase in (Phase.PICK, Phase.DECIDE)
    return Stage(
        phase,
        prompt,
        is_won,
        doors=[_face(door, phase, door.number in standing_open) for door in game.doors],
        mood=mood,
        story=story,
        onward=None if is_choosing else gettext("Play again") if outcome else gettext("Continue"),
    )


def describe(number: int, image: str) -> str:
    if image == "closed":
        return gettext("Door %(number)s: closed", number=number)
    if image == "chosen":
        return gettext("Door %(number)s: chosen", number=number)
    if image == "goat":
        return gettext("Door %(number)s: a goat", number=number)
    return gettext("Door %(number)s: the gold", number=number)


def _face(door: Door, phase: Phase, was_open: bool) -> DoorFace:
    number, image = door.number, door.image
    if phase is not Phase.DECIDE or door.is_open:
        label = describe(number, image)
        tag = Tag("plain", gettext("Yours")) if door.is_selected() else None
    elif door.is_selected():
        label = gettext("Door %(number)s: Stay", number=number)
        tag = Tag(Choice.STAY, gettext("Stay"))
    else:
        label = gettext("Door %(number)s: Switch", number=number)
        tag = Tag(Choice.SWITCH, gettext("Switch"))
    return DoorFace(number, image, label, tag, door.is_open, swings=door.is_open and not was_open)


def _opening(rules: Rules) -> str:
    if rules.host.knows:
        return gettext("One door hides gold, and I know which. The others hide goats.")
    return gettext("One door hides gold, but I do not know which. The others hide goats.")


def _goats_shown(game: Round) -> str:
    if len(game.opened) == 1:
        return gettext("I opened door %(door)s: a goat.", door=game.opened[0])
    return ngettext(
        "I opened %(num)s door: a goat.",
        "I opened %(num)s doors: all goats.",
        len(game.opened),
    )


def _offer(game: Round) -> str:
    if game.rules.alternatives > 1:
        return gettext("Stay with door %(door)s, or switch to another?", door=game.first_pick)
    return gettext(
        "Stay with door %(door)s, or switch to door %(other)s?",
        door=game.first_pick,
        other=game.alternatives[0],
    )


def _ending(game: Round) -> str:
    if game.gold in game.opened:
        return gettext(
            "I opened door %(door)s and showed the gold, so you had no choice.",
            door=game.gold,
        )
    outcome = game.outcome
    match outcome.choice:
        case Choice.STAY:
            chose = gettext("You stayed with door %(door)s.", door=game.final_pick)
        case Choice.SWITCH:
            chose = gettext("You switched to door %(door)s.", door=game.final_pick)
        case Choice.NONE:
            chose = gettext("I offered no switch, so you kept door %(door)s.", door=game.final_pick)
    gold = gettext("The gold was behind door %(door)s.", door=game.gold)
    return f"{chose} {gold} {other_choice(outcome, game.rules)}".rstrip()


def other_choice(outcome: Outcome, rules: Rules) -> str:
    """What the choice that was not made would have got."""
    if outcome.choice is Choice.NONE:
        return ""
    if outcome.choice is Choice.SWITCH:
        if outcome.first_pick_right:
            return gettext("Staying would have won.")
        return gettext("Staying would have lost.")
    match would_switching_win(outcome, rules):
        case True:
            return gettext("Switching would have won.")
        case False:
            return gettext("Switching would have lost.")
    if rules.host.lowest_first:  # The doors that he skipped may have given the gold away.
        return gettext("Switching could have won.")
    return gettext("Switching had a 1 in %(doors)s chance of winning.", doors=rules.alternatives)


class Streak(NamedTuple):
    losses: int
    rounds: int
    chance: Fraction


def losing_streak(losses: int = 3, rounds: int = 20) -> Streak:
    """How often someone who always switches meets a run of goats."""
    loss = 1 - Odds(CLASSIC).win(Choice.SWITCH)
    return Streak(losses, rounds, streak_chance(losses, rounds, loss))


def three_places() -> list[Round]:
    """Each place that the gold can be, for someone who picks door 1 and stays."""
    cases = []
    for gold in range(1, CLASSIC.doors + 1):
        game = Round(CLASSIC, gold)
        game.pick(1)
        game.host_opens(game.candidates[:1])
        game.decide(1)
        cases.append(game)
    return cases


def at_the_choice(rules: Rules) -> Round:
    """A round in which door 1 is picked and the host has shown his goats."""
    game = Round(rules, gold=rules.doors * 3 // 4)
    game.pick(1)
    game.host_opens([door for door in game.candidates if door != game.gold][-rules.opened :])
    return game
