"""Which student on a teacher's list each seat is. Anything less than certain is left to her.

rapidfuzz is imported where it is used, because most workers never need its memory.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable
from enum import StrEnum, auto
from typing import NamedTuple

from app.reading.gradebooks import Gradebook
from app.reading.names import plain_id, plain_name, plain_words, spellings
from app.store.classes import fingerprint
from app.store.players import Player

NOBODY = ""  # Her ruling for a seat that is none of her students.
_MOST_OFFERED = 4
_ALIKE, _HALF_ALIKE = 75, 55  # How similar two names are, out of 100.


class Listed(NamedTuple):
    """A student on her list. The key outlasts a new export, and is what her rulings name."""

    key: str
    name: str
    ids: list[str]
    cells: list[str]


class Basis(StrEnum):
    """Why a seat is matched, for the first three, or else why it is not."""

    ID = auto()
    NAME = auto()
    RULING = auto()
    SEVERAL = auto()
    CONFLICT = auto()
    UNKNOWN = auto()
    LAPSED = auto()  # She chose a student who is no longer on the list.
    SET_ASIDE = auto()


class Match(NamedTuple):
    basis: Basis
    listed: Listed | None = None


class ClassList:
    """Her students by key, in her order, with indexes to find them by."""

    def __init__(self, gradebook: Gradebook) -> None:
        self.students = {it.key: it for it in _listed(gradebook)}
        self._by_id: dict[str, set[str]] = defaultdict(set)
        self._by_login: dict[str, set[str]] = defaultdict(set)
        self._by_spelling: dict[str, set[str]] = defaultdict(set)
        self._by_word: dict[str, set[str]] = defaultdict(set)
        self._names = {key: plain_name(it.name) for key, it in self.students.items()}
        self._starts = {key: _starts(name) for key, name in self._names.items()}
        for key, student in self.students.items():
            for index, entries in (
                (self._by_id, map(plain_id, student.ids)),
                (self._by_login, filter(None, map(_login, student.ids))),
                (self._by_spelling, spellings(student.name)),
                (self._by_word, self._names[key].split()),
            ):
                for entry in entries:
                    index[entry].add(key)

    def match(self, seat: Player, ruling: str | None = None) -> Match:
        if ruling == NOBODY:
            return Match(Basis.SET_ASIDE)
        if ruling:
            chosen = self.students.get(ruling)
            return Match(Basis.RULING if chosen else Basis.LAPSED, chosen)
        by_id, by_name = self._with_id(seat), self._with_name(seat)
        by_login = _found(self._by_login, [_login(seat.student_id or "")])
        namesakes = by_name or self._with_every_word(seat)
        if namesakes and (owners := by_id or by_login):
            both = owners & namesakes
            return self._only(both, Basis.ID) if both else Match(Basis.CONFLICT)
        if not by_id:
            return self._only(by_name, Basis.NAME)
        return Match(Basis.CONFLICT) if self._may_be_a_slip(seat) else self._only(by_id, Basis.ID)

    def near_misses(self, seat: Player) -> list[Listed]:
        """Whom a seat may be, the likeliest first."""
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

    def is_named_otherwise(self, seat: Player, listed: Listed) -> bool:
        """Whether both have names, and those have nothing in common."""
        typed, known = plain_words(seat.real_name or ""), self._names[listed.key].split()
        is_apart = bool(typed and known) and set(typed).isdisjoint(known)
        return is_apart and listed.key not in self._with_name(seat)

    def _only(self, keys: set[str], basis: Basis) -> Match:
        if len(keys) == 1:
            return Match(basis, self.students[min(keys)])
        return Match(Basis.SEVERAL if keys else Basis.UNKNOWN)

    def _with_id(self, seat: Player) -> set[str]:
        return _found(self._by_id, [plain_id(seat.student_id or "")])

    def _with_name(self, seat: Player) -> set[str]:
        return _found(self._by_spelling, spellings(seat.real_name or ""))

    def _with_every_word(self, seat: Player) -> set[str]:
        having = [self._by_word.get(word, set()) for word in plain_words(seat.real_name or "")]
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

    def _may_be_a_slip(self, seat: Player) -> bool:
        """Whether its name fits a student whose id is one slip away, as well as the id's owner."""
        if not (starts := _starts(seat.real_name or "")):
            return False
        owners = self._with_id(seat)
        best = max(1, *(len(starts & self._starts[key]) for key in owners))
        rivals = self._with_id_nearly(seat) - owners
        return any(len(starts & self._starts[key]) >= best for key in rivals)


def _login(typed: str) -> str:
    """An id up to any @. That is often the same student's login, but needs a name to agree."""
    return plain_id(typed).partition("@")[0]


def _starts(name: str) -> set[str]:
    """What a name's words have in common with their short forms."""
    return {word[:3] for word in plain_words(name)}


def _found(index: dict[str, set[str]], entries: Iterable[str]) -> set[str]:
    return {key for entry in entries for key in index.get(entry, ())}


def _listed(gradebook: Gradebook) -> Iterable[Listed]:
    seen: Counter[str] = Counter()
    for cells in gradebook.rows:
        name = " ".join(cells[at] for at in gradebook.names if cells[at])
        ids = [cells[at] for at in gradebook.ids if cells[at]]
        who = plain_id(ids[0]) if ids else name
        seen[who] += 1
        yield Listed(fingerprint(f"{seen[who]} {who}")[:16], name, ids, cells)
