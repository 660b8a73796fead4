"""A student fills in the tree, a level at a time."""

from flask import Blueprint, redirect, request, url_for
from flask.typing import ResponseReturnValue
from flask_wtf import FlaskForm
from wtforms import Form, ValidationError

from app.classroom import tree_levels
from app.classroom.activities.doors import DOORS
from app.classroom.activities.tree import TREE, TWIST, Filling
from app.classroom.tree_levels import Box
from app.web.auth.visitor import me
from app.web.forms.fields import WholeNumberField
from app.web.replies.rendering import render_not_yet, render_page
from app.web.services import db


class CountField(WholeNumberField):
    """A box that takes only its right count, and otherwise says why."""

    def __init__(self, box: Box, most: int, **kwargs: object) -> None:
        super().__init__(box.label, least=0, most=most, optional=False, **kwargs)
        self.box = box

    def pre_validate(self, form: Form) -> None:  # type: ignore[override]
        super().pre_validate(form)
        if self.number != self.box.cases:
            raise ValidationError(self.box.reason)


def level_form(boxes: list[Box], most: int) -> FlaskForm:
    class LevelForm(FlaskForm):
        pass

    for box in boxes:
        setattr(LevelForm, box.name, CountField(box, most))
    return LevelForm()


bp = Blueprint("tree", __name__, url_prefix="/lesson")


@bp.route("/tree", methods=["GET", "POST"])
def index() -> ResponseReturnValue:
    return _fill_in(TREE)


@bp.route("/twist", methods=["GET", "POST"])
def twist() -> ResponseReturnValue:
    return _fill_in(TWIST)


def _fill_in(filling: Filling) -> ResponseReturnValue:
    level, here = filling.next_level(me().answers), url_for(str(request.endpoint))
    is_sent = level is not None and request.form.get("level") == str(level)
    is_refused = not me().may_fill_in(filling)
    if is_refused and not (is_sent and me().in_pool):
        if not (me().position or me().may_see_odds(DOORS)):
            return render_not_yet()
        return redirect(url_for("lesson.index"))
    if request.method == "POST" and not is_sent:
        return redirect(here)  # It was sent twice, or from an older page.
    if not level:
        has_twist = filling is TREE and me().may_fill_in(TWIST) and TWIST.next_level(me().answers)
        return render_page(
            "tree/done.html", filling=filling, has_twist=has_twist, is_guided=me().position
        )
    boxes = tree_levels.boxes(filling.tree, filling.rules.host, level)
    form = level_form(boxes, most=filling.tree.cases())
    if not is_refused and form.validate_on_submit():
        filling.note(db(), me().player.id, level)
        return redirect(here)
    page = render_page(
        "tree/level.html",
        filling=filling,
        level=level,
        question=tree_levels.QUESTIONS[level],
        form=form,
        in_tree={box.place: form[box.name] for box in boxes if box.place},
        is_refused=is_refused,
        is_new_tree=filling is TWIST and level == TWIST.levels[0],
    )
    return page, 409 if is_refused else 400 if form.errors else 200
