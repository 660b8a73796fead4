"""In a made-up language with no Latin letters, any Latin word on a page was never marked.

The language is one new file, as a real one would be.
"""

import re
from dataclasses import replace

import pytest
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po
from click.testing import CliRunner
from flask import abort, request
from jinja2 import nodes
from selectolax.lexbor import LexborHTMLParser
from sqlalchemy import select

from app.classroom.marks.practice import IN_A_ROW, Practice
from app.classroom.model.tickets import ANSWER_NAMES
from app.games.hosts import HOSTS
from app.lessons import TOPICS
from app.store import tables
from app.store.failures import GoneError, UnavailableError
from app.translations import languages, update
from app.web.limits.admission import OverloadError
from app.web.limits.slots import BusyError
from benchmarks.faulty_programs import COIN_FAULTS, Coins
from tests.checker.test_coins import printed
from tests.classroom.test_tree import TREE, TWIST, fill_in
from tests.lessons.example import cards
from tests.lms.tour import tour_from_an_lms
from tests.pasting import answer
from tests.people import EVERY_STEP, Teacher, Visitor
from tests.processes import ROOT
from tests.translations.test_catalogues import in_the_source
from tests.web.test_tour import take_tour

EXAMPLE = ROOT / "tests/lessons/example"
KEPT = re.compile(r"(%\(\w+\)s|<[^>]*>|\b[SW]+\b)")
GREEK = str.maketrans("abcdefghijklmnopqrstuvwxyz", "αβψδεφγηιξκλμνοπϟρστθωϝχυζ")
SPOKEN = ("aria-label", "alt", "title", "placeholder", "data-label")
FOR_SCRIPTS = (
    "data-move",
    "data-busy",
    "data-follow",
    "data-figures",
    "data-moved-on",
    "data-done",
    "data-by-hand",
)
# Products, file formats and addresses.
NAMES = re.compile(r"Switch or Stay|Canvas|Moodle|Brightspace|CSV|JSON|https?://\S+|U\+\w{4}")


def in_greek(text):
    parts = enumerate(KEPT.split(text))
    return "".join(part if at % 2 else part.lower().translate(GREEK) for at, part in parts)


def messages_of_the_example_topic():
    methods = [("**.py", "python"), ("**.html", "jinja2")]
    options, keywords = {"**.html": {"trimmed": "true"}}, {"_": None, "N_": None, "Nn_": (1, 2)}
    found = extract_from_dir(
        EXAMPLE, methods, options, keywords | {"gettext": None, "lazy_gettext": None}
    )
    return [message for _, _, message, _, _ in found]


@pytest.fixture
def _pseudo_language(monkeypatch, tmp_path):
    monkeypatch.setattr(languages, "FOLDER", tmp_path)
    monkeypatch.setattr(update, "extract", in_the_source)
    assert CliRunner().invoke(update.main, ["el"]).exit_code == 0
    with (tmp_path / "el.po").open("r+b") as file:
        catalogue = read_po(file)
        for message in messages_of_the_example_topic():
            catalogue.add(message)
        for message in filter(lambda message: message.id, catalogue):
            is_plural = message.pluralizable
            message.string = tuple(map(in_greek, message.id)) if is_plural else in_greek(message.id)
        file.seek(0)
        write_po(file, catalogue)
        file.truncate()
    languages.languages.cache_clear()
    yield
    languages.languages.cache_clear()


def unmarked(html):
    page = LexborHTMLParser(html)
    said = [
        tag.attributes[name] or "" for name in SPOKEN + FOR_SCRIPTS for tag in page.css(f"[{name}]")
    ]
    for verbatim in reversed(page.css("[translate=no]")):  # The innermost first.
        verbatim.decompose()
    text = " ".join([page.root.text(separator=" "), *said])
    return set(re.findall("[A-Za-z]+", NAMES.sub("", text)))


