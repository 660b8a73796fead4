"""The connection check: the page that a phone opens, and the state that the teacher polls."""

import re
from time import time

from flask import Blueprint, abort, render_template, request

from app import network
from app.store import connection_checks
from app.web.auth import visitor
from app.web.replies.invitation import MARK_LENGTH, ConnectionCheck, base_urls, mark_of
from app.web.services import db, services

bp = Blueprint("check", __name__, url_prefix="/check")

PATIENCE_SECONDS = 30


@bp.get("")
def live() -> str:
    """The check's state. Advice is unfolded a while after ``since``, when the page was made."""
    waited = time() - request.args.get("since", time(), type=float)
    return render_template(
        "check/live.html", check=ConnectionCheck(), is_overdue=waited > PATIENCE_SECONDS
    )


@bp.get("/<mark>")
def arrive(mark: str) -> str:
    if not re.fullmatch(f"[0-9a-f]{{{MARK_LENGTH}}}", mark):
        abort(404)
    # The teacher's own computer gets through any firewall or Wi-Fi, so it proves nothing. Behind
    # a public address it is known only by its browser, since a proxy may be on this computer.
    is_direct = not services().settings.public_url
    is_local = is_direct and network.is_own_address(request.remote_addr or "")
    if has_passed := not is_local and mark not in map(mark_of, base_urls()):
        services().limits.checks.take(visitor.client())
        connection_checks.note_pass(db(), mark)
    return render_template("check/arrived.html", has_passed=has_passed)
