"""A database in trouble gives a 503 page, harms nothing, and clears by itself."""

from contextlib import contextmanager

import pytest
from sqlalchemy import event, text


@pytest.fixture(autouse=True)
def _short_waits(monkeypatch):
    monkeypatch.setattr("app.store.database.WAIT_SECONDS", 0.2)


def assert_the_final_click_survives(fault, visitor):
    visitor.reach_the_choice()
    with fault:
        visitor.press(".door:has(.switch)")
        assert (visitor.status, visitor.read("h1")) == (503, "Back in a moment")
        assert visitor.send("GET", "/healthz").status_code == 503
    assert visitor.press("main button").score["switch"][0] == 1
    assert visitor.download("/healthz").json == {"status": "ok"}


@pytest.mark.both_databases
def test_a_locked_database(visitor, make_app):
    @contextmanager
    def locked():
        other = make_app().extensions["switch_or_stay"].db
        with other.write() as connection:
            if not other.is_sqlite:
                connection.execute(text("LOCK TABLE rounds, secrets"))
            yield

    assert_the_final_click_survives(locked(), visitor)


@pytest.mark.postgresql
def test_a_lost_connection(visitor, db, postgresql_admin):
    name = db.engine.url.database

    @contextmanager
    def cut_off():
        postgresql_admin.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
        postgresql_admin.execute(
            "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = %s",
            [name],
        )
        yield
        postgresql_admin.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")

    assert_the_final_click_survives(cut_off(), visitor)


def test_the_health_check_really_writes_and_so_would_notice_a_full_disk(visitor, db):
    visitor.download("/healthz")
    log = db.file.with_name(f"{db.file.name}-wal")
    before = log.stat().st_size
    visitor.download("/healthz")
    assert log.stat().st_size > before


def test_a_full_disk(visitor, db, caplog):
    """At its page limit, SQLite fails exactly as it does when the disk is full."""

    def leave_no_room(connection, _):
        connection.execute("PRAGMA max_page_count = 1")

    score = visitor.play("stay").score
    db.close()
    event.listen(db.engine, "connect", leave_no_room)
    for _ in range(10):
        if visitor.submit("/coins", games="50", tosses="1000").status != 200:
            break
    assert visitor.status == 503
    assert "disk is full" in caplog.text

    event.remove(db.engine, "connect", leave_no_room)
    db.close()
    assert len(visitor.press("main button").json()["games"]) == 50
    assert visitor.open("/play").score == score
    assert db.first(text("PRAGMA integrity_check")) == ("ok",)