def play_alone(player):
    for path in ("/", "/play", "/play/rules", "/strategy", "/compare", "/coins", "/host", "/why"):
        player.open(path)
    for rates in (
        "",
        "base=1",
        "base=0&hit=0&false_alarm=0",
        "base=.12345&hit=.9876&false_alarm=0",
    ):
        player.open(f"/tree?{rates}")
    player.open("/play").guess("same").play("stay", "switch").press("#theory").press("#reset")
    for host in HOSTS:
        player.submit("/play/rules", host=host)
        for _ in range(3):
            if player.reach_the_choice().phase == "decide":
                player.decide("switch")
        player.submit("/strategy", strategy="SW", repeat="200", host=host)
    player.submit("/play/rules", doors="9", opened="2").play("stay").open("/play/race?games=100")
    for door in "123" * 3:
        player.post("/host", door=door)
    player.open("/why").open("/coins").press("#flip").submit("/strategy", strategy="W" * 2000)
    player.change_something()
    player.submit("/compare", strategies="Α: SW\nWW").press(".actions .primary")
    for seed in range(4):
        player.submit("/coins", games="3", tosses="1", seed=seed)
    player.submit("/coins", games="200", tosses="5").open("?page=9")


def check_programs(author):
    author.open("/verify").post("/verify", all_stay="66", all_switch="ж", mixed="")
    for figure in ("33%", "67%"):
        author.post("/verify", all_stay=figure, all_switch="67%", mixed="58%")
    for program in (Coins(), *(program for program, _, _ in COIN_FAULTS.values())):
        author.post("/verify", printout=printed(program))
    author.post("/verify", printout=printed(Coins(), (5, 6))).post("/verify", printout="ж")


def go_on_tour(player):
    for topic in ("doors", "luck", "alarms"):
        list(take_tour(player, topic))
        player.open(f"/tour/{topic}").open(f"/tour/{topic}/tree").press(".onward .primary")
        player.open(f"/tour/{topic}/question").press(".onward .primary", answer="1/2")
    player.open("/tour/luck").press(".ballot .button").press("#send", flips="ж")


def make_mistakes(person):
    for typed in ("", "S×3", "жж", "S\nжж", "S\0"):
        person.submit("/strategy", strategy=typed)
    for typed in ("S", "Α: S\nΑ: ж", "SW, WW\nS", f"{'α' * 61}: S\nW"):
        person.submit("/compare", strategies=typed)
    for typed in ("", "1,5", "ж", "9" * 20_000):
        person.submit("/coins", games=typed, tosses=typed)
    person.submit("/coins", games="100000", tosses="100000").submit("/play/rules", opened="2")
    person.submit("/strategy", strategy="SW", repeat="10000000")
    person.submit("/join").submit("/join", code="22222222").open("/join/222222")
    person.submit("/teach", steps=["reveal"]).submit("/teach/reopen")
    for path in ("/nowhere", "/play/pick", "/play/race", "/class/222222/plan", "/lesson?as=1"):
        person.open(path)
    person.request("POST", "/play/pick").request("POST", "/coins", json={})
    for fault in range(len(FAULTS)):
        assert person.open(f"/fault/{fault}").status >= 400


def teach(app, pace):
    teacher = Teacher(app, accepts="el").rehearse(pace=pace, steps=EVERY_STEP.names)
    base = f"/class/{teacher.code}"
    for slide in EVERY_STEP.positions if pace != "free" else ():
        teacher.projector(slide)  # This passes through the control page.
    for path in ("live", "projector/live", "summary", "plan", "cards", "delete", "student?seat=1"):
        teacher.open(f"{base}/{path}")
    for path in (
        "tickets",
        "due",
        "explanations",
        "sheet/tree",
        "sheet/ticket",
        "projector/preview",
        "progress",
    ):
        teacher.open(f"{base}/{path}")
    if pace == "unplugged":
        teacher.submit(f"{base}/hands", **{"guess-stay": "ж"}).open(f"{base}/strategies")
        teacher.submit(f"{base}/tallies/play", **{"1-stay_wins": "99"})
    Visitor(app).join(teacher.code)
    link = teacher.open("/check").page.select_one(".qr")["aria-label"].split()[-1]
    Visitor(app, accepts="el").open(link)
    teacher.open(link).open("/check")
    teacher.open("/teach").post(f"{base}/delete", confirm="yes")


def teach_another_topic(app, topic):
    """Every slide, on the projector and on a phone, and the pages that give its answers."""
    lesson = topic.lesson(topic.step)
    for pace in ("guided", "unplugged"):
        teacher = Teacher(app, accepts="el").open(f"/teach?topic={topic.name}")
        teacher.press("form.card .primary", title="Τάξη", pace=pace, steps=lesson.names)
        base = f"/class/{teacher.note_class().code}"
        students = teacher.students(1) if pace == "guided" else []
        for slide in lesson.positions:
            teacher.projector(slide)
            for student in students:
                if student.open("/lesson").has("#try"):
                    student.press("#try")
        for path in ("summary", "plan", "cards"):
            teacher.open(f"{base}/{path}")


