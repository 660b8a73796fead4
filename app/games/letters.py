"""Reading a strategy string the way people type and paste one."""

import re
import unicodedata

MAX_LETTERS = 1_000_000
EXAMPLE = "SWSSWWW"

_INVISIBLE = "\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff"
_SEPARATORS = re.escape(",;.-‐‑–—/|、。\"'`“”„‘’«»()[]" + _INVISIBLE) + r"\s"
_UNKNOWN = re.compile(f"[^SWsw{_SEPARATORS}]")
_WORDS = [
    (re.compile(rf"\b{word}\b", re.IGNORECASE | re.ASCII), letter.ljust(len(word)))
    for word, letter in (("stay", "S"), ("switch", "W"))
]
# A long paste is read in pieces, to save memory. None ends within a word or a line break.
_PIECES = re.compile(r".{1,65536}[\w\uff10-\uff5a]*\n?", re.ASCII | re.DOTALL)
_NOT_LETTERS = bytes(byte for byte in range(128) if byte not in b"SWsw")
_FULL_WIDTH = {code + 0xFEE0: code for code in range(0x21, 0x7F)}


def narrow(text: str) -> str:
    """Turn full-width characters into plain ones.

    NFKC would too, but it also reads ``10²`` as ``102`` and shifts positions.
    """
    return text if text.isascii() else text.translate(_FULL_WIDTH)


def read_letters(typed: str) -> str:
    """Return the bare letters, or raise ``ValueError`` with a message for the typist."""
    letters, position = "", 0
    for piece in _PIECES.finditer(typed):
        text = narrow(piece[0]).replace("\r\n", "\n")
        letters += _read_piece(text, position)
        position += len(text)
    if not letters:
        raise ValueError(f"Type at least one letter: S to stay or W to switch, like {EXAMPLE}.")
    if len(letters) > MAX_LETTERS:
        raise ValueError(f"That is {len(letters):,} letters. The most allowed is {MAX_LETTERS:,}.")
    return letters


def _read_piece(text: str, position: int) -> str:
    if "t" in text or "T" in text:
        # The padding keeps positions in error messages true to what was typed.
        for word, padded_letter in _WORDS:
            text = word.sub(padded_letter, text)
    if unknown := _UNKNOWN.search(text):
        raise ValueError(
            f"{_describe(unknown[0])} at position {position + unknown.start() + 1:,} "
            f"is not S or W. Use S to stay and W to switch, one letter per game, like {EXAMPLE}."
        )
    return text.encode("ascii", "ignore").translate(None, _NOT_LETTERS).upper().decode()


def _describe(character: str) -> str:
    if not character.isprintable():
        return f"A hidden character (U+{ord(character):04X})"
    if character.isascii():
        return f"“{character}”"
    # Name it, because it may look exactly like an S or a W.
    return f"“{character}” ({unicodedata.name(character, 'a symbol').lower()})"
