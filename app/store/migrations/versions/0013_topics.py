"""Give each class a topic. Until now there was only one."""

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
    op.add_column("classes", sa.Column("topic", sa.Text, nullable=False, server_default="doors"))
