from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest
from sqlalchemy import select, text

from app.classroom.marks import homework
from app.classroom.people import enrolment
from app.lessons import class_by_code
from app.store import classes, erasing, hand_ins, players, runs, seats, tables
from app.store.failures import ErasedError
from app.store.players import Details
from app.store.runs import Origin
from tests.classroom.test_homework import hand_in
from tests.gradebook.test_gradebook import Grader
from tests.people import Teacher
from tests.processes import wait_for


def stored(db):
    return str([db.all(select(table)) for table in tables.metadata.sorted_tables]).lower()


@pytest.fixture
def grader(app):
    return Grader(app).create_class(pace="free", steps=["play"], ask_names="y", ask_ids="y")


@pytest.mark.both_databases
def test_the_results_stay_and_nothing_says_whose_they_are(app, db, grader):
    other = Grader(app).create_class(pace="free", steps=["play"], ask_names="y", ask_ids="y")
    other.student("Someone Else", "1", right=1)
    student = grader.student("Zebedee", "id-of-zebedee", right=2).play("stay")
    grader.post(f"/class/{grader.code}/attempt", seat=1)
    hand_in(student, explanation="I am Zebedee")
    grader.post(f"/class/{grader.code}/attempt", seat=1)
    hand_in(student, answer_1="1")
    grader.give("Zebedee Jones\nAbsent Friend").press(".offer")
    student.submit("/lesson/details", name="Zebedee J")
    grader.post(f"/class/{grader.code}/attempt", seat=1)
    assert student.post("/lesson/change-device", explanation="Zebedee again").has("#unsent")
    grader.post(f"/class/{grader.code}/attempt", seat=1, allow="no")
    grader.post(f"/class/{grader.code}/explanations", seat=1, points=2)
    grader.post(f"/class/{grader.code}/tickets", seat=1, show="yes")
    (before,), totals, others = grader.export("marks"), grader.totals(), other.give("Else").file()
    assert grader.post(f"/class/{grader.code}/erase").export("marks") == [before]

    assert "have been erased" in grader.press("main .danger").read(".notice")
    gone = {"real_name": "", "student_id": "", "explanation": ""}
    assert (grader.export("marks"), grader.totals()) == ([before | gone], totals)
    assert ("zebedee" in stored(db), "absent friend" in stored(db)) == (False, False)
    assert not grader.gradebook.has("#import")
    assert not grader.open(f"/class/{grader.code}/tickets").has("#explanations")
    assert "no explanation to mark" in grader.open(f"/class/{grader.code}/explanations").text
    assert "your mark is 4 of 5" in student.open("/lesson").text
    assert student.open("/lesson/questions").path == "/lesson"
    assert (other.file(), other.export("marks")[0]["real_name"]) == (others, "Someone Else")


def test_the_teacher_is_told_first_of_explanations_that_are_not_marked(grader):
    for name in ("Ana", "Bo", "Cy"):
        grader.student(name, name, right=2)
    assert not grader.open(f"/class/{grader.code}/erase").has(".unmarked")
    grader.post(f"/class/{grader.code}/explanations", seat=1, points=2)
    said = grader.open(f"/class/{grader.code}/erase").read(".unmarked")
    assert said.startswith("2 explanations are not marked")


@pytest.mark.slow
@pytest.mark.parametrize("how", ["erase", "delete"])
@pytest.mark.parametrize("size", [60, pytest.param(300, marks=pytest.mark.sweep)])
def test_no_trace_is_left_in_the_files_of_a_large_class(db, grader, teacher, data_dir, how, size):
    """Rows that grow and move between pages are what could leave copies behind."""

    def traces():
        return sum(file.read_bytes().lower().count(b"zebedee") for file in data_dir.iterdir())

    klass, rng = classes.by_code(db, grader.code), Random(0)
    other, seats = classes.by_code(db, teacher.code), []
    for browser in map(str, range(size)):
        seats.append(enrolment.take_seat(db, klass, browser, Details("Zebedee")))
        homework.hand_in(db, enrolment.take_seat(db, other, browser), ["1"] * 3, "a" * 100)
    for student in rng.sample(seats, len(seats)):
        players.set_details(db, student.id, Details("Zebedee " * rng.randint(1, 7), "Zebedee"))
        homework.hand_in(db, student, ["1"] * 3, "Zebedee " * rng.randint(1, 250))
    grader.give("Zebedee Jones\n" * 3 * size).give("Zebedee Smith\n" * 2 * size)
    assert traces() > 0
    grader.post(f"/class/{grader.code}/{how}", confirm="yes")
    assert traces() == 0


