"""A page never acts for anyone but the person that it names.

Each player's page carries the identity that it was made for, and sends it back as ``as`` with
its forms and polls. If the browser has become someone else, nothing is done, and the reply
says what happened.
"""

from flask import Flask, current_app, g, request
from flask.typing import ResponseReturnValue

from app.web.auth import visitor
from app.web.middleware.sessions import require_readable_cookies
from app.web.replies.rendering import render_seat_status


def init_app(app: Flask) -> None:
    app.before_request(require_readable_cookies)  # Without them, nobody's identity is known.
    app.before_request(_check_identity)
    app.add_template_global(lambda: g.get("identity"), "identity")


def _check_identity() -> ResponseReturnValue | None:
    if request.routing_exception or not (named := visitor.named()) or named == visitor.identity():
        return None
    if request.blueprint == "hand_in":  # It refuses such a page too, and keeps what was typed.
        return current_app.dispatch_request()
    return render_seat_status(named), 409
