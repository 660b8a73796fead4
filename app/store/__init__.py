"""Everything that is kept, through SQLAlchemy Core, on SQLite or PostgreSQL."""
