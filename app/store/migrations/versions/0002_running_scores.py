"""Keep scores as they grow, so that no move has to count a player's history."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

_UNFINISHED = sa.text("choice IS NULL")
_COUNT = """
    INSERT INTO scores VALUES (
        new.player_id, new.rules, new.choice, new.won, new.first_pick = new.gold,
        coalesce(new.shown, ''), 1, 0
    )
    ON CONFLICT (player_id, rules, choice, won, first_pick_right, shown)
    DO UPDATE SET games = scores.games + 1;
"""
_ENDINGS = {
    "INSERT": "new.choice IS NOT NULL",
    "UPDATE": "new.choice IS NOT NULL AND old.choice IS NULL",
}


def upgrade() -> None:
    _add_scores()
    _count_rounds_as_they_end()
    _allow_one_unfinished_round()
    _count_forced_hands()


def _add_scores() -> None:
    key = ("player_id", "rules", "choice", "won", "first_pick_right", "shown")
    kinds = (sa.Integer, sa.Text, sa.Text, sa.Boolean, sa.Boolean, sa.Text)
    op.create_table(
        "scores",
        *(sa.Column(name, kind, nullable=False) for name, kind in zip(key, kinds, strict=True)),
        sa.Column("games", sa.Integer, nullable=False),
        sa.Column("cleared", sa.Integer, nullable=False),
        sa.PrimaryKeyConstraint(*key, name="pk_scores"),
        sa.ForeignKeyConstraint(
            ["player_id"], ["players.id"], name="fk_scores_player_id", ondelete="CASCADE"
        ),
        sqlite_with_rowid=False,
    )
    op.execute(
        """
        INSERT INTO scores
        SELECT player_id, rules, choice, won, first_pick = gold, coalesce(shown, ''),
            count(*), count(*) FILTER (WHERE cleared)
        FROM rounds WHERE choice IS NOT NULL GROUP BY 1, 2, 3, 4, 5, 6
        """
    )
    with op.batch_alter_table("rounds", table_kwargs={"sqlite_with_rowid": False}) as rounds:
        rounds.drop_column("cleared")


def _count_rounds_as_they_end() -> None:
    action = f"BEGIN {_COUNT} END"
    if op.get_bind().dialect.name == "postgresql":
        op.execute(
            "CREATE FUNCTION count_round() RETURNS trigger LANGUAGE plpgsql "
            f"AS $$ BEGIN {_COUNT} RETURN NULL; END $$"
        )
        action = "EXECUTE FUNCTION count_round()"
    for event, ended in _ENDINGS.items():
        op.execute(
            f"CREATE TRIGGER count_on_{event.lower()} AFTER {event} ON rounds "
            f"FOR EACH ROW WHEN ({ended}) {action}"
        )


def _allow_one_unfinished_round() -> None:
    """Where a race left two under the same rules, the later is the one being played."""
    op.execute(
        """
        DELETE FROM rounds WHERE choice IS NULL AND (player_id, number) NOT IN (
            SELECT player_id, max(number) FROM rounds WHERE choice IS NULL
            GROUP BY player_id, rules
        )
        """
    )
    op.create_index(
        "ix_rounds_unfinished",
        "rounds",
        ["player_id", "rules"],
        unique=True,
        sqlite_where=_UNFINISHED,
        postgresql_where=_UNFINISHED,
    )


def _count_forced_hands() -> None:
    column = sa.Column("forced_so_far", sa.Integer, nullable=False, server_default="0")
    op.add_column("host_rounds", column)
    op.execute("CREATE TEMPORARY TABLE running (who integer, nth integer, forced integer)")
    op.execute(
        """
        INSERT INTO running
        SELECT player_id, number,
            count(*) FILTER (WHERE forced) OVER (PARTITION BY player_id ORDER BY number)
        FROM host_rounds
        """
    )
    op.execute("CREATE INDEX running_by_round ON running (who, nth)")
    op.execute(
        """
        UPDATE host_rounds
        SET forced_so_far = (SELECT forced FROM running WHERE who = player_id AND nth = number)
        """
    )
    op.execute("DROP TABLE running")
