"""Let an LMS open a lesson, and keep the marks that are owed to it."""

import sqlalchemy as sa
from alembic import op

revision = "0015"
down_revision = "0014"


def upgrade() -> None:
    op.add_column(
        "classes", sa.Column("from_lms", sa.Boolean, nullable=False, server_default=sa.false())
    )
    op.add_column("classes", sa.Column("explanations_count", sa.Boolean))
    op.create_table(
        "lms_platforms",
        *(
            sa.Column(name, sa.Text, nullable=False)
            for name in ("id", "issuer", "client_id", "login_url", "keys_url", "token_url")
        ),
        sa.Column("audience", sa.Text, nullable=False),
        sa.Column("deployments", sa.JSON, nullable=False),
        sa.Column("other_origins", sa.JSON, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_lms_platforms"),
    )
    op.create_table(
        "lms_links",
        sa.Column("link", sa.Text, nullable=False),
        sa.Column("class_id", sa.Integer),
        sa.Column("platform_id", sa.Text, nullable=False),
        sa.Column("course", sa.Text, nullable=False),
        sa.Column("activity", sa.Text, nullable=False),
        sa.Column("choices", sa.JSON, nullable=False),
        sa.Column("line_item", sa.Text),
        sa.Column("seat_secret", sa.Text),
        sa.PrimaryKeyConstraint("link", name="pk_lms_links"),
        sa.UniqueConstraint("class_id", name="uq_lms_links_class_id"),
        sa.ForeignKeyConstraint(
            ["class_id"], ["classes.id"], name="fk_lms_links_class_id", ondelete="SET NULL"
        ),
    )
    op.create_index("ix_lms_links_course", "lms_links", ["course"])
    op.create_index("ix_lms_links_activity", "lms_links", ["activity"])
    op.create_table(
        "used_once",
        sa.Column("value", sa.Text, nullable=False),
        sa.Column("used_at", sa.DateTime, nullable=False),
        sa.PrimaryKeyConstraint("value", name="pk_used_once"),
    )
    op.create_index("ix_used_once_used_at", "used_once", ["used_at"])
    op.create_table(
        "outbox",
        sa.Column("player_id", sa.Integer, nullable=False),
        sa.Column("user_id", sa.Text, nullable=False),
        sa.Column("state", sa.Text, nullable=False),
        sa.Column("changes", sa.Integer, nullable=False),
        sa.Column("tries", sa.Integer, nullable=False),
        sa.Column("was_sent", sa.Boolean, nullable=False),
        sa.Column("due_at", sa.DateTime, nullable=False),
        sa.Column("busy_until", sa.DateTime, nullable=False),
        sa.Column("refusal", sa.Text),
        sa.Column("played_at", sa.DateTime, nullable=False),
        sa.PrimaryKeyConstraint("player_id", name="pk_outbox"),
        sa.ForeignKeyConstraint(
            ["player_id"], ["players.id"], name="fk_outbox_player_id", ondelete="CASCADE"
        ),
    )
    op.create_index("ix_outbox_state", "outbox", ["state"])
