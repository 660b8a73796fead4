"""The coin task now asks for three given tournaments. Whoever had run any three stays done."""

from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.execute(
        "INSERT INTO answers (player_id, question, given, is_closed, played_at)"
        " SELECT player_id, 'coins_done', 'yes', true, max(played_at) FROM coin_runs"
        " WHERE player_id IN (SELECT id FROM players WHERE seat IS NOT NULL)"
        " GROUP BY player_id HAVING count(*) >= 3"
    )
