import logging
import sqlite3
from contextlib import closing
from copy import copy
from datetime import timedelta
from threading import Event
from time import sleep, time

import psutil
import pytest
from sqlalchemy import select, update
from werkzeug import Response

from app.lms import calls, sending, tokens
from app.lms.sending import Sender
from app.store import outbox, platforms, tables
from tests.classroom.test_homework import hand_in
from tests.lms.people import BASE, Launcher, behind_a_proxy, custom
from tests.lms.stand_in import GRADES, INSTRUCTOR, StandIn, over_https
from tests.pasting import give_list
from tests.processes import wait_for

SCORES, EXPLAINED = "/lineitem/scores", custom(explanations="yes")


@pytest.fixture
def send(services, monkeypatch):
    """Moves the outbox's clock on by so many seconds, and sends what is due."""
    ahead = [timedelta()]
    monkeypatch.setattr(outbox, "now", lambda: tables.now() + ahead[0])

    def after(seconds=1, sender=services.sender):
        ahead[0] += timedelta(seconds=seconds)
        sender.send_due()

    return after


def standing(teacher):
    """How many are sent, waiting and refused, and why."""
    counts = [int(it.text) for it in teacher.open(teacher.link).page.select("#delivered strong")]
    return (*counts, *(it["data-cause"] for it in teacher.page.select("[data-cause]")))


def give_points(teacher, points, seat=1):
    teacher.post(f"{teacher.link}/explanations", seat=seat, points=points)


@pytest.mark.both_databases
def test_a_hand_in_waits_for_nobody_and_is_then_sent(person, lms, send):
    teacher, _idle = person().teach(), person().launch("cy")
    hand_in(person().launch("ana")), hand_in(person().launch("bo"), answer_1="1")
    assert (standing(teacher), lms.calls["/token"]) == ((0, 2, 0), 0)
    send()
    assert lms.marks() == {"ana": (3, 3), "bo": (2, 3)}
    assert {score["gradingProgress"] for _, score in lms.scores} == {"FullyGraded"}
    assert (standing(teacher), teacher.has("#send-again")) == ((2, 0, 0), False)
    send(3600)
    assert (lms.calls["/token"], lms.calls[SCORES]) == (1, 2)


def test_each_lesson_s_marks_go_to_its_own_column(person, lms, send):
    hand_in(person().launch("ana"))
    hand_in(
        person().launch("ana", link="check", custom=custom(steps="ticket", covers="doors luck"))
    )
    send()
    assert (lms.marks(), lms.marks("check")) == ({"ana": (3, 3)}, {"ana": (5, 5)})


@pytest.mark.both_databases
def test_what_is_sent_is_what_the_file_has_at_every_turn(person, lms, send):
    student, teacher = (
        hand_in(person().launch("ana", custom=EXPLAINED)),
        person().teach(custom=EXPLAINED),
    )
    give_list(teacher, "Ana\nBo")
    turns = [
        (lambda: None, None),
        (lambda: give_points(teacher, 2), 5),
        (lambda: give_points(teacher, 1), 4),
        (lambda: give_points(teacher, "none"), None),
        (lambda: (give_points(teacher, 0), teacher.act("#remove-1")), None),
        (lambda: teacher.act("#remove-1"), 3),
        (
            lambda: (
                teacher.post(f"{teacher.link}/attempt", seat=1) and hand_in(student, answer_1="1")
            ),
            None,
        ),
        (lambda: give_points(teacher, 2), 4),
    ]
    for change, mark in turns:
        change()
        before = len(lms.scores)
        send()
        sent = [(it["scoreGiven"], it["scoreMaximum"]) for _, it in lms.scores[before:]]
        rows = teacher.rows(f"{teacher.link}/gradebook?format=csv")
        assert (
            sent == [(int([*it.values()][-1]), 5) for it in rows] == ([(mark, 5)] if mark else [])
        )


