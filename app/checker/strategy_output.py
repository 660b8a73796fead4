"""Reading a strategy program's wins, as its author types them or from the program's own report.

A report has no fixed layout, so each number takes its meaning from the words in its clause. The
caller must check that the figures agree, because a report may hold others that look the same.
"""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from decimal import Decimal
from fractions import Fraction
from math import ceil
from typing import NamedTuple, Self

from app.checker.printouts import plain_output
from app.checker.reports import Quote, quote
from app.games.characters import plain_text
from app.reading.chances import Chance, ChanceError, plain_chance, read_chance
from app.reading.tables import quoted
from app.translations import N_
from app.translations.messages import current_language, gettext

GAMES = 1000  # In every run that is checked.

# Translators: Not shown. Words that people type after a count, as in "667 wins".
_COUNTED = N_("games won, wins, won, games, times")
_LONGEST_TYPED = 100
_TYPED_THOUSANDS = re.compile(r"(?<![\d.,])([1-9])[,.٬'’ ](\d{3})(?![\d%]| %)")
_BARE = re.compile(r"(\d+)(?:[.,٫](\d*?)0*)?")

_MOST_ALIKE = 5  # More lines of one shape are about single games.
_LONGEST_LINE = 150  # What stands before so many characters is a prompt.
_NUMBER = re.compile(
    r"(?<![\w.])(\d{1,12}(?:[.,]\d{1,30})?)(?!\d)( ?%| ?per ?cent\b(?![a-z ]*[:=]))?"
)
_LABELS = {
    "lost": re.compile(r"\b(?:los[est]|fail|(?:dealer|house|computer|host) w[io]n)"),
    "won": re.compile(r"\b(?:wins?|won|winnings?|success\w*|victor\w+)\b"),
    "games": re.compile(r"\b(?:games|rounds|trials|played)\b"),
}
_CLAUSES = re.compile(r"[;|!?]|[,.](?!\d)|\band\b")
_OUT_OF = re.compile(r"(?:/|\b(?:of|in)(?: the)?) ?$")
_PERCENT = re.compile("percent|%")
_RATE = re.compile(rf"{_PERCENT.pattern}|\brate\b|\bratio\b|\bprob|\bpr\b")
_ASIDE = re.compile(r"expect|theor|should|streak|in a row")
_BRACKETED_ASIDE = re.compile(rf"\([^()]*(?:{_ASIDE.pattern})[^()]*\)")
_NUMBERED = re.compile(r"\b(player|card|door|game) #?\d+\b(?![.,]\d| ?%)")
_PROMPT = re.compile(r"[^\d:?>]*[:?>]")
_STAY, _SWITCH = re.compile(r"\bstay"), re.compile(r"\bsw(?:itch|ap)")
_THOUSANDS = re.compile(r"(?<![\d.,])([1-9]),(\d{3})(?![\d%])")
_LETTERS = re.compile("[sw]{20,}", re.IGNORECASE)


class Wins(NamedTuple):
    """A count, with the fewest and the most that it may stand for if it was a percentage."""

    nearest: int
    least: int
    most: int

    @classmethod
    def from_chance(cls, chance: Chance) -> Self:
        """The counts that would give this share of the games, if it was rounded or cut."""
        count = round(chance.value * GAMES)
        if chance.places is None:
            return cls(count, count, count)
        unit = Fraction(1, 10 ** max(chance.places, 2))
        least, past = (ceil((chance.value + gap) * GAMES) for gap in (-unit / 2, unit))
        return cls(count, min(count, least), max(count, past - 1))


def read_wins(typed: str) -> Wins:
    """Read a typed count or percentage, or raise ``ValueError`` with a message for the typist."""
    example = {"count": f"{GAMES * 45 // 100}/{GAMES}", "rate": "45%"}
    if not (text := " ".join(plain_text(typed[: _LONGEST_TYPED + 1]).split())):
        raise ValueError(gettext("Type what it won, like %(count)s or %(rate)s.", **example))
    with suppress(ChanceError):
        plain = plain_chance(_with_its_unit(_TYPED_THOUSANDS.sub(r"\1\2", text).rstrip(".")))
        _, slash, out_of = plain.partition("/")
        if len(typed) <= _LONGEST_TYPED and (not slash or out_of.strip() == str(GAMES)):
            return Wins.from_chance(read_chance(plain))
    problem = gettext(
        "%(text)s is neither a count out of %(games)s nor a percentage up to 100. "
        "Type it like %(count)s or %(rate)s.",
        text=quoted(typed),
        games=GAMES,
        **example,
    )
    raise ValueError(problem)


def _with_its_unit(text: str) -> str:
    """Write a count as a fraction of the games. Refuse a bare number that could be either."""
    words = "|".join(map(re.escape, _COUNTED.split(", ") + current_language().list_of(_COUNTED)))
    if not (bare := _BARE.fullmatch(text)):
        text = re.sub(rf" ?(?:{words})\b", "", text, flags=re.IGNORECASE).strip(" :=")
        return re.sub(r"^(\d+) ?(?=\(|$)", rf"\1/{GAMES} ", text)
    whole, decimals = int(bare[1]), bare[2]
    if not decimals and not 0 < whole <= 100:
        return f"{whole}/{GAMES}"
    if decimals and (whole or len(decimals) > 1):  # As a percentage, 0.67 would be 6.7 games.
        return f"{whole}.{decimals}{'%' * bool(whole)}"
    ways = {"count": f"{whole or int(decimals) * GAMES // 10}/{GAMES}", "rate": f"{text}%"}
    raise ValueError(gettext("Is that %(count)s or %(rate)s? Type the one that you mean.", **ways))


