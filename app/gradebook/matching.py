"""Matching seats to the students on a teacher's list. Any contradiction is left to the teacher.

rapidfuzz is imported where it is used, because most workers never need its memory.
"""

import json
import re
from collections import defaultdict
from collections.abc import Iterable
from enum import StrEnum, auto
from itertools import product
from typing import Any, NamedTuple

from app.gradebook.lists import Gradebook
from app.reading.names import plain_id, plain_name, plain_words, spellings
from app.store.classes import fingerprint
from app.store.players import Details, Player

_MOST_OFFERED = 4
_ALIKE, _HALF_ALIKE = 75, 55  # How similar two names are, out of 100.
_PARTICLES = {"al", "bin", "da", "de", "del", "di", "el", "jr", "la", "van", "von"}
_NUMBERED = re.compile(r"[a-z]{0,2}\d+[a-z]?")  # An id such as 4100023 or s4100023.


class Listed(NamedTuple):
    """A student on the list. The key names this row of this list, and no row of any other."""

    key: str
    name: str
    ids: list[str]
    cells: list[str]


class Remembered(NamedTuple):
    """A student as a ruling stores them, to find the same student on a later list."""

    key: str
    name: str
    ids: list[str]


class Basis(StrEnum):
    """Why a seat is matched (the first three), or why it is not."""

    ID = auto()
    NAME = auto()
    RULING = auto()  # The teacher chose the student.
    SEVERAL = auto()
    CONFLICT = auto()  # The id is one student's, and the name may be another's.
    OTHER_NAME = auto()
    OTHER_ID = auto()
    UNKNOWN = auto()
    LAPSED = auto()  # The teacher chose a student who is no longer on the list.
    REOPENED = auto()  # Since the ruling, the seat has come to point to another student.
    SET_ASIDE = auto()  # The teacher said that it is nobody on the list.


class Match(NamedTuple):
    basis: Basis
    listed: Listed | None = None


