"""Reading a chance the way people write one, and saying whether it is right."""

import re
import unicodedata
from dataclasses import dataclass
from decimal import Decimal
from enum import Enum, auto
from fractions import Fraction
from math import floor
from typing import NamedTuple

from app.games.characters import INVISIBLE, plain_width

LONGEST = 40
_LEAST_PLACES = 2

_PLAIN_MARKS = str.maketrans("٫,،٪⁄∕÷−", "...%///-", INVISIBLE)
_FRACTION = re.compile(r"(-?\d+) ?(?:/|in|out of|of|over) ?(\d+)")
_DECIMAL = re.compile(r"(-?(?:\d+\.?\d*|\.\d+)) ?(%|per ?cent)?")
_ODDS = re.compile(r"\d+ ?(:|to) ?\d+")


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
        """A fraction must be exact. A decimal may be rounded or cut, to two places or more."""
        if self.places is None:
            return self.value == exact
        scale = 10 ** max(self.places, _LEAST_PLACES)
        return self.value * scale in (floor(exact * scale), floor(exact * scale + Fraction(1, 2)))


def read_chance(typed: str) -> Chance:
    """Return the chance, or raise a ``ChanceError``."""
    if len(typed.strip()) > LONGEST:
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
