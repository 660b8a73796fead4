"""Which column of a table is which, and which of its lines are rows to use."""

from collections.abc import Callable
from dataclasses import dataclass, field

from app.reading.tables import Line, quoted
from app.translations.messages import gettext, ngettext

MOST_COLUMNS = 100
_MOST_NAMED_LINES, _MOST_NAMED_COLUMNS = 3, 6

Roles = dict[int, str]  # What each column that is used holds, by its position.


@dataclass
class Layout:
    """The likely way to read a table. Unless it is sure, a person confirms or corrects it."""

    lines: list[Line]
    heading: Line | None
    roles: Roles
    is_sure: bool
    left_out: set[int] = field(default_factory=set)  # These and the remarks go by line number.
    remarks: dict[int, str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if self.heading:
            self.left_out |= {it.number for it in self.lines if it.number < self.heading.number}
            self.leave_out(self.heading, gettext("Headings"))

    @property
    def rows(self) -> list[Line]:
        return [line for line in self.lines if line.number not in self.left_out]

    def columns(self, role: str) -> list[int]:
        return sorted(at for at, it in self.roles.items() if it == role)

    def cells(self, line: Line, role: str) -> list[str]:
        return [line.cell(at) for at in self.columns(role)]

    def leave_out(self, line: Line, why: str) -> None:
        self.left_out.add(line.number)
        self.remarks[line.number] = why

    def doubt(self, line: Line, why: str, *, is_likely_a_row: bool) -> None:
        self.is_sure, self.remarks[line.number] = False, why
        if not is_likely_a_row:
            self.left_out.add(line.number)

    def notes(self) -> list[str]:
        """Sentences that name the lines and the columns that were skipped."""
        heading = self.heading.cells if self.heading and self.roles else []
        lines = [it for it in self.lines if it.number in self.left_out and it is not self.heading]
        notes = name_skipped(lines)
        if names := [quoted(it) for at, it in enumerate(heading) if it and at not in self.roles]:
            named = names[:_MOST_NAMED_COLUMNS] + ["…"] * (len(names) > _MOST_NAMED_COLUMNS)
            notes.append(gettext("Columns that were skipped: %(names)s.", names=" ".join(named)))
        return notes


def name_skipped(lines: list[Line]) -> list[str]:
    """Sentences that say that these lines were skipped. They are short enough for a cookie."""
    notes = [
        gettext("Line %(line)s was skipped: %(text)s.", line=it.number, text=quoted(it.text))
        for it in lines[:_MOST_NAMED_LINES]
    ]
    if more := len(lines[_MOST_NAMED_LINES:]):
        notes.append(
            ngettext("%(num)s more line was skipped.", "%(num)s more lines were skipped.", more)
        )
    return notes


def filled_columns(lines: list[Line]) -> dict[int, list[str]]:
    """Each column's filled cells, by its position. An empty column is not there."""
    width = min(MOST_COLUMNS, max((len(line.cells) for line in lines), default=0))
    columns = ([it.cell(at) for it in lines if it.cell(at)] for at in range(width))
    return {at: cells for at, cells in enumerate(columns) if cells}


def mostly(cells: list[str], test: Callable[[str], object]) -> bool:
    return 2 * sum(1 for cell in cells if test(cell)) > len(cells)
