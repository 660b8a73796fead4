"""Builds a sample of today's stored format: `python -m tests.store.build_sample`.

Run it once for each new migration. It never replaces a sample, because every release must
open the older ones. The data is made up, and is entered through the app's own pages.
"""

import json
import os
import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import NamedTemporaryFile, TemporaryDirectory

from app.factory import create_app
from app.lms.sending import Sender
from app.settings import Settings
from app.store import platforms
from benchmarks.faulty_programs import COIN_FAULTS, Coins
from tests.checker.test_coins import printed
from tests.classroom.test_homework import hand_in
from tests.classroom.test_practice import answer
from tests.gradebook.test_gradebook import Grader
from tests.gradebook.test_lists import CANVAS
from tests.lms.people import Launcher, custom
from tests.lms.stand_in import StandIn, authority, over_https
from tests.people import HOMEWORK, Teacher, Visitor

SAMPLES = Path(__file__).parent / "samples"


def observe(
    app,
    cookies,
    teacher_link,
    result_links,
    other_classes=(),
    verifications=(),
    graded=(),
    topics=(),
    unit=None,
):
    """Everything that its users could see of the stored data."""
    teacher = Teacher(app).open(teacher_link).note_class()
    browsers = [Visitor(app) for _ in cookies]
    for browser, cookie in zip(browsers, cookies, strict=True):
        browser.client.set_cookie("session", cookie, domain="lan.test")
    return {
        "class": teacher.totals(),
        "students": teacher.export("students"),
        "games": teacher.export("games"),
        "other_classes": [
            [other.totals(), other.export("marks")]
            for other in (Teacher(app).open(link).note_class() for link in other_classes)
        ],
        "topics": [
            [other.totals(), other.export("students"), other.export("marks")]
            for other in (Teacher(app).open(link).note_class() for link in topics)
        ],
        "unit": unit and seen_of_unit(app, **unit),
        "results": [Visitor(app).open(link).json() for link in result_links],
        "verifications": [verification(Visitor(app).open(link)) for link in verifications],
        "gradebooks": [
            [other.export("marks"), file_to_import(other)]
            for other in (Teacher(app).open(link).note_class() for link in graded)
        ],
        "points_by_hand": [
            [points.text for points in browser.open("/coins").page.select("#points strong")]
            for browser in browsers
        ],
        "players": [
            {
                "phase": browser.open("/play").phase,
                "doors": {kind: browser.doors(kind) for kind in ("chosen", "goat", "gold")},
                "score": {choice: list(tally) for choice, tally in browser.score.items()},
            }
            for browser in browsers
        ],
    }


def seen_of_unit(app, link, cookie):
    teacher, student = Teacher(app).open(link).note_class(), Visitor(app)
    student.client.set_cookie("session", cookie, domain="lan.test")
    return {
        "check": teacher.export("marks"),
        "progress": teacher.export("progress"),
        "lessons": len(student.open("/lesson/all").page.select("main > section")),
        "right_in_a_row": len(student.open("/practice?topic=doors").page.select("#run .met")),
    }


def file_to_import(teacher):
    """After giving no points to each explanation that is left, so that nobody's mark waits."""
    while teacher.open(f"/class/{teacher.code}/explanations").has("#points-0"):
        teacher.press("#points-0")
    return teacher.rows(f"/class/{teacher.code}/gradebook?format=csv")


def verification(reader):
    """Without its sentences, which may be reworded."""
    report = reader.json()
    return {
        "verdict": report["verdict"],
        "findings": [[each["kind"], each["line"]] for each in report["findings"]],
        "quotes": [quote.text for quote in reader.page.select(".quote code")],
        "gauges": len(reader.page.select(".gauge")),
    }


def homework(app):
    teacher = Teacher(app).create_class(pace="free", steps=["clueless"], ask_ids="y")
    student = Visitor(app).join(teacher.code, student_id="007").vote("clueless_guess", "same")
    answers = {f"answer_{at}": typed for at, typed in enumerate(("1/3", "90%", "0.4"), start=1)}
    student.post("/lesson/questions", explanation="He only guessed.", **answers)
    return teacher


def graded_homework(app):
    """It is overdue, and the teacher has made each kind of ruling."""
    teacher = Grader(app).create_class(
        pace="free", steps=["play"], ask_names="y", ask_ids="y", due="2020-01-01T10:00"
    )
    teacher.student("Ty Voss", "7123", right=3)
    teacher.student("Ty Voss", "7123", right=1)
    teacher.student("Ana Peña", "oops", right=2)
    teacher.give(CANVAS).press(".offer").press("#choose-2")
    again = teacher.student("Bo Ng", "1", right=0).submit("/lesson/details", student_id="2")
    teacher.post(f"/class/{teacher.code}/attempt", seat=4)
    hand_in(again)
    teacher.post(f"/class/{teacher.code}/attempt", seat=4)
    return teacher.post(f"/class/{teacher.code}/explanations", seat=2, points=2)


