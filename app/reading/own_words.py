"""The words that forms read in the page's language, as well as in English."""

import re
import unicodedata
from functools import lru_cache

from app.games.letters import Words
from app.translations import N_
from app.translations.languages import ENGLISH, Language
from app.translations.messages import current_language

_LONGEST_HEADING = 200

# Translators: Not shown. Every single word that someone might type for "stay" in a strategy,
# with commas between. Include the word on the Stay button, and spellings without accents.
STAY = N_("stay")
# Translators: Not shown. The same for "switch".
SWITCH = N_("switch")


class Vocabulary:
    """Words that a heading may use. Each message is a list of them, with commas between."""

    def __init__(self, *messages: str) -> None:
        self.messages = messages

    def __or__(self, other: "Vocabulary") -> "Vocabulary":
        return Vocabulary(*self.messages, *other.messages)

    def is_in(self, text: str) -> bool:
        said = f" {' '.join(words_of(text))} "
        return any(f" {phrase} " in said for phrase in self._phrases)

    def is_exactly(self, text: str) -> bool:
        return " ".join(words_of(text)) in self._phrases - {""}

    def is_all_of(self, text: str) -> bool:
        """Whether the text says this and no more, but for small words such as "your"."""
        return self.is_in(text) and set(words_of(text)) <= (self | _SMALL)._phrases

    @property
    def _phrases(self) -> frozenset[str]:
        return _phrases(self.messages, current_language())


# Translators: Not shown. This list and those like it hold what a spreadsheet's headings may say,
# with commas between. Give as many words as people use. Case and accents do not matter.
_SMALL = Vocabulary(N_("your, my, our, the, of"))
# Translators: Not shown. Headings of a column that says whose row it is.
WHO = Vocabulary(
    N_("pair, pairs, team, teams, group, groups, student, students, pupil, player, who")
)
# Translators: Not shown. Labels of a spreadsheet's row that adds up the others.
TOTAL = Vocabulary(N_("total, totals, subtotal, grand, sum, together, all, whole, class, overall"))


def strategy_words() -> Words:
    if current_language() is ENGLISH:
        return Words()
    return Words(*(tuple(current_language().list_of(message)) for message in (STAY, SWITCH)))


def words_of(text: str) -> list[str]:
    """Its words and its signs # and %, without case, accents, numbers or an "(of 10)"."""
    plain = unicodedata.normalize("NFKD", text[:_LONGEST_HEADING]).casefold()
    bare = "".join(each for each in plain if unicodedata.category(each) not in ("Mn", "Cf"))
    return re.findall(r"[^\W\d_]+|[#%]", re.sub(r"\([^)]*\d[^)]*\)", " ", bare))


@lru_cache(maxsize=200)
def _phrases(messages: tuple[str, ...], language: Language) -> frozenset[str]:
    lists = (each.list_of(message) for each in (ENGLISH, language) for message in messages)
    return frozenset(" ".join(words_of(phrase)) for listed in lists for phrase in listed)
