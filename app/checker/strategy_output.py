"""Finding the games and the wins in a strategy program's report, which has no fixed layout.

Each number takes its meaning from the words in its own clause. Whoever uses the figures must
check that they agree, because a report may hold others that look the same.
"""

import re
from collections import Counter
from collections.abc import Iterator
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

from app.checker.output import Quote, plain_output, quote
from app.checker.typed_wins import Wins
from app.reading.chances import Chance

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


class Figure(NamedTuple):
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


def find_figures(printed: str, games: int) -> Figures:
    """Every figure that seems to be the wins in all, and every one that seems to be the games."""
    lines = {line: list(_numbers(line.text.lower(), games)) for line in _summary_lines(printed)}
    sizes = {
        line: {int(it.value) for it in numbers if it.label == "games"}
        for line, numbers in lines.items()
    }
    played = {size: line for line in lines for size in sizes[line]}
    wins = []
    for line, numbers in lines.items():
        if games in played and sizes[line] and games not in sizes[line]:
            continue  # It is about some of the games.
        has_losses = any(it.label == "lost" for it in numbers)
        wins += [
            Figure(_wins(it, games), line, it.value, bool(it.out_of), is_named=bool(it.label))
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


def _numbers(line: str, games: int) -> Iterator[_Number]:
    if (prompt := _PROMPT.match(line)) and _STAY.search(prompt[0]) and _SWITCH.search(prompt[0]):
        line = line[prompt.end() :]
    line = _NUMBERED.sub(r"\1", _BRACKETED_ASIDE.sub("", line))
    if not _is_about_one_choice(line):
        for clause in _CLAUSES.split(_THOUSANDS.sub(r"\1\2", line)):
            if not (_is_about_one_choice(clause) or _ASIDE.search(clause)):
                yield from _numbers_in_clause(clause, games)


def _is_about_one_choice(text: str) -> bool:
    return bool(_STAY.search(text)) != bool(_SWITCH.search(text))


def _numbers_in_clause(clause: str, games: int) -> Iterator[_Number]:
    """A label comes first in "wins: 3 losses: 4", and last in "3 wins 4 losses"."""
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
        elif value == games or (at and _OUT_OF.search(before)):
            yield _Number("games", value, out_of=0)
        else:
            label = own or only_outcome
            yield _Number(label, value, out_of=0)


def _label(words: str) -> str:
    return next((name for name, pattern in _LABELS.items() if pattern.search(words)), "")


def _wins(number: _Number, games: int) -> Wins:
    if not number.out_of:
        return Wins.from_chance(Chance(Fraction(number.value) / games, places=None), games)
    share = (number.value / number.out_of).normalize()
    return Wins.from_chance(Chance(Fraction(share), -int(share.as_tuple().exponent)), games)
