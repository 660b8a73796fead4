"""Counts that a teacher has typed in, a line at a time. Played games are kept apart."""

from collections import defaultdict
from collections.abc import Mapping

from sqlalchemy import delete, insert, select

from app.reading.tallies import Counts
from app.store.database import Database
from app.store.tables import players, typed_counts


def of_class(db: Database, class_id: int) -> dict[str, dict[int, Counts]]:
    """A class's typed counts, by sheet and then by line."""
    query = select(*typed_counts.c["sheet", "line", "counts"]).join(players)
    sheets: dict[str, dict[int, Counts]] = defaultdict(dict)
    for sheet, line, counts in db.all(query.filter_by(class_id=class_id).order_by("line")):
        sheets[sheet][line] = counts
    return sheets


class OvertakenError(Exception):
    """Another request has changed a line since this one read it."""


def write(
    db: Database,
    player_id: int,
    sheet: str,
    lines: Mapping[int, Counts],
    seen: Mapping[int, Counts],
) -> None:
    """Replace these lines if they are all as they were seen. One with no counts is deleted."""
    owner = {"player_id": player_id, "sheet": sheet}
    these = typed_counts.c.line.in_(lines)
    with db.write() as connection:
        connection.execute(select(players.c.id).filter_by(id=player_id).with_for_update())
        stored = select(*typed_counts.c["line", "counts"]).filter_by(**owner).where(these)
        expected = {line: seen[line] for line in lines if line in seen}
        if {row.line: row.counts for row in connection.execute(stored)} != expected:
            raise OvertakenError
        connection.execute(delete(typed_counts).filter_by(**owner).where(these))
        if rows := [owner | {"line": line, "counts": it} for line, it in lines.items() if it]:
            connection.execute(insert(typed_counts), rows)