def take_part(app):
    teacher = Teacher(app, accepts="el")
    teacher.create_class(title="Τάξη", steps=EVERY_STEP.names, ask_names="y", ask_ids="y")
    base = f"/class/{teacher.code}"
    student = Visitor(app).join(teacher.code).join(teacher.code, name="Ζωή", student_id="7")
    for path in ("/join", f"/join/{teacher.code}", "/why", "/lesson/results", "/lesson/details"):
        student.open(path)
    student.submit("/lesson/seat-code")
    for slide in EVERY_STEP.positions:
        teacher.post(f"{base}/projector/slide", slide=slide)
        assert teacher.status == 200
        student.open("/lesson")
    seat_code = teacher.open("/classes").act("#seat-1").read(".class-code")
    Visitor(app).join(teacher.code, name="Άρης", student_id="8").submit("/join", code=seat_code)
    teacher.act("#remove-1")
    student.open("/lesson").open("/lesson/leave")
    teacher.act("#remove-1").act("#lock").change_pace().change_pace().post(f"{base}/forget")

    teacher.create_class(title="Τάξη", steps=["why", "clueless"]).projector("sorted")
    teacher.create_class(title="Τάξη", pace="free", steps=["tree"])
    fill_in(
        student.join(teacher.code).open("/why").open("/lesson/tree"), TREE[0], TWIST[0], *TREE[1:]
    )
    fill_in(student.open("/lesson/twist"), TREE[1], *TWIST)

    teacher.create_class(title="Τάξη", pace="free", steps=["coins"])
    student.join(teacher.code).vote("coin_guess", "prof").open("/lesson/results")
    student.submit("/lesson/questions", answer_1="3:8", answer_2="2", answer_3="1/0")
    student.press(".quiz .primary", answer_1="1/8", answer_2="0,5", answer_3="1", explanation="Ναι")
    assert student.press("#hand-in").has(".marked")
    student.open("/lesson/questions/news")
    teacher.change_pace()
    student.open("/lesson").open("/lesson/marks")
    teacher.change_pace().open(f"/class/{teacher.code}/student?seat=1").act("#close")
    student.open("/lesson").open("/lesson/questions")


def grade(app):
    asking = {"ask_names": "y", "ask_ids": "y", "due": "2020-01-01 10:00"}
    teacher = Teacher(app, accepts="el")
    teacher.create_class(title="Τάξη", pace="free", steps=["play"], **asking)
    base, answers = f"/class/{teacher.code}", {f"answer_{at}": "1" for at in (1, 2, 3)}
    for name, number in (("Άρης", 1111), ("Ζωή", 1111), ("Ίων", 1111), ("Ίωνα", 9)):
        student = Visitor(app).join(teacher.code, name=name, student_id=number)
        student.post("/lesson/questions", explanation="Ναι", **answers)
    teacher.open(f"{base}/gradebook").press("#upload").press("#upload", gradebook="Ζωή,1111\nΊων")
    answer(teacher)
    teacher.open(f"{base}/gradebook/match?seat=4").press(".offer")
    teacher.open(f"{base}/explanations?seat=4").press("#points-1").open(f"{base}/gradebook")
    student.open("/lesson").submit("/lesson/details", name="Ίωνας")
    teacher.open(f"{base}/gradebook?out_of=0").open(f"{base}/student?seat=4").press("#allow")
    student.open("/lesson").open("/lesson/questions").post("", explanation="Όχι", **answers)
    teacher.open(f"{base}/student?seat=4")
    teacher.open(teacher.link).open(f"{base}/erase").press("main .danger")


