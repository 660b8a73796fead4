"""The three doors' tree as boxes to fill in, a level at a time, each with its reason."""

from typing import NamedTuple

from app.display.words import label
from app.games.hosts import Host
from app.games.trees import Leaf, Tree
from app.translations import N_
from app.translations.messages import gettext

CAUSES, SIGNS, COUNTING = 1, 2, 3
QUESTIONS = {
    CAUSES: N_("In how many games is the gold behind each door?"),
    SIGNS: N_("What does the host do in each of those games?"),
    COUNTING: N_("He opens door 3, and it is a goat. Which games are left?"),
}


class Box(NamedTuple):
    name: str
    label: str
    cases: int  # The right number.
    reason: str  # For whoever puts another.
    place: str | tuple[str, str] | None = None  # Its cause or leaf, if it stands in the tree.


def boxes(tree: Tree, host: Host, level: int) -> list[Box]:
    if level == CAUSES:
        reason = gettext("Every door is as likely to hide the gold, so share the games equally.")
        return [Box(it, label(it), tree.cases(it), reason, it) for it in tree.counts]
    if level == SIGNS:
        return [
            Box(
                f"{leaf.cause}-{leaf.sign}",
                f"{label(leaf.cause)} · {label(leaf.sign)}",
                leaf.cases,
                _reason(tree, host, leaf),
                (leaf.cause, leaf.sign),
            )
            for leaf in tree.leaves
        ]
    return [
        Box(
            "left",
            gettext("In how many games does he show a goat behind door 3?"),
            tree.left,
            gettext("Add up only the branches that say “%(seen)s”.", seen=label(str(tree.seen))),
        ),
        Box(
            "found",
            gettext("In how many of those is the gold behind door 2?"),
            tree.found,
            gettext(
                "Of those branches, take the one that grows from “%(cause)s”.",
                cause=label(tree.asked),
            ),
        ),
    ]


def _reason(tree: Tree, host: Host, leaf: Leaf) -> str:
    if not leaf.cases:
        return gettext("He knows where the gold is, so he never shows it.")
    if leaf.cases == tree.cases(leaf.cause):
        return gettext(
            "He may not open your door or show the gold, so he must open this one every time."
        )
    if host.knows:
        return gettext("Both doors hide goats, so he opens each in half of these games.")
    return gettext("He only guesses, so he opens each door in half of these games, gold or not.")
