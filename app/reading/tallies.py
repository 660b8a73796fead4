"""Counts that a teacher enters for a class with no devices: typed into boxes, or pasted.

A typed row is kept or refused by itself. Of a pasted table, all chosen rows are kept, or none.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import product, takewhile, zip_longest
from typing import NamedTuple

from app.games.characters import plain_text
from app.games.coins import Side
from app.games.score import Choice
from app.reading import tables
from app.reading.numbers import read_position, read_whole_number
from app.reading.own_words import STAY, SWITCH, TOTAL, WHO, Vocabulary, words_of
from app.reading.tables import MOST_COLUMNS, Layout, Line, Roles, TableError
from app.translations import N_
from app.translations.messages import gettext

MAX_PAIRS, MAX_COUNT = 100, 1000
PAIR = "pair"  # The role of a column of pairs' numbers. A count's role is its own name.
_LONGEST_BOX = 100

_NUMBER = re.compile(r"[+-]?\d{1,9}(?:[.,]\d{0,9}|\))?")
_LETTER = re.compile(r"[^\W\d_]")
# As in "Ana and Bo: 10 3 10 7" and "Pair 1 10, 3, 10, 7".
_TYPED = re.compile(r"([^:\t]*:(?!\d)|[^\d\t]*)\s*((?:\d+[.)]?[\s,;،؛|]+)+\d+)[\s,;]*")

_PLANS = {
    # Translators: Not shown. More words for "stay" and "switch", in the headings of tallies.
    Choice.STAY: Vocabulary(STAY, N_("staying, stayed, stays, stick, stuck, keep, kept")),
    Choice.SWITCH: Vocabulary(SWITCH, N_("switching, switched, switches, swap, change, changed")),
}
# Translators: Not shown. Headings over the number of games that were played.
_GAMES = Vocabulary(N_("games, game, played, plays, rounds, tries, trials, attempts"))
# Translators: Not shown. Headings over the number of games that were won.
_WINS = Vocabulary(N_("wins, win, won, gold"))
# Translators: Not shown. Headings over figures that are neither games nor wins.
_DERIVED = Vocabulary(
    N_("losses, loss, lost, lose, goats, percent, percentage, rate, ratio, average, mean, expected")
)
_SIDES = {
    # Translators: Not shown. Headings over each side's points in the coin game.
    Side.GROUP_A: Vocabulary(N_("heads, HH, group A")),
    Side.GROUP_B: Vocabulary(N_("tails, TT, group B")),
    Side.PROF: Vocabulary(
        N_("one of each, mixed, HT, prof, head tail, heads tails, head and tail, heads and tails")
    ),
}
# Translators: Not shown. Headings of a column of pairs' numbers.
_NUMBERING = Vocabulary(N_("pair, number, no, #"))
_PAIR_LABEL = _NUMBERING | WHO

Counts = dict[str, int]


class CountBoxes:
    """A form's row of boxes named ``KEY-COLUMN``. ``KEY-was`` holds what its page showed."""

    def __init__(self, key: str, columns: Iterable[str], stored: Mapping[str, int]) -> None:
        self.key, self.stored = key, dict(stored)
        self.boxes = {column: str(stored.get(column, "")) for column in columns}
        self.error: str | None = None

    @property
    def was(self) -> str:
        return ",".join(str(self.stored.get(column, "")) for column in self.boxes)

    @property
    def is_used(self) -> bool:
        return any(self.boxes.values())

    def take(self, sent: Mapping[str, str], most: int, check: Callable[[Counts], None]) -> bool:
        """Read the boxes, and say whether ``stored`` is new. An old tab cannot undo a newer one."""
        if not any(f"{self.key}-{column}" in sent for column in self.boxes):
            return False
        boxes = {it: sent.get(f"{self.key}-{it}", "").strip()[:_LONGEST_BOX] for it in self.boxes}
        shown = sent.get(f"{self.key}-was", self.was)
        if ",".join(boxes.values()) == shown:
            return False
        self.boxes = boxes
        try:
            typed = {name: read_whole_number(it, 0, most) for name, it in boxes.items() if it}
            if typed:
                check(typed)
        except ValueError as error:
            self.error = str(error)
            return False
        counts = dict.fromkeys(boxes, 0) | typed if any(typed.values()) else {}
        if shown != self.was and self.stored not in ({}, counts):
            self.error = gettext(
                "Another page has saved %(counts)s here. Save again to replace that.",
                counts=self.was.replace(",", ", "),
            )
            return False
        self.stored = counts
        return True


