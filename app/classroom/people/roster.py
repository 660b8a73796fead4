"""The class list: a page of students in order of name, and searching it."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeVar

from app.classroom.model.activities import Activity
from app.classroom.model.classes import Class
from app.reading.names import plain_words
from app.reading.numbers import read_page
from app.store import class_results
from app.store.database import Database
from app.store.measures import Measure
from app.store.players import Player

PAGE_STUDENTS = 50
_Row = TypeVar("_Row")


class Page(NamedTuple):
    students: list[Player]
    number: int
    pages: int
    joined: int  # In the whole class, without those who were removed.
    sharing_an_id: set[int]


def page(db: Database, klass: Class, wanted: str | None, search: str) -> Page:
    """This page of the list, or else its last. Only a search reads every student."""
    seats, joined = class_results.count_seats(db, klass.id)
    if search:
        everyone, sharing = class_results.by_name(db, klass.id)
        shown, number, pages = page_of(_search(everyone, search), wanted)
    else:
        places, number, pages = page_of(range(seats), wanted)
        shown, sharing = class_results.by_name(db, klass.id, min(places, default=0), PAGE_STUDENTS)
    return Page(shown, number, pages, joined, sharing)


def page_of(rows: Sequence[_Row], wanted: str | None) -> tuple[list[_Row], int, int]:
    """That page of a list with a row for each student, its number, and how many there are."""
    pages = max(1, -(-len(rows) // PAGE_STUDENTS))
    number, _ = read_page(wanted, pages)
    return list(rows[(number - 1) * PAGE_STUDENTS : number * PAGE_STUDENTS]), number, pages


def exported(activities: Iterable[Activity]) -> dict[str, Measure]:
    return {name: it for activity in activities for name, it in activity.exported.items()}


def _search(students: list[Player], text: str) -> list[Player]:
    """Those with a name or an id that holds every word, in any order."""
    words = [word for word in map(_plain, re.split(r"[\s,،]+", text)) if word]

    def fits(name: str | None) -> bool:
        plain = _plain(name or "")
        return all(word in plain for word in words) if words else text in (name or "")

    return [it for it in students if any(map(fits, (it.nickname, it.real_name, it.student_id)))]


def _plain(name: str) -> str:
    return "".join(plain_words(name))
