"""The list of those who have joined a class: in order of name, a page at a time."""

import re
from typing import NamedTuple

from app.reading.names import plain_words
from app.store.players import Player

PAGE_STUDENTS = 50


class Page(NamedTuple):
    students: list[Player]
    number: int
    pages: int


def page(students: list[Player], wanted: int, search: str) -> Page:
    """This page of those whom the search finds, or else its last."""
    found = by_name(_search(students, search) if search else students)
    pages = max(1, -(-len(found) // PAGE_STUDENTS))
    number = min(wanted, pages)
    return Page(found[(number - 1) * PAGE_STUDENTS : number * PAGE_STUDENTS], number, pages)


def by_name(students: list[Player]) -> list[Player]:
    """In order of the name that the teacher knows each by."""
    return sorted(students, key=lambda student: plain_words(student.known_as))


def _search(students: list[Player], text: str) -> list[Player]:
    """Those with a name or an id that holds every word, in any order."""
    words = [word for word in map(_plain, re.split(r"[\s,،]+", text)) if word]

    def fits(name: str | None) -> bool:
        plain = _plain(name or "")
        return all(word in plain for word in words) if words else text in (name or "")

    return [it for it in students if any(map(fits, (it.nickname, it.real_name, it.student_id)))]


def _plain(name: str) -> str:
    return "".join(plain_words(name))