def test_a_mark_that_waits_for_her_says_so_and_keeps_its_time_of_handing_in(person, lms, send):
    teacher = person().teach(custom=EXPLAINED)
    hand_in(person().launch("ana", custom=EXPLAINED))
    send()
    assert standing(teacher) == (0, 0, 0)
    assert "1 student has no mark until you mark" in teacher.read("#unmarked")
    give_points(teacher, 1)
    send(7 * 24 * 3600)
    ((_, score),) = lms.scores
    assert score["submission"]["submittedAt"][:10] < score["timestamp"][:10]


def test_a_second_attempt_replaces_the_first(person, lms, send):
    student, teacher = hand_in(person().launch("ana"), answer_1="1"), person().teach()
    send()
    teacher.post(f"{teacher.link}/attempt", seat=1)
    hand_in(student)
    send()
    assert [score["scoreGiven"] for _, score in lms.scores] == [2, 3]
    canvas = "https://canvas.instructure.com/lti/submission"
    assert [score[canvas]["new_submission"] for _, score in lms.scores] == [True, False]


def test_she_is_told_when_the_lms_keeps_a_mark_that_is_gone_here(person, send):
    teacher = person().teach(custom=EXPLAINED)
    for seat, user in enumerate(("ana", "bo", "cy", "di"), start=1):
        hand_in(person().launch(user, custom=EXPLAINED))
        if user != "di":
            give_points(teacher, 2, seat)
    send()
    assert not teacher.open(teacher.link).has("#outdated")
    give_points(teacher.act("#remove-1"), "none", seat=2)
    send()
    assert teacher.open(teacher.link).read("#outdated").endswith("earlier mark for: Ana · Bo")


@pytest.mark.both_databases
def test_a_change_during_a_send_follows_it_a_second_later_whoever_sends(
    person, lms, send, services
):
    hand_in(person().launch("ana", custom=EXPLAINED))
    teacher, other = person().teach(custom=EXPLAINED), Sender(services.db, services.own_key)
    give_points(teacher, 0)

    def meanwhile(_request):
        del lms.faults[SCORES]
        give_points(teacher, 2)
        other.send_due()

    lms.faults[SCORES] = meanwhile
    send()
    assert standing(teacher) == (0, 1, 0)
    send(1, other)
    assert [score["scoreGiven"] for _, score in lms.scores] == [3, 5]
    assert (standing(teacher), lms.calls[SCORES]) == ((1, 0, 0), 2)


def test_a_sender_that_stalls_past_its_claim_overwrites_nothing(person, lms, send, services):
    hand_in(person().launch("ana", custom=EXPLAINED))
    teacher, other = person().teach(custom=EXPLAINED), Sender(services.db, services.own_key)
    give_points(teacher, 0)

    def stall(_request):
        del lms.faults[SCORES]
        give_points(teacher, 2)
        send(61, other)

    lms.faults[SCORES] = stall
    send()
    assert (lms.marks(), standing(teacher)) == ({"ana": (5, 5)}, (1, 0, 0))


@pytest.mark.parametrize(
    ("path", "fault", "cause"),
    [
        (SCORES, Response(status=503), "STATUS"),
        (SCORES, Response(status=429), "STATUS"),
        (SCORES, Response(status=302, headers={"Location": "/keys"}), "REDIRECT"),
        ("/token", Response("<p>Back soon"), "UNREADABLE"),
        ("/token", Response("{}"), "UNREADABLE"),
        ("/token", Response(status=400), "NO_ACCESS"),
    ],
)
def test_a_passing_fault_is_retried_less_and_less_often(person, lms, send, path, fault, cause):
    teacher = hand_in(person().launch("ana")).teach()
    lms.faults[path], tries = fault, []
    for _ in range(7):
        send(11)
        tries.append(lms.calls[path])
    assert tries == [1, 2, 2, 3, 3, 3, 3]
    assert standing(teacher) == (0, 1, 0, cause)
    lms.faults.clear()
    send(11)
    assert standing(teacher) == (1, 0, 0)


