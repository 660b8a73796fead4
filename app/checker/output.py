"""What any program printed: making it plain, and quoting it."""

import re
from typing import NamedTuple

import click

from app.games.characters import plain_text
from app.reading.tables import shortened

MAX_BYTES = 10 * 1024 * 1024
_LONGEST_QUOTE = 160
_ODD_SPACE = re.compile(r"[^\S\n ]")


class Quote(NamedTuple):
    line: int
    text: str


def plain_output(printed: str) -> str:
    """The text with one kind of space and line break, and without colours or anything invisible."""
    text = click.unstyle(printed.replace("\0", "")).replace("\r\n", "\n").replace("\r", "\n")
    return text if text.isascii() else _ODD_SPACE.sub(" ", plain_text(text))


def quote(line: int, text: str) -> Quote:
    """Some of the output on one line, short enough to keep and safe to show in a terminal."""
    return Quote(line, shortened(text.strip(), _LONGEST_QUOTE))
