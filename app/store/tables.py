"""The stored format. Any change here needs a migration."""

from datetime import UTC, datetime
from typing import Any

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    DateTime,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    UniqueConstraint,
    false,
    text,
)


def now() -> datetime:
    """The time in UTC without a zone, because SQLite would drop it."""
    return datetime.now(UTC).replace(tzinfo=None)


metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_name)s",
        "ix": "ix_%(table_name)s_%(column_0_name)s",
    }
)


def _owner(*, primary_key: bool = False) -> Column[int]:
    return Column(
        "player_id",
        Integer,
        ForeignKey("players.id", ondelete="CASCADE"),
        primary_key=primary_key,
        index=not primary_key,
        nullable=False,
    )


def _counts(*names: str) -> list[Column[int]]:
    return [Column(name, Integer, nullable=False) for name in names]


def _flags(*names: str) -> list[Column[bool]]:
    return [Column(name, Boolean, nullable=False, default=False) for name in names]


def _time(name: str) -> Column[datetime]:
    return Column(name, DateTime, nullable=False, default=now)


secrets = Table(
    "secrets",
    metadata,
    Column("name", Text, primary_key=True),
    Column("value", Text, nullable=False),
)

connection_checks = Table(
    "connection_checks", metadata, Column("mark", Text, primary_key=True), _time("passed_at")
)

# What has been erased or deleted, and may still have traces in a file or a backup.
erasures = Table(
    "erasures",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("class_code", Text),
    Column("player_keys", JSON, nullable=False, default=list),  # Of players outside classes.
    sqlite_autoincrement=True,
)

# A row is one lesson of a class. All of a class's lessons are its series.
classes = Table(
    "classes",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("code", Text, nullable=False, unique=True),
    Column("teacher_hash", Text, nullable=False, unique=True),
    Column("title", Text, nullable=False),
    Column("pace", Text, nullable=False),
    Column("slide", Text, nullable=False),
    Column("steps", Text, nullable=False),  # Their names, with spaces between.
    Column("problem_set", Integer, nullable=False),
    Column("language", Text, nullable=False),
    Column("address", Text),
    *_flags("ask_names", "ask_ids", "rehearsal", "locked", "closed"),
    _time("created_at"),
    Column("due_at", DateTime),
    Column("times_erased", Integer, nullable=False, server_default="0"),
    Column("topic", Text, nullable=False, server_default="doors"),
    Column("first_id", Integer, index=True),  # Of the series' first lesson, unless this is it.
    Column("number", Integer, nullable=False, server_default="1"),
    # Its teacher token is the first lesson's, followed by this.
    Column("link_end", Text, nullable=False, server_default=""),
    # The kinds of question that it asks if it is a check, with spaces between.
    Column("checked", Text, nullable=False, server_default=""),
    Column("from_lms", Boolean, nullable=False, server_default=false()),
    Column("explanations_count", Boolean),  # If it is not said, they count once any is marked.
    sqlite_autoincrement=True,
)

# A series has one, under its first lesson.
gradebooks = Table(
    "gradebooks",
    metadata,
    Column("class_id", Integer, ForeignKey("classes.id", ondelete="CASCADE"), primary_key=True),
    Column("detail", JSON, nullable=False),  # Only the columns that identify students.
)

lms_platforms = Table(
    "lms_platforms",
    metadata,
    Column("id", Text, primary_key=True),
    *(
        Column(name, Text, nullable=False)
        for name in ("issuer", "client_id", "login_url", "keys_url", "token_url", "audience")
    ),
    Column("deployments", JSON, nullable=False),
    Column("other_origins", JSON, nullable=False),
)

# The activity in an LMS's course that opens a lesson. It outlasts its platform and its lesson.
lms_links = Table(
    "lms_links",
    metadata,
    Column("link", Text, primary_key=True),
    Column("class_id", Integer, ForeignKey("classes.id", ondelete="SET NULL"), unique=True),
    Column("platform_id", Text, nullable=False),
    Column("course", Text, nullable=False, index=True),
    Column("activity", Text, nullable=False, index=True),  # The same under any registration.
    Column("choices", JSON, nullable=False),
    Column("line_item", Text),  # The address of its column of grades.
    Column("seat_secret", Text),  # The same for all of a series, until its names are erased.
)

# Launches' nonces and registration addresses that have been used.
used_once = Table(
    "used_once",
    metadata,
    Column("value", Text, primary_key=True),
    Column("used_at", DateTime, nullable=False, default=now, index=True),
)

players = Table(
    "players",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("key", Text, nullable=False, unique=True),
    Column("class_id", Integer, ForeignKey("classes.id", ondelete="CASCADE")),
    Column("seat", Integer),  # A class's one player with no seat is its big screen.
    Column("nickname", Text),
    Column("real_name", Text),
    Column("student_id", Text),
    # The same two in their plain forms, by which the database sorts and compares them.
    Column("plain_name", Text),
    Column("plain_id", Text),
    *_flags("removed"),
    Column("seat_code_hash", Text, index=True),
    Column("seat_code_expires", DateTime),
    _time("created_at"),
    UniqueConstraint("class_id", "seat"),
    sqlite_autoincrement=True,
)

answers = Table(
    "answers",
    metadata,
    _owner(primary_key=True),
    Column("question", Text, primary_key=True),
    Column("given", Text),  # Nothing, if the question was closed first.
    *_flags("is_closed"),
    _time("played_at"),
    sqlite_with_rowid=False,
)

