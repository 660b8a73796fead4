"""How many games a program won, as its author types it: a count or a percentage."""

import re
from contextlib import suppress
from fractions import Fraction
from math import ceil
from typing import NamedTuple, Self

from app.games.characters import plain_text
from app.reading.chances import Chance, ChanceError, plain_chance, read_chance
from app.reading.tables import quoted
from app.translations import N_
from app.translations.messages import current_language, gettext

# Translators: Not shown. Words that people type after a count, as in "667 wins".
_COUNTED = N_("games won, wins, won, games, times")
_LONGEST = 100
_THOUSANDS = re.compile(r"(?<![\d.,])([1-9])[,.٬'’ ](\d{3})(?![\d%]| %)")
_BARE = re.compile(r"(\d+)(?:[.,٫](\d*?)0*)?")


class Wins(NamedTuple):
    """A count, with the fewest and the most that it may stand for if it was a percentage."""

    nearest: int
    least: int
    most: int

    @classmethod
    def from_chance(cls, chance: Chance, games: int) -> Self:
        """A decimal may have been rounded, or cut."""
        count = round(chance.value * games)
        if chance.places is None:
            return cls(count, count, count)
        unit = Fraction(1, 10 ** max(chance.places, 2))
        least, past = (ceil((chance.value + gap) * games) for gap in (-unit / 2, unit))
        return cls(count, min(count, least), max(count, past - 1))


def read_wins(typed: str, games: int) -> Wins:
    """Return the wins, or raise ``ValueError`` with a message for the typist."""
    example = {"count": f"{games * 45 // 100}/{games}", "rate": "45%"}
    if not (text := " ".join(plain_text(typed[: _LONGEST + 1]).split())):
        raise ValueError(gettext("Type what it won, like %(count)s or %(rate)s.", **example))
    with suppress(ChanceError):
        plain = plain_chance(_with_its_unit(_THOUSANDS.sub(r"\1\2", text).rstrip("."), games))
        _, slash, out_of = plain.partition("/")
        if len(typed) <= _LONGEST and (not slash or out_of.strip() == str(games)):
            return Wins.from_chance(read_chance(plain), games)
    raise ValueError(
        gettext(
            "%(text)s is neither a count out of %(games)s nor a percentage up to 100. "
            "Type it like %(count)s or %(rate)s.",
            text=quoted(typed),
            games=games,
            **example,
        )
    )


def _with_its_unit(text: str, games: int) -> str:
    """The same as a chance. A number by itself is read only if it can be just one thing."""
    words = "|".join(map(re.escape, _COUNTED.split(", ") + current_language().list_of(_COUNTED)))
    if not (bare := _BARE.fullmatch(text)):
        text = re.sub(rf" ?(?:{words})\b", "", text, flags=re.IGNORECASE).strip(" :=")
        return re.sub(r"^(\d+) ?(?=\(|$)", rf"\1/{games} ", text)
    whole, decimals = int(bare[1]), bare[2]
    if not decimals and not 0 < whole <= 100:
        return f"{whole}/{games}"
    if decimals and (whole or len(decimals) > 1):  # As a percentage, 0.67 would be 6.7 games.
        return f"{whole}.{decimals}{'%' * bool(whole)}"
    ways = {"count": f"{whole or int(decimals) * games // 10}/{games}", "rate": f"{text}%"}
    raise ValueError(gettext("Is that %(count)s or %(rate)s? Type the one that you mean.", **ways))
