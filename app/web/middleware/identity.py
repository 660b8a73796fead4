"""A page never acts for anyone but the person that it names.

Each player's page carries the identity that it was made for, and sends it back as ``as`` with
its forms and polls. If the browser has become someone else, nothing is done, and the reply
says what happened.
"""

from flask import Flask, g, request
from flask.typing import ResponseReturnValue

from app.web.auth import visitor
from app.web.middleware import form_intake
from app.web.middleware.sessions import require_readable_cookies
from app.web.replies.rendering import render_seat_status


def init_app(app: Flask) -> None:
    app.before_request(require_readable_cookies)  # Without them, nobody's identity is known.
    app.before_request(_check_identity)
    app.add_template_global(lambda: g.get("identity"), "identity")


def _check_identity() -> ResponseReturnValue | None:
    named = request.args.get("as") or (form_intake.was_received() and request.form.get("as"))
    if not named or request.routing_exception or named == visitor.identity():
        return None
    return render_seat_status(is_stale=True), 409
