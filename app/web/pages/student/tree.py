"""A student fills in the tree, a level at a time."""

from flask import Blueprint, redirect, request, url_for
from flask.typing import ResponseReturnValue
from flask_wtf import FlaskForm
from wtforms import Form, ValidationError

from app.classroom.model.trees import Box
from app.web.auth.visitor import me
from app.web.forms.fields import WholeNumberField
from app.web.replies.rendering import render_not_yet, render_page
from app.web.services import db

bp = Blueprint("tree", __name__, url_prefix="/lesson")


class CountField(WholeNumberField):
    """A box that takes only its right count, and otherwise says why."""

    def __init__(self, box: Box, most: int, **kwargs: object) -> None:
        super().__init__(box.label, least=0, most=most, optional=False, **kwargs)
        self.box = box

    def pre_validate(self, form: Form) -> None:  # type: ignore[override]
        super().pre_validate(form)
        if self.number != self.box.cases:
            raise ValidationError(self.box.hint)


def _level_form(boxes: list[Box], most: int) -> FlaskForm:
    class LevelForm(FlaskForm):
        pass

    for box in boxes:
        setattr(LevelForm, box.name, CountField(box, most))
    return LevelForm()


@bp.route("/<slug>", methods=["GET", "POST"])
def index(slug: str) -> ResponseReturnValue:
    trees = lesson.trees if (lesson := me().lesson) else []
    if not (exercise := next((tree for tree in trees if tree.slug == slug), None)):
        return redirect(url_for("lesson.index"))
    level, here = exercise.next_level(me().answers), url_for(".index", slug=slug)
    is_sent = level is not None and request.form.get("level") == str(level)
    is_refused = not me().may_fill_in(exercise)
    if is_refused and not is_sent:
        return redirect(url_for("lesson.index")) if me().position else render_not_yet()
    if request.method == "POST" and not is_sent:
        return redirect(here)  # It was sent twice, or from an older page.
    if not level:
        left = (it for it in trees if it.link_text and it.next_level(me().answers))
        onward = next(filter(me().may_fill_in, left), None)
        return render_page("tree/done.html", exercise=exercise, onward=onward)
    boxes = exercise.boxes(level)
    form = _level_form(boxes, most=exercise.tree.cases())
    if not is_refused and form.validate_on_submit():
        exercise.note(db(), me().player.id, level)
        return redirect(here)
    page = render_page(
        "tree/level.html",
        exercise=exercise,
        level=level,
        form=form,
        in_tree={box.place: form[box.name] for box in boxes if box.place},
        is_refused=is_refused,
    )
    return page, 409 if is_refused else 400 if form.errors else 200
