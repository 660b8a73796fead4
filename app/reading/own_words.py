"""The words that forms read in the page's language, as well as in English."""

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


def strategy_words() -> Words:
    return Words(_own(_STAY), _own(_SWITCH), _own(_HEADINGS))


def _own(message: str) -> tuple[str, ...]:
    return () if current_language() is ENGLISH else tuple(current_language().list_of(message))
