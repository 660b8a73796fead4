"""Note each erasure until its traces are gone, and count how often a class's names were erased.

Also note who has seen the results on the big screen, which is what closed their first guess.
"""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    op.add_column(
        "classes", sa.Column("times_erased", sa.Integer, nullable=False, server_default="0")
    )
    op.create_table(
        "erasures",
        sa.Column("id", sa.Integer, nullable=False),
        sa.Column("class_code", sa.Text),
        sa.Column("player_keys", sa.JSON, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_erasures"),
        sqlite_autoincrement=True,
    )
    op.execute(
        "INSERT INTO answers (player_id, question, is_closed, played_at)"
        " SELECT player_id, 'looked', true, played_at FROM answers"
        " WHERE question = 'guess' AND is_closed ON CONFLICT DO NOTHING"
    )
