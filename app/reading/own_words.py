"""The words that forms read in the page's language, as well as in English."""

import re

from app.games.letters import Words
from app.translations import N_
from app.translations.languages import ENGLISH
from app.translations.messages import current_language

# Translators: Not shown. Every single word that someone might type for "stay" in a strategy,
# with commas between. Include the word on the Stay button, and spellings without accents.
_STAY = N_("stay")
# Translators: Not shown. The same for "switch".
_SWITCH = N_("switch")
# Translators: Not shown. Single words, in lower case, that make up the heading of a
# spreadsheet's column of strategies.
_HEADINGS = N_("your, my, strategy, strategies, letters, game")
# Translators: Not shown. What people type between the numbers of a chance, as in "3 out of 8".
_OUT_OF = N_("in, out of")


def strategy_words() -> Words:
    return Words(_own(_STAY), _own(_SWITCH), _own(_HEADINGS))


def as_fraction(typed: str) -> str:
    """Turn “3 sur 8” into “3/8”, which can be marked in any language."""
    between = "|".join(map(re.escape, _own(_OUT_OF)))
    found = between and re.fullmatch(
        rf"(\d+) ?(?:{between}) ?(\d+)\.?", " ".join(typed.split()), re.I
    )
    return f"{found[1]}/{found[2]}" if found else typed


def _own(message: str) -> tuple[str, ...]:
    return () if current_language() is ENGLISH else tuple(current_language().list_of(message))
