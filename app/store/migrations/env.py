"""Runs migrations inside the transaction that `app.store.startup` has begun."""

from alembic import context

context.configure(connection=context.config.attributes["connection"])
context.run_migrations()
