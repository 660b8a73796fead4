from concurrent.futures import ThreadPoolExecutor
from copy import copy
from datetime import timedelta

import pytest
from sqlalchemy import insert, update

from app.classroom.people import enrolment
from app.lessons import class_by_code
from app.store.tables import now, players
from tests.people import Teacher, Visitor, totals_seen_by

REAL_NAMES = "#roster th a"


def name_of(student):
    return student.open("/lesson").read(".class-bar strong")


def seat_code(teacher, seat=1):
    return teacher.act(f"#seat-{seat}").read(".class-code")


def test_opening_the_link_joins_nobody_until_it_is_confirmed(teacher, visitor):
    assert visitor.open(f"/join/{teacher.code}").read("h1") == "Join Year 9?"
    assert teacher.totals()["students"] == 0
    visitor.press("form.card button")
    assert name_of(visitor) in teacher.open(teacher.link).read("#roster")


def test_joining_again_by_any_way_keeps_the_one_seat(teacher, visitor):
    name = name_of(visitor.submit("/join", code=f"{teacher.code[:3]}-{teacher.code[3:]}".lower()))
    visitor.post(f"/join/{teacher.code}").open(f"/join/{teacher.code}")
    assert (name_of(visitor), teacher.totals()["students"]) == (name, 1)


@pytest.mark.both_databases
def test_simultaneous_joins_get_a_seat_each(db, teacher):
    klass = class_by_code(db, teacher.code)
    with ThreadPoolExecutor(12) as threads:
        joined = threads.map(
            lambda at: enrolment.take_seat(db, klass, f"{at % 12}").seat, range(24)
        )
        assert sorted(joined) == sorted([*range(1, 13)] * 2)


def test_a_wrong_code_comes_back_as_typed(visitor):
    visitor.submit("/join", code="k7m 2xp")
    assert (visitor.status, visitor.page.find(id="code")["value"]) == (400, "k7m 2xp")
    assert "No class has that code" in visitor.read("#code-error")


def test_real_names_stay_text_and_only_the_teacher_sees_them(app):
    names = ["Zoë", "李明", "O'Brien", "<b>x</b>", "=1+1", "Sam", "Sam"]
    teacher = Teacher(app).create_class(ask_names="y")
    students = [Visitor(app).join(teacher.code, name=name).play("stay") for name in names]

    shown = [name.text for name in teacher.open(teacher.link).page.select(REAL_NAMES)]
    assert sorted(shown) == sorted(names)
    for export in ("students", "games"):
        exported = [row["real_name"] for row in teacher.export(export)]
        assert exported == ["'=1+1" if name == "=1+1" else name for name in names]
    assert teacher.download(f"/class/{teacher.code}/students.csv").data.startswith(b"\xef\xbb\xbf")
    assert "Sam" not in teacher.projector("dots").text + students[0].open("/lesson").text


@pytest.mark.both_databases
def test_a_name_is_found_however_it_is_typed(app):
    teacher = Teacher(app).create_class(ask_names="y")
    names = {"zoe": "Zoë", "ipek": "İpek", "O'Test": "O’Test", "lukasz": "Łukasz", "明": "李明"}
    names |= {"Voss, Ty": "Ty Voss", "Ana Peña": "Ana Lucía Peña Ruiz", "🙂": "🙂"}
    names |= {"علی کریمی": "علي كريمي", "يحيى": "یحیی"}
    for name in names.values():
        Visitor(app).join(teacher.code, name=name)
    teacher.open(teacher.link)
    for typed, name in names.items():
        found = teacher.press(".search button", find=typed)
        assert [each.text for each in found.page.select(REAL_NAMES)] == [name]


@pytest.mark.both_databases
def test_an_id_is_kept_plain(app):
    teacher = Teacher(app).create_class(ask_ids="y")
    email = "a" * 48 + "@school.test"
    kept = {"٠٠٧": "007", "\u202a۰۰۸\u202c": "008", "Ｂ１": "B1", email: email}
    for seat, typed in enumerate(kept, start=1):
        Visitor(app).join(teacher.code, student_id=typed)
        assert teacher.open(f"{teacher.link}?find={typed}").has(f"#student-{seat}")
    assert [row["student_id"] for row in teacher.export("students")] == list(kept.values())


def test_a_missing_real_name_is_asked_for(app, visitor):
    teacher = Teacher(app).create_class(ask_names="y")
    for name in (" ", "\u200b\u2060", "\u3164 \ufe0f"):
        assert "asked for your name" in visitor.join(teacher.code, name=name).read("#name-error")
        assert (visitor.status, teacher.totals()["students"]) == (400, 0)


def test_locking_keeps_out_newcomers_only(teacher, visitor):
    (early,) = teacher.students(1)
    teacher.act("#lock")
    assert "Joining is locked" in visitor.join(teacher.code).text
    assert early.open(f"/join/{teacher.code}").press("#same").path == "/lesson"
    teacher.act("#lock")
    assert visitor.join(teacher.code).path == "/lesson"


