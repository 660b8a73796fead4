from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

from app.classroom.people import enrolment
from tests.classroom.test_homework import hand_in
from tests.lms.people import PASSWORD, Launcher, behind_a_proxy, custom
from tests.lms.stand_in import INSTRUCTOR, ROLE
from tests.pasting import give_list
from tests.people import Teacher


def names(teacher):
    return [row["real_name"] for row in teacher.export("students")]


@pytest.mark.both_databases
def test_a_student_is_themselves_on_any_device_with_nothing_to_type(person):
    laptop = person().launch("ana")
    assert laptop.read("#filed-under") == "Your teacher knows you as Ana."
    phone = person().launch("ana", {"name": "Ana Ruiz"})
    laptop.play("stay")
    assert phone.play("stay").score["stay"][0] == 2
    assert names(person().teach()) == ["Ana Ruiz"]


def test_practice_asks_the_same_question_on_each_device(person):
    hand_in(person().launch("ana"))
    asked = {person().launch("ana").open("/practice").read("form.card") for _ in range(5)}
    assert len(asked) == 1


def test_the_lms_s_id_owns_the_seat_and_a_name_is_optional(person):
    for user, name in (("1", "Sam"), ("2", "Sam"), ("3", None)):
        assert person().launch(user, {"name": name}).path == "/lesson"
    assert names(person().teach()) == ["Sam", "Sam", ""]


def test_progress_follows_ids_and_not_names(person):
    hand_in(person().launch("1", {"name": "Sam"}))
    hand_in(person().launch("2", {"name": "Sam"}, link="second"))
    hand_in(person().launch("3", {"name": "Ana Ruiz"}))
    hand_in(person().launch("3", {"name": "Noa Webb"}, link="second"))
    rows = [
        (it["real_name"], it["score_1"], it["score_2"])
        for it in person().teach().export("progress")
    ]
    assert rows == [("Noa Webb", "3", "3"), ("Sam", "3", ""), ("Sam", "", "3")]


def test_a_code_joins_nobody_and_the_projector_says_what_does(person):
    teacher, stranger = person().teach(custom=custom(pace="guided", steps="play ticket")), person()
    assert not stranger.open(f"/join/{teacher.code}").has("#join")
    for reply in (stranger.post(""), person().submit("/join", code=teacher.code)):
        assert (reply.status, "Open the activity from your course" in reply.text) == (403, True)
    assert not names(teacher)
    for slide, place in ((None, "aside"), ("ticket", "header")):
        assert "Open this activity from your course." in teacher.projector(slide).read(place)
        assert not teacher.has(".qr, .class-code")


def test_no_seat_code_or_form_hands_a_seat_or_a_name_to_anyone_else(person, db):
    student, teacher = person().launch("ana"), person().teach()
    assert "open this activity from your course" in student.press("#change-device").text
    assert not student.post("/lesson/seat-code").has(".class-code")
    assert teacher.post(f"{teacher.link}/seat-code", seat=1).status == 404
    teacher.post(f"{teacher.link}/settings", ask_names="yes")
    student.post("/lesson/details", name="Someone Else")
    assert names(teacher) == ["Ana"]


def test_the_next_person_in_a_browser_gets_their_own_seat(person):
    shared = person().launch("ana").play("stay")
    first, old_page = shared.nickname, shared.page.body["data-as"]
    assert shared.launch("bo").nickname != first
    assert not shared.open("/play").score
    assert shared.post("/play/pick", door=1, **{"as": old_page}).status == 409
    assert shared.launch("ana").open("/play").score["stay"][0] == 1


@pytest.mark.parametrize(
    "second",
    [
        {"link": "not chosen", "custom": {}},
        {"role": ROLE + "membership#Mentor"},
        {"role": INSTRUCTOR},
    ],
    ids=["too early", "refused", "instructor"],
)
def test_the_next_person_does_not_keep_the_last_one_s_seat_though_they_get_none(person, second):
    assert person().launch("ana").launch("bo", **second).open("/lesson").path == "/join"


def test_the_next_person_does_not_teach_or_choose_as_the_last_one_did(person):
    shared = person().teach(course="history")
    form = shared.teach(custom={}).url
    assert shared.launch("ana", link="second").open(shared.link).status == 403
    assert shared.post(form, topic="luck").cause == "OVER"


