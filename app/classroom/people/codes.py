"""Codes that are read off a screen and typed on a phone."""

import re
from random import Random, SystemRandom
from urllib.parse import unquote

from app.games.characters import plain_text, plain_width

CLASS_CODE_LENGTH = 6
SEAT_CODE_LENGTH = 8

# No vowels, nothing that passes for one, and one of each look-alike pair at most.
_ALPHABET = "CDFHJKMNPRTWX2789"
_STILL_READ = "V6"  # No new code has these, but a stored one may.
_MISREAD = str.maketrans("BGZU", "862V")  # Each is in no code, so its look-alike was meant.
_CYRILLIC_AND_GREEK = str.maketrans("ВСНЈКМРТХԜѴΒϹϜΗΚΜΝΡΤΧΖ", "BCHJKMPTXWVBCFHKMNPTXZ")
_DIGITS_AS_LETTERS = [str.maketrans("2789", letters) for letters in ("ZTBG", "RLBP")]
_RUDE = re.compile(
    "F.?[CGK]|N.?[GZ]|[CD]K|KK|XX|HH|BB|BJ|JZ|PD|P.?T|TT|[CK][LN]T|TW[TF]|WTF|WNK|TCH"
    "|PRN|CRP|DMN|MRD|RTD|TRD|NTM|[FH]DP|GTF"
)


def new_code(length: int, rng: Random | None = None) -> str:
    """A random code with no three letters together, and nothing rude spelt with digits."""
    while True:
        code = "".join((rng or SystemRandom()).choices(_ALPHABET, k=length))
        is_rude = any(_RUDE.search(code.translate(reading)) for reading in _DIGITS_AS_LETTERS)
        if not (is_rude or code.isdigit() or re.search("[A-Z]{3}", code)):
            return code


def read_code(typed: str) -> str:
    """The code in any case, spacing or script, or in a pasted link. Empty if there is none."""
    text = plain_text(unquote(plain_width(typed[:500]))).upper()
    if "/JOIN/" in text:
        text = re.split("[?#]", text.rpartition("/JOIN/")[2])[0]
    text = text.split("CODE")[-1]
    code = re.sub(r"[\W_]", "", text).translate(_CYRILLIC_AND_GREEK).translate(_MISREAD)
    return code if is_code(code) else ""


def is_code(text: str) -> bool:
    known = {*_ALPHABET, *_STILL_READ}
    return len(text) in (CLASS_CODE_LENGTH, SEAT_CODE_LENGTH) and set(text) <= known