@pytest.mark.both_databases
def test_names_beside_strategies_and_in_a_program_s_lines_are_erased(db, grader, visitor):
    student = grader.student("Someone", "1", right=1)
    check = runs.save_verification(db, Origin(player_id=1), "coins", {"quotes": ["Zebedee's game"]})
    before = student.submit("/compare", strategies="Zebedee: SWW\nAbsent Friend: SS").json()
    alone = visitor.submit("/compare", strategies="Not In Class: S\nW").json()
    assert runs.load_verification(db, check)

    grader.post(f"/class/{grader.code}/erase", confirm="yes")
    assert "zebedee" not in stored(db)
    for line in before["strategies"]:
        line["name"] = line["letters"]
    assert (student.json(), visitor.json(), runs.load_verification(db, check)) == (
        before,
        alone,
        None,
    )


@pytest.mark.both_databases
def test_names_called_out_with_no_devices_are_erased_from_every_list(app, db):
    teacher = Teacher(app).create_class(pace="unplugged", steps=["strategy"])
    page = f"/class/{teacher.code}/strategies"
    for typed in ("Zebedee: S\nW", "Zebedee Jones: SW\nWW"):
        teacher.post(page, strategies=typed)
    teacher.open(teacher.open(teacher.link).page.select_one("[href$=erase]")["href"])
    teacher.press("main .danger")
    assert "zebedee" not in stored(db)
    assert teacher.open(page).read("textarea") == "SW WW"


@pytest.fixture
def erase_before(db, grader, monkeypatch):
    """Has the names erased when a request has read its class, and is about to store something."""

    def arrange(module, name):
        store = getattr(module, name)

        def overtaken(*arguments, **options):
            erasing.erase_names(db, classes.by_code(db, grader.code).id)
            return store(*arguments, **options)

        monkeypatch.setattr(module, name, overtaken)

    return arrange


@pytest.mark.both_databases
def test_a_join_that_an_erasure_overtakes_gets_a_seat_with_no_name(
    db, grader, visitor, erase_before
):
    erase_before(seats, "add_student")
    assert visitor.join(grader.code, name="Zebedee", student_id="zebedee").path == "/lesson"
    assert ("zebedee" in stored(db), grader.totals()["students"]) == (False, 1)


@pytest.mark.both_databases
def test_a_correction_that_an_erasure_overtakes_is_dropped(db, grader, visitor, erase_before):
    visitor.join(grader.code, name="Zeb", student_id="1")
    erase_before(players, "set_details")
    grader.post(f"/class/{grader.code}/student?seat=1", name="Zebedee", student_id="zebedee")
    assert (grader.status, grader.export("marks")[0]["real_name"]) == (200, "")
    assert "zebedee" not in stored(db)


def test_a_request_that_an_erasure_overtakes_is_refused(db, grader, erase_before):
    student = grader.student("Zeb", "1", right=1)
    erase_before(players, "request_correction")
    assert student.submit("/lesson/details", name="Zebedee").status == 409
    assert "zebedee" not in stored(db)


def test_a_match_that_an_erasure_overtakes_is_refused(db, grader, erase_before):
    grader.student("Zebedee", "1", right=1)
    grader.give("Zebedee Jones")
    erase_before(hand_ins, "identify")
    assert (grader.press(".offer").status, "zebedee" in stored(db)) == (409, False)


@pytest.mark.both_databases
def test_a_comparison_that_an_erasure_overtakes_is_refused(db, grader, visitor, erase_before):
    visitor.join(grader.code, name="Zeb", student_id="1")
    visitor.submit("/compare", strategies="Zebedee: S\nW")
    erase_before(runs, "save_comparison")
    assert "just been erased" in visitor.press("[action$=again] button").text
    assert (visitor.status, "zebedee" in stored(db)) == (409, False)


@pytest.mark.both_databases
def test_a_list_that_an_erasure_overtakes_is_refused_and_a_later_one_is_kept(db, grader):
    klass = classes.by_code(db, grader.code)
    grader.post(f"/class/{grader.code}/erase", confirm="yes")
    with pytest.raises(ErasedError):
        classes.replace_gradebook(db, klass, {"rows": "Zebedee"})
    assert "zebedee" not in stored(db)
    classes.replace_gradebook(db, classes.by_code(db, grader.code), {"rows": "Later"})
    assert classes.find_gradebook(db, klass.id) == {"rows": "Later"}


@pytest.mark.postgresql
def test_a_join_waits_for_an_erasure_that_has_not_yet_committed(db, grader, monkeypatch):
    klass = class_by_code(db, grader.code)
    waiting = text("SELECT 1 FROM pg_locks WHERE NOT granted")
    with ThreadPoolExecutor() as pool:
        joins = []

        def join_meanwhile(*_):
            joins.append(pool.submit(enrolment.take_seat, db, klass, "browser", Details("Zebedee")))
            wait_for(lambda: db.first(waiting) or joins[0].done())

        monkeypatch.setattr(erasing, "_erase_names_in_comparisons", join_meanwhile)
        erasing.erase_names(db, klass.id)
    assert (joins[0].result().seat, "zebedee" in stored(db)) == (1, False)
