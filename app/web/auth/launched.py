"""What a browser carries through a launch, and who it is afterwards.

An LMS's forms and frames come from another site, and so bring no session. These cookies are sent
there too, but they are short-lived, and each is good only at addresses that name its state.
"""

import re
from time import time
from typing import Any

from flask import Response, current_app, request, session
from itsdangerous import BadData, URLSafeSerializer

from app.lms.launches import Launch, Login
from app.lms.refusals import Cause, LmsError
from app.web.auth import teacher, visitor

LOGIN_MINUTES, CHOOSING_MINUTES = 10, 120
_LOGIN = "__Host-lti-"  # Before its state, so that several can be under way.
_LAUNCH = "__Host-lti"  # There is only one, so that the next person's launch ends the last one's.
_FLAGS: dict[str, Any] = {"secure": True, "httponly": True, "samesite": "None", "partitioned": True}
_LONGEST_COOKIE = 3900


def seal(purpose: str, value: object, minutes: int) -> str:
    """Sign it with its end. A timed serializer refuses what a faster clock has just signed."""
    return _serializer(purpose).dumps([int(time()) + 60 * minutes, value])


def unseal(purpose: str, sealed: str) -> Any:
    """The value, or None if it was not sealed here for this purpose or has run out."""
    try:
        until, value = _serializer(purpose).loads(sealed)
    except BadData:
        return None
    return value if time() < until else None


def _serializer(purpose: str) -> URLSafeSerializer:
    return URLSafeSerializer(current_app.config["SECRET_KEY"], salt=purpose)


def is_framed() -> bool:
    return request.headers.get("Sec-Fetch-Dest") in ("iframe", "frame")


def keep_login(response: Response, state: str, login: Login) -> Response:
    sealed = seal(f"login {state}", login, LOGIN_MINUTES)
    response.set_cookie(_LOGIN + state, sealed, max_age=60 * LOGIN_MINUTES, **_FLAGS)
    return response


def login_for(state: str) -> Login:
    """The login that this browser began with this state."""
    is_ours = re.fullmatch("[0-9a-f]{32}", state)
    if not (found := is_ours and unseal(f"login {state}", request.cookies.get(_LOGIN + state, ""))):
        raise LmsError(Cause.NO_COOKIE_IN_FRAME if is_framed() else Cause.NO_COOKIE)
    return Login(*found)


def keep_launch(response: Response, state: str, launch: Launch) -> Response:
    if len(sealed := seal(f"launch {state}", launch, CHOOSING_MINUTES)) > _LONGEST_COOKIE:
        raise LmsError(Cause.TOO_LARGE)
    response.delete_cookie(_LOGIN + state, **_FLAGS)
    response.set_cookie(_LAUNCH, sealed, **_FLAGS)
    return response


def launch_for(state: str) -> Launch:
    if not (found := unseal(f"launch {state}", request.cookies.get(_LAUNCH, ""))):
        raise LmsError(Cause.OVER)
    return Launch(*found)


def drop_launch(response: Response) -> Response:
    response.delete_cookie(_LAUNCH, **_FLAGS)
    return response


def become(launch: Launch) -> None:
    """Take from the session whatever a launch gave to anyone else."""
    person = teacher.keyed_hash(repr([launch.platform_id, launch.user_id]))[:16]
    if session.get("launched") != person:
        session.pop("instructs", None)
        if "holder" in session:
            visitor.leave_class()
        session["launched"] = person
    if not launch.is_instructor:
        session.pop("password", None)  # It would let a student register an LMS.