class Grid(NamedTuple):
    """The page's grid of boxes, with a row for each pair, that a table is pasted into."""

    headings: Mapping[str, str]
    check: Callable[[Counts], None]  # Raises ``ValueError`` for impossible counts.
    stored: Mapping[int, Counts]
    start: int = 1  # The pair whose row comes first, unless the rows are numbered.
    box: str = ""  # The column that it was pasted into, if it was pasted into one.


class _Tally(NamedTuple):
    """A pasted line, read as one pair's counts."""

    line: Line
    label: str  # Whatever comes before the counts.
    pair: int
    is_numbered: bool
    cells: dict[str, str]
    counts: Counts  # A cell that is not a count is 0 here. It gets its message when it is saved.

    def differences(self, saved: Counts) -> int:
        return len(self.counts.items() - saved.items())


def lay_out(grid: Grid, typed: str, roles: Roles | None = None) -> Layout:
    """The likely layout, or the likely rows given these roles."""
    lines, boxes = _lines(typed, len(grid.headings)), list(grid.headings)
    widest = max(len(line.cells) for line in lines)
    if grid.box and widest <= len(rest := boxes[boxes.index(grid.box) :]):
        boxes = rest[:widest]
    layout = _likely_columns(lines, grid.headings, boxes)
    if roles is not None:
        layout.roles = roles
    _mark_totals_and_titles(layout, grid)
    numbered = {row.pair: row for row in _tallies(layout, grid) if row.is_numbered}
    same = [not numbered[it].differences(was) for it, was in grid.stored.items() if it in numbered]
    if roles is None and 1 in numbered and len(numbered) > 1 and 2 * sum(same) < len(same):
        del layout.roles[layout.columns(PAIR)[0]]  # It is another table, with its own pair 1.
        layout.is_sure = False
    _mark_repeats(layout, grid)
    for row in _tallies(layout, grid):
        was = {it: grid.stored.get(row.pair, {}).get(it, 0) for it in row.cells}
        if any(was.values()) and was != row.counts:
            why = gettext("Replaces pair %(pair)s: %(counts)s", pair=row.pair, counts=_listed(was))
            layout.ask_about(row.line, why, ticked=True)
    return layout


def read_tallies(grid: Grid, layout: Layout) -> tuple[dict[int, Counts], list[str]]:
    """Return each pair's counts with notes of what was skipped, or raise a ``TableError``."""
    least = 0 if grid.box and set(layout.roles.values()) - {PAIR} else 1
    if unclear := [it for it in grid.headings if not least <= len(layout.columns(it)) <= 1]:
        names = " ".join(tables.quoted(gettext(grid.headings[it])) for it in unclear)
        raise TableError(gettext("Choose one column for each of these: %(names)s.", names=names))
    pairs: dict[int, Counts] = {}
    for row in _tallies(layout, grid):
        try:
            if row.pair in pairs:
                raise ValueError(gettext("Pair %(pair)s already has a row above.", pair=row.pair))
            pairs[row.pair] = _checked(row, grid)
        except ValueError as error:
            where = gettext("Check line %(line)s.", line=row.line.number)
            raise TableError(f"{where} {error}", row.line.number) from None
    return pairs, layout.notes()


def check_pair(pair: int) -> None:
    if not 1 <= pair <= MAX_PAIRS:
        raise ValueError(gettext("The most allowed is %(most)s pairs.", most=MAX_PAIRS))


def _checked(row: _Tally, grid: Grid) -> Counts:
    """The pair's counts, with those already stored for any column that was not pasted."""
    check_pair(row.pair)
    counts = {it: n for it, n in grid.stored.get(row.pair, {}).items() if it not in row.cells}
    counts |= {it: read_whole_number(cell, 0, MAX_COUNT) for it, cell in row.cells.items() if cell}
    grid.check(counts)
    return dict.fromkeys(grid.headings, 0) | counts if any(counts.values()) else {}


def _lines(typed: str, boxes: int) -> list[Line]:
    """The table's lines. If only some begin with a label, the others get an empty first cell."""
    lines = list(map(_as_typed, tables.read_table(typed, 3 * MAX_PAIRS)))
    if not any(map(_has_counts, lines)):
        raise TableError(gettext("There are no counts in this. Paste one row for each pair."))
    labelled = [line for line in lines if _has_counts(line) and _LETTER.search(line.cells[0])]
    if any(line.width == boxes + 1 for line in labelled):
        for line in (it for it in lines if len(it.cells) == boxes and it not in labelled):
            line.cells.insert(0, "")
    return lines