@pytest.mark.both_databases
def test_a_slow_lms_is_tried_once_for_all_of_its_marks(person, lms, send, monkeypatch):
    teacher, given_up = person().teach(), Event()
    for user in ("ana", "bo", "cy"):
        hand_in(person().launch(user))
    lms.faults["/token"] = lambda _request: given_up.wait(5) and Response(status=504)
    with monkeypatch.context() as impatient:
        impatient.setattr(calls, "SECONDS", 0.3)
        send()
    given_up.set()
    assert standing(teacher) == (0, 3, 0, "UNREACHABLE")
    assert "will try again" in teacher.read("#delivery")
    lms.faults.clear()
    send(11)
    assert (len(lms.marks()), lms.calls["/token"] <= 2) == (3, True)


@pytest.mark.both_databases
def test_a_refusal_names_its_cause_and_waits_for_send_again(person, lms, send):
    teacher = hand_in(person().launch("ana", {"name": "<Ana>"})).teach()
    lms.faults[SCORES] = Response("access-token-1", status=401)
    send(), send(3600)
    assert (standing(teacher), lms.calls[SCORES]) == ((0, 0, 1, "MARK_REFUSED"), 1)
    assert "error 401" in teacher.read("#delivery")
    assert "Not sent: <Ana>" in teacher.read("#delivery")
    lms.faults.clear()
    teacher.press("#send-again")
    send()
    assert standing(teacher) == (1, 0, 0)


def test_a_clock_that_is_a_little_ahead_of_the_lms_s_stops_no_mark(person, lms, send, monkeypatch):
    monkeypatch.setattr(tokens, "time", lambda: time() + 30)
    hand_in(person().launch("ana"))
    send()
    assert lms.marks() == {"ana": (3, 3)}


def test_a_mark_waits_longer_for_its_answer_than_a_launch_would(person, lms, send, monkeypatch):
    teacher = hand_in(person().launch("ana")).teach()
    lms.faults["/token"] = lambda _request: monkeypatch.setattr(calls, "SECONDS", 0.2)
    lms.faults[SCORES] = lambda _request: sleep(0.4)
    send()
    assert standing(teacher) == (1, 0, 0)


def test_an_access_token_that_has_run_out_is_replaced(person, lms, send):
    for user in ("ana", "bo"):
        lms.access_token = f"for-{user}"
        hand_in(person().launch(user))
        send()
    assert len(lms.marks()) == 2


def test_marks_go_to_no_host_but_the_lms_s_own(person, lms, send, db):
    with over_https(elsewhere := StandIn()) as port:
        moved = {
            GRADES: lms.claims("ana")[GRADES]
            | {"lineitem": f"https://127.0.0.1:{port}/lineitem?column=quiz"}
        }
        teacher = person().teach()
        hand_in(person().launch("ana", moved))
        send()
        assert (standing(teacher), elsewhere.calls) == ((0, 0, 1, "FOREIGN_HOST"), {})
        assert f"{BASE}/lti" in teacher.read("#delivery")
        platforms.change(db, lms.platform, other_origins=[f"https://127.0.0.1:{port}"])
        teacher.press("#send-again")
        send()
        assert elsewhere.marks() == {"ana": (3, 3)}


def test_an_activity_that_is_given_a_column_later_gets_its_marks(person, lms, send):
    teacher = person().launch("teacher", {GRADES: None}, role=INSTRUCTOR).note_class()
    hand_in(person().launch("ana", {GRADES: None}))
    send()
    assert standing(teacher) == (0, 0, 1, "NO_COLUMN")
    teacher.teach()
    send()
    assert lms.marks() == {"ana": (3, 3)}


def test_sent_marks_follow_to_a_new_column_but_not_to_another_name_for_the_same_one(
    person, lms, send
):
    teacher, grades = hand_in(person().launch("ana")).teach(), lms.claims("bo")[GRADES]
    send()
    for old, new, counts in (("127.0.0.1", "localhost", (1, 0, 0)), ("quiz", "other", (0, 1, 0))):
        person().launch("bo", {GRADES: grades | {"lineitem": grades["lineitem"].replace(old, new)}})
        assert standing(teacher) == counts
    send()
    assert lms.marks("other") == {"ana": (3, 3)}


