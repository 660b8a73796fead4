"""Reading pairs' tallies from pasted text: all of the rows that are chosen, or none."""

import re
from collections.abc import Callable, Iterator, Mapping
from itertools import product
from typing import NamedTuple

from app.games.characters import plain_text
from app.reading import tally_headings as headings
from app.reading.counts import MAX_COUNT, MAX_PAIRS, Counts
from app.reading.numbers import read_position, read_whole_number
from app.reading.own_words import TOTAL, WHO
from app.reading.tables import (
    MOST_COLUMNS,
    Layout,
    Line,
    Roles,
    TableError,
    quoted,
    read_table,
    too_wide,
)
from app.reading.tally_headings import LETTER, PAIR, has_counts
from app.translations.messages import gettext

# As in "Ana and Bo: 10 3 10 7" and "Pair 1 10, 3, 10, 7".
_TYPED = re.compile(r"([^:\t]*:(?!\d)|[^\d\t]*)\s*((?:\d+[.)]?[\s,;،؛|]+)+\d+)[\s,;]*")


class Sheet(NamedTuple):
    """What the text is pasted into."""

    headings: Mapping[str, str]
    check: Callable[[Counts], None]  # Raises ``ValueError`` for counts that cannot be.
    stored: Mapping[int, Counts]
    start: int = 1  # The pair whose row comes first, unless the rows are numbered.
    box: str = ""  # The column that it was pasted into, if it was pasted into one.


class _Row(NamedTuple):
    line: Line
    label: str  # Whatever comes before the counts.
    pair: int
    is_numbered: bool
    boxes: dict[str, str]
    counts: Counts  # A cell that is no count is 0 here. It gets its message when it is saved.

    def differences(self, saved: Counts) -> int:
        return len(self.counts.items() - saved.items())


def lay_out(sheet: Sheet, typed: str, roles: Roles | None = None) -> Layout:
    """The likely layout, or the likely rows given these roles."""
    lines, boxes = _lines(typed, len(sheet.headings)), list(sheet.headings)
    widest = max(len(line.cells) for line in lines)
    if sheet.box and widest <= len(rest := boxes[boxes.index(sheet.box) :]):
        boxes = rest[:widest]
    layout = headings.likely_columns(lines, sheet.headings, boxes)
    layout.roles = layout.roles if roles is None else roles
    _mark_what_is_no_pair(layout, sheet)
    numbered = {row.pair: row for row in _rows(layout, sheet) if row.is_numbered}
    same = [not numbered[it].differences(was) for it, was in sheet.stored.items() if it in numbered]
    if roles is None and 1 in numbered and len(numbered) > 1 and 2 * sum(same) < len(same):
        del layout.roles[layout.columns(PAIR)[0]]  # It is another sheet, with its own pair 1.
        layout.is_sure = False
    _mark_repeats(layout, sheet)
    for row in _rows(layout, sheet) if sheet.stored else ():
        was = {it: sheet.stored.get(row.pair, {}).get(it, 0) for it in row.boxes}
        if any(was.values()) and was != row.counts:
            why = gettext("Replaces pair %(pair)s: %(counts)s", pair=row.pair, counts=_listed(was))
            layout.ask_about(row.line, why, ticked=True)
    return layout


def read_tallies(sheet: Sheet, layout: Layout) -> tuple[dict[int, Counts], list[str]]:
    """Return each pair's counts with notes of what was skipped, or raise a ``TableError``."""
    least = 0 if sheet.box and set(layout.roles.values()) - {PAIR} else 1
    if unclear := [it for it in sheet.headings if not least <= len(layout.columns(it)) <= 1]:
        names = " ".join(quoted(gettext(sheet.headings[it])) for it in unclear)
        raise TableError(gettext("Choose one column for each of these: %(names)s.", names=names))
    pairs: dict[int, Counts] = {}
    for row in _rows(layout, sheet):
        try:
            if row.pair in pairs:
                raise ValueError(gettext("Pair %(pair)s already has a row above.", pair=row.pair))
            pairs[row.pair] = _checked(row, sheet)
        except ValueError as error:
            where = gettext("Check line %(line)s.", line=row.line.number)
            raise TableError(f"{where} {error}", row.line.number) from None
    return pairs, layout.notes()


def _lines(typed: str, boxes: int) -> list[Line]:
    """Where only some lines begin with a label, the others get an empty cell to line them up."""
    lines = list(map(_as_typed, read_table(typed, 3 * MAX_PAIRS)))
    if not any(map(has_counts, lines)):
        raise TableError(gettext("There are no counts in this. Paste one row for each pair."))
    labelled = [line for line in lines if has_counts(line) and LETTER.search(line.cells[0])]
    if any(line.width == boxes + 1 for line in labelled):
        for line in (it for it in lines if len(it.cells) == boxes and it not in labelled):
            line.cells.insert(0, "")
    return lines


