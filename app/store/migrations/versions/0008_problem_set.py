"""Note which set of marked questions each class has. Those that exist keep the first."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.add_column(
        "classes", sa.Column("problem_set", sa.Integer, nullable=False, server_default="1")
    )
