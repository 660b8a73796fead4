"""Who gets which language, and what it must not change."""

import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from flask import render_template_string
from jinja2 import UndefinedError

from app.store.database import Database
from app.store.failures import UnavailableError
from app.translations.languages import languages
from tests.people import Teacher, Visitor


@pytest.mark.parametrize(
    ("accepts", "language"),
    [
        *(("", "en"), ("*", "en"), ("de", "en"), (";;q=x,", "en"), ("es;q=0", "en")),
        *(("es-MX,en;q=0.8", "es"), ("de,FR_ca;q=0.5", "fr"), ("en;q=0.3,ar-EG;q=0.9", "ar")),
    ],
)
def test_a_newcomer_gets_their_browser_s_language_or_english(app, accepts, language):
    visitor = Visitor(app, accepts=accepts)
    for path in ("/", "/nowhere"):
        assert visitor.open(path).language == language
        assert visitor.response.headers["Content-Language"] == language
        assert visitor.page.html["dir"] == ("rtl" if language == "ar" else "ltr")


def test_the_switch_names_each_language_in_itself(visitor):
    names = {
        name["lang"]: name.text for name in visitor.open("/").page.select("#languages button bdi")
    }
    assert (
        names.items()
        >= {"en": "English", "es": "Español", "fr": "Français", "ar": "العربية"}.items()
    )


@pytest.mark.both_databases
def test_a_choice_beats_the_class_which_beats_the_browser(app):
    teacher = Teacher(app).create_class(language="ar")
    student = Visitor(app, accepts="fr").open(f"/join/{teacher.code}")
    assert student.language == "ar"
    assert student.press("#join").language == student.open("/nowhere").language == "ar"
    assert student.open("/lesson").speak("es").language == "es"
    teacher.act("#speak-en")
    assert student.open("/lesson").language == "es"
    assert student.post("/lesson/leave").language == "fr"


def test_the_projector_speaks_the_class_s_language_and_its_switch_changes_it(app):
    teacher = Teacher(app).open("/teach").speak("fr").create_class(language="ar")
    (student,) = teacher.students(1)
    assert (teacher.language, teacher.projector().language) == ("fr", "ar")
    assert teacher.speak("es").path.endswith("/projector")
    assert teacher.language == student.open("/lesson").language == "es"
    assert teacher.open(teacher.link).language == "fr"


def test_a_class_is_in_its_teacher_s_language_unless_they_choose(app):
    teacher = Teacher(app, accepts="es").post("/teach", title="3º B").note_class()
    assert teacher.students(1)[0].language == "es"
    assert teacher.post("/teach", title="3º B", language="xx").status == 400


def test_a_student_can_read_that_the_database_is_down(app, monkeypatch):
    (student,) = Teacher(app).create_class(language="ar").students(1)

    def fail(*_, **__):
        raise UnavailableError

    monkeypatch.setattr(Database, "first", fail)
    assert (student.open("/play").status, student.language) == (503, "ar")


def test_a_class_whose_catalogue_has_gone_still_opens(app, monkeypatch):
    teacher = Teacher(app).create_class(language="fr")
    student = teacher.students(1)[0].speak("fr")
    monkeypatch.delitem(languages(), "fr")
    assert student.open("/lesson").language == teacher.projector().language == "en"
    assert teacher.students(1)[0].status == 200


def test_switching_in_mid_round_loses_nothing(visitor):
    visitor.play("stay").reach_the_choice(2)
    before = visitor.doors("chosen"), visitor.doors("goat"), visitor.score
    assert (visitor.speak("ar").path, visitor.phase) == ("/play", "decide")
    assert (visitor.speak("en").doors("chosen"), visitor.doors("goat"), visitor.score) == before
    assert visitor.decide("switch").read("#prompt") in ("you win!", "you got the goat!")


def test_the_switch_leads_back_to_the_same_page(visitor):
    result = visitor.submit("/coins", games="200", tosses="1").path
    assert visitor.open("?page=2").speak("fr").url.endswith(f"{result}?page=2")
    assert visitor.submit("/strategy", strategy="?").speak("es").path == "/strategy"
    assert visitor.request("POST", "/play/pick").speak("en").path == "/"


@pytest.mark.parametrize(
    "back", ["//else.test", "/\\else.test", "/\t/else.test", "http://else.test", "/\n"]
)
def test_the_switch_never_leads_to_another_site(visitor, back):
    assert visitor.post("/language", language="es", next=back).url == f"{visitor.base}/"


def test_an_unknown_language_is_refused_with_the_choices(visitor):
    assert visitor.post("/language", language="../en").status == 400
    assert "en, ar, es, fr" in visitor.text


def test_one_visitor_s_language_never_reaches_another(app):
    def pages(code):
        visitor = Visitor(app, accepts=code)
        return [visitor.open(path).text for path in ("/play", "/play/rules", "/coins", "/join") * 2]

    alone = {code: pages(code) for code in languages()}
    assert len({tuple(texts) for texts in alone.values()}) == len(alone)
    with ThreadPoolExecutor(4) as pool:
        assert dict(zip(alone, pool.map(pages, alone), strict=True)) == alone


def test_a_nickname_is_the_same_on_the_phone_and_the_list(app):
    teacher = Teacher(app).create_class(language="ar").speak("fr")
    name = teacher.students(1)[0].speak("es").read(".class-bar strong [translate=no]")
    assert all(word.startswith("ال") for word in name.split())
    assert teacher.act("#speak-en").read(".roster th [translate=no]") == name
    assert teacher.open(f"{teacher.link}?find={name.replace('ة', 'ه')}").has(".roster")
    assert teacher.export("students")[0]["name"] == name


@pytest.mark.parametrize(
    "code", ["fr", *(pytest.param(it, marks=pytest.mark.sweep) for it in ("es", "ar"))]
)
def test_downloads_do_not_change_with_the_language(app, code):
    teacher = Teacher(app).rehearse(students=3, pace="free", language=code)
    links = [f"/class/{teacher.code}/{name}.csv" for name in ("students", "games", "marks")]
    links.append(f"{teacher.link}?format=json")
    for path, typed in {
        "/strategy": {"strategy": "SW", "repeat": "5000"},
        "/compare": {"strategies": "S\nW", "repeat": "5000"},
        "/coins": {"games": "7", "tosses": "5000"},
    }.items():
        result = teacher.submit(path, **typed).path
        links += [f"{result}?format={kind}" for kind in ("csv", "json", "txt")]

    def files():
        sent = map(teacher.download, links)
        return [(file.data, file.headers.get("Content-Disposition")) for file in sent]

    teacher.speak(code)
    translated = files()
    teacher.speak("en").act("#speak-en")
    assert files() == translated


def test_an_undefined_name_in_a_template_is_an_error(app):
    with app.test_request_context(), pytest.raises(UndefinedError):
        render_template_string("{{ me }}")


def test_numbers_are_written_and_read_as_in_the_browser_s_region(app):
    (student,) = Teacher(app).create_class(language="es").students(1)
    for accepts, games, mark in (
        *((each, "2,000", ".") for each in ("es-MX,es", "es-419", "en-GB,es_us;q=0.5")),
        *((each, "2.000", ",") for each in ("es", "es-ES,es-MX;q=0.5", "es-ZZ", "en-US")),
    ):
        student.accepts = accepts
        student.post("/coins", games=games, tosses="1")
        assert f"de {games} partidas" in student.read("h1"), accepts
        assert re.search(r"\d(.)\d", student.read("td strong"))[1] == mark, accepts
        assert student.read("#languages [aria-current]") == "Español"