def test_a_student_does_not_inherit_the_teacher_password(person):
    assert person().submit("/lti", password=PASSWORD).launch("ana").open("/lti").status == 403


def test_leaving_keeps_the_seat_for_its_student_s_other_devices(person):
    library, phone = person().launch("ana"), person().launch("ana")
    name, page = library.nickname, library.page.body["data-as"]
    assert "from your course" in library.open("/lesson/leave").text
    assert "from your course" in library.press("main .primary").open(f"/lesson?as={page}").text
    assert phone.nickname == library.launch("ana").nickname == name


def test_a_class_that_is_joined_by_code_is_kept_beside_it(hosted, person):
    other = Teacher(hosted, person().base).create_class(password="open sesame")
    student = person().join(other.code)
    name = student.nickname
    assert student.launch("ana").nickname != name
    assert student.submit("/join", code=other.code).press("#same").nickname == name


def test_locking_closing_and_the_limit_stop_only_newcomers(person, monkeypatch):
    teacher = person().launch("ana").teach()
    teacher.act("#lock")
    assert "Joining is locked" in person().launch("bo").read("#refusal")
    assert person().launch("ana").has("#steps")
    teacher.act("#lock").act("#close")
    assert "closed" in person().launch("bo").read("#refusal")
    assert "Your work in Maths is kept" in person().launch("ana").text
    teacher.act("#close").act("#remove-1")
    assert "has removed you" in person().launch("ana").text
    monkeypatch.setattr(enrolment, "MAX_STUDENTS", 1)
    assert "is full" in person().launch("bo").read("#refusal")


@pytest.mark.both_databases
def test_an_erased_class_takes_no_seats_and_a_new_link_starts_another(person):
    seated, teacher = person().launch("ana"), person().teach()
    name, other = seated.nickname, person().teach(link="second")
    teacher.post(f"{teacher.link}/erase", confirm="yes")
    assert (seated.launch("ana").nickname, seated.has("#not-sent")) == (name, True)
    for refused in (
        person().launch("ana"),
        person().launch("bo"),
        seated.launch("ana", link="second"),
    ):
        assert "erased the names" in refused.read("#refusal")
    assert "nobody can join" in teacher.teach().read("#joining")
    assert (names(teacher), names(other)) == ([""], [])
    assert person().launch("ana", link="third").path == "/lesson"
    assert len(teacher.teach(link="third").page.select(".lesson-list li")) == 1


@pytest.mark.sweep
@pytest.mark.both_databases
def test_a_hall_at_one_address_all_get_seats_from_two_workers(lms, servers):
    settings = {"PROXIES": "1", "WORKERS": "2", "TEACHER_PASSWORD": PASSWORD}
    server = servers.start(**{f"SWITCH_OR_STAY_{name}": it for name, it in settings.items()})
    person = partial(Launcher, behind_a_proxy(server.app), lms)
    person().register()
    everyone = [f"Student {number}" for number in range(300)]
    with ThreadPoolExecutor(100) as hall:
        assert set(hall.map(lambda it: person().launch(it).path, everyone)) == {"/lesson"}
    assert sorted(names(person().teach())) == sorted(everyone)


def test_a_list_does_not_make_two_students_of_one_name_into_one(person):
    for user in "12":
        hand_in(person().launch(user, {"name": "Ana Li"}))
    teacher = give_list(person().teach(), "Ana Li\nBo Ng")
    assert (teacher.has("#contested"), teacher.read("#undecided")[:10]) == (False, "2 hand-ins")
    assert [row["score_1"] for row in teacher.export("progress")] == ["3", "3"]


def test_progress_goes_by_when_lessons_were_sat_and_not_by_when_they_were_first_opened(person):
    check = {"link": "check", "custom": custom(steps="ticket", covers="doors")}
    teacher = person().teach(**check)
    hand_in(person().launch("ana", {"name": None}))
    hand_in(person().launch("ana", {"name": None}, **check), answer_1="1")
    assert "no exit ticket to compare" not in teacher.open(f"{teacher.link}/progress").text
    assert "This counts only the 1 student who sat both" in teacher.text
