"""Reading the report of a coin tournament, in the layouts that students' programs print."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import islice
from statistics import mode
from typing import NamedTuple

import click

from app.checker.reports import Quote, quote
from app.games.characters import plain_text
from app.games.coins import SIDES, Side
from app.reading.tables import quoted
from app.translations import N_
from app.translations.messages import gettext

_LONGEST_QUOTED = 90
_FLAGS = re.IGNORECASE | re.MULTILINE
_NAME = r"(?:(?:group|team)[ _]?)?[ab]|(?:the )?prof(?:essor|\.)?"
_PERCENT = r"[0-9]{1,12}(?:[.,][0-9]{0,60})?(?:e-[0-9]{1,3})?"
_SIDE = (
    rf"({_NAME})\s*+[-–:=]?\s*+([0-9]{{1,12}})(?:\.0+)?(?: points?)?"
    rf"(?:\s*+\(\s*+({_PERCENT})\s*+%?\s*+\)%?|\s++({_PERCENT})\s*+%)"
)
_HEADING = r"game[^\S\n]*+[:#]?[^\S\n]*+([0-9]{1,9})(?![0-9])(?:(?: of |/)[0-9]{1,9})?[^\S\n]*+:?"
_WINS_LABEL = r"(?:(?:total|final|overall|results?|summary)[^\w\n]++){0,3}wins"

_GAME = re.compile(rf"{_HEADING}(?=[^\w\n]*+(?:$|(?:{_NAME})\b|group))", _FLAGS)
# Up to the next line that may be a game or the wins.
_OWN_LINES = re.compile(rf"(?s:.+?)^(?=[^\w\n]*+(?:{_HEADING}|{_WINS_LABEL}))", _FLAGS)
_SCORES = re.compile(r"[\s;,|]*+".join([_SIDE] * len(SIDES)) + r"[;,.]?", _FLAGS)
_WINS = re.compile(rf"{_WINS_LABEL}\W*+{_SCORES.pattern}", _FLAGS)
_GAP = re.compile(r"\W*+")  # Blank lines, and rules drawn across the page.
# A line such as "Game 3: Prof wins!", which starts like a game but has no percentages.
_REMARK = re.compile(r"game(?=[^(%\n]*+$).*?\b(?:win|won|tie|draw).*+", _FLAGS)
# Prompts come before any of these, and may hold the word "game" and a number too.
_START = re.compile(rf"{_HEADING}(?=\W*+{_SIDE})|^[^\S\n]*+{_HEADING}$|\b{_SIDE}", _FLAGS)
_ANSWER = r"[^\S\n]*+[?:]\s*+([0-9]{1,12})(?![0-9.,])"
_ANSWERS = re.compile(
    rf"how many games{_ANSWER}\s*+how many (?:coin )?tosses(?: per game)?{_ANSWER}", _FLAGS
)
_UNPROMPTED = re.compile(r"^(?![^\S\n]*+how many)[^\S\n]*+\S", _FLAGS)
_CODE = re.compile(
    r"^[ \t]*+(?:import \w|from \w+ import|def \w+\(|#include|public |int main|print[ (]"
    r"|(?:for|while|if) ?\(|(?:for|while|if) .{1,200}:$|(?:const |let |int )?\w++ ?\+?= ?\w)",
    re.MULTILINE,
)


class PrintoutError(ValueError):
    """A message for whoever pasted the text, and the line to look at."""

    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__(message)
        self.line = line


class Size(NamedTuple):
    games: int
    tosses: int

    def __str__(self) -> str:
        return f"{self.games} games of {self.tosses} tosses"


class Scores(NamedTuple):
    """A game's points, or the tournament's wins, in the order of ``SIDES``."""

    line: int
    text: str
    counts: tuple[int, ...]
    percents: tuple[float, ...]

    @property
    def total(self) -> int:
        return sum(self.counts)

    @property
    def by_side(self) -> Counter[Side]:
        return Counter(dict(zip(SIDES, self.counts, strict=True)))

    @property
    def quote(self) -> Quote:
        return quote(self.line, self.text)


@dataclass(frozen=True)
class Printout:
    games: list[Scores]
    wins: Scores
    asked: Size | None  # What was typed at the two prompts, if that is known.

    @cached_property
    def played(self) -> Size:
        """The games printed, and their commonest total of points."""
        return Size(len(self.games), mode(game.total for game in self.games))

    @property
    def is_steady(self) -> bool:
        """Whether every game has the same total of points, above zero."""
        return all(game.total == self.played.tosses > 0 for game in self.games)

    @property
    def span(self) -> dict[str, int]:
        """Where the games are, for a finding that no single line shows."""
        return {"first_line": self.games[0].line, "last_line": self.games[-1].line}


def plain_output(printed: str) -> str:
    """The text with one kind of space and line break, and without colours or anything invisible."""
    text = click.unstyle(printed.replace("\0", "")).replace("\r\n", "\n").replace("\r", "\n")
    return text if text.isascii() else re.sub(r"[^\S\n ]", " ", plain_text(text))


def read_printout(printed: str) -> Printout:
    """Read one whole run, or raise a ``PrintoutError``. The author's own lines are ignored."""
    text = plain_output(printed)
    if not text.strip():
        raise PrintoutError(gettext("Paste everything that your program printed."))
    try:
        return _Reader(text).read()
    except PrintoutError:
        if "Traceback" in text or len(list(islice(_CODE.finditer(text), 2))) < 2:
            raise
    raise PrintoutError(
        gettext("This looks like a program's code. Run it, and paste what it printed.")
    )


