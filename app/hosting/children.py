"""What the server's child processes do.

Only they import the app, so the parent, which does nothing but watch them, stays small.
"""

import gc
import multiprocessing.connection
import os
import re
import signal
import sys
import threading
from wsgiref.types import WSGIApplication

import click

from app.hosting import keepalive
from app.settings import Settings

if sys.platform == "win32":
    PipeEnd = multiprocessing.connection.PipeConnection
else:
    PipeEnd = multiprocessing.connection.Connection


def follow_the_parent() -> None:
    """Leave Ctrl-C to it, and end when it does, even if it is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=_end_with_the_parent, daemon=True).start()


def migrate(settings: Settings) -> str:
    """Bring the database up to date, and return its secret key."""
    from app.store import failures, location, startup

    try:
        db = location.database_at(settings.data_dir, settings.database_url, long_timeout=True)
        return startup.migrate(db)
    except failures.StartupError as error:
        raise click.ClickException(str(error)) from None


def load_app(settings: Settings, secret_key: str, to_parent: PipeEnd) -> WSGIApplication:
    """What a worker does before it takes requests."""
    follow_the_parent()
    from app.factory import assemble
    from app.store import erasing

    app = assemble(settings, secret_key)
    # Otherwise each of a class's first requests would compile the same templates.
    for name in app.jinja_env.list_templates(filter_func=_is_template):
        app.jinja_env.get_template(name)
    gc.freeze()  # What exists by now lives for good, so the collector need not walk it again.
    to_parent.send_bytes(b"loaded")
    to_parent.poll(None)  # Its answer is left unread, for the other workers and for replacements.
    threading.Thread(target=keepalive.turn_on, args=(settings.port,), daemon=True).start()
    # The worker that this one replaces may have been killed in the middle of an erasure.
    db = app.extensions["switch_or_stay"].db
    threading.Thread(target=erasing.finish_soon, args=(db,), daemon=True).start()
    return app


def _end_with_the_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(1)  # Every acknowledged move is already on disk.


def _is_template(name: str) -> bool:
    """False for what a file manager leaves, such as ``.DS_Store`` and ``._base.html``."""
    return bool(re.fullmatch(r"[a-z_/]+\.html", name))
