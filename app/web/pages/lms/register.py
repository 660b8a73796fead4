"""The one-use address that an administrator pastes into an LMS, which opens it in a frame."""

from flask import Blueprint, render_template, request

from app.lms import registration
from app.lms.refusals import Cause, LmsError
from app.store import platforms
from app.web.replies.lms import own_addresses, require_public_https, use_up_permit
from app.web.services import db

bp = Blueprint("register", __name__, url_prefix="/lti/register")
bp.before_request(require_public_https)


@bp.get("/<permit>")
def index(permit: str) -> str:
    if not (configuration := request.args.get("openid_configuration")):
        raise LmsError(Cause.NOT_PASTED)
    use_up_permit(permit)
    token = request.args.get("registration_token", "")
    if not platforms.add(db(), registration.register(configuration, token, own_addresses())):
        raise LmsError(Cause.REGISTERED)
    return render_template("lms/registered.html")
