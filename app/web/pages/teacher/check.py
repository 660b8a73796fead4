"""The connection check's two ends: the page that a phone opens, and the teacher's news of it."""

import re
from time import time

from flask import Blueprint, abort, render_template, request

from app.store import connection_checks
from app.web.auth import visitor
from app.web.replies.invitation import MARK_LENGTH, connection_check, is_another_device
from app.web.services import db, services

bp = Blueprint("check", __name__, url_prefix="/check")

PATIENCE_SECONDS = 30


@bp.get("")
def live() -> str:
    """The check's state. Its likely causes unfold a while after ``since``, the page's making."""
    waited = time() - request.args.get("since", time(), type=float)
    return render_template(
        "check/live.html", check=connection_check(), is_overdue=waited > PATIENCE_SECONDS
    )


@bp.get("/<mark>")
def arrive(mark: str) -> str:
    if not re.fullmatch(f"[0-9a-f]{{{MARK_LENGTH}}}", mark):
        abort(404)
    if has_passed := is_another_device(mark):
        services().limits.checks.take(visitor.client())
        connection_checks.note_pass(db(), mark)
    return render_template("check/arrived.html", has_passed=has_passed)
