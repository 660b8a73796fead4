"""Finding each pair's cells in a pasted table, with headings or without."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from app.games.characters import plain_text
from app.reading.counts import MAX_PAIRS
from app.reading.own_words import says_total
from app.reading.tables import Line, Skipped, TableError, is_stamp, quoted, too_wide
from app.reading.tally_headings import DERIVED, PAIR, Layout, layout_of, names_a_column
from app.translations.messages import gettext

_MOST_EMPTY, _MOST_TYPED = 10, 50  # Cells at the end of a row, and words that become cells.
_NUMBER = re.compile(r"[+-]?\d{1,9}(?:[.,]\d{0,9}|\))?")
_PAIR_NUMBER = re.compile(r"(\D*)(\d{1,9})[.):]?")
_LETTER = re.compile(r"[^\W\d_]")
_LABEL = re.compile(r"([^:]*[^\W\d_][^:]*|\d+):(?!(?<=\d:)\d\d\b)(?= *(?:\d|$))")
_BETWEEN = re.compile(r"[\s,;،؛|]+")


class Cells(NamedTuple):
    """One row's counts, still as text."""

    line: Line
    boxes: dict[str, str]
    pair: int | None = None
    label: str = ""

    @property
    def is_total(self) -> bool:
        return says_total(self.label)


def as_typed(line: Line) -> Line:
    """Part what a person has run together: a label and its colon, or counts and their spaces."""
    first, *rest = map(plain_text, line.cells[: line.width + _MOST_EMPTY])
    label = _LABEL.match(first[:200])
    cells = [label[1]] if label else []
    first = first[label.end() :].strip() if label else first
    parts = _BETWEEN.split(first.strip(",;"), maxsplit=_MOST_TYPED) if line.width == 1 else []
    if _count_numbers(parts) > 1:
        if not label and PAIR.is_all_of(parts[0]):
            parts[:2] = [" ".join(parts[:2])]
        return line._replace(cells=cells + parts)
    if first or not label:
        cells.append(first)
    return line._replace(cells=cells + rest)


def has_counts(line: Line) -> bool:
    return _count_numbers(line.cells) > 1 or not _LETTER.search(line.text)


def first_layout(above: list[Line], wanted: Mapping[str, str]) -> Layout | None:
    """What the lines above the counts say of the columns. A line with one cell is a title."""
    layouts = [
        layout_of(line, upper, wanted)
        for upper, line in zip([None, *above], above, strict=False)
        if len(line.filled) > 1
    ]
    if whole := [layout for layout in layouts if layout.is_whole(wanted)]:
        return whole[0]
    if layouts:
        raise max(layouts[::-1], key=lambda it: len(set(it.columns))).refusal(wanted)
    return None


def under_headings(
    layout: Layout, lines: list[Line], wanted: Mapping[str, str], skipped: Skipped
) -> Iterator[Cells]:
    skipped.columns = layout.others
    for line in lines:
        if not has_counts(line) and (again := layout_of(line, None, wanted)).is_whole(wanted):
            layout = again
            continue
        label = ""
        if layout.columns[0] and _is_label(line.cells[0]) and line.width > layout.heading.width:
            label, line = line.cells[0], line._replace(cells=line.cells[1:])
        boxes = {it: line.cell(at) for at, it in enumerate(layout.columns) if it}
        label = label or next(filter(_LETTER.search, line.cells[: _first_count(layout)]), "")
        is_remark = len(line.filled) == 1 and not has_counts(line)
        if is_remark or not any(boxes.values()) or DERIVED.is_all_of(label):
            skipped.lines.append(line)
        elif line.width > len(layout.heading.cells):
            raise too_wide(line)
        else:
            pair = _pair_in(label if layout.pair is None else line.cell(layout.pair))
            yield Cells(line, boxes, pair, label)


def in_page_order(
    lines: list[Line], columns: list[str], start: int, skipped: Skipped
) -> list[Cells]:
    """With no headings, a row's counts are its last cells, in the order of the page's boxes."""
    for line in lines:
        if said := next(filter(names_a_column, line.filled), None):
            message = gettext(
                "Line %(line)s says %(text)s, but no headings say which column is which. "
                "Paste a row of headings above the counts.",
                line=line.number,
                text=quoted(said),
            )
            raise TableError(message, line.number)
    counted = [it for it in lines if has_counts(it) and not DERIVED.is_all_of(it.filled[0])]
    skipped.lines += [line for line in lines if line not in counted]
    width = max((_width_in_numbers(line) for line in counted), default=0)
    rows, numbered = [], []
    for line in counted:
        cells = line.cells[: max(width, len(columns))]
        before, boxes = cells[: -len(columns)], cells[-len(columns) :]
        numbers = [cell for cell in before if cell and not _is_label(cell)]
        if len(boxes) < len(columns) or len(numbers) > 1:
            raise _miscounted(line, columns)
        label = next(filter(_LETTER.search, before), "")
        pair = _pair_in(numbers[0] if numbers else label)
        rows.append(Cells(line, dict(zip(columns, boxes, strict=True)), pair, label))
        if numbers and not rows[-1].is_total:
            numbered.append(rows[-1])
        ignored = enumerate(line.cells)
        skipped.columns = {
            at: it for at, it in ignored if it and (at >= len(cells) or is_stamp(it))
        } | skipped.columns
    if numbered and not _are_pair_numbers(numbered, rows, start):
        raise _miscounted(numbered[0].line, columns)
    return rows


def _width_in_numbers(line: Line) -> int:
    return max((at + 1 for at, it in enumerate(line.cells) if _NUMBER.fullmatch(it)), default=0)


def _are_pair_numbers(numbered: list[Cells], rows: list[Cells], start: int) -> bool:
    """Whether the number before each row's counts is its pair's, and not the first of too many."""
    pairs = [row.pair or 0 for row in numbered]
    if len(set(pairs)) < len(pairs) or not all(1 <= pair <= MAX_PAIRS for pair in pairs):
        return False
    if all(_ends_in_its_sum(row) for row in numbered):
        return False
    is_named = all(row.label for row in numbered)
    counts_up = len(pairs) > 2 and pairs == list(range(pairs[0], pairs[0] + len(pairs)))
    return is_named or counts_up or pairs[0] == start or any(row.pair == 1 for row in rows)


def _ends_in_its_sum(row: Cells) -> bool:
    *counts, last = (int(it) if it.isdecimal() and len(it) < 9 else 0 for it in row.boxes.values())
    return not row.label and last == sum(counts) + (row.pair or 0)


def _miscounted(line: Line, columns: list[str]) -> TableError:
    message = gettext(
        "Line %(line)s does not have one number for each of the %(boxes)s boxes in a row. "
        "Paste a row of headings above the counts, or paste the counts alone.",
        line=line.number,
        boxes=len(columns),
    )
    return TableError(message, line.number)


def _first_count(layout: Layout) -> int:
    return next(at for at, column in enumerate(layout.columns) if column)


def _pair_in(cell: str) -> int | None:
    """The 3 in "3" or "Pair 3", but not in "Room 3"."""
    found = _PAIR_NUMBER.fullmatch(cell)
    return int(found[2]) if found and (not found[1] or PAIR.is_all_of(found[1])) else None


def _is_label(cell: str) -> bool:
    return bool(_LETTER.search(cell)) or is_stamp(cell) or cell.startswith("#")


def _count_numbers(cells: list[str]) -> int:
    return sum(bool(_NUMBER.fullmatch(cell)) for cell in cells)
