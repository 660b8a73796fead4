"""What the pages under /lti share: where they open, and the addresses that an LMS is given."""

from secrets import token_hex

from flask import abort, make_response, render_template, request, url_for

from app.lms.refusals import Cause, LmsError
from app.lms.registration import Addresses
from app.network import is_reachable_from_home
from app.store import platforms
from app.web.auth.launched import seal, unseal
from app.web.replies.invitation import link_at
from app.web.services import db, services

REGISTERING_HOURS = 24


def require_public_https() -> None:
    base = _base()
    is_public = base.startswith("https:") and is_reachable_from_home(services().settings, base)
    if not (is_public and request.is_secure):
        abort(make_response(render_template("lms/unavailable.html"), 404))


def public_address(endpoint: str, **values: str) -> str:
    return link_at(_base(), url_for(endpoint, **values))  # type: ignore[arg-type]


def own_addresses() -> Addresses:
    return Addresses(
        login=public_address("launch.log_in"),
        launch=public_address("launch.receive"),
        deep_linking=public_address("launch.receive", to="choose"),
        keys=public_address("launch.keys"),
    )


def new_registration_address() -> str:
    sealed = seal(_registering(), token_hex(16), 60 * REGISTERING_HOURS)
    return public_address("register.index", permit=sealed)


def use_up_permit(sealed: str) -> None:
    if not ((permit := unseal(_registering(), sealed)) and platforms.use_up(db(), permit)):
        raise LmsError(Cause.NO_PERMIT)


def _registering() -> str:
    """A new password ends the addresses that the old one was shown."""
    return f"register {services().settings.teacher_password}"


def _base() -> str:
    return (services().settings.public_url or request.url_root).rstrip("/")