def test_a_removed_lms_is_sent_nothing(person, lms, send, db):
    teacher = hand_in(person().launch("ana")).teach()
    platforms.remove(db, lms.platform)
    send()
    assert (standing(teacher), lms.scores) == ((0, 0, 1, "REMOVED"), [])


@pytest.mark.both_databases
def test_erasing_says_first_if_any_lesson_has_marks_unsent(person, lms, send, db):
    hand_in(person().launch("ana"))
    send()
    teacher = person().teach()
    assert not teacher.open(f"{teacher.link}/erase").has("#unsent")
    hand_in(person().launch("bo", link="second"))
    assert teacher.press("main .danger").read("#unsent").startswith("1 mark has not reached")
    assert copy(teacher).open(f"{teacher.link}/delete").has("#unsent")
    assert "no more marks are sent" in teacher.press("main .danger").read("#delivery")
    send()
    assert (len(lms.scores), db.all(select(tables.outbox))) == (1, [])


def test_erasing_leaves_no_id_and_nothing_to_find_a_seat_by(person, send, db):
    teacher = hand_in(person().launch("id-of-zebedee")).teach()
    send()
    (secret,) = db.first(select(tables.lms_links.c.seat_secret))

    def kept():
        with closing(sqlite3.connect(db.file)) as connection:
            connection.execute("PRAGMA wal_checkpoint")
        stored = b"".join(it.read_bytes() for it in db.file.parent.iterdir()).lower()
        return [it for it in (b"zebedee", secret.encode()) if it in stored]

    assert len(kept()) == 2
    teacher.open(f"{teacher.link}/erase").press("main .danger")
    assert not kept()


def test_no_token_is_logged_or_stored_when_sending_fails(person, lms, send, db, caplog):
    caplog.set_level(logging.DEBUG)
    teacher, lms.access_token = hand_in(person().launch("ana")).teach(), "secret\nline"
    send()
    assert standing(teacher)[:3] == (0, 1, 0)
    assert "secret" not in caplog.text + str(db.all(select(tables.outbox)))


def test_a_sender_goes_on_after_an_error_of_its_own(person, lms, services, monkeypatch, caplog):
    hand_in(person().launch("ana"))
    claims = iter([lambda _db: 1 / 0])
    monkeypatch.setattr(outbox, "claim", lambda db, real=outbox.claim: next(claims, real)(db))
    monkeypatch.setattr(sending, "LOOK_SECONDS", 0.01)
    Sender.start(services.sender)
    wait_for(lms.marks, seconds=20)
    assert "ZeroDivisionError" in caplog.text


def test_another_wsgi_server_sends_what_is_owed_from_its_first_request(person, lms, make_app, db):
    hand_in(person().launch("ana"))
    Launcher(make_app(), lms).open("/healthz")
    wait_for(lms.marks, seconds=20)


def test_a_mark_outlives_a_server_that_is_killed_while_sending_it(person, lms, servers, db):
    is_sending, is_killed = Event(), Event()
    lms.faults[SCORES] = lambda _: is_sending.set() or (is_killed.wait(30) and Response(status=504))
    server = servers.start(SWITCH_OR_STAY_PROXIES="1")
    hand_in(Launcher(behind_a_proxy(server.app), lms).launch("ana"))
    assert is_sending.wait(30)
    for process in (*psutil.Process(server.process.pid).children(recursive=True), server.process):
        process.kill()
    is_killed.set()
    lms.faults.clear()
    (until,) = db.first(select(tables.outbox.c.busy_until))
    db.change(update(tables.outbox).values(busy_until=until - outbox.CLAIMED_FOR))  # Time passes.
    servers.launch()  # Nobody sends it a request.
    wait_for(lambda: lms.marks() == {"ana": (3, 3)}, seconds=60)
