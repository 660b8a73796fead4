"""The list of those who have joined a class: in order of name, a page at a time."""

import re
from collections import Counter
from typing import TypeVar

from app.reading.names import plain_id, plain_words
from app.reading.numbers import read_page
from app.store.players import Player

PAGE_STUDENTS = 50
_Row = TypeVar("_Row")


def page_of(rows: list[_Row], wanted: str | None) -> tuple[list[_Row], int, int]:
    """That page of a list with a row for each student, its number, and how many there are."""
    pages = max(1, -(-len(rows) // PAGE_STUDENTS))
    number, _ = read_page(wanted, pages)
    return rows[(number - 1) * PAGE_STUDENTS : number * PAGE_STUDENTS], number, pages


def find(students: list[Player], search: str) -> list[Player]:
    """Those whom the search finds, in order of the name that the teacher knows each by."""
    found = _search(students, search) if search else students
    return sorted(found, key=lambda student: plain_words(student.known_as))


def sharing_an_id(students: list[Player]) -> set[int]:
    """The seats in the pool whose id is also another's."""
    ids = {it.seat: plain_id(it.student_id) for it in students if it.student_id and not it.removed}
    uses = Counter(ids.values())
    return {seat for seat, typed in ids.items() if uses[typed] > 1}


def _search(students: list[Player], text: str) -> list[Player]:
    """Those with a name or an id that holds every word, in any order."""
    words = [word for word in map(_plain, re.split(r"[\s,،]+", text)) if word]

    def fits(name: str | None) -> bool:
        plain = _plain(name or "")
        return all(word in plain for word in words) if words else text in (name or "")

    return [it for it in students if any(map(fits, (it.nickname, it.real_name, it.student_id)))]


def _plain(name: str) -> str:
    return "".join(plain_words(name))
