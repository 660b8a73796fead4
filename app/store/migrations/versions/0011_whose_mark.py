"""Keep earlier attempts, corrections, what a teacher saw when she decided, and a list's LMS."""

import hashlib
import json
from collections import Counter
from typing import Any

import sqlalchemy as sa
from alembic import op

from app.games.characters import plain_text
from app.reading.names import plain_id

revision = "0011"
down_revision = "0010"

_MOODLE_IDS = {
    *("id number", "número de id", "número id", "número de identificación"),
    *("numéro d'identification", "numéro d’identification", "id-nummer", "رقم المعرف"),
}


def _table(name: str, plain: str, as_json: str = "") -> sa.TableClause:
    typed = (sa.column(each, sa.JSON) for each in as_json.split())
    return sa.table(name, *map(sa.column, plain.split()), *typed)


_GRADEBOOKS = _table("gradebooks", "class_id", "detail")
_PLAYERS = _table("players", "id class_id seat real_name student_id plain_id")
_RULINGS = _table("rulings", "player_id listed_as chosen_at", "identified chosen_over")


def upgrade() -> None:
    connection = op.get_bind()
    op.add_column("rulings", sa.Column("identified", sa.JSON))
    op.add_column("rulings", sa.Column("chosen_over", sa.JSON))
    _create_owned("corrections", sa.Column("real_name", sa.Text), sa.Column("student_id", sa.Text))
    _create_owned(
        "earlier_attempts",
        sa.Column("attempt", sa.Integer, nullable=False),
        sa.Column("given", sa.JSON, nullable=False),
        sa.Column("explanation", sa.Text, nullable=False),
        sa.Column("points", sa.Integer),
        key=("attempt",),
    )
    known = {}
    for class_id, detail in connection.execute(_GRADEBOOKS.select()).all():
        known[class_id] = _by_old_key(detail)
        its_list = _GRADEBOOKS.update().filter_by(class_id=class_id)
        detail["lms"] = _lms(detail["headings"], detail.pop("has_points_row"))
        connection.execute(its_list.values(detail=detail))
    _carry_rulings_over(connection, known)
    with op.batch_alter_table("rulings") as rulings:
        rulings.drop_column("listed_as")
    for player in connection.execute(_PLAYERS.select().where(_PLAYERS.c.student_id != "")).all():
        if (plain := plain_id(player.student_id)) != player.plain_id:
            connection.execute(_PLAYERS.update().filter_by(id=player.id).values(plain_id=plain))


def _create_owned(name: str, *columns: sa.Column[Any], key: tuple[str, ...] = ()) -> None:
    op.create_table(
        name,
        sa.Column("player_id", sa.Integer, nullable=False),
        *columns,
        sa.Column("played_at", sa.DateTime, nullable=False),
        sa.ForeignKeyConstraint(
            ["player_id"], ["players.id"], name=f"fk_{name}_player_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("player_id", *key, name=f"pk_{name}"),
    )


def _lms(given: list[str], has_points_row: bool) -> str:
    headings = [heading.lower() for heading in given]
    if has_points_row and "section" in headings:
        return "canvas"
    if "orgdefinedid" in headings:
        return "brightspace"
    return "moodle" if len(headings) == 4 and headings[2] in _MOODLE_IDS else "other"


def _carry_rulings_over(connection: sa.Connection, known: dict[int, dict[str, Any]]) -> None:
    """Each is taken to be about the seat's name and id as they are now."""
    ruled = sa.select(_RULINGS, _PLAYERS).where(_RULINGS.c.player_id == _PLAYERS.c.id)
    for row in connection.execute(ruled).all():
        ruling = _RULINGS.update().filter_by(player_id=row.player_id)
        if row.listed_as is not None:
            gone: Any = [row.listed_as, "", []] if row.listed_as else None
            student = known.get(row.class_id, {}).get(row.listed_as, gone)
            seen = [row.real_name, row.student_id]
            connection.execute(ruling.values(identified={"seen": seen, "student": student}))
        if row.chosen_at:
            seats = sa.select(_PLAYERS.c.seat).filter_by(class_id=row.class_id)
            over = list(filter(None, connection.scalars(seats)))
            connection.execute(ruling.values(chosen_over=over))


def _by_old_key(detail: dict[str, Any]) -> dict[str, list[Any]]:
    """Each student's new key, name and ids. The old key was a hash of their first id or name."""
    found: dict[str, list[Any]] = {}
    seen: Counter[str] = Counter()
    names = [" ".join(filter(None, (row[at] for at in detail["names"]))) for row in detail["rows"]]
    this_list, namesakes = _hash(json.dumps(detail["rows"]))[:12], Counter(names)
    for number, (name, cells) in enumerate(zip(names, detail["rows"], strict=True)):
        ids = [cells[at] for at in detail["ids"] if cells[at]]
        who = _old_plain_id(ids[0]) if ids else name
        seen[who] += 1
        own_name = name if ids or namesakes[name] == 1 else ""
        found[_hash(f"{seen[who]} {who}")[:16]] = [f"{this_list}-{number}", own_name, ids]
    return found


def _old_plain_id(typed: str) -> str:
    text = "".join((typed if typed.isascii() else plain_text(typed)).casefold().split())
    digits = text.replace("-", "")
    return digits.lstrip("0") or "0" if digits.isdigit() else text


def _hash(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()
