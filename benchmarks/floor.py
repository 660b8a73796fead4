"""The least that any Flask app could do for a move: one committed write and one page.

It has no session, no CSRF check and no SQLAlchemy, but its writes are as durable as the app's.
"""

import os
import sqlite3
import threading
from pathlib import Path

from flask import Flask, redirect
from flask.typing import ResponseReturnValue

app = Flask(__name__)
_page = app.jinja_env.from_string("<!doctype html><title>Floor</title><p>Move {{ moves }}</p>")
_lock = threading.Lock()
_file = Path(os.environ["SWITCH_OR_STAY_DATA_DIR"], "floor.sqlite3")
_db = sqlite3.connect(_file, check_same_thread=False, isolation_level=None)
_db.executescript(
    "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE IF NOT EXISTS moves (id)"
)


@app.get("/play")
def page() -> str:
    with _lock:
        (moves,) = _db.execute("SELECT max(rowid) FROM moves").fetchone()
    return _page.render(moves=moves)


@app.post("/play")
def move() -> ResponseReturnValue:
    with _lock:
        _db.execute("INSERT INTO moves VALUES (1)")
    return redirect("/play")


if __name__ == "__main__":
    from app.hosting import server

    listener = server.listen("127.0.0.1", int(os.environ["SWITCH_OR_STAY_PORT"]))
    server.serve(app, listener, when_ready=lambda: None)
