"""Saved checks of students' programs. They hold the findings, and never the printout."""

from typing import Any

from app.store.database import Database
from app.store.runs import Origin, load_row
from app.store.tables import verifications


def save(db: Database, origin: Origin, program: str, report: dict[str, Any]) -> str:
    values = {"id": origin.id, "player_id": origin.player_id, "program": program, "detail": report}
    db.change(db.insert_if_new(verifications), **values)
    return origin.id


def load(db: Database, run_id: str) -> tuple[str, dict[str, Any]] | None:
    """Which program it was, and the report as it was saved."""
    row = load_row(db, verifications, run_id)
    return (row.program, row.detail) if row else None
