import pytest
from sqlalchemy import func, select

from app.classroom.people import enrolment
from app.store import classes, tables
from app.store.players import Details
from tests.chance import assert_near
from tests.people import Teacher, Visitor, totals_seen_by


def test_the_teacher_link_is_stored_hashed_and_works_on_another_device(app, db, teacher):
    assert teacher.link.split("/")[-1] not in str(db.all(select(tables.classes)))
    other = Visitor(app)
    assert other.open(teacher.link).read("h1") == "Year 9"
    assert other.open("/teach").read(".class-list a") == "Year 9"


def test_forgetting_a_class_shuts_this_browser_out(teacher):
    teacher.act("[formaction$=forget]")
    assert not teacher.has(".class-list")
    assert teacher.open(teacher.link).path == "/teach/reopen"  # As Back would.
    assert teacher.link.split("/")[-1] not in teacher.response.text
    assert teacher.projector().status == 403

    assert teacher.submit("/teach/reopen", link="/teach/" + "0" * 32).status == 400
    assert (
        teacher.submit("/teach/reopen", link=f" http://lan.test{teacher.link}").path == teacher.link
    )
    assert teacher.open(teacher.link).read("h1") == "Year 9"


@pytest.mark.slow
@pytest.mark.both_databases
@pytest.mark.parametrize(("path", "students"), [("/teach", 0), ("/teach/rehearse", 30)])
def test_a_form_sent_twice_makes_one_class(app, db, path, students):
    def send(teacher, once):
        return teacher.post(path, title="Year 9", steps="why", once=once).path

    teacher = Teacher(app)
    links = [send(teacher, once) for once in "aab"]
    assert links[0] == links[1] != links[2] != send(Teacher(app), "b")
    assert len(db.all(select(tables.classes).filter_by(number=1))) == 3
    assert teacher.open(links[0]).note_class().totals()["students"] == students


def test_a_removed_student_leaves_the_pool_until_restored(teacher):
    rude, other = (student.play("stay", "switch") for student in teacher.students(2))
    everyone = totals_seen_by(rude, other)
    teacher.act("#remove-1")
    assert "removed you" in rude.open("/play").play("stay").open("/lesson").text
    assert teacher.totals().items() >= ({"students": 1} | totals_seen_by(other)).items()
    assert {row["seat"] for row in teacher.export("games") + teacher.export("students")} == {"2"}
    teacher.act("#remove-1")
    assert teacher.totals().items() >= ({"students": 2} | everyone).items()


def test_a_closed_class_is_frozen_until_reopened(teacher, visitor):
    (student,) = teacher.students(1)
    before = teacher.act("#close").totals()
    student.play("stay").post("/lesson/answer", guess="stay")
    assert "closed" in visitor.join(teacher.code).text
    assert teacher.totals() == before
    teacher.act("#close")
    student.open("/play").play("stay")
    assert teacher.totals()["stay"]["games"] == 1


@pytest.mark.both_databases
def test_deleting_asks_first_and_then_leaves_nothing(app, db, data_dir):
    teacher = Teacher(app).create_class(ask_names="y")
    student = Visitor(app).join(teacher.code, name="Zebedee").play("stay")
    link = student.submit("/coins", games="1", tosses="1").path
    teacher.post(f"/class/{teacher.code}/delete")
    assert teacher.totals()["students"] == 1

    assert "“Year 9” has been deleted." in teacher.press("main button").text
    assert (teacher.open(teacher.link).status, student.open(link).status) == (404, 404)
    for table in set(tables.metadata.sorted_tables) - {tables.secrets}:
        assert db.first(select(func.count()).select_from(table))[0] == 0
    assert not any(b"Zebedee" in file.read_bytes() for file in data_dir.glob("*"))
    assert student.play("stay").status == 200


def test_the_roster_is_in_order_of_name_whatever_its_case_and_accents(app):
    teacher = Teacher(app).create_class(ask_names="y")
    for name in ("Zoë", "ana Ruiz", "Émile", "Anabel", "Eva", "Ana Peña"):
        Visitor(app).join(teacher.code, name=name)
    names = [name.text for name in teacher.open(teacher.link).page.select("#roster th a")]
    assert names == ["Ana Peña", "ana Ruiz", "Anabel", "Émile", "Eva", "Zoë"]


@pytest.mark.both_databases
def test_a_long_roster_is_paged_and_can_be_searched(app, db):
    teacher = Teacher(app).create_class(ask_names="y")
    klass = classes.by_code(db, teacher.code)
    for browser in range(51):
        enrolment.take_seat(db, klass, str(browser), Details(f"Ana {browser}"))
    Visitor(app).join(teacher.code, name="Zoë").play("switch")
    assert len(teacher.open(teacher.link).page.select("#roster tbody tr")) == 50
    row = teacher.open(f"{teacher.link}?page=2").read("#roster tbody tr:last-child")
    assert row.startswith("Zoë")
    assert " of 1" in row
    assert teacher.open(f"{teacher.link}?find=zoë").read("#roster tbody") == row
    assert [it["real_name"] for it in teacher.export("students") if it["switch_games"] == "1"] == [
        "Zoë"
    ]


@pytest.mark.slow
@pytest.mark.both_databases
def test_a_rehearsal_really_plays_and_is_labelled_everywhere(app, teacher, visitor):
    rehearsal = Teacher(app).rehearse()
    totals = rehearsal.totals()
    assert (totals["students"], totals["simulated"]) == (30, True)
    assert_near(totals["switch"]["wins"], totals["switch"]["games"], 2 / 3)
    assert "Simulated students" in rehearsal.text
    for page in ("summary", "tickets", "student?seat=1"):
        assert "Simulated students" in rehearsal.open(f"/class/{rehearsal.code}/{page}").read("h1")
    for export in ("students", "games"):
        assert {row["simulated"] for row in rehearsal.export(export)} == {"yes"}
    assert visitor.join(rehearsal.code).status == 403
    assert teacher.totals()["students"] == 0


def test_a_class_s_title_stays_text_in_every_tab_s_title(app):
    title = "</title><b>x</b> &amp; y"
    teacher = Teacher(app).create_class(title=title, pace="free")
    pages = ("projector", "summary", "plan", "delete", "student?seat=1")
    student = Visitor(app)
    assert title in student.open(f"/join/{teacher.code}").page.title.text
    assert title in student.join(teacher.code).open("/lesson").page.title.text
    for path in (teacher.link, *(f"/class/{teacher.code}/{page}" for page in pages)):
        assert title in teacher.open(path).page.title.text


def test_its_preview_counts_who_has_finished_the_step_and_only_it_can_be_framed(teacher):
    teacher.students(3)[0].vote("guess", "stay")
    teacher.open(teacher.open(teacher.link).page.select_one("iframe")["src"])
    assert teacher.read("#finished-step") == "Finished this step 1 of 3"
    assert "frame-ancestors 'self'" in teacher.response.headers["Content-Security-Policy"]
    assert (
        "frame-ancestors 'none'" in teacher.projector().response.headers["Content-Security-Policy"]
    )
