"""A sweep of every route: nobody reads or changes what is not theirs."""

from dataclasses import replace
from itertools import product

import pytest
from sqlalchemy import select

from app.classroom.marks import homework
from app.store import tables
from app.store.classes import from_lesson
from app.store.players import Player
from tests.classroom.test_privacy import projector_link
from tests.pasting import give_list
from tests.people import EVERY_STEP, Teacher, Visitor

# A new blueprint counts as a teacher's, and so must refuse others, until it or its view is here.
OPEN_TO_ALL = {
    *("static", "home", "tour", "play", "strategy", "compare", "coins", "host", "verify"),
    *("join", "lesson", "tree", "trials", "hand_in", "teach", "check", "languages"),
    *("own_tree", "practice", "reports.comparison"),
}
FIELDS = {
    **{"seat": 1, "player_id": 1, "class_id": 1, "round": 1, "door": 1, "slide": "minds"},
    **{"locked": "yes", "closed": "yes", "confirm": "yes", "guess": "switch", "name": "Else"},
    **{"pace": "free", "student_id": "3", "guess-stay": 9, "1-stay_games": 1, "1-stay_wins": 1},
    **{"strategies": "S\nW", "replacing": 1, "ask_names": "no", "due": "2027-01-08T10:00"},
    **{"gradebook": "Someone Else", "column-1": "name", "student": "nobody", "points": 2},
}


PACES = ["guided", "free", "unplugged"]
PEOPLE = ["stranger", "classmate", "other teacher", "teacher on the Wi-Fi", "projector"]
# The usual run tries every route as each of them, and at each pace. The rest is a sweep.
USUAL = {
    ("stranger", "unplugged"),
    ("classmate", "free"),
    ("other teacher", "guided"),
    ("teacher on the Wi-Fi", "free"),
    ("projector", "unplugged"),
}


@pytest.mark.both_databases
@pytest.mark.parametrize(
    ("who", "pace"),
    [
        pytest.param(*pair, marks=pytest.mark.slow if pair in USUAL else pytest.mark.sweep)
        for pair in product(PEOPLE, PACES)
    ],
)
def test_nobody_reads_or_changes_what_is_not_theirs(app, db, services, who, pace):
    teacher = Teacher(app).create_class(
        ask_names="y", ask_ids="y", pace=pace, steps=EVERY_STEP.names
    )
    later = teacher.next_lesson(steps=["ticket"])
    private = ["Zebedee", "id-of-zebedee", teacher.link.split("/")[-1], later.code]
    if pace == "unplugged":
        teacher.post(f"/class/{teacher.code}/hands", **{"guess-stay": 3}).projector().pick()
    else:
        student = Visitor(app).join(teacher.code, name="Zebedee", student_id="id-of-zebedee")
        private.append(student.vote("guess", "stay").read(".class-bar strong"))
        student.reach_the_choice()
        private += ["Absent Friend", "Own words"]
        give_list(teacher, "Absent Friend\nZebedee")
        homework.hand_in(db, Player(id=1), ["1", "1", "1"], "Own words")
    other = {
        "stranger": lambda: Visitor(app),
        "classmate": lambda: Visitor(app).join(teacher.code, name="Other", student_id="2"),
        "other teacher": lambda: Teacher(app).create_class(),
        "teacher on the Wi-Fi": lambda: teacher,
        "projector": lambda: Visitor(app).open(projector_link(teacher)),
    }[who]()
    if other is teacher:
        services.settings = replace(services.settings, trust_network=False)

    queries = [
        select(tables.classes).where(from_lesson(1)).order_by(tables.classes.c.id),
        select(tables.players).filter_by(id=1),
        select(tables.gradebooks),
        *(select(table).filter_by(player_id=1) for table in tables.OWNED),
    ]

    def theirs():
        return [db.all(query) for query in queries]

    before = theirs()
    assert sum(map(bool, before[3:])) == 2
    guesses = {"code": teacher.code, "typed": teacher.code, "token": before[0][0].teacher_hash}
    guesses["name"] = "play"
    if other is teacher:
        guesses["token"] = teacher.link.split("/")[-1]
    refused = 0
    for rule in sorted(app.url_map.iter_rules(), key=lambda rule: "leave" in rule.endpoint):
        if who == "projector" and rule.endpoint.startswith("projector."):
            continue
        _, path = rule.build({name: guesses.get(name, "1") for name in rule.arguments})
        for method in sorted(rule.methods & {"GET", "POST"}):
            if method == "POST":
                other.post(path, **FIELDS)
                assert theirs() == before, rule
            else:
                other.open(f"{path}?format={'csv' if 'gradebook' in path else 'json'}&seat=1")
            told = other.response.text.replace(path, "")  # A page may name its own address.
            assert not any(secret in told for secret in private), rule
            if OPEN_TO_ALL.isdisjoint([rule.endpoint, rule.endpoint.split(".")[0]]):
                assert other.status in (403, 404), rule
                refused += 1
    for name in ("follows", "copy"):
        assert other.open(f"/teach?{name}={teacher.code}").status == 403
    assert other.post("/teach", title="Mine", follows=teacher.code).status == 403
    assert theirs() == before
    assert refused >= 37


def test_a_guided_student_cannot_read_the_pool_early(teacher):
    assert teacher.students(1)[0].open("/lesson/results").status == 403
