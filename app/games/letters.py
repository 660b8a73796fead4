"""Reading a strategy string the way people type and paste one."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from app.games.characters import INVISIBLE, plain_width

MAX_LETTERS = 1_000_000
EXAMPLE = "SWSSWWW"

BULLETS = "•◦▪‣·\uf0b7"  # The last is Word's.
SEPARATORS = re.escape(",;.…-‐‑–—/|、。،؛\"'`“”„‘’«»()[]" + BULLETS + INVISIBLE) + r"\s"

_UNKNOWN = re.compile(f"[^SWsw{SEPARATORS}]")
_SEPARATOR = re.compile(f"[{SEPARATORS}]")
_WORD_REACH = 20
# A Turkish keyboard gives an i with or without its dot.
_WORDS = re.compile(r"\b(?:stay|s(w)(?:[iİı]|i\u0307)tch)\b", re.IGNORECASE | re.ASCII)
_PLURAL = re.compile(r"(?<=[a-z])(?<!['’].)['’](?=s(?![\w'’]))", re.IGNORECASE)
_LIST_MARK = re.compile(r"(?<!\S)(\d{1,7})[.)](?!\d)|^[ \t]*\*(?=\s+[SWsw])", re.MULTILINE)
_ANOTHER_LINE = re.compile(r"[\r\n][ \t]*\S")
_TIMES = re.compile(r"[xX×*]?\s*\d")
_NOT_LETTERS = bytes(byte for byte in range(128) if byte not in b"SWsw")


class Words(NamedTuple):
    """Another language's words, which are read as well as the English ones."""

    stay: Sequence[str] = ()
    switch: Sequence[str] = ()

    def shorten(self, text: str) -> str:
        """Replace each word by its letter, padded to the same length."""
        if not (self.stay and self.switch):
            return text
        pattern = rf"(?<!\w)(?:{_any_of(self.stay)}|({_any_of(self.switch)}))(?!\w)"
        return re.sub(pattern, _as_letter, text, flags=re.IGNORECASE)


ONLY_ENGLISH = Words()


class Fault(Enum):
    UNKNOWN = auto()
    COUNT = auto()  # As in S x 10.
    PLURAL = auto()  # As in W's.


class LettersError(ValueError):
    """The text is not a strategy. Each kind carries the facts for a message."""


class NoLettersError(LettersError):
    pass


@dataclass
class TooManyLettersError(LettersError):
    letters: int


@dataclass
class TypoError(LettersError):
    fault: Fault
    character: str
    word: str
    line: int | None  # None if the text is one line.
    position: int  # Within the line.


def read_letters(typed: str, words: Words = ONLY_ENGLISH) -> str:
    """Return the bare letters, or raise a ``LettersError``."""
    # Every change keeps the text's length, so that an error can say where it is.
    text = plain_width(typed)
    if ("'" in text or "’" in text) and (plural := _PLURAL.search(text)):
        raise _typo(Fault.PLURAL, typed, plural.start())
    if "t" in text or "T" in text:
        text = _WORDS.sub(_as_letter, text)
    if _UNKNOWN.search(text):
        text = _without_list_marks(words.shorten(text))
        if unknown := _UNKNOWN.search(text):
            fault = Fault.COUNT if _TIMES.match(text, unknown.start()) else Fault.UNKNOWN
            raise _typo(fault, typed, unknown.start())
    letters = text.encode("ascii", "ignore").translate(None, _NOT_LETTERS).upper().decode()
    if not letters:
        raise NoLettersError
    if len(letters) > MAX_LETTERS:
        raise TooManyLettersError(len(letters))
    return letters


def _any_of(words: Sequence[str]) -> str:
    """A pattern for the words, longest first, since an Arabic vowel mark counts as a word's end."""
    return "|".join(map(re.escape, sorted(words, key=len, reverse=True)))


def _as_letter(word: re.Match[str]) -> str:
    return ("W" if word[1] else "S").ljust(len(word[0]))


def _without_list_marks(text: str) -> str:
    """Blank a list's stars and numbers. Numbers must run 1, 2, 3, or they might count games."""
    expected = 1

    def blank(mark: re.Match[str]) -> str:
        nonlocal expected
        if mark[1]:
            if int(mark[1]) != expected:
                return mark[0]
            expected += 1
        return " " * len(mark[0])

    return _LIST_MARK.sub(blank, text)


def _typo(fault: Fault, typed: str, at: int) -> TypoError:
    before = _SEPARATOR.split(typed[max(0, at - _WORD_REACH) : at])[-1]
    after = _SEPARATOR.split(typed[at + 1 : at + 1 + _WORD_REACH])[0]
    line_start = max(typed.rfind(end, 0, at) for end in "\r\n") + 1
    line = 1 + typed.count("\n", 0, at) + typed.count("\r", 0, at) - typed.count("\r\n", 0, at)
    is_column = line > 1 or _ANOTHER_LINE.search(typed, at)
    word, position = before + typed[at] + after, at - line_start + 1
    return TypoError(fault, typed[at], word, line if is_column else None, position)
