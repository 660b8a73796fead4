"""What a check of a program found. It holds names and numbers, and is worded when it is shown."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any, NamedTuple, Self

from app.checker.luck_range import LuckRange
from app.checker.output import Quote


class Program(StrEnum):
    COINS = "coins"
    STRATEGY = "strategy"


class Verdict(StrEnum):
    RIGHT = "right"
    WRONG = "wrong"
    UNSURE = "unsure"


class Gauge(NamedTuple):
    """A program's figure, and the least and the most that a right program could give."""

    name: str
    seen: float
    low: float
    high: float

    @classmethod
    def of(cls, name: str, seen: int, luck: LuckRange) -> Self:
        return cls(name, seen, luck.low, luck.high)

    @property
    def is_inside(self) -> bool:
        return self.low <= self.seen <= self.high

    @property
    def excess(self) -> float:
        """How far above the middle it is, with the range's own width as the unit."""
        return (self.seen - (self.low + self.high) / 2) / max(1, self.high - self.low)


@dataclass(frozen=True)
class Remark:
    """One thing to tell the author. Its name and its guess are stored, so released ones stay."""

    name: str  # Its kind, a full stop, and which of that kind it is.
    facts: dict[str, Any] = field(default_factory=dict)
    quotes: tuple[Quote, ...] = ()
    guess: str = ""
    gauges: tuple[Gauge, ...] = ()

    @property
    def kind(self) -> str:
        return self.name.partition(".")[0]

    @property
    def line(self) -> int | None:
        return self.quotes[0].line if self.quotes else self.facts.get("first_line")

    def with_facts(self, more: dict[str, Any]) -> Self:
        return replace(self, facts=self.facts | more)

    @classmethod
    def from_dict(cls, stored: dict[str, Any]) -> Self:
        quotes = tuple(Quote(*each) for each in stored["quotes"])
        gauges = tuple(Gauge(*each) for each in stored["gauges"])
        return cls(stored["name"], stored["facts"], quotes, stored["guess"], gauges)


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

    def with_facts(self, more: dict[str, Any]) -> Self:
        """The same, with more facts in each finding and doubt."""
        findings = [remark.with_facts(more) for remark in self.findings]
        return replace(self, findings=findings, doubts=[it.with_facts(more) for it in self.doubts])

    @classmethod
    def from_dict(cls, stored: dict[str, Any]) -> Self:
        """The reverse of ``dataclasses.asdict``, also after a trip through JSON."""
        return cls(**{part: list(map(Remark.from_dict, each)) for part, each in stored.items()})
