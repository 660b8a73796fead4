"""The front page, the explanation, the health check and the language switch."""

import re
from urllib.parse import urlsplit

from flask import Blueprint, abort, current_app, redirect, request, session, url_for
from flask.typing import ResponseReturnValue
from werkzeug.urls import iri_to_uri

from app.display import stage
from app.games.odds import Odds
from app.games.rules import CLASSIC, CLUELESS, HUNDRED_DOORS
from app.lessons import DEFAULT_TOPIC, TOPICS
from app.lessons.doors.activities import DOORS, Doors
from app.lessons.doors.results import own_games
from app.lessons.doors.stories import TREE, TWIST
from app.store import host_rounds
from app.translations.languages import languages
from app.translations.messages import current_language, gettext
from app.web import i18n
from app.web.auth.visitor import me
from app.web.replies.rendering import render_not_yet, render_page
from app.web.services import db

bp = Blueprint("home", __name__)
bp.add_app_template_global(languages)
bp.add_app_template_global(current_language, "language")

# A browser takes a second slash, or a backslash, for the start of another site's name.
_OWN_PATH = re.compile(r"/(?![/\\])[!-~]{0,2000}")


@bp.get("/")
def index() -> str:
    puzzles = [it for it in TOPICS.values() if it.tour and it is not DEFAULT_TOPIC]
    is_student = "class" in session and me().in_pool
    return render_page("home/index.html", is_student=is_student, puzzles=puzzles)


@bp.get("/why")
def why() -> str:
    if not me().may_see_odds(DOORS):
        return render_not_yet()
    if not me().may_see_filled_in(TREE):
        return render_page("home/not_yet.html", waits_for_tree=True)
    return render_page(
        "home/why.html",
        tree=TREE.tree,
        guessing=TWIST.tree if me().may_see_filled_in(TWIST) else None,
        clueless=CLUELESS,
        score=own_games(me(), CLASSIC),
        hosting=host_rounds.so_far(db(), me().player.id),
        streak=stage.losing_streak(),
        classic=Odds(CLASSIC),
        hundred=Odds(HUNDRED_DOORS) if me().may_see_odds(Doors(HUNDRED_DOORS)) else None,
    )


@bp.get("/healthz")
def health() -> dict[str, str]:
    db().check()
    return {"status": "ok"}


@bp.post("/language")
def choose_language() -> ResponseReturnValue:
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
