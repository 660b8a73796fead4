"""The report of a coin tournament, in the layouts that students' programs print."""

import re
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from typing import NamedTuple, NoReturn

from app.checker.output import Quote, plain_output, quote
from app.games.coins import SIDES
from app.reading.tables import quoted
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
_WINS = re.compile(rf"{_WINS_LABEL}\W*+", _FLAGS)
# Up to the next line that may be a game or the wins.
_OWN_LINES = re.compile(rf"(?s:.+?)^(?=[^\w\n]*+(?:{_HEADING}|{_WINS_LABEL}))", _FLAGS)
_SCORES = re.compile(r"[\s;,|]*+".join([_SIDE] * len(SIDES)) + r"[;,.]?", _FLAGS)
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


class Scores(NamedTuple):
    """A game's points, or the tournament's wins, in the order of ``SIDES``."""

    line: int
    text: str
    counts: tuple[int, ...]
    percents: tuple[float, ...]

    @property
    def quote(self) -> Quote:
        return quote(self.line, self.text)


@dataclass(frozen=True)
class Printout:
    games: list[Scores]
    wins: Scores
    asked: Size | None  # What was typed at the two prompts, if that is known.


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
            self._take(_GAP)
            if games and (found := self._wins()):
                if wins and wins.counts != found.counts:
                    self.at, self.line = self.at - len(found.text), found.line
                    self._stop()
                wins = found
            elif games and self._take(_REMARK):
                continue
            elif heading := _GAME.match(self.text, self.at):
                due = self._in_order(int(heading[1]), due) + 1
                self._move_to(heading.end())
                self._take(_GAP)
                games.append(self._scores(self.at, self.line) or self._stop())
                wins = None  # Some programs print the wins so far after every game.
            elif not (games and self._take(_OWN_LINES)):
                break
        if not games and _SCORES.match(self.text, self.at):
            self._stop_for_the_start()
        if not wins:
            self._stop()
        return Printout(games, wins, asked)

    def _move_to(self, place: int) -> None:
        self.line += self.text.count("\n", self.at, place)
        self.at = place

    def _take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if found := pattern.match(self.text, self.at):
            self._move_to(found.end())
        return found

    def _in_order(self, number: int, due: int | None) -> int:
        if due is None and number > 1:
            self._stop_for_the_start()
        if due not in (None, number):
            problem = gettext(
                "Line %(line)s is game %(game)s, but game %(due)s should come next. "
                "Paste the whole of one run, with its games numbered in order.",
                line=self.line,
                game=number,
                due=due,
            )
            raise PrintoutError(problem, self.line)
        return number

    def _scores(self, start: int, line: int) -> Scores | None:
        found = _SCORES.match(self.text, self.at)
        if not (found and (numbers := _numbers(found.groups()))):
            return None
        self._move_to(found.end())
        return Scores(line, self.text[start : self.at], *numbers)

    def _wins(self) -> Scores | None:
        start, line = self.at, self.line
        if self._take(_WINS) and (scores := self._scores(start, line)):
            return scores
        self.at, self.line = start, line
        return None

    def _stop(self) -> NoReturn:
        if self.at == len(self.text):
            last = self.text.rstrip().count("\n") + 1
            problem = gettext(
                "The printout stops at line %(line)s, before the line that gives the wins. "
                "Paste all of it.",
                line=last,
            )
            raise PrintoutError(problem, last)
        start = self.text.rfind("\n", 0, self.at) + 1
        start = max(start, self.text.rfind("?", start, self.at) + 1)  # Past any prompts.
        text = quoted(self.text[start:].partition("\n")[0], _LONGEST_QUOTED)
        if "Traceback" in text:
            problem = gettext(
                "Your program stopped with an error, at line %(line)s of the printout. "
                "Fix that first.",
                line=self.line,
            )
        else:
            problem = gettext(
                "Line %(line)s could not be read: %(text)s. Paste the whole of one run, laid out "
                "like the example and with its English words.",
                line=self.line,
                text=text,
            )
        raise PrintoutError(problem, self.line)

    def _stop_for_the_start(self) -> NoReturn:
        problem = gettext(
            "The start is missing: line %(line)s is in the middle of the run. Some terminals keep "
            "only their last lines. Start your program like %(command)s, type the two numbers, "
            "and copy from that file.",
            line=self.line,
            command=quoted("python coins.py > out.txt"),
        )
        raise PrintoutError(problem, self.line)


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
