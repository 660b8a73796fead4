"""The result of checking a program. It holds names and numbers, and is worded when it is shown."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any, NamedTuple, Self

from app.reading.tables import shortened

_LONGEST_QUOTE = 160


class Program(StrEnum):
    COINS = "coins"
    STRATEGY = "strategy"


class Verdict(StrEnum):
    RIGHT = "right"
    WRONG = "wrong"
    UNSURE = "unsure"


class Quote(NamedTuple):
    line: int
    text: str


def quote(line: int, text: str) -> Quote:
    """Some of a program's output on one line, short enough to store and safe in a terminal."""
    return Quote(line, shortened(text.strip(), _LONGEST_QUOTE))


class Gauge(NamedTuple):
    """A program's figure, and the least and the most that a right program could give."""

    name: str
    seen: float
    low: float
    high: float

    @property
    def is_inside(self) -> bool:
        return self.low <= self.seen <= self.high

    @property
    def excess(self) -> float:
        """How far the figure is above the middle of the range, in widths of the range."""
        return (self.seen - (self.low + self.high) / 2) / max(1, self.high - self.low)

    def place(self, number: float) -> float:
        """Where a number is drawn, from 0 to 1. The range is centred, and takes at most a third."""
        middle = (self.low + self.high) / 2
        reach = max(abs(self.seen - middle), 1.5 * (self.high - self.low)) or 1
        return 0.5 + 0.42 * (number - middle) / reach  # Short of 0.5, to leave a margin.


@dataclass(frozen=True)
class Remark:
    """One thing to tell the author. Its name and guess are stored, so released ones must stay."""

    name: str  # A key of ``WORDINGS``, such as "ties.share". The first part is its kind.
    facts: dict[str, Any] = field(default_factory=dict)
    quotes: tuple[Quote, ...] = ()
    guess: str = ""  # A key of ``GUESSES``.
    gauges: tuple[Gauge, ...] = ()

    @property
    def kind(self) -> str:
        return self.name.partition(".")[0]

    @property
    def line(self) -> int | None:
        return self.quotes[0].line if self.quotes else self.facts.get("first_line")

    @classmethod
    def from_dict(cls, stored: dict[str, Any]) -> Self:
        quotes = tuple(Quote(*each) for each in stored["quotes"])
        gauges = tuple(Gauge(*each) for each in stored["gauges"])
        return cls(stored["name"], stored["facts"], quotes, stored["guess"], gauges)


def wrong_games(played: int, asked: int, line: Quote, guess: str) -> Remark:
    """The finding that a program of either kind played the wrong number of games."""
    gauge = Gauge("games", played, asked, asked)
    return Remark("inputs.games", {"asked": asked, "games": played}, (line,), guess, (gauge,))


@dataclass
class Report:
    findings: list[Remark] = field(default_factory=list)  # One for each bug.
    doubts: list[Remark] = field(default_factory=list)  # Why it cannot be called right.
    passed: list[Remark] = field(default_factory=list)

    @property
    def verdict(self) -> Verdict:
        if self.findings:
            return Verdict.WRONG
        return Verdict.UNSURE if self.doubts else Verdict.RIGHT

    def with_facts(self, **more: object) -> Self:
        """A copy with more facts in each finding and doubt."""
        findings = [replace(it, facts=it.facts | more) for it in self.findings]
        doubts = [replace(it, facts=it.facts | more) for it in self.doubts]
        return replace(self, findings=findings, doubts=doubts)

    @classmethod
    def from_dict(cls, stored: dict[str, Any]) -> Self:
        """The reverse of ``dataclasses.asdict``, also after a trip through JSON."""
        return cls(**{part: list(map(Remark.from_dict, each)) for part, each in stored.items()})
