"""The switch that is on every page."""

import re
from urllib.parse import urlsplit

from flask import Blueprint, abort, current_app, redirect, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.urls import iri_to_uri

from app.translations.languages import languages
from app.translations.messages import current_language, gettext
from app.web import i18n

bp = Blueprint("languages", __name__)
bp.add_app_template_global(languages)
bp.add_app_template_global(current_language, "language")

# A browser takes a second slash, or a backslash, for the start of another site's name.
_OWN_PATH = re.compile(r"/(?![/\\])[!-~]{0,2000}")


@bp.post("/language")
def choose() -> ResponseReturnValue:
    if (code := request.form.get("language", "")) not in languages():
        abort(400, gettext("Choose one of: %(options)s.", options=", ".join(languages())))
    back = request.form.get("next", "")
    i18n.choose(code, while_joining=back.startswith(url_for("join.index")))
    return redirect(back if _OWN_PATH.fullmatch(back) else url_for("home.index"))


@bp.app_template_global()
def this_page() -> str:
    """Where the switch leads back to. Nowhere, if this address can only be posted to."""
    if request.method == "POST":
        routes = current_app.create_url_adapter(request)
        if not (request.url_rule and routes and routes.test(method="GET")):
            return ""
    return urlsplit(iri_to_uri(request.url))._replace(scheme="", netloc="").geturl()
