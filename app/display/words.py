"""What pages call the things that the games and the store know by identifier."""

from app.games.coins import Side
from app.games.hosts import Host
from app.games.score import Choice, Shown
from app.store.classes import StoredClass
from app.translations import N_
from app.translations.messages import current_language, gettext, lazy_gettext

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

HOST_NAMES = {
    "classic": lazy_gettext("Classic"),
    "clueless": lazy_gettext("Clueless"),
    "lazy": lazy_gettext("Lazy"),
    "devil": lazy_gettext("Devil"),
    "angel": lazy_gettext("Angel"),
}

HOST_HINTS = {
    "classic": lazy_gettext("Knows where the gold is. Shows a goat and always offers a switch."),
    "clueless": lazy_gettext("Does not know where the gold is. If he shows it, you get no choice."),
    "lazy": lazy_gettext("Like Classic, but opens the goat doors with the lowest numbers."),
    "devil": lazy_gettext("Offers a switch only when you picked the gold."),
    "angel": lazy_gettext("Offers a switch only when you picked a goat."),
}

_HOST_RULES = {
    "classic": N_(
        "The classic host knows where the gold is, shows only goats, and always offers a switch."
    ),
    "clueless": N_(
        "The clueless host does not know where the gold is and opens other doors at random; "
        "if he shows the gold, the game ends with no choice."
    ),
    "lazy": N_(
        "The lazy host knows where the gold is, opens the goat doors with the lowest numbers, "
        "and always offers a switch."
    ),
    "devil": N_(
        "The devil host shows only goats, but offers a switch only when your first pick is right."
    ),
    "angel": N_(
        "The angel host shows only goats, but offers a switch only when your first pick is wrong."
    ),
}


def label(identifier: str) -> str:
    return str(_LABELS[identifier])


def host_rule(host: Host) -> str:
    return gettext(_HOST_RULES[host.name])


def written(text: str, klass: StoredClass) -> str:
    """A class's title or a student's words. A rehearsal's are the app's own, stored in English."""
    return current_language().catalogue.gettext(text) if klass.rehearsal else text


def title(klass: StoredClass) -> str:
    return written(klass.title, klass)