def other_topic(app, topic, *moves):
    teacher = Teacher(app).create_class(topic).show("play")
    (student,) = teacher.students(1)
    for fields in moves:
        student.post("", **fields)
    teacher.show("ticket")
    answers = {f"answer_{at}": typed for at, typed in enumerate(("3/8", "1/6", "75%"), start=1)}
    student.post("/lesson/questions", explanation="Count them.", **answers)
    return teacher


def unit(app):
    """Two lessons and a check, with a student who practises and one who changes device."""
    first = Grader(app).create_class(ask_names="y", ask_ids="y", **HOMEWORK)
    student = first.student("Ana Ruiz", "1", right=2)
    first.student("Bo Ng", "2", right=1)
    check = first.next_lesson(topic="luck").next_lesson(steps=["ticket"], pace="free")
    check.student("Ng, Bo", "02", right=3)
    answer(hand_in(student.join(check.code), answer_2="1").open("/practice?topic=doors"), True)
    return {"link": check.link, "cookie": student.cookie.value}


def launched(app):
    """A course with a lesson and a check, and a mark that waits for its teacher."""
    with NamedTemporaryFile() as trusted, over_https(lms := StandIn()) as port:
        authority().cert_pem.write_to_path(trusted.name)
        os.environ["SSL_CERT_FILE"], lms.address = trusted.name, f"https://127.0.0.1:{port}"
        services = app.extensions["switch_or_stay"]
        services.sender.stop()
        platforms.add(services.db, lms.platform)
        Launcher(app, lms).launch("bo", custom=custom(explanations="yes"))
        student = hand_in(Launcher(app, lms).launch("ana", custom={}), answer_1="1")
        Sender(services.db, services.own_key).send_due()
        student.launch("ana", link="check", custom=custom(steps="ticket", covers="doors"))
        return {"cookie": student.cookie.value, "nickname": student.nickname}


def unplugged(app):
    teacher = Teacher(app).create_class(pace="unplugged", language="fr")
    teacher.projector().pick().projector("predict").press("#save", **{"guess-same": "12"})
    teacher.submit(f"/class/{teacher.code}/tallies/play", **{"2-stay_games": 9, "2-stay_wins": 3})
    teacher.submit(f"/class/{teacher.code}/strategies", strategies="SW\nWW")
    return teacher.show("replay")


def use(app):
    teacher = Teacher(app).create_class(title="Sample", ask_names="y")
    names = ("Zoë", "=1+1", "Removed")
    first, second, third = (Visitor(app).join(teacher.code, name=name) for name in names)
    first.vote("guess", "same").play("stay", "switch", "switch").reach_the_choice()
    second.play("stay").press("#reset").submit("/play/rules", doors="10", opened="3")
    second.play("switch").open("/host").press('.door[aria-label$="a goat"]')
    third.play("stay")
    teacher.act("#remove-3").show("minds")
    alone = Visitor(app).play("switch").press("#reset").press("#undo")
    alone.open("/coins").press("#flip").press("#flip")
    compared = alone.submit("/compare", strategies="Zoë: SWS\nWW", seed="7").path
    return {
        "teacher_link": teacher.link,
        "other_classes": [homework(app).link, unplugged(app).link],
        "topics": [
            other_topic(app, "luck", {"flips": "HHTHT" * 10}, {"times": 10}).link,
            other_topic(app, "alarms", {"turn": 1, "bet": "there"}).link,
        ],
        "unit": unit(app),
        "graded": [graded_homework(app).link],
        "result_links": [
            first.submit("/strategy", strategy="SWSSWWW", repeat="100").path,
            alone.submit("/strategy", strategy="SW", repeat="50", doors="5", host="clueless").path,
            second.submit("/coins", games="55", tosses="70").path,
            compared,
            alone.open(compared).press(".actions .primary").path,
        ],
        "verifications": [
            alone.post("/verify", all_stay="33%", all_switch="500", mixed="45.8%").path,
            *(
                alone.post("/verify", printout=printed(program)).path
                for program in (Coins(), *(program for program, _, _ in COIN_FAULTS.values()))
            ),
        ],
        "cookies": [person.cookie.value for person in (first, second, alone)],
    }


def main():
    with TemporaryDirectory() as folder:
        app = create_app(Settings(data_dir=Path(folder), trust_network=True))
        services = app.extensions["switch_or_stay"]
        services.rng = Random(0)
        keys, course = use(app), launched(app)
        with closing(sqlite3.connect(services.db.file)) as connection:
            (revision,) = connection.execute("SELECT version_num FROM alembic_version").fetchone()
            dump = "\n".join(connection.iterdump())
        sample = {"keys": keys, "seen": observe(app, **keys), "course": course}
        services.db.close()
    for suffix, content in ((".sql", dump), (".json", json.dumps(sample))):
        with (SAMPLES / f"{revision}{suffix}").open("x", encoding="utf-8") as file:
            file.write(content + "\n")


if __name__ == "__main__":
    main()
