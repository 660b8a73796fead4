"""The teacher's decisions about who is who, which last from one lesson to the next."""

from collections import defaultdict

from app.gradebook.lists import Gradebook
from app.gradebook.matching import Basis, ClassList, Listed, Match, still_applies
from app.store import hand_ins
from app.store.classes import StoredClass
from app.store.database import Database
from app.store.hand_ins import Identified
from app.store.players import Details, Player


class Decisions:
    """A class's list, with what its teacher has said of any seat in any of its lessons."""

    def __init__(self, db: Database, klass: StoredClass, gradebook: Gradebook) -> None:
        self._db, self._klass, self.class_list = db, klass, ClassList(gradebook)
        self._by_seat: dict[int, list[Identified]] = defaultdict(list)
        self._by_details: dict[Details, list[Identified]] = defaultdict(list)
        self._matches: dict[Details, Match] = {}  # A student's details come again in each lesson.
        for each in hand_ins.identified_in(db, klass.series):
            self._by_seat[each.seat].append(each)
            if each.ruling and any(seen := Details(*each.ruling["seen"]).plain):
                self._by_details[seen].append(each)

    def match(self, seat: Player) -> Match:
        """Match a seat as the teacher has decided, or else by the list's own rules."""
        if ruled := self._about(seat):
            return self.class_list.follow(seat, ruled[0].ruling)
        if seat.details not in self._matches:
            match = self.class_list.match(seat)
            decided = None if match.listed else self._as_on_another_device(seat)
            self._matches[seat.details] = decided or match
        return self._matches[seat.details]

    def decide(self, seat: Player, listed: Listed | None) -> None:
        """Say that the seat is this student, or nobody on the list."""
        self._replace(seat, self.class_list.ruling(seat, listed))

    def undo(self, seat: Player) -> None:
        self._replace(seat, {})

    def _replace(self, seat: Player, ruling: dict[str, object]) -> None:
        earlier = [each.player_id for each in self._about(seat)]
        hand_ins.identify(self._db, self._klass, seat.id, ruling, in_place_of=earlier)

    def _about(self, seat: Player) -> list[Identified]:
        """Those made about this seat with the name and id that it has now, this lesson's first."""
        found = (it for it in self._by_seat.get(seat.seat, ()) if still_applies(it.ruling, seat))
        return sorted(found, key=lambda it: it.player_id != seat.id)

    def _as_on_another_device(self, seat: Player) -> Match | None:
        """The decision about a seat with the same name and id, if it can be nobody else's."""
        rulings = (each.ruling for each in self._by_details.get(seat.details.plain, ()))
        found = [self.class_list.follow(seat, it | {"seen": seat.details}) for it in rulings]
        if not found or found[0].basis not in (Basis.RULING, Basis.SET_ASIDE):
            return None
        rivals = [] if all(seat.details) else self.class_list.near_misses(seat)
        is_certain = all(it == found[0].listed for it in [*rivals, *(it.listed for it in found)])
        return found[0] if is_certain else None
