"""Which column of a table is which, and which of its lines are rows to use."""

from collections.abc import Callable
from dataclasses import dataclass, field

from app.reading.tables import Line, quoted
from app.translations.messages import gettext, ngettext

MOST_COLUMNS, _MOST_NAMED = 100, 3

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
            for line in (it for it in self.lines if it.cells == self.heading.cells):
                self.leave_out(line, gettext("Headings"))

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

    def notes(self, label: Callable[[Line], str] = lambda line: line.text) -> list[str]:
        """Sentences that name the lines that were skipped. They are short enough for a cookie."""
        lines = (it for it in self.lines if it.number in self.left_out and it is not self.heading)
        skipped = [(line.number, text) for line in lines if (text := label(line))]
        notes = [
            gettext("Line %(line)s was skipped: %(text)s.", line=number, text=quoted(text))
            for number, text in skipped[:_MOST_NAMED]
        ]
        if more := len(skipped[_MOST_NAMED:]):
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
