"""Wires the app together."""

from typing import Any

from flask import Flask, request_started
from werkzeug.middleware.proxy_fix import ProxyFix

from app.settings import Settings
from app.store.location import database_at
from app.web import i18n
from app.web.middleware import (
    errors,
    form_intake,
    headers,
    overload,
    polls,
    sessions,
    static_files,
    templating,
)
from app.web.pages import home
from app.web.pages.games import coins, compare, host, own_tree, play, strategy, tour, verify
from app.web.pages.lms import choose, enter, launch, platforms, register
from app.web.pages.student import hand_in, join, lesson, practice, tree, trials
from app.web.pages.teacher import (
    check,
    control,
    gradebook,
    progress,
    projector,
    reports,
    students,
    teach,
    tickets,
    unplugged,
)
from app.web.services import Services, services


class _App(Flask):
    def log_exception(self, exc_info: Any) -> None:
        self.logger.error("Exception on %s", errors.route_for_log(), exc_info=exc_info)


def create_app(settings: Settings | None = None) -> Flask:
    """Open (and if need be create or migrate) the database, and return the WSGI app."""
    from app.store.startup import migrate  # The built-in server's workers do without Alembic.

    settings = settings or Settings.from_environment()
    db = database_at(settings.data_dir, settings.database_url, long_timeout=True)
    app = assemble(settings, secret_key=migrate(db))
    request_started.connect(_start_sending, app)
    return app


def _start_sending(app: Flask) -> None:
    """At the first request, because a server may fork after loading the app."""
    request_started.disconnect(_start_sending, app)
    services().sender.start()


def assemble(settings: Settings, secret_key: str) -> Flask:
    """Build the app for a database that is already up to date."""
    app = _App("app", root_path=str(static_files.ROOT))
    app.secret_key = secret_key
    db = database_at(settings.data_dir, settings.database_url, workers=settings.workers)
    app.extensions["switch_or_stay"] = Services(settings, db)
    app.url_map.strict_slashes = False
    # Requests meet these in order. A form is received before its turn, which a slow phone would
    # waste, and the session's checks come in the turn, since they ask the database.
    checks = (i18n, headers, form_intake, overload, sessions)
    for part in (*checks, polls, static_files, templating, errors):
        part.init_app(app)
    activities = (home, tour, play, strategy, compare, coins, host, own_tree, verify)
    teaching = (teach, check, control, projector, unplugged)
    marking = (students, tickets, gradebook, reports, progress)
    learning = (join, lesson, tree, trials, hand_in, practice)
    lms = (platforms, register, launch, choose, enter)
    for pages in (*activities, *learning, *teaching, *marking, *lms):
        app.register_blueprint(pages.bp)
    if settings.proxies:
        proxied = ProxyFix(app.wsgi_app, x_for=settings.proxies, x_proto=1, x_host=1, x_prefix=1)
        app.wsgi_app = proxied  # type: ignore[method-assign]
    return app