def _as_typed(line: Line) -> Line:
    """Split a line that was typed with a colon after its label, or spaces between its counts."""
    has_cells = line.width > 2 and ":" not in line.cells[0]
    if has_cells or not (typed := _TYPED.fullmatch(plain_text(line.text[:300]).strip())):
        return line._replace(cells=[plain_text(cell) for cell in line.cells[:MOST_COLUMNS]])
    label, counts = typed[1].strip(": "), re.findall(r"\d+", typed[2])
    if typed[1].endswith(" ") and _PAIR_LABEL.is_all_of(label):
        label = f"{label} {counts.pop(0)}"
    return line._replace(cells=[label, *counts] if label else counts)


def _likely_columns(lines: list[Line], wanted: Mapping[str, str], boxes: list[str]) -> Layout:
    """Give roles by the headings, and then to columns of numbers in the order of ``boxes``."""
    above = list(takewhile(lambda line: not _has_counts(line), lines))
    heading, texts = _heading([line for line in above if len(line.filled) > 1], wanted)
    named = _counts_named(texts, wanted)
    roles = {named.index(it): it for it in wanted if it in named}
    columns = tables.filled_columns(lines[len(above) :])
    spare = {at: cells for at, cells in columns.items() if at not in roles}
    labels = {it: at for at, cells in spare.items() for it in cells if _LETTER.search(it)}
    pair = [at for at, text in enumerate(texts) if _NUMBERING.is_all_of(text)]
    pair += [at for label, at in labels.items() if _pair_in(label)]
    others = pair + [at for at, text in enumerate(texts) if _is_derived(text)]
    numbers = [at for at in spare if at not in others and any(map(_NUMBER.fullmatch, spare[at]))]
    if heading:
        is_sure = sorted(filter(None, named)) == sorted(wanted)
    else:  # A title, or a label such as "Switch", may mean another order.
        is_sure = not above and not any(_counts_named(list(labels), wanted))
        if not pair and len(numbers) == len(boxes) + 1:
            firsts = sorted(filter(None, map(_pair_in, spare[numbers[0]])))
            is_sure &= len(firsts) > 1 and firsts == list(range(1, len(firsts) + 1))
            is_likely = firsts[1:] or firsts == [1] or numbers[0] + 1 in labels.values()
            pair = [numbers.pop(0)] if is_likely and len(set(firsts)) == len(firsts) else []
        elif not labels and {len(line.cells) for line in lines} == {len(boxes)}:
            numbers = list(range(len(boxes)))  # Some of them may be empty.
        is_sure &= len(numbers) == len(boxes)
    roles |= dict(zip(numbers, (it for it in boxes if it not in named), strict=False))
    return Layout(lines, heading, roles | dict.fromkeys(pair[:1], PAIR), is_sure)


def _heading(above: list[Line], wanted: Mapping[str, str]) -> tuple[Line | None, list[str]]:
    """The line that names the most counts. It may need "Stay" above its "Games" and "Wins"."""
    both = list(map(" ".join, zip_longest(*(line.cells for line in above[-2:]), fillvalue="")))
    found = [(line, line.cells) for line in above[::-1]] + [(line, both) for line in above[-1:]]
    return max(found, key=lambda it: len({*_counts_named(it[1], wanted), ""}), default=(None, []))


def _counts_named(headings: list[str], wanted: Mapping[str, str]) -> list[str]:
    """For each heading, the count that it names, or else an empty string."""
    named, plans = [], list[Choice]()
    labelled = {name: Vocabulary(label) for name, label in wanted.items()}
    for text in headings:
        sides = [side for side, words in _SIDES.items() if words.is_in(text)]
        own = [plan for plan, words in _PLANS.items() if words.is_in(text)]
        # "Won" belongs to the "Stay" on its left, and "heads and tails" to the Prof.
        is_more = (_GAMES | _WINS | _DERIVED).is_in(text) and not TOTAL.is_in(text)
        plans = own or (plans if is_more else [])
        found = [f"{plan}_{'wins' if _WINS.is_in(text) else 'games'}" for plan in plans]
        found += [Side.PROF] if Side.PROF in sides else sides
        found = [it for it in found if it in wanted]
        found = found or [name for name, label in labelled.items() if label.is_exactly(text)]
        named.append(found[0] if len(found) == 1 and not _is_derived(text) else "")
    return named


def _is_derived(text: str) -> bool:
    return "%" in words_of(text) or _DERIVED.is_in(text)


def _has_counts(line: Line) -> bool:
    numbers = list(filter(_NUMBER.fullmatch, line.cells))
    return len(numbers) > 1 or not _LETTER.search(line.text)