class _Reader:
    """Moves through the text once, counting its lines."""

    def __init__(self, text: str) -> None:
        self.text, self.at, self.line = text, 0, 1

    def read(self) -> Printout:
        start = _START.search(self.text) or _UNPROMPTED.search(self.text)
        self._move_to(start.start() if start else 0)
        answers = _ANSWERS.findall(self.text, 0, self.at)
        asked = Size(*map(int, answers[-1])) if answers else None

        games: list[Scores] = []
        wins, due = None, None
        while True:
            self._skip(_GAP)
            if games and (found := self._scores(_WINS)):
                if wins and wins.counts != found.counts:
                    raise self._unreadable()
                wins = found
                self._move_to(self.at + len(found.text))
            elif games and self._skip(_REMARK):
                continue
            elif heading := _GAME.match(self.text, self.at):
                self._check_order(int(heading[1]), due)
                self._move_to(heading.end())
                self._skip(_GAP)
                if not (found := self._scores(_SCORES)):
                    raise self._unreadable()
                games.append(found)
                self._move_to(self.at + len(found.text))
                # Some programs print the wins so far after every game.
                wins, due = None, int(heading[1]) + 1
            elif not (games and self._skip(_OWN_LINES)):
                break
        if not games and _SCORES.match(self.text, self.at):
            raise self._missing_start()
        if not wins:
            raise self._unreadable()
        return Printout(games, wins, asked)

    def _move_to(self, place: int) -> None:
        self.line += self.text.count("\n", self.at, place)
        self.at = place

    def _skip(self, pattern: re.Pattern[str]) -> bool:
        if found := pattern.match(self.text, self.at):
            self._move_to(found.end())
        return bool(found)

    def _scores(self, pattern: re.Pattern[str]) -> Scores | None:
        """The row of scores that starts here, if there is one."""
        found = pattern.match(self.text, self.at)
        if found and (numbers := _numbers(found.groups())):
            return Scores(self.line, found[0], *numbers)
        return None

    def _check_order(self, number: int, due: int | None) -> None:
        if due is None and number > 1:
            raise self._missing_start()
        if due not in (None, number):
            problem = gettext(
                "Line %(line)s is game %(game)s, but game %(due)s should come next. "
                "Paste the whole of one run, with its games numbered in order.",
                line=self.line,
                game=number,
                due=due,
            )
            raise PrintoutError(problem, self.line)

    def _unreadable(self) -> PrintoutError:
        """The error that says why reading cannot go on from here."""
        start = self.text.rfind("\n", 0, self.at) + 1
        start = max(start, self.text.rfind("?", start, self.at) + 1)  # Past any prompts.
        text = quoted(self.text[start:].partition("\n")[0], _LONGEST_QUOTED)
        line = self.line
        if self.at == len(self.text):
            line = self.text.rstrip().count("\n") + 1
            problem = N_(
                "The printout stops at line %(line)s, before the line that gives the wins. "
                "Paste all of it."
            )
        elif "Traceback" in text:
            problem = N_(
                "Your program stopped with an error, at line %(line)s of the printout. "
                "Fix that first."
            )
        else:
            problem = N_(
                "Line %(line)s could not be read: %(text)s. Paste the whole of one run, laid out "
                "like the example and with its English words."
            )
        return PrintoutError(gettext(problem, line=line, text=text), line)

    def _missing_start(self) -> PrintoutError:
        problem = gettext(
            "The start is missing: line %(line)s is in the middle of the run. Some terminals keep "
            "only their last lines. Start your program like %(command)s, type the two numbers, "
            "and copy from that file.",
            line=self.line,
            command=quoted("python coins.py > out.txt"),
        )
        return PrintoutError(problem, self.line)


@lru_cache(maxsize=1000)
def _numbers(parts: tuple[str, ...]) -> tuple[tuple[int, ...], tuple[float, ...]] | None:
    """The counts and the percentages, if each side is named once, in whatever order."""
    by_side = {
        "f" if "prof" in name.lower() else name[-1].lower(): (int(count), bracketed or bare)
        for name, count, bracketed, bare in zip(*[iter(parts)] * 4, strict=True)
    }
    if len(by_side) < len(SIDES):
        return None
    counts, percents = zip(*(by_side[side] for side in "abf"), strict=True)
    return counts, tuple(float(percent.replace(",", ".")) for percent in percents)
