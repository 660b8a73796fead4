"""What each of the server's worker processes does before it takes requests."""

import gc
import multiprocessing
import os
import signal
import threading
from multiprocessing.connection import Connection

from flask import Flask

from app.factory import assemble
from app.settings import Settings


def load(settings: Settings, secret_key: str, report: Connection) -> Flask:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Until granian is there to stop tidily.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=_end_with_the_parent, daemon=True).start()
    app = assemble(settings, secret_key)
    # Otherwise each of a class's first requests would compile the same templates.
    for name in app.jinja_env.list_templates():
        app.jinja_env.get_template(name)
    gc.freeze()  # What exists by now lives for good, so the collector need not walk it again.
    report.send_bytes(b"")
    return app


def _end_with_the_parent() -> None:
    """Even if it was killed. Every acknowledged move is already on disk."""
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(1)