class ClassList:
    """The listed students by key, in the list's order, with indexes to find them by."""

    def __init__(self, gradebook: Gradebook) -> None:
        self.students = {it.key: it for it in _listed(gradebook)}
        self._ids_that_last = [at for at in gradebook.ids if not _numbers_the_rows(gradebook, at)]
        self._by_id: dict[str, set[str]] = defaultdict(set)
        self._by_login: dict[str, set[str]] = defaultdict(set)
        self._by_spelling: dict[str, set[str]] = defaultdict(set)
        self._by_start: dict[str, set[str]] = defaultdict(set)
        self._names = {key: plain_name(it.name) for key, it in self.students.items()}
        self._starts = {key: _starts(name) for key, name in self._names.items()}
        for key, student in self.students.items():
            for index, entries in (
                (self._by_id, map(plain_id, student.ids)),
                (self._by_login, filter(None, map(_login, student.ids))),
                (self._by_spelling, spellings(student.name)),
                (self._by_start, self._starts[key]),
            ):
                for entry in entries:
                    index[entry].add(key)

    def match(self, seat: Player) -> Match:
        """Match a seat by its id, or else by its name, unless the one contradicts the other."""
        by_id, by_name = self._with_id(seat), self._with_name(seat)
        by_login = _found(self._by_login, [_login(seat.student_id or "")])
        namesakes = by_name or self._with_every_word(seat)
        if namesakes and (owners := by_id or by_login):
            both = owners & namesakes
            return self._only(both, Basis.ID) if both else Match(Basis.CONFLICT)
        if by_id and self._may_be_a_slip(seat):
            return Match(Basis.CONFLICT)
        match = self._only(by_id, Basis.ID) if by_id else self._only(by_name, Basis.NAME)
        if not match.listed:
            return match
        if not by_id:
            return Match(Basis.OTHER_ID) if _has_other_id(seat, match.listed.ids) else match
        if _has_other_name(seat, match.listed):
            return Match(Basis.OTHER_NAME)
        return Match(Basis.CONFLICT) if self._is_more_like_another(seat, match.listed) else match

    def claimed_by(self, seat: Player) -> Listed | None:
        """The one student that a seat points to, even if that is not enough for a mark."""
        if listed := self.match(seat).listed:
            return listed
        keys = self._with_name(seat) or self._with_every_word(seat) or self._with_id(seat)
        if not keys:
            starts = _starts(seat.real_name or "")
            near = self._with_id_nearly(seat)
            keys = {key for key in near if not starts or starts & self._starts[key]}
        return self._only(keys, Basis.NAME).listed

    def ruling(self, seat: Player, listed: Listed | None) -> dict[str, Any]:
        """The teacher's decision that a seat is this student, or nobody listed, to be stored."""
        claimed = self.claimed_by(seat)
        return {
            "seen": seat.details,
            "student": listed and self._remember(listed),
            "considered": [self._remember(claimed)] if claimed else [],
        }

    def follow(self, seat: Player, ruling: dict[str, Any] | None) -> Match:
        """Match a seat as the teacher ruled, while it has the name and id that the teacher saw.

        The question reopens if the seat now points to a student whom it did not point to then.
        """
        if not (ruling and still_applies(ruling, seat)):
            return self.match(seat)
        student = ruling["student"] and Remembered(*ruling["student"])
        found = self._find_again(student) if student else Match(Basis.SET_ASIDE)
        if found.listed and not student.ids:
            ids = self._remember(found.listed).ids
            if _has_other_id(seat, ids) and found.listed.key not in self._with_id(seat):
                return Match(Basis.OTHER_ID)
        considered = ruling.get("considered")  # Format 0010 did not store it.
        rival = self.match(seat).listed if considered is None else self.claimed_by(seat)
        expected = [self._find_again(Remembered(*it)).listed for it in considered or ()]
        return found if rival in (None, found.listed, *expected) else Match(Basis.REOPENED)

    def near_misses(self, seat: Player) -> list[Listed]:
        """The students that a seat may be, the likeliest first."""
        from rapidfuzz import fuzz, process

        name = plain_name(seat.real_name or "")
        alike = process.extract(
            name, self._names, scorer=fuzz.token_set_ratio, score_cutoff=_ALIKE, limit=None
        )
        scores = {key: score for _, score, key in alike} | dict.fromkeys(self._with_name(seat), 110)
        for key in self._with_id_nearly(seat):
            score = scores.get(key) or fuzz.token_set_ratio(name, self._names[key])
            is_alike = score >= _HALF_ALIKE or _starts(name) & self._starts[key]
            if is_alike or not (name and self._names[key]):
                scores[key] = score + 30
        for key in self._with_id(seat):
            scores[key] = max(scores.get(key, 0), 105)
        likeliest = sorted(scores, key=lambda key: (-scores[key], self.students[key].cells, key))
        return [self.students[key] for key in likeliest[:_MOST_OFFERED]]

    def _remember(self, listed: Listed) -> Remembered:
        """The student's name and lasting ids. A name is left out if it alone could fit another."""
        ids = [listed.cells[at] for at in self._ids_that_last if listed.cells[at]]
        is_told_apart = ids or _found(self._by_spelling, spellings(listed.name)) == {listed.key}
        return Remembered(listed.key, listed.name if is_told_apart else "", ids)

    def _find_again(self, known: Remembered) -> Match:
        """The one student here who has that name, and one of those ids if there were any."""
        if known.key in self.students:
            return Match(Basis.RULING, self.students[known.key])
        keys = _found(self._by_spelling, spellings(known.name))
        if known.ids:
            owners = _found(self._by_id, map(plain_id, known.ids))
            named = keys or {it for it in owners if _is_within(known.name, self._names[it])}
            keys = owners & named
        return self._only(keys, Basis.RULING) if len(keys) == 1 else Match(Basis.LAPSED)

    def _only(self, keys: set[str], basis: Basis) -> Match:
        if len(keys) == 1:
            return Match(basis, self.students[min(keys)])
        return Match(Basis.SEVERAL if keys else Basis.UNKNOWN)

    def _with_id(self, seat: Player) -> set[str]:
        return _found(self._by_id, [plain_id(seat.student_id or "")])

    def _with_name(self, seat: Player) -> set[str]:
        return _found(self._by_spelling, spellings(seat.real_name or ""))

    def _with_every_word(self, seat: Player) -> set[str]:
        """Those whose name has every word of the seat's, or a longer form of it."""
        having = [self._by_start.get(start, set()) for start in _starts(seat.real_name or "")]
        return set.intersection(*having) if len(having) > 1 else set()

    def _with_id_nearly(self, seat: Player) -> set[str]:
        """Those whose id is one slip away, or differs only from an @ onwards."""
        from rapidfuzz import distance, process

        if not (typed := _login(seat.student_id or "")):
            return set()
        near = process.extract(
            typed, list(self._by_login), scorer=distance.OSA.distance, score_cutoff=1, limit=None
        )
        return _found(self._by_login, (login for login, _, _ in near))

    def _is_more_like_another(self, seat: Player, owner: Listed) -> bool:
        """Whether its name is nearly another student's, and only partly that of the id's owner."""
        from rapidfuzz import fuzz, process

        name = plain_name(seat.real_name or "")
        if _starts(name) <= self._starts[owner.key]:
            return False
        best = process.extractOne(
            name, self._names, scorer=fuzz.token_sort_ratio, score_cutoff=_ALIKE
        )
        return bool(best and best[2] != owner.key)

    def _may_be_a_slip(self, seat: Player) -> bool:
        """Whether its name fits a student whose id is one slip away, as well as the id's owner."""
        if not (starts := _starts(seat.real_name or "")):
            return False
        owners = self._with_id(seat)
        best = max(1, *(len(starts & self._starts[key]) for key in owners))
        rivals = self._with_id_nearly(seat) - owners
        return any(len(starts & self._starts[key]) >= best for key in rivals)


