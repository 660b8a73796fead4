"""Following each student through a class's lessons, whichever seats they have had.

A seat is the student on the list whom the gradebook gives its marks. Otherwise it goes with the
same seat in other lessons, and is then matched to earlier students as if they were a list.
"""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import groupby

from app.classroom.marks import homework
from app.classroom.marks.homework import Homework
from app.classroom.model.classes import Class
from app.classroom.results.progress import Student
from app.gradebook.decisions import Decisions
from app.gradebook.grading import GradedStudent, gradebook_of, precedence
from app.gradebook.lists import Gradebook
from app.gradebook.matching import Basis, ClassList, Listed, is_someone_else
from app.reading.names import plain_id, plain_name, spellings
from app.store.database import Database
from app.store.players import Details, Player


@dataclass(eq=False)
class _Seats:
    """Seats that are taken to be one student's."""

    works: list[Homework] = field(default_factory=list)
    details: Details = field(default_factory=Details)  # The last that any of them gave.
    listed: Listed | None = None
    is_unsure: bool = False  # They may be another row's student.
    is_by_name: bool = False  # Nothing but a name joins two of these seats.

    def add(self, *works: Homework) -> None:
        for work in works:
            self.works.append(work)
            self.details = self.details.updated(work.student.details)

    @property
    def first_lesson(self) -> int:
        return self.works[0].klass.number


def students(db: Database, lessons: list[Class]) -> list[Student]:
    """Everyone who has joined any of these lessons, or is on their list, in order of name."""
    works = (work for klass in lessons for work in homework.tickets_of(db, klass))
    unlisted, listed = _by_seat(works), list[_Seats]()
    if not lessons[0].from_lms:  # There a student has one seat, on any device and by any name.
        if gradebook := gradebook_of(db, lessons[0]):
            listed, unlisted = _on_list(unlisted, Decisions(db, lessons[0], gradebook))
        unlisted = _across_devices(unlisted, has_list=bool(gradebook))
    found = map(_student, listed + unlisted)
    return sorted(found, key=lambda it: (not any(it.details), plain_name(it.known_as)))


def _by_seat(works: Iterable[Homework]) -> list[_Seats]:
    """Each seat through the lessons, unless its name or id becomes someone else's."""
    found: dict[int, list[_Seats]] = defaultdict(list)
    for work in works:
        so_far = found[work.student.seat]
        may_change_hands = so_far and not work.klass.from_lms
        is_another = may_change_hands and is_someone_else(so_far[-1].details, work.student.details)
        if is_another or not so_far:
            so_far.append(_Seats())
        so_far[-1].add(work)
    return [seats for each in found.values() for seats in each]


def _on_list(groups: list[_Seats], decisions: Decisions) -> tuple[list[_Seats], list[_Seats]]:
    """The students on the list, and what is left. A seat with no match goes with its others."""
    on_list = {key: _Seats(listed=it) for key, it in decisions.class_list.students.items()}
    left = []
    for group in groups:
        matches = [decisions.match(work.student) for work in group.works]
        keys = {match.listed.key for match in matches if match.listed}
        is_set_aside = any(match.basis is Basis.SET_ASIDE for match in matches)
        left.append(rest := _Seats(is_unsure=not is_set_aside))
        usual = on_list[min(keys)] if len(keys) == 1 and not is_set_aside else rest
        for work, match in zip(group.works, matches, strict=True):
            (on_list[match.listed.key] if match.listed else usual).add(work)
    return list(on_list.values()), [rest for rest in left if rest.works]


def _across_devices(groups: list[_Seats], *, has_list: bool) -> list[_Seats]:
    """Join each lesson's newcomers to the earlier students that they match.

    A name that fits nobody on a list may be short for anybody's, so there an id is needed too.
    """
    known: list[_Seats] = []
    by_lesson = sorted(groups, key=lambda it: it.first_lesson)
    for _, newcomers in groupby(by_lesson, key=lambda it: it.first_lesson):
        rows = [[text or "" for text in each.details] for each in known]
        earlier = ClassList(Gradebook(["", ""], names=[0], ids=[1], rows=rows))
        by_key, claims = dict(zip(earlier.students, known, strict=True)), defaultdict(list)
        for new in _with_twins_joined(newcomers):
            name, student_id = new.details
            match = earlier.match(Player(0, real_name=name, student_id=student_id))
            if match.listed and (student_id or not has_list):
                claims[by_key[match.listed.key]].append((new, match.basis))
            else:
                new.is_unsure |= match.basis is not Basis.UNKNOWN
                known.append(new)
        for owner, claimants in claims.items():
            is_clash = _hand_in_together([owner, *(new for new, _ in claimants)])
            for new, basis in claimants:
                if is_clash and basis is Basis.NAME:  # Two students called Sam stay two.
                    new.is_unsure = True
                    known.append(new)
                else:
                    owner.add(*new.works)
                    owner.is_by_name |= basis is Basis.NAME
    return known


def _with_twins_joined(groups: Iterable[_Seats]) -> list[_Seats]:
    """As one, those who have joined a lesson twice with the same id and name."""
    found: dict[object, _Seats] = {}
    for group in groups:
        key = group.details.plain if group.details.student_id else group
        if found.setdefault(key, group) is not group:
            found[key].add(*group.works)
    return list(found.values())


def _hand_in_together(groups: list[_Seats]) -> bool:
    lessons = [work.klass.id for group in groups for work in group.works if work.is_handed_in]
    return len(lessons) > len(set(lessons))


def _student(seats: _Seats) -> Student:
    by_lesson: dict[int, list[Homework]] = defaultdict(list)
    for work in sorted(seats.works, key=precedence):
        by_lesson[work.klass.number].append(work)
    return Student(
        nickname=by_lesson[max(by_lesson)][0].student.nickname if by_lesson else None,
        details=_as_listed(seats.details, seats.listed) if seats.listed else seats.details,
        works={number: works[0] for number, works in by_lesson.items()},
        undecided={
            at for at, works in by_lesson.items() if GradedStudent(None, works).is_contested
        },
        player_ids=[work.student.id for work in seats.works],
        is_unsure=seats.is_unsure,
        is_by_name=seats.is_by_name,
    )


def _as_listed(typed: Details, listed: Listed) -> Details:
    """The name and the id that were typed if the list has them too, and otherwise the list's."""
    has_name = not listed.name or spellings(typed.real_name or "") & spellings(listed.name)
    has_id = not listed.ids or plain_id(typed.student_id or "") in map(plain_id, listed.ids)
    return Details(
        typed.real_name if has_name else listed.name, typed.student_id if has_id else listed.ids[0]
    )
