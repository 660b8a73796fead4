"""The administrator's pages: registering an LMS, and changing or removing one."""

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from app.lms.calls import origins_of
from app.lms.refusals import Cause
from app.store import platforms
from app.translations.messages import gettext
from app.web.forms.classes import PasswordForm
from app.web.forms.lms import PlatformForm, PlatformListsForm
from app.web.replies import lms, rendering
from app.web.services import db, services

bp = Blueprint("platforms", __name__, url_prefix="/lti")
bp.before_request(lms.require_public_https)


@bp.before_request
def require_password() -> ResponseReturnValue | None:
    """Any of these pages asks for it, and opens once it has been given."""
    if not services().settings.teacher_password:
        return render_template("lms/unavailable.html"), 404
    if not (form := PasswordForm()).needs_password:
        return None
    if form.validate_on_submit():
        return redirect(url_for(".index"))
    return render_template("lms/password.html", form=form), 403


@bp.route("", methods=["GET", "POST"])
def index() -> str:
    return render_template(
        "lms/index.html",
        platforms={it.id: (it, origins_of(it)[0]) for it in platforms.everything(db())},
        address=lms.new_registration_address(),
        hours=lms.REGISTERING_HOURS,
        notes=rendering.take_notes(),
    )


@bp.route("/add", methods=["GET", "POST"])
def add() -> ResponseReturnValue:
    form = PlatformForm()
    if form.validate_on_submit():
        new = form.platform
        # The same form again, as after a double click, is no clash.
        if platforms.add(db(), new) or platforms.by_id(db(), new.id) == new:
            return _done(gettext("The LMS is registered."))
        page = lms.public_address(".index")
        form.client_id.errors = [gettext(Cause.REGISTERED.value, page=page)]
    page = render_template("lms/add.html", form=form, ours=lms.own_addresses())
    return page, 400 if form.errors else 200


@bp.route("/platform/<name>", methods=["GET", "POST"])
def change(name: str) -> ResponseReturnValue:
    platform = platforms.by_id(db(), name)
    if "remove" in request.form:
        if platform:
            platforms.remove(db(), platform)
        return _done(gettext("The LMS has been removed."))
    if not platform:
        abort(404)
    lists = {"deployments": platform.deployments, "other_origins": platform.other_origins}
    form = PlatformListsForm(data={name: "\n".join(words) for name, words in lists.items()})
    if form.validate_on_submit():
        platforms.change(
            db(), platform, deployments=form.deployments.words, other_origins=form.origins
        )
        return _done(gettext("The changes are saved."))
    values = {"form": form, "platform": platform, "origin": origins_of(platform)[0]}
    return render_template("lms/platform.html", **values), 400 if form.errors else 200


def _done(note: str) -> ResponseReturnValue:
    return rendering.redirect_with_notes([note], url_for(".index"))
