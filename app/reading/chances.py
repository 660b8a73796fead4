"""Reading a chance the way people write one, and saying whether it is right.

``plain_chance`` rewrites what was typed as the text to store, and ``read_chance`` reads that text
for marking. A new way to write a chance belongs in the first, so that no stored mark changes.
"""

import re
import unicodedata
from dataclasses import dataclass
from decimal import Context, Decimal
from enum import Enum, auto
from fractions import Fraction
from math import floor
from typing import NamedTuple

from app.games.characters import INVISIBLE, plain_text, plain_width
from app.translations import N_
from app.translations.messages import current_language

_LONGEST_TYPED, _LONGEST_STORED = 100, 40
_LEAST_PLACES = 2
_DIGITS_KEPT = 12  # A calculator's or a program's last digits are its own rounding.

_PLAIN_MARKS = str.maketrans("٫,،٪⁄∕÷−", "...%///-", INVISIBLE)
_FRACTION = re.compile(r"(-?\d+) ?(?:/|in|out of|of|over) ?(\d+)")
_DECIMAL = re.compile(r"(-?(?:\d+\.?\d*|\.\d+)) ?(%|per ?cent)?")
_ODDS = re.compile(r"\d+ ?(:|to) ?\d+")
_MIXED_PERCENT = re.compile(r"(\d{1,2})(?: (\d+ ?[/⁄] ?\d*[1-9]\d*)| ?([¼-¾⅐-⅞])) ?%")
_LONG_DECIMAL = re.compile(rf"\d*[.,٫]\d{{{_DIGITS_KEPT + 1},}}")
# Translators: Not shown. What people type between the numbers of a chance, as in "3 out of 8".
_OUT_OF = N_("in, out of")


class ChanceFault(Enum):
    EMPTY = auto()
    UNREADABLE = auto()
    ODDS = auto()  # 3:8 may mean 3 in 8, or 3 in 11.
    OUT_OF_NOTHING = auto()
    OUT_OF_RANGE = auto()
    SEVERAL = auto()  # As in 1/3 = 0.5.


@dataclass
class ChanceError(ValueError):
    fault: ChanceFault


class Chance(NamedTuple):
    value: Fraction
    places: int | None  # Decimal places, or None for a fraction.

    def is_right_for(self, exact: Fraction) -> bool:
        """Whether it is the exact fraction, or that rounded or cut to two places or more."""
        if self.places is None:
            return self.value == exact
        scale = 10 ** max(self.places, _LEAST_PLACES)
        return self.value * scale in (floor(exact * scale), floor(exact * scale + Fraction(1, 2)))


def read_chance(typed: str) -> Chance:
    """Return the chance, or raise a ``ChanceError``."""
    if len(typed.strip()) > _LONGEST_STORED:
        raise ChanceError(ChanceFault.UNREADABLE)
    text = plain_width(typed.strip())
    if len(text) == 1:  # Such as ⅜. Beside a digit, it would be misread.
        text = unicodedata.normalize("NFKC", text)
    text = " ".join(text.translate(_PLAIN_MARKS).lower().split()).lstrip("=≈~ ").removesuffix(".")
    if fraction := _FRACTION.fullmatch(text):
        if not int(fraction[2]):
            raise ChanceError(ChanceFault.OUT_OF_NOTHING)
        chance = Chance(Fraction(int(fraction[1]), int(fraction[2])), places=None)
    elif decimal := _DECIMAL.fullmatch(text):
        number = Decimal(decimal[1]).scaleb(-2 if decimal[2] else 0).normalize()
        chance = Chance(Fraction(number), places=-int(number.as_tuple().exponent))
    elif _ODDS.fullmatch(text):
        raise ChanceError(ChanceFault.ODDS)
    else:
        raise ChanceError(ChanceFault.UNREADABLE if text else ChanceFault.EMPTY)
    if not 0 <= chance.value <= 1:
        raise ChanceError(ChanceFault.OUT_OF_RANGE)
    return chance


def plain_chance(typed: str) -> str:
    """Return text that ``read_chance`` reads, or raise a ``ChanceError``.

    Of several ways to write one chance, as in ``1/3 = 0.33``, the most exact is kept.
    """
    if len(typed.strip()) > _LONGEST_TYPED:
        raise ChanceError(ChanceFault.UNREADABLE)
    text = " ".join(plain_text(typed).replace("٪", "%").split())
    parts = re.split("[=≈~]", re.sub(r" \((.+)\)$", r"=\1", text))
    rewritten = [_rewrite(part) for part in parts if part.strip()]
    ways = {way: read_chance(way) for way in rewritten or [""]}
    best = max(ways, key=lambda way: (ways[way].places is None, ways[way].places))
    if not all(chance.is_right_for(ways[best].value) for chance in ways.values()):
        raise ChanceError(ChanceFault.SEVERAL)
    return best


def _rewrite(part: str) -> str:
    text = re.sub(r"(?<=\d) ?(\.{2,}|…)(?= ?%?$)", "", part.strip())
    text = re.sub(r"^% ?(.+)", r"\1%", text)
    if re.fullmatch("50 ?[-–:/] ?50", text):  # It is a saying, and neither a ratio nor a fraction.
        return "1/2"
    between = "|".join(map(re.escape, current_language().list_of(_OUT_OF)))
    if in_words := re.fullmatch(rf"(\d+) ?(?:{between}) ?(\d+)\.?", text, re.IGNORECASE):
        return f"{in_words[1]}/{in_words[2]}"
    if mixed := _MIXED_PERCENT.fullmatch(text):
        rest = unicodedata.normalize("NFKC", mixed[2] or mixed[3]).replace("⁄", "/")
        return str((int(mixed[1]) + Fraction(rest.replace(" ", ""))) / 100)
    return _LONG_DECIMAL.sub(_shorten, text, count=1)


def _shorten(decimal: re.Match[str]) -> str:
    return f"{Context(_DIGITS_KEPT).create_decimal(re.sub('[,٫]', '.', decimal[0])):f}"