def _pair_in(cell: str) -> int | None:
    """The 3 in "3" or "Pair 3", but not in "Room 3"."""
    found = re.fullmatch(r"(\D*)(\d{1,9})[.):]?", cell)
    return int(found[2]) if found and (not found[1] or _PAIR_LABEL.is_all_of(found[1])) else None


def _tallies(layout: Layout, grid: Grid) -> Iterator[_Tally]:
    columns = {at: role for at, role in sorted(layout.roles.items()) if role != PAIR}
    pair = grid.start - 1
    for line in layout.rows if columns else ():
        label = " ".join(line.cells[: min(columns)]).strip()
        own = next(map(_pair_in, layout.cells(line, PAIR)), None)
        pair = pair + 1 if own is None else own
        cells = {role: line.cell(at) for at, role in columns.items()}
        counts = {role: read_position(cell.partition(".")[0]) for role, cell in cells.items()}
        yield _Tally(line, label, pair, own is not None, cells, counts)


def _mark_totals_and_titles(layout: Layout, grid: Grid) -> None:
    """Leave out an empty row, and a total that says so and adds up. Ask about any other."""
    above: list[_Tally] = []
    since = 0  # Where the rows of the next subtotal begin.
    for row in _tallies(layout, grid):
        line, heading, runs = row.line, layout.heading, (above, above[since:])
        summed = max((len(run) for run in runs if _sum(run, row) == row.counts), default=0)
        if not any(row.cells.values()):
            layout.leave_out(line, gettext("Not a pair"))
        elif set(_counts_named(line.cells, grid.headings)) >= set(grid.headings):
            message = gettext(
                "Line %(line)s has other headings. Paste each table by itself.", line=line.number
            )
            raise TableError(message, line.number)
        elif not _has_counts(line) or _is_derived(row.label):
            layout.ask_about(line, gettext("Not a pair"), ticked=False)
        elif heading and line.width > len(heading.cells):
            raise tables.too_wide(line)
        elif summed and TOTAL.is_in(row.label):
            layout.leave_out(line, gettext("The sum of the rows above"))
        elif summed > 1:  # Two pairs may add up to a third by chance, but more will not.
            is_a_pair = summed == 2 and bool(row.label) == bool(above[-1].label)
            layout.ask_about(line, gettext("The sum of the rows above"), ticked=is_a_pair)
        elif TOTAL.is_in(row.label):
            why = gettext("The rows above add up to %(counts)s", counts=_listed(_sum(above, row)))
            layout.ask_about(line, why, ticked=not (TOTAL | WHO).is_all_of(row.label))
        if line.number in layout.left_out:
            since = len(above)
        else:
            above.append(row)


def _mark_repeats(layout: Layout, grid: Grid) -> None:
    """Ask about rows that may be saved already. Two pairs often have the same counts by chance."""
    rows = [row for row in _tallies(layout, grid) if not row.is_numbered]
    earlier = {pair: grid.stored[pair] for pair in sorted(grid.stored) if pair < grid.start}
    twins: dict[int, int] = {}  # A row's place, and a pair with its counts that no other row took.
    for (at, row), pair in product(enumerate(rows), earlier):
        if not row.differences(earlier[pair]):
            why = gettext("The same counts as pair %(pair)s", pair=pair)
            layout.ask_about(row.line, why, ticked=True)
            if pair not in twins.values():
                twins.setdefault(at, pair)
    saved = twins if len(twins) == len(earlier) > len(rows) / 2 else {}
    for at, pair in (_in_order(rows, earlier, bool(layout.heading)) or saved).items():
        why = gettext("Probably saved as pair %(pair)s", pair=pair)
        layout.ask_about(rows[at].line, why, ticked=False)


def _in_order(rows: list[_Tally], earlier: dict[int, Counts], has_heading: bool) -> dict[int, int]:
    """The pairs that the first rows were saved as, if few counts have been corrected since."""
    for pairs in (list(earlier)[first:] for first in range(len(earlier))):
        changes = [row.differences(earlier[pair]) for row, pair in zip(rows, pairs, strict=False)]
        same, is_whole = [at for at, it in enumerate(changes) if not it], pairs == list(earlier)
        if is_whole and len(rows) > len(pairs) and sum(changes) <= bool(same or has_heading):
            return dict(enumerate(pairs))
        if 2 * len(same) > len(changes) and len(same) >= min(2, len(rows) * len(pairs)):
            return dict(enumerate(pairs[: same[-1] + 1]))
    return {}


def _sum(rows: list[_Tally], like: _Tally) -> Counts:
    return {role: sum(row.counts[role] for row in rows) for role in like.counts}


def _listed(counts: Counts) -> str:
    return ", ".join(map(str, counts.values()))
