"""Characters that come with typed or pasted text, whatever it is meant to be."""

import re

# Soft hyphens, characters of no width, and marks that set the direction of text.
INVISIBLE = (
    "\u00ad\u061c\u200b\u200c\u200d\u200e\u200f\u2060\ufeff"
    "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
)
_FULL_WIDTH = {code + 0xFEE0: code for code in range(0x21, 0x7F)}


def plain_width(text: str) -> str:
    """Turn full-width characters into plain ones.

    NFKC would too, but it also reads ``10²`` as ``102`` and shifts positions.
    """
    return text if text.isascii() else text.translate(_FULL_WIDTH)


def plain_text(text: str) -> str:
    """The text at plain width, with the digits 0 to 9 and nothing invisible."""
    visible = plain_width(text).translate(dict.fromkeys(map(ord, INVISIBLE)))
    return re.sub(r"(?![0-9])\d", lambda digit: str(int(digit[0])), visible)
