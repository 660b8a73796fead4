"""A tree for any test's three rates. The address holds it all, and nothing is stored."""

from dataclasses import replace
from fractions import Fraction

from flask import Blueprint, request
from flask.typing import ResponseReturnValue
from markupsafe import Markup
from wtforms import Form
from wtforms.validators import Optional

from app.games.screening import LARGEST_CROWD, NO, NOT_THERE, THERE, YES, Screening
from app.games.trees import Tree
from app.reading.chances import read_chance
from app.translations.messages import lazy_gettext
from app.web.auth import visitor
from app.web.forms.fields import LineField
from app.web.forms.students import ChanceField
from app.web.replies import downloads
from app.web.replies.rendering import render_page

bp = Blueprint("own_tree", __name__)

_EXAMPLE = {"base": "1/20", "hit": "9/10", "false_alarm": "1/10"}
_NAMES = {"cases": "cases", THERE: "there", NOT_THERE: "not_there", YES: "alarm", NO: "no_alarm"}


def _label(usual: str) -> LineField:
    """A box that renames part of the tree. Its own label is the name that it has otherwise."""
    return LineField(
        usual,
        longest=30,
        if_empty=lazy_gettext("Type a name, or leave this empty."),
        validators=[Optional()],
    )


class OwnTreeForm(Form):
    base = ChanceField(
        lazy_gettext("Base rate"), description=lazy_gettext("How often is it there?")
    )
    hit = ChanceField(
        lazy_gettext("True alarms"),
        description=lazy_gettext("When it is there, how often is there an alarm?"),
    )
    false_alarm = ChanceField(
        lazy_gettext("False alarms"),
        description=lazy_gettext("When it is not there, how often is there an alarm?"),
    )
    cases = _label(lazy_gettext("Cases"))
    there = _label(lazy_gettext("It is there"))
    not_there = _label(lazy_gettext("It is not there"))
    alarm = _label(lazy_gettext("Alarm"))
    no_alarm = _label(lazy_gettext("No alarm"))

    @property
    def rates(self) -> list[ChanceField]:
        return [self.base, self.hit, self.false_alarm]

    @property
    def names(self) -> dict[str, LineField]:
        return {part: getattr(self, name) for part, name in _NAMES.items()}

    @property
    def tree(self) -> Tree:
        test = Screening(*(read_chance(field.answer).value for field in self.rates))
        isolated = Markup("<bdi>%s</bdi>")
        labels = {part: isolated % (it.text or it.label.text) for part, it in self.names.items()}
        return test.tree_in_round_crowd(labels)


@bp.get("/tree")
def index() -> ResponseReturnValue:
    as_json = downloads.asked_format(["json"])
    if not all(it.may_use_own_tree for it in visitor.my_lessons()):
        return render_page("home/not_yet.html", waits_for_ticket=True), 403
    typed = request.args.copy()
    if typed.keys().isdisjoint(_EXAMPLE):
        typed.update(_EXAMPLE)
    form = OwnTreeForm(typed)
    if not form.validate():
        errors = {field.name: str(field.errors[0]) for field in form if field.errors}
        return {"errors": errors} if as_json else render_page("own_tree/index.html", form=form), 400
    exact = form.tree
    chances = {said: _there_given(said, exact) for said in (YES, NO)}
    if as_json:
        answers = [None if chance is None else str(chance) for chance in chances.values()]
        return dict(zip(("answer", "after_no_alarm"), answers, strict=True))
    shown = exact.rounded(LARGEST_CROWD) if exact.cases() > LARGEST_CROWD else exact
    values = {"tree": shown, "is_rounded": shown is not exact, "chances": chances}
    return render_page("own_tree/index.html", form=form, **values)


def _there_given(said: str, tree: Tree) -> Fraction | None:
    """None if the test never says it."""
    return replace(tree, seen=said).answer if tree.cases_with(said) else None
