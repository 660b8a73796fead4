"""What a class got right at its lessons, and what was left at a check."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from datetime import datetime
from typing import NamedTuple

from app.classroom.marks.homework import Homework
from app.classroom.marks.practice import Practice
from app.classroom.marks.shares import Share, papers_with
from app.classroom.model.classes import Class
from app.classroom.model.lessons import Topic
from app.classroom.model.tickets import OTHER_MISTAKE, Kind, Mistake
from app.classroom.results.pools import TypedPool
from app.store import practice
from app.store.database import Database
from app.store.players import Details

# For each student, the mistake in each of their answers. None is a right answer.
Answers = dict[int, list[Mistake | None]]


class Student(NamedTuple):
    """One student, through all of a class's lessons."""

    nickname: str | None
    details: Details
    works: dict[int, Homework]  # The seat that counts in each lesson, by the lesson's number.
    undecided: set[int]  # The lessons in which the teacher must choose between two hand-ins.
    player_ids: list[int]
    is_unsure: bool  # Whether they may be the student of another row.
    is_by_name: bool  # Whether two devices were taken to be theirs by the name alone.

    @property
    def known_as(self) -> str:
        return self.details.real_name or self.details.student_id or self.nickname or ""

    def hand_in(self, klass: Class) -> Homework | None:
        work = self.works.get(klass.number)
        return work if work and work.is_handed_in and klass.number not in self.undecided else None


class Practised(NamedTuple):
    """One student's practice, of all topics."""

    tries: int
    is_finished: bool
    missed: list[Kind]


class KindResult(NamedTuple):
    """One kind of question, at the last check that asked it and at the lesson before that."""

    title: str
    kind: Kind | None  # Some that only an old ticket asked have none.
    before: Answers
    after: Answers
    is_paired: bool  # Both hold only the students who sat both.

    @property
    def at_lesson(self) -> Share:
        return _share([self.before])

    @property
    def at_check(self) -> Share:
        return _share([self.after])

    @property
    def commonest_mistake(self) -> tuple[Mistake, int] | None:
        """At its last asking, with the number of students who made it."""
        papers = (self.after or self.before).values()
        made = Counter(it for paper in papers for it in dict.fromkeys(paper) if it and it.is_named)
        return next(iter(made.most_common(1)), None)


class Summary(NamedTuple):
    """The last check, beside the lessons' answers to the same kinds of question."""

    check: Class | None
    at_lesson: Share
    at_check: Share
    untaught: Share
    is_paired: bool


class Progress:
    def __init__(
        self,
        db: Database,
        lessons: list[Class],
        students: list[Student],
        topics: Mapping[str, Topic],
    ) -> None:
        self.lessons, self.students, self._topics = lessons, students, topics
        self.follows_students = can_follow(students)
        self._asked: dict[str, list[tuple[Class, Answers]]] = defaultdict(list)
        # An LMS's lessons are numbered as they were first opened, perhaps only to look at them.
        self._in_order = sorted(lessons, key=self._when_sat) if lessons[0].from_lms else lessons
        for klass in self._in_order:
            for title, answers in self._answers_in(db, klass).items():
                self._asked[title].append((klass, answers))
        self.practised = self._practice(db)
        self.kinds = {title: self._result(title) for title in self._asked}

    @property
    def summary(self) -> Summary:
        """It compares only students who sat both, unless no kind of question has any."""
        sat = (klass for askings in self._asked.values() for klass, _ in askings)
        check = max((it for it in sat if it.lesson.checked), key=self._in_order.index, default=None)
        if not check:
            at_lessons = _share(it.before for it in self.kinds.values())
            return Summary(None, at_lessons, _share([]), _share([]), is_paired=False)
        *taught, untaught = (self.kinds[it.title] for it in dict.fromkeys(check.kinds))
        paired = [it for it in taught if it.is_paired]
        compared = paired or [it for it in taught if it.before] or taught
        both = {student for it in paired for student in it.after}
        story = {at: it for at, it in untaught.after.items() if at in both or not paired}
        before, after = _share(it.before for it in compared), _share(it.after for it in compared)
        return Summary(check, before, after, _share([story]), bool(paired))

    @property
    def still_missed(self) -> Counter[Kind]:
        """How many students' practice has each kind still to get right."""
        return Counter(kind for it in self.practised.values() for kind in it.missed)

    def _when_sat(self, klass: Class) -> datetime:
        works = (student.hand_in(klass) for student in self.students)
        times = sorted(work.handed_in_at for work in works if work and work.handed_in_at)
        return times[len(times) // 2] if times else klass.created_at

    def _answers_in(self, db: Database, klass: Class) -> dict[str, Answers]:
        """A lesson's answers, by the title of their kind of question."""
        found: dict[str, Answers] = defaultdict(lambda: defaultdict(list))
        if not klass.pace.uses_devices:
            typed = TypedPool(db, klass).ticket
            for at, paper in enumerate(papers_with(typed.handed_in, typed.right)):
                for title, is_right in zip(typed.titles, paper, strict=True):
                    found[title][at].append(None if is_right else OTHER_MISTAKE)
        for at, student in enumerate(self.students):
            for mark in work.marks if (work := student.hand_in(klass)) else ():
                found[mark.problem.title][at].append(mark.mistake)
        return found

    def _result(self, title: str) -> KindResult:
        askings = self._asked[title]
        checks = [at for at, (klass, _) in enumerate(askings) if klass.lesson.checked]
        so_far = askings[: checks[-1] + 1] if checks else askings
        used = [it for it in so_far if not it[0].lesson.checked or it is so_far[-1]]
        after = used.pop()[1] if checks else {}
        if any(not klass.pace.uses_devices for klass, _ in used):
            used = used[-1:]  # Paper's students have no rows, so two lessons cannot be merged.
        before = {at: it for _, answers in used for at, it in answers.items()}
        has_rows = self.follows_students and all(
            it.pace.uses_devices for it, _ in [*used, so_far[-1]]
        )
        if both := has_rows and before.keys() & after.keys():
            before, after = ({at: side[at] for at in both} for side in (before, after))
        kinds = (kind for topic in self._topics.values() for kind in topic.kind.values())
        kind = next((it for it in kinds if it.title == title), None)
        return KindResult(title, kind, before, after, bool(both))

    def _practice(self, db: Database) -> dict[int, Practised]:
        """By each student's place in ``students``. Of two devices' practice, the later counts."""
        place = {it: at for at, student in enumerate(self.students) for it in student.player_ids}
        found: dict[int, dict[Topic, Practice]] = defaultdict(dict)
        for player_id, name, detail in practice.in_series(db, self.lessons[0].series):
            if player_id in place:
                found[place[player_id]][self._topics[name]] = Practice(**detail)
        return {
            at: Practised(
                sum(it.tries for it in each.values()),
                all(it.is_finished for it in each.values()),
                [topic.kind[name] for topic, it in each.items() for name in it.missed],
            )
            for at, each in sorted(found.items())
        }


def can_follow(students: list[Student]) -> bool:
    """Whether any who joined can be known again on another device. A rehearsal's never move."""
    joined = ((it, work) for it in students for work in it.works.values())
    return any(
        any(student.details) or work.klass.rehearsal or work.klass.knows_lms_ids
        for student, work in joined
    )


def _share(kinds: Iterable[Answers]) -> Share:
    papers: dict[int, list[bool]] = defaultdict(list)
    for answers in kinds:
        for student, mistakes in answers.items():
            papers[student] += (mistake is None for mistake in mistakes)
    return Share.of(papers.values())
