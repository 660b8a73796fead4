"""A round as its player sees it. Nothing here may tell of the gold before the round is over."""

from typing import NamedTuple

from app.games.monty_hall import Door, Phase, Round
from app.games.score import Choice
from app.web.language import gettext, ngettext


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
    focus: int | None  # The door that the keyboard starts from, while there is one to choose.
    story: str
    onward: str | None  # The button that moves on, while there is not.


def show(game: Round) -> Stage:
    match phase := game.phase:
        case Phase.PICK:
            prompt = gettext("Pick a door.")
            story = gettext("One door hides gold. The others hide goats.")
        case Phase.REVEAL:
            prompt = gettext("Click again for the host's turn.")
            story = gettext("You picked door %(door)s.", door=game.first_pick)
        case Phase.DECIDE:
            prompt = gettext("Stay or switch? Click a closed door.")
            story = f"{_goats_shown(game)} {_offer(game)}"
        case Phase.OVER:
            prompt = gettext("you win!") if game.outcome.won else gettext("you got the goat!")
            story = _ending(game)
    outcome = game.outcome if phase is Phase.OVER else None
    # These swung open on the move before.
    standing_open = game.opened if outcome and outcome.choice is not Choice.NONE else ()
    is_choosing = phase in (Phase.PICK, Phase.DECIDE)
    return Stage(
        phase,
        prompt,
        is_won=bool(outcome and outcome.won),
        doors=[_face(door, phase, door.number in standing_open) for door in game.doors],
        focus=(game.first_pick or 1) if is_choosing else None,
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


def _goats_shown(game: Round) -> str:
    if len(game.opened) == 1:
        return gettext("The host opened door %(door)s: a goat.", door=game.opened[0])
    return ngettext(
        "The host opened %(num)s door: a goat.",
        "The host opened %(num)s doors: all goats.",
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
            "The host opened door %(door)s and showed the gold, so you had no choice.",
            door=game.gold,
        )
    match game.outcome.choice:
        case Choice.STAY:
            chose = gettext("You stayed with door %(door)s.", door=game.final_pick)
        case Choice.SWITCH:
            chose = gettext("You switched to door %(door)s.", door=game.final_pick)
        case Choice.NONE:
            chose = gettext(
                "No switch was offered, so you kept door %(door)s.", door=game.final_pick
            )
    gold = gettext("The gold was behind door %(door)s.", door=game.gold)
    return f"{chose} {gold}"
