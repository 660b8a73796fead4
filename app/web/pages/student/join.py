"""Joining a class by its code, or taking a seat back by a seat code."""

import re

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_wtf import FlaskForm

from app.classroom.model.classes import Class
from app.classroom.people import enrolment
from app.classroom.people.codes import CLASS_CODE_LENGTH, SEAT_CODE_LENGTH, read_code
from app.classroom.people.enrolment import MAX_STUDENTS
from app.lessons import class_by_code
from app.reading.numbers import read_position
from app.store import players, seats
from app.store.classes import StoredClass
from app.store.players import Details, Player
from app.translations.messages import gettext, lazy_gettext
from app.web import i18n
from app.web.auth import visitor
from app.web.forms.fields import TextField
from app.web.forms.students import DetailsForm
from app.web.replies.steps import redirect_to_step
from app.web.services import db, services

bp = Blueprint("join", __name__, url_prefix="/join")

_CAPITALISED = re.compile("/(?!join)(?i:join)(?:/([^/]+))?/?")


class CodeForm(FlaskForm):
    code = TextField(
        lazy_gettext("Class code"),
        description=lazy_gettext(
            "The %(length)s characters on your teacher's screen.", length=CLASS_CODE_LENGTH
        ),
    )


@bp.before_app_request
def forgive_capitals() -> ResponseReturnValue | None:
    """Redirect /Join, which is copied from a screen on phones that add capitals."""
    if not (asked := request.routing_exception and _CAPITALISED.fullmatch(request.path)):
        return None
    return redirect(url_for("join.confirm", typed=asked[1]) if asked[1] else url_for("join.index"))


@bp.get("")
def index() -> str:
    return _code_page(CodeForm())


@bp.post("")
def submit() -> ResponseReturnValue:
    typed = CodeForm().code.data or ""
    code = read_code(typed)
    if len(code) == SEAT_CODE_LENGTH:
        services().limits.check_code(visitor.client(), code)
        if reply := _take_seat_back(code):
            return reply
    elif klass := _find(code):
        if list(held := _held(klass)) == [klass.code]:
            visitor.enter_class(klass, [klass.code])
        elif not (held or DetailsForm.asked_by(klass)):
            return _join(klass)
        return redirect(url_for(".confirm", typed=code))
    return _wrong_code(typed), 400


@bp.route("/<typed>", methods=["GET", "POST"])
def confirm(typed: str) -> ResponseReturnValue:
    """Ask whether to join or, if the browser has a seat in the class, whether it is theirs."""
    if not (klass := _find(read_code(typed))):
        return _wrong_code(typed), 404
    if request.method == "POST":
        return _join(klass)
    return _confirmation(klass, DetailsForm.asked_by(klass), enrolment.refusal(klass))


def _code_page(form: CodeForm) -> str:
    me = visitor.me()
    klass = me.klass if me.in_pool else None
    return render_template("join/code.html", form=form, klass=klass, student=me.student)


def _find(code: str) -> Class | None:
    limits = services().limits
    limits.check_code(visitor.client(), code)
    if klass := class_by_code(db(), code):
        limits.note_code_in_use(visitor.client(), code)
        i18n.follow(klass)
    return klass


def _wrong_code(typed: str) -> str:
    services().limits.wrong_codes.spend(visitor.client())
    form = CodeForm(formdata=None, data={"code": typed})
    if not typed.strip():
        problem = gettext("Type the code from your teacher's screen.")
    elif len(read_code(typed)) == SEAT_CODE_LENGTH:
        problem = gettext(
            "That seat code is wrong, used or too old. Get a new one from your other device, "
            "or from your teacher."
        )
    else:
        problem = gettext(
            "No class has that code. Check all %(length)s characters against your "
            "teacher's screen. If they are right, the class has been deleted.",
            length=CLASS_CODE_LENGTH,
        )
    form.code.errors = [problem]
    return _code_page(form)


def _join(klass: Class) -> ResponseReturnValue:
    """Take a seat. ``replacing`` names the one that was shown, so a double click takes one."""
    form, held = DetailsForm.asked_by(klass), _held(klass)
    replacing = read_position(request.form.get("replacing"))
    typed = form.details if form and form.validate() else None
    if is_known := bool(held) and all(seat.seat != replacing for seat in held.values()):
        if typed and _is_someone_else(typed, held, klass):
            return _confirmation(klass, form, enrolment.refusal(klass)), 409
        if klass.code in held:
            return _enter(klass, held)
        form = DetailsForm.asked_by(klass)  # Its boxes were not theirs to fill in.
    elif form and not typed:
        return _confirmation(klass, form, refusal=None), 400
    elif typed and typed.may_be(players.details_of(held.values())) and "sure" not in request.form:
        return _confirmation(klass, form, refusal=None, is_namesake=True), 409
    services().limits.newcomers.take(visitor.client())
    if refusal := enrolment.refusal(klass):
        return _confirmation(klass, form, refusal), 403
    if not enrolment.take_seat(db(), klass, visitor.browser_id(), typed, replacing):
        return _confirmation(klass, form, enrolment.FULL), 403
    return _enter(klass, _held(klass) if is_known else {}, is_new_here=not is_known)


def _is_someone_else(typed: Details, held: dict[str, Player], klass: Class) -> bool:
    """Whether they differ from the seat's. One who is new to this lesson may add a name or id."""
    if klass.code in held:
        return typed != held[klass.code].details
    known = players.details_of(held.values())
    return known.updated(typed) != typed.updated(known)


def _take_seat_back(seat_code: str) -> ResponseReturnValue | None:
    """Use a seat code, after asking if this browser has another seat in the same class."""
    if not (found := seats.owner_of_seat_code(db(), visitor.browser_id(), seat_code)):
        return None
    owner, klass = found
    held, coming = _held(klass), seats.numbered(db(), klass.series, owner.seat)
    others = {code: seat for code, seat in held.items() if seat.seat != owner.seat}
    # One who joined later lessons on a new device keeps those, if they gave the same name there.
    is_theirs = players.details_of(others.values()).may_be(players.details_of(coming.values()))
    keeps_others = is_theirs and coming.keys().isdisjoint(others)
    seated = None if keeps_others else next(iter(others.values()), None)
    if seated and seated.seat != read_position(request.form.get("replacing")):
        page = render_template(
            "join/seat_code.html", seat_code=seat_code, owner=owner, seated=seated
        )
        return page, 409
    if not seats.claim(db(), visitor.browser_id(), seat_code, klass, keeps_others=keeps_others):
        return None
    return _enter(klass, _held(klass), is_new_here=bool(seated) or not held)


def _held(klass: StoredClass) -> dict[str, Player]:
    return seats.held_by(db(), visitor.browser_id(), klass.series)


def _confirmation(
    klass: Class, form: DetailsForm | None, refusal: str | None, *, is_namesake: bool = False
) -> str:
    """A made-up name is soon forgotten, so this also hints at the real one."""
    held = list(_held(klass).values())
    name, student_id = players.details_of(held)
    return render_template(
        "join/confirm.html",
        klass=klass,
        form=form,
        refusal=refusal and gettext(refusal, most=MAX_STUDENTS),
        seated=held[-1] if held else None,
        is_namesake=is_namesake,
        initials=" ".join(f"{word[0]}." for word in (name or "").split()),
        id_ending=(student_id or "").partition("@")[0][1:][-2:],
    )


def _enter(
    klass: StoredClass, held: dict[str, Player], *, is_new_here: bool = False
) -> ResponseReturnValue:
    visitor.enter_class(klass, list(held), is_new_here=is_new_here)
    return redirect_to_step()
