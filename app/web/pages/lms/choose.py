"""The teacher chooses what an activity is: as she adds it to her course, or first opens it."""

from flask import Blueprint, make_response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from app.lessons import TOPICS
from app.lms import courses
from app.lms.choices import deep_linking_reply
from app.lms.refusals import Cause, LmsError
from app.web.auth import launched
from app.web.forms.lms import ActivityForm
from app.web.middleware.sessions import csrf
from app.web.replies.lms import own_addresses, require_public_https
from app.web.services import db, services

bp = Blueprint("choose", __name__, url_prefix="/lti/choose")
bp.before_request(require_public_https)
csrf.exempt(bp)  # Another site does not know the state in the address.


@bp.route("/<state>", methods=["GET", "POST"])
def index(state: str) -> ResponseReturnValue:
    launch, form = launched.launch_for(state), ActivityForm()
    if not launch.is_instructor:
        raise LmsError(Cause.NOT_INSTRUCTOR)
    courses.require_room(lessons := courses.lessons_in(db(), launch))
    if request.method == "GET":
        form.suggest(lessons)
        form.fill_from(request.args)
    if not form.validate_on_submit():
        values = {"form": form, "launch": launch, "state": state, "topics": TOPICS.values()}
        return render_template("lms/choose.html", **values), 400 if form.errors else 200
    if launch.return_url:
        reply = deep_linking_reply(launch, form.choices, own_addresses().launch)
        token = services().own_key.sign(reply)
        return render_template("lms/chosen.html", address=launch.return_url, token=token)
    chosen = launch._replace(custom=form.choices.written(launch.course))
    onward = make_response(redirect(url_for("enter.index", state=state), 303))
    return launched.keep_launch(onward, state, chosen)
