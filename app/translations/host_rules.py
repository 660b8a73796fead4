"""Each host's rule, as one sentence."""

from app.translations import N_

HOST_RULES = {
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


def in_short(name: str) -> str:
    """The English rule without its subject, which is what ``Host.rule`` gives a program."""
    return HOST_RULES[name].removeprefix(f"The {name} host ").removesuffix(".")
