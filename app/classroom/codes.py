"""Codes that are read off a screen and typed on a phone."""

import re
import secrets
from urllib.parse import unquote

from app.games.letters import narrow

CLASS_CODE_LENGTH = 6
SEAT_CODE_LENGTH = 8

# No vowels, no digits that pass for vowels, and one of each look-alike pair at most.
_ALPHABET = "CDFHJKMNPRTVWX26789"
_MISREAD = str.maketrans("BGZU", "862V")


def new_code(length: int) -> str:
    """Three letters never stand together, so not even an abbreviation is spelt."""
    while True:
        code = "".join(secrets.choice(_ALPHABET) for _ in range(length))
        if not code.isdigit() and not re.search("[A-Z]{3}|666|88", code):
            return code


def read_code(typed: str) -> str:
    """The code in any case or spacing, or in a pasted join link. Empty if there is none."""
    text = unquote(narrow(typed[:500])).upper().rpartition("/JOIN/")[2]
    code = re.sub(r"[\W_]", "", re.split("[?#]", text)[0]).translate(_MISREAD)
    return code if is_code(code) else ""


def is_code(text: str) -> bool:
    return len(text) in (CLASS_CODE_LENGTH, SEAT_CODE_LENGTH) and set(text) <= set(_ALPHABET)
