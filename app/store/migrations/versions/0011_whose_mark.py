"""Say where each list's marks are going."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"

_GRADEBOOKS = sa.table("gradebooks", sa.column("class_id"), sa.column("detail", sa.JSON))
_MOODLE_IDS = {
    *("id number", "número de id", "número id", "número de identificación"),
    *("numéro d'identification", "numéro d’identification", "id-nummer", "رقم المعرف"),
}


def upgrade() -> None:
    connection = op.get_bind()
    for class_id, detail in connection.execute(_GRADEBOOKS.select()).all():
        its_list = _GRADEBOOKS.update().filter_by(class_id=class_id)
        connection.execute(its_list.values(detail=detail | {"lms": _lms(detail)}))


def _lms(detail: dict[str, Any]) -> str:
    headings = [heading.lower() for heading in detail["headings"]]
    if detail["has_points_row"] and "section" in headings:
        return "canvas"
    if "orgdefinedid" in headings:
        return "brightspace"
    return "moodle" if len(headings) == 4 and headings[2] in _MOODLE_IDS else "other"
