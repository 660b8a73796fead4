"""A student fills in the tree, a level at a time."""

from flask import Blueprint, redirect, request, url_for
from flask.typing import ResponseReturnValue

from app.web.auth.visitor import me
from app.web.forms.trees import level_form
from app.web.replies.rendering import render_not_yet, render_page
from app.web.services import db

bp = Blueprint("tree", __name__, url_prefix="/lesson")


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
    form = level_form(exercise, level)
    if not is_refused and form.validate_on_submit():
        exercise.note(db(), me().player.id, level)
        return redirect(here)
    page = render_page(
        "tree/level.html",
        exercise=exercise,
        level=level,
        form=form,
        is_refused=is_refused,
    )
    return page, 409 if is_refused else 400 if form.errors else 200