class Figure(NamedTuple):
    """A number in a report that seems to be the wins."""

    wins: Wins
    quote: Quote
    number: Decimal  # As it was printed.
    is_rate: bool
    is_named: bool  # Whether a word says that it is the wins. Only a percentage may have none.


class Figures(NamedTuple):
    wins: list[Figure]
    games: dict[int, Quote]


class _Number(NamedTuple):
    label: str  # A key of _LABELS, or empty.
    value: Decimal
    out_of: int  # 100 for a percentage, 1 for a share, and 0 for a count.


def find_figures(printed: str) -> Figures:
    """Every figure that seems to be the wins in all, and every one that seems to be the games."""
    lines = {line: list(_numbers(line.text.lower())) for line in _summary_lines(printed)}
    sizes = {
        line: {int(it.value) for it in numbers if it.label == "games"}
        for line, numbers in lines.items()
    }
    played = {size: line for line in lines for size in sizes[line]}
    wins = []
    for line, numbers in lines.items():
        if GAMES in played and sizes[line] and GAMES not in sizes[line]:
            continue  # It is about some of the games.
        has_losses = any(it.label == "lost" for it in numbers)
        wins += [
            Figure(_wins(it), line, it.value, bool(it.out_of), is_named=bool(it.label))
            for it in numbers
            if it.label == "won" or (it.out_of and not it.label and not has_losses)
        ]
    return Figures(wins, played)


def _summary_lines(printed: str) -> Iterator[Quote]:
    """The lines with numbers that are not about one game. A label may stand on the line above."""
    lines = [line.strip() for line in _LETTERS.sub("…", plain_output(printed)).split("\n")]
    shapes = [re.sub(r"\d[\d.]*", "0", line) for line in lines]
    alike = Counter(shape for shape in shapes if "0" in shape)
    common = tuple(shape for shape, count in alike.most_common(100) if count > _MOST_ALIKE)
    # The first game's line may follow a prompt, which gives it a shape of its own.
    first_game = next((at for at, shape in enumerate(shapes) if shape.endswith(common)), None)
    for at, (line, shape) in enumerate(zip(lines, shapes, strict=True)):
        if 0 < alike[shape] <= _MOST_ALIKE and at != first_game:
            is_labelled = at and line[0].isdigit() and re.fullmatch(r"\D*:", lines[at - 1])
            text = f"{lines[at - 1]} {line}" if is_labelled else line
            yield quote(at + 1, text[-_LONGEST_LINE:])


def _numbers(line: str) -> Iterator[_Number]:
    if (prompt := _PROMPT.match(line)) and _STAY.search(prompt[0]) and _SWITCH.search(prompt[0]):
        line = line[prompt.end() :]
    line = _NUMBERED.sub(r"\1", _BRACKETED_ASIDE.sub("", line))
    if not _is_about_one_choice(line):
        for clause in _CLAUSES.split(_THOUSANDS.sub(r"\1\2", line)):
            if not (_is_about_one_choice(clause) or _ASIDE.search(clause)):
                yield from _numbers_in_clause(clause)


def _is_about_one_choice(text: str) -> bool:
    return bool(_STAY.search(text)) != bool(_SWITCH.search(text))


def _numbers_in_clause(clause: str) -> Iterator[_Number]:
    """Label each number by the word before it, as in "wins: 3", or after it, as in "3 wins"."""
    parts = _NUMBER.split(clause)
    gaps, label = parts[::3], ""
    outcomes = [name for name in ("won", "lost") if _LABELS[name].search(clause)]
    only_outcome = outcomes[0] if len(outcomes) == 1 else ""
    for at, (digits, sign) in enumerate(zip(parts[1::3], parts[2::3], strict=True)):
        before, after = gaps[at], gaps[at + 1]
        is_last = at + 2 == len(gaps)
        comes_last = not _label(gaps[0]) or (is_last and _label(after) in outcomes)
        value = Decimal(digits.replace(",", "."))
        is_rate = bool(sign or value % 1 or (_RATE.search(before) and value <= 100))
        is_introduced = before.rstrip().endswith((":", "=")) and _label(before) in (
            outcomes if is_rate else _LABELS
        )
        own = (comes_last and not is_introduced and _label(after)) or _label(before)
        if is_rate:
            label = own if own in outcomes else (label if label in outcomes else only_outcome)
            is_share = 0 < value < 1 and not (sign or _PERCENT.search(before))
            yield _Number(label, value, out_of=1 if is_share else 100)
        elif value == GAMES or (at and _OUT_OF.search(before)):
            yield _Number("games", value, out_of=0)
        else:
            label = own or only_outcome
            yield _Number(label, value, out_of=0)


def _label(words: str) -> str:
    return next((name for name, pattern in _LABELS.items() if pattern.search(words)), "")


def _wins(number: _Number) -> Wins:
    if not number.out_of:
        return Wins.from_chance(Chance(Fraction(number.value) / GAMES, places=None))
    share = (number.value / number.out_of).normalize()
    return Wins.from_chance(Chance(Fraction(share), -int(share.as_tuple().exponent)))