rulings = Table(
    "rulings",
    metadata,
    _owner(primary_key=True),
    Column("points", Integer),  # For the explanation.
    # Which listed student the seat is, with the name and id that the teacher saw on it.
    Column("identified", JSON(none_as_null=True)),
    Column("chosen_at", DateTime),  # Of one student's hand-ins, the last to be chosen counts.
    Column("chosen_over", JSON),  # The seats whose hand-ins it was chosen over.
    _time("played_at"),
)

# Hand-ins that a later attempt has replaced. The one that counts is in answers.
earlier_attempts = Table(
    "earlier_attempts",
    metadata,
    _owner(primary_key=True),
    Column("attempt", Integer, primary_key=True),
    Column("given", JSON, nullable=False),  # By question, without the explanation.
    Column("explanation", Text, nullable=False),
    Column("points", Integer),
    _time("played_at"),
)

# The name and id that a student has asked to have, until their teacher answers.
corrections = Table(
    "corrections",
    metadata,
    _owner(primary_key=True),
    Column("real_name", Text),
    Column("student_id", Text),
    _time("played_at"),
)

# A row for each seat that an LMS launched. It holds no mark, since that is read when it is sent.
outbox = Table(
    "outbox",
    metadata,
    _owner(primary_key=True),
    Column("user_id", Text, nullable=False),  # The LMS's own id for the student.
    Column("state", Text, nullable=False, index=True),
    *_counts("changes", "tries"),
    *_flags("was_sent"),  # Some mark has been, though it may since have been taken back.
    _time("due_at"),
    _time("busy_until"),
    Column("refusal", Text),
    _time("played_at"),
)

typed_counts = Table(
    "typed_counts",
    metadata,
    _owner(primary_key=True),
    Column("sheet", Text, primary_key=True),
    Column("line", Integer, primary_key=True),
    Column("counts", JSON, nullable=False),
    _time("played_at"),
)

rounds = Table(
    "rounds",
    metadata,
    _owner(primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("rules", Text, nullable=False),
    Column("gold", Integer, nullable=False),
    Column("phase", Text, nullable=False),
    Column("first_pick", Integer),
    Column("opened", Text, nullable=False),
    Column("final_pick", Integer),
    Column("choice", Text),
    Column("won", Boolean),
    Column("shown", Text),
    _time("played_at"),
    Index(
        "ix_rounds_unfinished",
        "player_id",
        "rules",
        unique=True,
        sqlite_where=text("choice IS NULL"),
        postgresql_where=text("choice IS NULL"),
    ),
    # Keeps each player's rounds together on disk, however many other players there are.
    sqlite_with_rowid=False,
)

# What it takes to bring a round back.
ROUND_STATE = rounds.c["number", "rules", "gold", "phase", "first_pick", "opened", "final_pick"]

# Triggers on rounds keep this, so that a move is one statement. In a transaction it would hold
# SQLite's lock while it waited for the interpreter. Rebuilding rounds drops the triggers.
scores = Table(
    "scores",
    metadata,
    _owner(primary_key=True),
    Column("rules", Text, primary_key=True),
    Column("choice", Text, primary_key=True),
    Column("won", Boolean, primary_key=True),
    Column("first_pick_right", Boolean, primary_key=True),
    Column("shown", Text, primary_key=True),  # Empty with more than three doors.
    # Every round that ended so, and how many of them came before the player's last reset.
    *_counts("games", "cleared"),
    Column("undoable", Integer, nullable=False, server_default="0"),  # That reset's own share.
    sqlite_with_rowid=False,
)

host_rounds = Table(
    "host_rounds",
    metadata,
    _owner(primary_key=True),
    Column("number", Integer, primary_key=True),
    *_counts("gold", "first_pick", "opened"),
    *_flags("forced"),
    _time("played_at"),
    Column("forced_so_far", Integer, nullable=False, server_default="0"),
    sqlite_with_rowid=False,
)

trials = Table(
    "trials",
    metadata,
    _owner(primary_key=True),
    Column("experiment", Text, primary_key=True),
    Column("outcome", Text, primary_key=True),
    *_counts("times"),
    _time("played_at"),
)

practice = Table(
    "practice",
    metadata,
    _owner(primary_key=True),
    Column("topic", Text, primary_key=True),
    Column("detail", JSON, nullable=False),
    _time("played_at"),
)

hand_tosses = Table(
    "hand_tosses",
    metadata,
    _owner(primary_key=True),
    *_counts("hh", "ht", "th", "tt"),
    Column("last", Text, nullable=False),
    _time("played_at"),
)


def _runs(name: str, *columns: Column[Any]) -> Table:
    return Table(
        name,
        metadata,
        Column("id", Text, primary_key=True),
        _owner(),
        Column("seed", BigInteger, nullable=False),
        Column("seed_typed", Boolean, nullable=False, server_default=false()),
        *columns,
        _time("played_at"),
        Column("detail", JSON, nullable=False),
    )


strategy_runs = _runs(
    "strategy_runs",
    Column("rules", Text, nullable=False),
    *_counts("stay_games", "stay_wins", "switch_games", "switch_wins"),
)
coin_runs = _runs("coin_runs", *_counts("games", "tosses", "group_a", "group_b", "prof", "ties"))
comparisons = _runs("comparisons", Column("rules", Text, nullable=False))

verifications = Table(
    "verifications",
    metadata,
    Column("id", Text, primary_key=True),
    _owner(),
    Column("program", Text, nullable=False),
    _time("played_at"),
    Column("detail", JSON, nullable=False),
)

OWNED = [table for table in metadata.sorted_tables if "player_id" in table.c]
RUNS = [table for table in OWNED if "seed" in table.c]
LINKED = [*RUNS, verifications]  # What result links point to.
# Whatever a player owns shows that they were here, and so must say when. Scores follow rounds.
PLAYED = [table for table in OWNED if table is not scores]