def carry_on(app):
    teacher = Teacher(app, accepts="el")
    teacher.create_class(title="Τάξη", pace="free", steps=["play"], ask_names="y")
    student = Visitor(app).join(teacher.code, name="Ζωή").open("/practice")
    answers = dict.fromkeys(ANSWER_NAMES, "1/2") | {"explanation": "Ναι"}
    student.post("/lesson/questions", **answers)
    teacher.open(f"/teach?copy={teacher.code}").open(f"/class/{teacher.code}/progress")
    for topic in ("luck", "alarms"):
        teacher.open(f"/teach?follows={teacher.code}&topic={topic}").press("#new-class .primary")
    for _story in range(3):
        teacher.open(f"/teach?follows={teacher.code}").press("#new-class .primary").note_class()
        student.open(f"/join/{teacher.code}").press("#same").open("/lesson/questions")
        student.post("", **answers).open("/lesson/all")
    for topic in ("doors", "luck", "alarms"):
        for _kind in range(2):
            student.open(f"/practice?topic={topic}").press("form.card .primary", answer="1/2")
            for _level in range(2):
                student.press("form.card .primary").open(student.page.find(id="show-me")["href"])
    services = app.extensions["switch_or_stay"]
    for (player,) in services.db.all(select(tables.practice.c.player_id).distinct()):
        Practice(in_a_row=IN_A_ROW).keep(services.db, player, TOPICS["doors"])
    assert student.open("/practice?topic=doors").has("#again")
    teacher.open(f"/class/{teacher.code}/progress").open("/classes").open("/teach")


FAULTS = [400, 408, 413, 429, 500, BusyError(), OverloadError(), UnavailableError(), GoneError()]


@pytest.mark.usefixtures("_pseudo_language")
@pytest.mark.slow
def test_no_page_has_unmarked_english(make_app, monkeypatch, lms):
    app, found, shown = make_app(), {}, set()
    app.jinja_loader.searchpath.append(str(EXAMPLE / "templates"))
    monkeypatch.setitem(TOPICS, "cards", cards.TOPIC)  # It uses pages that the doors do not.

    @app.get("/fault/<int:number>")
    def fault(number):
        if isinstance(FAULTS[number], int):
            abort(FAULTS[number])
        raise FAULTS[number]

    @app.after_request
    def read(response):
        shown.add(request.endpoint)
        if response.mimetype == "text/html" and not response.location:
            found.update(dict.fromkeys(unmarked(response.get_data(as_text=True)), request.path))
        return response

    play_alone(Visitor(app, accepts="el"))
    check_programs(Visitor(app, accepts="el"))
    go_on_tour(Visitor(app, accepts="el"))
    make_mistakes(Visitor(app, accepts="el"))
    for pace in ("guided", "unplugged", "free"):
        teach(app, pace)
    for name in TOPICS.keys() - {"doors"}:
        teach_another_topic(app, TOPICS[name])
    take_part(app)
    grade(app)
    carry_on(app)
    services = app.extensions["switch_or_stay"]
    list(tour_from_an_lms(app, lms, "el", name="Ζωή"))
    services.settings = replace(services.settings, trust_network=False)
    assert Visitor(app, accepts="el").open("/teach").status == 403

    assert not found
    pages = {rule.endpoint for rule in app.url_map.iter_rules() if "GET" in rule.methods}
    files = {"reports.students", "reports.games", "reports.marks", "reports.everything", "static"}
    files |= {"progress.scores", "launch.keys"}
    assert pages - shown == {*files, "home.health", "lesson.state", "projector.open_link"}
    assert {name for _, name in app.jinja_env.cache.keys()} == set(app.jinja_env.list_templates())  # noqa: SIM118


def test_no_branch_of_a_template_has_words_outside_a_message(app):
    for name in app.jinja_env.list_templates():
        tree = app.jinja_env.parse((ROOT / "templates" / name).read_text("utf-8"))
        html = "".join(text.data for text in tree.find_all(nodes.TemplateData))
        labels = re.findall(r'(?:aria-label|alt|title)="([^"]*)"', html)
        text = " ".join([re.sub(r"<[^>]*>|Switch or Stay", "", html), *labels])
        # Blocks and macros give these inside a tag.
        in_tags = {"class", "doors", "projector", "students", "summary", "wide"}
        in_tags |= {"narrow", "handout", "plan", "tour", "own", "tree", "preview"}
        assert set(re.findall("[A-Za-z]+", text)) <= in_tags, name


def test_no_script_has_words_of_its_own():
    """A message starts with a capital, and so does nothing else but a key, a header or a method."""
    names = re.compile("Enter|Escape|Tab|Page|POST|ETag|[A-Z][a-z]*(-[A-Z][a-z]+)+")
    for script in (ROOT / "static/js").iterdir():
        code = re.sub("// .*", "", script.read_text("utf-8"))
        texts = [text for _, text in re.findall(r"""(["'`])(.*?)\1""", code)]
        assert all(names.fullmatch(text) for text in texts if text[:1].isupper()), script.name
