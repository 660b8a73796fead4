"""Names and ids, without whatever differs between two people who type the same one."""

import re
import unicodedata

from app.games.characters import plain_text

_UNDECOMPOSED = str.maketrans("ıøłđħ", "ioldh", "ʻʼـ")
_ARABIC_FORMS = str.maketrans("ةەہھىیےکٱ", "ههههيييكا")  # As Persian and Urdu keyboards type them.
_LOOK_ALIKES = _UNDECOMPOSED | _ARABIC_FORMS
_BETWEEN_WORDS = re.compile("[,،、.;/_‐‑–—-]")
# In the scripts of India and South-East Asia, a mark is a vowel and not an accent.
_MARKS = re.compile(r"[^\w\s\u0900-\u109f]")


def plain_words(name: str) -> list[str]:
    """Its words, with no capitals, accents or punctuation."""
    if not name.isascii():
        name = unicodedata.normalize("NFKD", plain_text(name)).casefold().translate(_LOOK_ALIKES)
    return _MARKS.sub("", _BETWEEN_WORDS.sub(" ", name.lower())).split()


def plain_name(name: str) -> str:
    return " ".join(plain_words(name))


def spellings(name: str) -> set[str]:
    """What a name has in common with itself in any other order, case or accents."""
    words = plain_words(name)
    found = {" ".join(sorted(words))}
    if words and all(unicodedata.east_asian_width(word[0]) == "W" for word in words):
        # Chinese, Japanese and Korean names are written with or without a space.
        found |= {"".join(words[at:] + words[:at]) for at in range(len(words))}
    return found - {""}


def plain_id(typed: str) -> str:
    """An id without capitals, spaces or a # in front.

    A number also loses its hyphens, its leading zeros and a spreadsheet's ``.0``.
    """
    text = "".join((typed if typed.isascii() else plain_text(typed)).casefold().split())
    text = text.lstrip("#") or text
    digits = re.sub(r"[.,]00?$|-", "", text)
    return digits.lstrip("0") or "0" if digits.isdigit() else text