def _as_typed(line: Line) -> Line:
    """Part what a person has run together: a label and its colon, or counts and their spaces."""
    is_parted = line.width > 2 and ":" not in line.cells[0]
    if is_parted or not (typed := _TYPED.fullmatch(plain_text(line.text[:300]).strip())):
        return line._replace(cells=[plain_text(cell) for cell in line.cells[:MOST_COLUMNS]])
    label, counts = typed[1].strip(": "), re.findall(r"\d+", typed[2])
    if typed[1].endswith(" ") and headings.PAIR_LABEL.is_all_of(label):
        label = f"{label} {counts.pop(0)}"
    return line._replace(cells=[label] * bool(label) + counts)


def _rows(layout: Layout, sheet: Sheet) -> Iterator[_Row]:
    columns = {at: role for at, role in sorted(layout.roles.items()) if role != PAIR}
    pair = sheet.start - 1
    for line in layout.rows if columns else ():
        label = " ".join(line.cells[: min(columns)]).strip()
        own = next(map(headings.pair_in, layout.cells(line, PAIR)), None)
        pair = pair + 1 if own is None else own
        boxes = {role: line.cell(at) for at, role in columns.items()}
        counts = {role: read_position(cell.partition(".")[0]) for role, cell in boxes.items()}
        yield _Row(line, label, pair, own is not None, boxes, counts)


def _mark_what_is_no_pair(layout: Layout, sheet: Sheet) -> None:
    """Without asking, leave out only an empty row, and a total that says so and adds up."""
    above: list[_Row] = []
    since = 0  # Where the rows of the next subtotal begin.
    for row in _rows(layout, sheet):
        line, heading, runs = row.line, layout.heading, (above, above[since:])
        summed = max((len(run) for run in runs if _sum(run, row) == row.counts), default=0)
        if not any(row.boxes.values()):
            layout.leave_out(line, gettext("Not a pair"))
        elif all(map(headings.counts_named(line.cells, sheet.headings).count, sheet.headings)):
            message = gettext(
                "Line %(line)s has other headings. Paste each table by itself.", line=line.number
            )
            raise TableError(message, line.number)
        elif not has_counts(line) or headings.is_derived(row.label):
            layout.ask_about(line, gettext("Not a pair"), ticked=False)
        elif heading and line.width > len(heading.cells):
            raise too_wide(line)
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


def _mark_repeats(layout: Layout, sheet: Sheet) -> None:
    """Ask about rows that may be saved already. Two pairs often have the same counts by chance."""
    rows = [row for row in _rows(layout, sheet) if not row.is_numbered]
    earlier = {pair: sheet.stored[pair] for pair in sorted(sheet.stored) if pair < sheet.start}
    twins: dict[int, int] = {}  # A row's place, and a pair with its counts that no other row took.
    for (at, row), pair in product(enumerate(rows), earlier):
        if not row.differences(earlier[pair]):
            why = gettext("The same counts as pair %(pair)s", pair=pair)
            layout.ask_about(row.line, why, ticked=True)
            twins |= {} if at in twins or pair in twins.values() else {at: pair}
    saved = twins if len(twins) == len(earlier) > len(rows) / 2 else {}
    for at, pair in (_in_order(rows, earlier, bool(layout.heading)) or saved).items():
        why = gettext("Probably saved as pair %(pair)s", pair=pair)
        layout.ask_about(rows[at].line, why, ticked=False)


def _in_order(rows: list[_Row], earlier: dict[int, Counts], has_heading: bool) -> dict[int, int]:
    """The pairs that the first rows were saved as, if few counts have been corrected since."""
    for pairs in (list(earlier)[first:] for first in range(len(earlier))):
        changes = [row.differences(earlier[pair]) for row, pair in zip(rows, pairs, strict=False)]
        same, is_whole = [at for at, it in enumerate(changes) if not it], pairs == list(earlier)
        if is_whole and len(rows) > len(pairs) and sum(changes) <= bool(same or has_heading):
            return dict(enumerate(pairs))
        if 2 * len(same) > len(changes) and len(same) >= min(2, len(rows) * len(pairs)):
            return dict(enumerate(pairs[: same[-1] + 1]))
    return {}


def _checked(row: _Row, sheet: Sheet) -> Counts:
    if not 1 <= row.pair <= MAX_PAIRS:
        raise ValueError(gettext("The most allowed is %(most)s pairs.", most=MAX_PAIRS))
    kept = {it: n for it, n in sheet.stored.get(row.pair, {}).items() if it not in row.boxes}
    typed = {it: read_whole_number(cell, 0, MAX_COUNT) for it, cell in row.boxes.items() if cell}
    sheet.check(kept | typed)
    return dict.fromkeys(sheet.headings, 0) | kept | typed if any((kept | typed).values()) else {}


def _sum(rows: list[_Row], like: _Row) -> Counts:
    return {role: sum(row.counts[role] for row in rows) for role in like.counts}


def _listed(counts: Counts) -> str:
    return ", ".join(map(str, counts.values()))
