"""Choosing a check's questions: kinds that the class has had, and one story that it has not."""

from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import timedelta
from itertools import cycle, islice

from app.classroom.model.classes import Class
from app.classroom.model.lessons import Checked, Lesson, Topic
from app.classroom.model.tickets import ANSWER_NAMES, Kind
from app.store.tables import now

WAIT = timedelta(weeks=4)  # After a class's last lesson, before a check is suggested.
_OF_EACH_TOPIC = 2


def plan(
    earlier: Sequence[Class], usual: Topic, topics: Iterable[Topic], covers: Sequence[Topic] = ()
) -> Lesson:
    """A check that follows these lessons, or else the full lesson of the ``usual`` topic.

    It ``covers`` their topics, unless others are given. Whatever their checks have asked least
    often comes first.
    """
    had = {it.lesson.topic: it.kinds for it in earlier if not it.lesson.checked}
    had = {it: had.get(it, it.usual_kinds) for it in covers or had or [usual]}
    asked = Counter(each.kind for it in earlier for each in it.lesson.checked)
    chosen: list[tuple[Topic, Kind]] = []
    for topic, kinds in had.items():
        freshest = islice(cycle(sorted(kinds, key=asked.__getitem__)), _OF_EACH_TOPIC)
        chosen += [(topic, kind) for kind in freshest]
    stories = [(it, it.untaught) for it in (*reversed(had), *topics) if it.untaught]
    chosen[len(ANSWER_NAMES) - 1 :] = [min(stories, key=lambda it: asked[it[1]])]
    checked = []
    for topic, kind in chosen:
        checked.append(Checked(topic, kind, asked[kind]))
        asked[kind] += 1
    return Lesson.check(list(had)[-1], checked)


def is_due(lessons: Sequence[Class]) -> bool:
    """Whether it is time for a check, and the class has had none since its last lesson."""
    last = lessons[-1]
    return not (last.lesson.checked or last.rehearsal) and now() - last.created_at >= WAIT
