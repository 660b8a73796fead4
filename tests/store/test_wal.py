import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from functools import partial

import pytest
from sqlalchemy import func, insert, select, text

from app.store import database, tables, wal


def write(db, times, size=50_000):
    """The log's size after each of so many writes."""
    for _ in range(times):
        db.change(insert(tables.secrets).values(name=func.random(), value="x" * size))
        yield db.file.with_name(f"{db.file.name}-wal").stat().st_size


def test_sqlite_never_copies_the_log_by_itself(db):
    before = db.file.stat().st_size
    assert max(write(db, 3, size=wal.LONG_LOG_BYTES)) > 3 * wal.LONG_LOG_BYTES
    assert db.file.stat().st_size == before


def test_nobody_can_write_while_the_log_is_copied(db, monkeypatch):
    copies = []

    class Watched(sqlite3.Connection):
        def execute(self, sql):
            if "PASSIVE" in sql:
                with pytest.raises(sqlite3.OperationalError, match="locked"):
                    rival.execute("BEGIN IMMEDIATE")
                copies.append(sql)
            return super().execute(sql)

    list(write(db, 1, size=wal.LONG_LOG_BYTES))
    with closing(sqlite3.connect(db.file, timeout=0)) as rival:
        monkeypatch.setattr(sqlite3, "connect", partial(sqlite3.connect, factory=Watched))
        wal.checkpoint_if_long(db.file)
        assert wal.empty(db.file)
    assert len(copies) == 2


def test_the_log_stays_short_and_shrinks_after_a_long_read(db, monkeypatch):
    monkeypatch.setattr(wal, "LONG_LOG_BYTES", 200_000)
    monkeypatch.setattr(database, "WRITES_BETWEEN_CHECKPOINTS", 2)
    assert max(write(db, 20)) < 400_000
    with db.snapshot() as frozen:
        frozen.all(select(tables.classes))
        assert max(write(db, 20)) > 1_000_000
    assert list(write(db, 4))[-1] < 400_000


def test_the_log_is_emptied_while_another_process_writes(db, visitor):
    visitor.play("stay")
    script = f"""
import sqlite3, time
connection = sqlite3.connect({str(db.file)!r}, timeout=30, isolation_level=None)
for number in range(100):
    connection.execute("INSERT INTO secrets VALUES (?, '')", (number,))
    time.sleep(0.002)
"""
    emptied = 0
    with subprocess.Popen([sys.executable, "-c", script]) as writer:
        while writer.poll() is None:
            emptied += wal.empty(db.file)
            time.sleep(0.01)
    assert (writer.returncode, emptied > 0) == (0, True)
    assert db.first(select(func.count()).select_from(tables.secrets)) == (101,)
    assert db.first(text("PRAGMA integrity_check")) == ("ok",)


def test_an_empty_log_that_a_stopped_worker_left_is_removed(db):
    db.all(select(tables.secrets))
    db.close()
    (log := db.file.with_name(f"{db.file.name}-wal")).touch()
    assert wal.empty(db.file)
    assert not log.exists()
