"""A course is a class, and each of its links is a lesson. The first to open a link makes it."""

import hmac
from typing import NamedTuple

from app.classroom.model.classes import Class
from app.classroom.people.codes import CLASS_CODE_LENGTH, new_code
from app.classroom.people.enrolment import LINK_END_LENGTH, MAX_LESSONS, columns_for, new_token
from app.lessons import TOPICS
from app.lms.choices import Choices
from app.lms.launches import Launch
from app.lms.refusals import Cause, LmsError
from app.store import links
from app.store.classes import StoredClass, fingerprint
from app.store.database import Database
from app.store.links import Link


class Opened(NamedTuple):
    klass: Class
    # What a student's seats are kept under, as others' are under their browser's id. It is the
    # same on any device, and erasing the names leaves no way to work it out.
    holder: str | None
    is_as_chosen: bool  # False if the link's choices were changed after students had begun.
    is_restarted: bool  # This launch has given an activity that had a class a new, empty one.


def lessons_in(db: Database, launch: Launch) -> list[Class]:
    return [Class.of(it, TOPICS) for it in links.lessons_in(db, launch.course)]


def require_room(lessons: list[Class]) -> None:
    if len(lessons) >= MAX_LESSONS:
        raise LmsError(Cause.TOO_MANY_LESSONS, most=MAX_LESSONS)


def open_link(db: Database, launch: Launch) -> Opened | None:
    """The lesson that this launch opens, or None if its teacher has yet to choose one.

    An activity that had a class starts again only for an instructor, and locked. Otherwise a
    student who had seen the answers could replace their own mark.
    """
    choices = Choices.read(launch)
    is_restarted = False
    while not (found := links.find(db, launch.link)):  # Again only if the new code was taken.
        is_restarted = _had_a_class(db, launch)
        if not choices or (is_restarted and not launch.is_instructor):
            return None
        _add(db, launch, choices, locked=is_restarted)
    link, stored = found
    choices = choices or Choices.read(launch._replace(custom=link.choices))
    if choices and _bring_up_to_date(db, launch, choices, link, stored):
        link, stored = links.find(db, launch.link) or found
    if launch.line_item and launch.line_item != link.line_item:
        # A school's Canvas may have two host names, and students may use both.
        old, new = ((it or "").split("/", 3)[3:] for it in (link.line_item, launch.line_item))
        links.set_line_item(db, stored.id, launch.line_item, is_new_column=old != new)
    is_as_chosen = not choices or link.choices == choices.written(launch.course)
    return Opened(Class.of(stored, TOPICS), _holder(link, launch), is_as_chosen, is_restarted)


def _had_a_class(db: Database, launch: Launch) -> bool:
    is_elsewhere = links.has_another_class(db, launch.activity, launch.link)
    return is_elsewhere or links.was_deleted(db, launch.link)


def _add(db: Database, launch: Launch, choices: Choices, *, locked: bool) -> None:
    require_room(earlier := lessons_in(db, launch))
    written = choices.written(launch.course)
    links.add(
        db,
        Link(
            launch.platform_id,
            launch.course,
            launch.link,
            launch.activity,
            written,
            launch.line_item,
        ),
        code=new_code(CLASS_CODE_LENGTH),
        teacher_hash=fingerprint(new_token()),  # Of a token that nobody is given.
        link_end=new_token()[:LINK_END_LENGTH],
        title=launch.course_title or "Switch or Stay",
        from_lms=True,
        locked=locked,
        **_columns(choices, earlier),
    )


def _bring_up_to_date(
    db: Database, launch: Launch, choices: Choices, link: Link, stored: StoredClass
) -> bool:
    """Follow a change of choices, and say whether there was anything to follow.

    Once students have begun, only the due time and the language can change. Until then, a check
    also follows its course's lessons, which may have been opened after it.
    """
    written = choices.written(launch.course)
    changed = {name for name, _ in written.items() ^ link.choices.items()}
    if changed and changed <= {"due", "language"}:
        values = {"due_at": choices.due_at, "language": choices.language}
        links.change(db, stored.id, written, if_unused=False, **values)
    elif changed or stored.checked:
        columns = _columns(choices, [it for it in lessons_in(db, launch) if it.id != stored.id])
        if not changed and columns["checked"] == stored.checked:
            return False
        new = columns if changed else {"checked": columns["checked"]}
        links.change(db, stored.id, written, if_unused=True, **new)
    return bool(changed or stored.checked)


def _columns(choices: Choices, earlier: list[Class]) -> dict[str, object]:
    return columns_for(choices.pace, choices.lesson(earlier)) | {
        "language": choices.language,
        "explanations_count": choices.explanations_count,
        "due_at": choices.due_at,
    }


def _holder(link: Link, launch: Launch) -> str | None:
    if not link.seat_secret:
        return None
    return hmac.new(link.seat_secret.encode(), launch.user_id.encode(), "sha256").hexdigest()[:32]
