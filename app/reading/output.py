"""What any program printed: making it plain, and quoting it."""

import re
from typing import NamedTuple

import click

from app.games.characters import plain_text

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
    words = " ".join(text.strip()[: 10 * _LONGEST_QUOTE].split())
    shown = "".join(filter(str.isprintable, words[:_LONGEST_QUOTE]))
    return Quote(line, shown + "…" * (len(words) > _LONGEST_QUOTE))
