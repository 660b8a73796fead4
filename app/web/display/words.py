"""What pages call the things that the games and the store know by identifier."""

from app.games.coins import Side
from app.games.hosts import Host
from app.games.score import Choice, Shown
from app.web.language import lazy_gettext

_LABELS: dict[str, str] = {
    Choice.STAY: lazy_gettext("Staying"),
    Choice.SWITCH: lazy_gettext("Switching"),
    Choice.NONE: lazy_gettext("No choice"),
    Shown.LOWER: lazy_gettext("Lower"),
    Shown.HIGHER: lazy_gettext("Higher"),
    Side.GROUP_A: lazy_gettext("Group A"),
    Side.GROUP_B: lazy_gettext("Group B"),
    Side.PROF: lazy_gettext("Prof"),
}

HOST_RULES = {
    "classic": lazy_gettext(
        "The classic host knows where the gold is, shows only goats, and always offers a switch."
    ),
    "clueless": lazy_gettext(
        "The clueless host does not know where the gold is and opens other doors at random; "
        "if he shows the gold, you lose."
    ),
    "lazy": lazy_gettext(
        "The lazy host knows where the gold is, opens the lowest-numbered goats he may, "
        "and always offers a switch."
    ),
    "devil": lazy_gettext(
        "The devil host shows only goats, but offers a switch only when your first pick is right."
    ),
    "angel": lazy_gettext(
        "The angel host shows only goats, but offers a switch only when your first pick is wrong."
    ),
}


def label(identifier: str) -> str:
    return str(_LABELS[identifier])


def host_rule(host: Host) -> str:
    return str(HOST_RULES[host.name])
