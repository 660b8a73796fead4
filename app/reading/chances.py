"""Rewriting a typed chance as one plain number, which is what is stored and marked.

Marking reads only stored text, so a form that is added here changes no mark that was given.
"""

import re
import unicodedata
from decimal import Context
from fractions import Fraction

from app.games.chances import ChanceError, ChanceFault, read_chance
from app.games.characters import plain_text
from app.translations import N_
from app.translations.messages import current_language

# Translators: Not shown. What people type between the numbers of a chance, as in "3 out of 8".
_OUT_OF = N_("in, out of")
_LONGEST = 100
_DIGITS_KEPT = 12  # A calculator's or a program's last digits are its own rounding.
_MIXED_PERCENT = re.compile(r"(\d{1,2})(?: (\d+ ?[/⁄] ?\d*[1-9]\d*)| ?([¼-¾⅐-⅞])) ?%")
_LONG_DECIMAL = re.compile(rf"\d*[.,٫]\d{{{_DIGITS_KEPT + 1},}}")


def plain_chance(typed: str) -> str:
    """Return text that ``read_chance`` reads, or raise a ``ChanceError``.

    Of several ways to write one chance, as in ``1/3 = 0.33``, the most exact is kept.
    """
    if len(typed.strip()) > _LONGEST:
        raise ChanceError(ChanceFault.UNREADABLE)
    text = " ".join(plain_text(typed).replace("٪", "%").split())
    parts = re.split("[=≈~]", re.sub(r" \((.+)\)$", r"=\1", text))
    ways = {it: read_chance(it) for it in [_one_way(it) for it in parts if it.strip()] or [""]}
    best = max(ways, key=lambda way: (ways[way].places is None, ways[way].places))
    if not all(chance.is_right_for(ways[best].value) for chance in ways.values()):
        raise ChanceError(ChanceFault.SEVERAL)
    return best


def _one_way(part: str) -> str:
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
