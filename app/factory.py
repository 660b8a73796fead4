"""Wires the app together."""

from typing import Any

from flask import Flask
from werkzeug.middleware.proxy_fix import ProxyFix

from app.settings import Settings
from app.store.startup import database_at, migrate
from app.web import assets, errors, security, templating
from app.web.forms import long_forms
from app.web.pages import coins, control, home, host, join, lesson, play, reports, strategy, teach
from app.web.services import Services


class _App(Flask):
    request_class = long_forms.Request
    jinja_environment = templating.Environment

    def log_exception(self, exc_info: Any) -> None:
        self.logger.error("Exception on %s", errors.route_for_log(), exc_info=exc_info)


def create_app(settings: Settings | None = None) -> Flask:
    """Open (and if need be create or migrate) the database, and return the WSGI app."""
    settings = settings or Settings.from_environment()
    db = database_at(settings.data_dir, settings.database_url)

    app = _App("app", root_path=str(assets.ROOT))
    app.secret_key = migrate(database_at(settings.data_dir, settings.database_url, patient=True))
    app.extensions["switch_or_stay"] = Services(settings, db)
    app.url_map.strict_slashes = False
    for part in (security, assets, templating, errors):
        part.init_app(app)
    for pages in (home, play, strategy, coins, host, join, lesson, teach, control, reports):
        app.register_blueprint(pages.bp)
    if settings.proxies:
        proxied = ProxyFix(app.wsgi_app, x_for=settings.proxies, x_proto=1, x_host=1, x_prefix=1)
        app.wsgi_app = proxied  # type: ignore[method-assign]
    return app