def test_leaving_passes_the_computer_to_the_next_student(teacher, visitor):
    first = name_of(visitor.join(teacher.code).play("stay"))
    visitor.open("/lesson/leave").press("main button").join(teacher.code)
    assert name_of(visitor) != first
    assert visitor.open("/play").score == {}
    assert (teacher.totals()["students"], teacher.totals()["stay"]["games"]) == (2, 1)


@pytest.mark.both_databases
def test_a_seat_code_gives_a_seat_back_once(app, teacher):
    (lost,) = teacher.students(1)
    name, score = name_of(lost), lost.play("switch").score
    code = seat_code(teacher.act("#lock"))

    found = Visitor(app).submit("/join", code=code)
    assert (name_of(found), found.open("/play").score) == (name, score)
    assert "wrong, used or too old" in Visitor(app).submit("/join", code=code).text
    assert "Your seat has moved" in lost.open("/lesson").text
    assert teacher.totals().items() >= totals_seen_by(lost).items()


def test_a_seat_code_asks_before_it_unseats_another_student(teacher):
    lost, lender = teacher.students(2)
    names = name_of(lost), name_of(lender)
    assert lender.submit("/join", code=seat_code(teacher)).status == 409
    assert name_of(copy(lender).open("/lesson")) == names[1]
    assert name_of(lender.press("#become")) == names[0]


@pytest.mark.parametrize(
    ("way", "own_choice"),
    [
        ("same class", ""),
        ("another class", ""),
        ("seat code", ""),
        ("same class", "fr"),
        ("seat code", "fr"),
    ],
)
def test_the_next_student_on_a_device_does_not_inherit_a_language(app, teacher, way, own_choice):
    _, device = teacher.students(2)
    code = Teacher(app).create_class().code if way == "another class" else teacher.code
    device.speak("ar").open("/join" if way == "seat code" else f"/join/{code}")
    if own_choice:
        device.speak(own_choice)
    if way == "seat code":
        device.press("form.card .primary", code=seat_code(teacher))
    assert device.press("#join, #become").language == (own_choice or "en")


def test_a_seat_code_stays_the_same_until_it_is_used(teacher, visitor):
    teacher.students(1)
    code, page = seat_code(teacher), teacher.url
    assert (teacher.open(page).read(".class-code"), seat_code(teacher)) == (code, code)
    visitor.submit("/join", code=code)
    assert "has been used" in teacher.open(page).text
    assert teacher.press("main form button").read(".class-code") != code


def test_a_mistyped_name_or_id_is_corrected_by_the_student_or_the_teacher(app):
    teacher = Teacher(app).create_class(ask_names="y", ask_ids="y")
    student = Visitor(app).join(teacher.code, name="Zeo", student_id="007")
    student.open(student.page.select_one("#filed-under a")["href"])
    assert student.press("form.card button", name=" ").status == 400
    assert "Zoe · 007" in student.press("form.card button", name="Zoe").read("#filed-under")
    teacher.open(teacher.link).open(teacher.page.select_one("#roster a")["href"])
    teacher.press("form.card button", name="Zoë")
    assert "Zoë · 007" in student.open("/lesson").read("#filed-under")


@pytest.mark.both_databases
def test_a_seat_code_expires(db, teacher, visitor):
    teacher.students(1)
    code = seat_code(teacher)
    db.change(update(players).values(seat_code_expires=now() - timedelta(seconds=1)))
    assert visitor.submit("/join", code=code).status == 400


@pytest.mark.both_databases
def test_a_class_holds_two_thousand(app, db, teacher):
    klass = class_by_code(db, teacher.code)
    seated = [{"key": str(seat), "class_id": klass.id, "seat": seat} for seat in range(1, 2000)]
    with db.write() as connection:
        connection.execute(insert(players), seated)
    assert Visitor(app).join(teacher.code).status == 200
    refused = Visitor(app).join(teacher.code)
    assert (refused.status, teacher.totals()["students"]) == (403, 2000)
    assert "it holds 2,000 students" in refused.text


def test_a_student_carries_their_own_seat_to_another_device_and_back(app, teacher):
    (phone,) = teacher.students(1)
    laptop, name = Visitor(app), phone.play("stay").read(".class-bar strong")
    teacher.act("#lock")
    for old, new in ((phone, laptop), (laptop, phone)):
        code = old.submit("/lesson/seat-code").read(".class-code")
        assert old.post("/lesson/seat-code").read(".class-code") == code
        assert new.submit("/join", code=code).read(".class-bar strong") == name
        assert "Your seat has moved" in old.open("/lesson/seat-code").text
        assert Visitor(app).submit("/join", code=code).status == 400
    assert (teacher.totals()["students"], teacher.totals()["stay"]["games"]) == (1, 1)


def test_typing_someone_s_id_neither_opens_their_work_nor_locks_them_out(app):
    teacher = Teacher(app).create_class(ask_ids="y")
    first, second = (Visitor(app).join(teacher.code, student_id="7") for _ in range(2))
    first.play("stay")
    assert not second.open("/play").score
    second.play("switch")
    assert [row["stay_games"] for row in teacher.export("students")] == ["1", "0"]
