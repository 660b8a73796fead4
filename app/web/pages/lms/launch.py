"""The three addresses that an LMS is given. They use no session, and may be in its frame."""

from secrets import token_hex
from typing import Any
from urllib.parse import urlencode

from flask import Blueprint, make_response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from app.lms import launches
from app.lms.refusals import Cause, LmsError
from app.web.auth import launched
from app.web.middleware.sessions import csrf
from app.web.replies.lms import own_addresses, require_public_https
from app.web.services import db, services

bp = Blueprint("launch", __name__, url_prefix="/lti")
bp.before_request(require_public_https)
csrf.exempt(bp)


@bp.route("/login", methods=["GET", "POST"])
def log_in() -> ResponseReturnValue:
    """Send the browser on to its LMS, but from a tab of its own unless this is deep linking.

    The tab must be opened first, since Moodle lets each login be used only once.
    """
    asked, ours, state = request.values.to_dict(), own_addresses(), token_hex(16)
    login, address = launches.log_in(db(), asked, state, back=ours.launch)
    has_tab = request.headers.get("Sec-Fetch-Dest") == "document" or "tab" in asked
    if not has_tab and asked.get("target_link_uri") != ours.deep_linking:
        again = f"{ours.login}?{urlencode(asked | {'tab': 'new'})}"
        return render_template("lms/new_tab.html", address=again)
    return launched.keep_login(make_response(redirect(address, 303)), state, login)


@bp.post("/launch")
def receive() -> ResponseReturnValue:
    """Check a launch, and go on to an address at which the browser will send its session."""
    state = request.form.get("state", "")
    if "error" in request.form:
        raise LmsError(Cause.NOT_LOGGED_IN, error=request.form["error"])
    if "id_token" not in request.form:
        raise LmsError(Cause.MALFORMED)
    login = launched.login_for(state)
    launch = launches.check(db(), services().platform_keys, login, request.form["id_token"])
    if launched.is_framed() and not launch.return_url:
        raise LmsError(Cause.FRAMED)
    onward = url_for("choose.index" if launch.return_url else "enter.index", state=state)
    return launched.keep_launch(make_response(redirect(onward, 303)), state, launch)


@bp.get("/jwks")
def keys() -> dict[str, Any]:
    return {"keys": [services().own_key.public]}
