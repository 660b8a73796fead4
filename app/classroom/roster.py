"""The list of those who have joined a class: a page at a time, or searched by name."""

import re
import unicodedata
from typing import NamedTuple

from app.games.characters import plain_text
from app.store import players
from app.store.classes import Class
from app.store.database import Database
from app.store.players import Player

PAGE_STUDENTS = 50
_UNDECOMPOSED = str.maketrans("ıøłđħ", "ioldh", "ʻʼـ")
_ARABIC_FORMS = str.maketrans("ةەہھىیےکٱ", "ههههيييكا")  # As Persian and Urdu keyboards type them.


class Page(NamedTuple):
    students: list[Player]
    number: int
    pages: int


def page(db: Database, klass: Class, wanted: int, search: str) -> Page:
    """This page of the list, or else its last. Only a search reads every student."""
    found = _search(players.students(db, klass.id), search) if search else []
    count = len(found) if search else players.seats_taken(db, klass.id)
    pages = max(1, -(-count // PAGE_STUDENTS))
    number = min(wanted, pages)
    start, stop = (number - 1) * PAGE_STUDENTS, number * PAGE_STUDENTS
    seats = range(start + 1, stop + 1)
    students = found[start:stop] if search else players.students(db, klass.id, seats)
    return Page(students, number, pages)


def _search(students: list[Player], text: str) -> list[Player]:
    """Those with a name or an id that holds every word, in any order."""
    words = [word for word in map(_plain, re.split(r"[\s,،]+", text)) if word]

    def fits(name: str | None) -> bool:
        plain = _plain(name or "")
        return all(word in plain for word in words) if words else text in (name or "")

    return [it for it in students if any(map(fits, (it.nickname, it.real_name, it.student_id)))]


def _plain(name: str) -> str:
    """A name without whatever a teacher may not type: capitals, accents, spaces and marks."""
    letters = unicodedata.normalize("NFKD", plain_text(name)).casefold()
    return "".join(filter(str.isalnum, letters.translate(_UNDECOMPOSED | _ARABIC_FORMS)))
