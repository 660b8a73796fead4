"""Give each class a language. Those that exist were taught in English."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("classes", sa.Column("language", sa.Text, nullable=False, server_default="en"))
