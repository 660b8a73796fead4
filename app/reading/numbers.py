"""Reading a whole number the way people write one."""

import re
from decimal import Decimal

from app.games.characters import INVISIBLE, plain_width
from app.translations.messages import current_language, gettext

_LONGEST = 60
# Arabic has its own marks for thousands and for decimals.
_PLAIN_MARKS = str.maketrans("٬،٫", ",,.", INVISIBLE)
_GROUPED = re.compile(
    r"\d{1,3}([,\s'’_]\d{3})+(\.0+)?"  # 1,000 and 1 000 and 1'000
    r"|\d{1,2}(,\d\d)+,\d{3}"  # 1,00,000
)
_DOTTED = re.compile(r"\d{1,3}(\.\d{3}){2,}")  # 1.000.000 can only be a million.
_ONE_DOT = re.compile(r"(?!0)\d{1,3}\.\d{3}")  # A thousand, where the page itself writes 1.000.
_AMBIGUOUS = re.compile(r"\d{1,3}\.\d{3}|\d+,\d+")
_PLAIN = re.compile(r"\+?\d+(\.\d*)?(e[+-]?\d{1,3})?", re.IGNORECASE)


def read_whole_number(typed: str, least: int, most: int) -> int:
    """Return the number, or raise ``ValueError`` with a message for the typist."""
    limits = {"least": least, "most": most}
    text = plain_width(typed).translate(_PLAIN_MARKS).strip()
    if not text:
        raise ValueError(gettext("Enter a whole number from %(least)s to %(most)s.", **limits))
    if len(text) > _LONGEST:
        raise ValueError(
            gettext("That is too long. Enter a whole number from %(least)s to %(most)s.", **limits)
        )

    digits = text
    if _GROUPED.fullmatch(text):
        digits = re.sub(r"[^\d.]", "", text)
    elif _DOTTED.fullmatch(text) or (
        current_language().thousands_mark == "." and _ONE_DOT.fullmatch(text)
    ):
        digits = text.replace(".", "")
    elif _AMBIGUOUS.fullmatch(text):
        raise ValueError(
            gettext(
                "“%(typed)s” is ambiguous: it could be a decimal. Write a whole number from "
                "%(least)s to %(most)s with digits only, like %(example)s.",
                typed=text,
                example=str(min(most, 1000)),
                **limits,
            )
        )

    if _PLAIN.fullmatch(digits):
        number = Decimal(digits)
        if least <= number <= most and number == number.to_integral_value():
            return int(number)
    raise ValueError(
        gettext(
            "“%(typed)s” is not a whole number from %(least)s to %(most)s.", typed=text, **limits
        )
    )


def read_page(typed: str | None, pages: int) -> tuple[int, str | None]:
    """The page to show, and what is wrong if it is not the one that was asked for."""
    try:
        return (read_whole_number(typed, 1, pages) if typed else 1), None
    except ValueError as error:
        return min(read_position(typed) or 1, pages), str(error)


def read_position(text: str | None) -> int:
    """A door, round or page number that one of our own pages sent; 0 if it is anything else."""
    return int(text) if text and re.fullmatch("[0-9]{1,9}", text) else 0