def still_applies(ruling: dict[str, Any], seat: Player) -> bool:
    """Whether the seat has the name and id that the teacher saw. An empty ruling saw none."""
    return seat.details.updated(Details(*ruling.get("seen", ()))) == seat.details


def is_someone_else(earlier: Details, later: Details) -> bool:
    """Whether a seat's name or id has changed by more than a correction would change it."""
    if earlier == later:
        return False
    names, ids = zip(earlier.plain, later.plain, strict=True)
    if all(ids) and ids[0] != ids[1] and not (names[0] and names[0] == names[1]):
        return True
    return _has_other_name(Player(0, real_name=later.real_name), Listed("", names[0] or "", [], []))


def _has_other_id(seat: Player, ids: list[str]) -> bool:
    """Whether the list knows the student by the same sort of id, though not by this one.

    A student number says nothing against a list that has only email addresses.
    """
    typed, *known = (bool(_NUMBERED.fullmatch(_login(it))) for it in (seat.student_id or "", *ids))
    return bool(seat.student_id) and typed in known


def _has_other_name(seat: Player, listed: Listed) -> bool:
    """Whether both have names, and neither is a short form or a misspelling of the other."""
    from rapidfuzz import fuzz

    typed, known = plain_words(seat.real_name or ""), plain_words(listed.name)
    if not (seat.real_name and known) or set(typed) & set(known) - _PARTICLES:
        return False
    pairs = (sorted(pair, key=len) for pair in product(typed, known))
    shortened = sum(len(short) > 1 and long.startswith(short) for short, long in pairs)
    if shortened and shortened >= min(len(typed), len(known), 2):
        return False
    return all(
        fuzz.ratio("".join(typed), "".join(order)) < _ALIKE for order in (known, known[::-1])
    )


def _is_within(name: str, other: str) -> bool:
    """Whether one name has all the words of the other, as when a middle name is added."""
    words, others = set(plain_words(name)), set(plain_words(other))
    return words <= others or others <= words


def _login(typed: str) -> str:
    """An id up to any @. That is often the same student's login, but needs a name to agree."""
    return plain_id(typed).partition("@")[0]


def _starts(name: str) -> set[str]:
    """The first three letters of each word, which a short form of the name would share."""
    return {word[:3] for word in plain_words(name)}


def _found(index: dict[str, set[str]], entries: Iterable[str]) -> set[str]:
    return {key for entry in entries for key in index.get(entry, ())}


def _numbers_the_rows(gradebook: Gradebook, column: int) -> bool:
    """Whether a column counts from 1, and so changes whenever a student joins or leaves."""
    counting = {str(number + 1) for number in range(len(gradebook.rows))}
    return {plain_id(cells[column]) for cells in gradebook.rows} == counting


def _listed(gradebook: Gradebook) -> Iterable[Listed]:
    this_list = fingerprint(json.dumps(gradebook.rows))[:12]
    for row, cells in enumerate(gradebook.rows):
        name = " ".join(cells[at] for at in gradebook.names if cells[at])
        ids = [cells[at] for at in gradebook.ids if cells[at]]
        yield Listed(f"{this_list}-{row}", name, ids, cells)
