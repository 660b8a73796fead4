"""What every form must do: give back what was typed, run once, and say what is wrong."""

from dataclasses import replace

import pytest
from sqlalchemy import select

from app.store.tables import RUNS
from tests.people import Teacher, words

RULES = {"doors": "10", "opened": "3", "host": "lazy"}
FORMS = {
    "/strategy": {"strategy": "sww" * 300, "repeat": "4", **RULES},
    "/compare": {"strategies": '"A: 1",SWW\nWW', "repeat": "4", **RULES},
    "/coins": {"games": "3", "tosses": "9"},
}
SUBMIT = "form.card .primary"


def fields_of(form):
    return {field["name"]: field["value"] for field in form.select("[type=hidden]")}


@pytest.mark.both_databases
@pytest.mark.parametrize("path", FORMS)
def test_change_something_gives_back_everything_and_a_seed_only_if_it_was_typed(visitor, path):
    first = visitor.submit(path, seed="0", **FORMS[path]).json()
    assert visitor.change_something().has("details[open] #seed[value='0']")
    assert visitor.press(SUBMIT).json() == first
    visitor.press("[action$=again] button").change_something()
    assert visitor.page.find(id="seed")["value"] == ""


def test_a_strategy_too_long_to_show_is_said_to_be_and_is_not_lost(visitor):
    first = visitor.submit("/strategy", strategy="SWW" * 5000, seed="3").json()
    form = visitor.change_something().url
    assert "15,000 letters" in visitor.read(".notice")
    assert "15,000 letters" in visitor.press(SUBMIT, repeat="x").read(".notice")
    assert visitor.press(SUBMIT, repeat="1").json() == first
    assert visitor.open(form).press(SUBMIT, strategy="SW").json()["games"] == 2


@pytest.mark.both_databases
@pytest.mark.parametrize("path", FORMS)
def test_a_form_sent_twice_is_one_run_unless_it_was_changed(visitor, db, path):
    sent = fields_of(visitor.open(path).page.select_one("form.card")) | FORMS[path]
    assert visitor.post(path, **sent).url == visitor.post(path, **sent).url
    again = visitor.page.select_one("[action$=again]")
    for _ in range(2):
        visitor.post(again["action"], **fields_of(again))
    assert sum(len(db.all(select(table))) for table in RUNS) == 2
    assert visitor.post(path, **sent, seed="1").json()["seed"] == 1
    assert visitor.post(path, **FORMS[path]).url != visitor.post(path, **FORMS[path]).url


@pytest.mark.parametrize("path", [*FORMS, "/play/rules", "/teach", "/join"])
def test_the_summary_names_each_field_in_the_page_s_order(visitor, services, path):
    services.settings = replace(services.settings, teacher_password="secret")
    visitor.open(path)
    names = {field["name"] for field in visitor.page.select("form.card [name]:not([type=hidden])")}
    visitor.post(path, **dict.fromkeys(names, "?\0"))
    faulty = [field for field in visitor.page.select(".field") if field.select(".error")]
    assert len(faulty) == len(names - {"ask_names", "ask_ids", "example"})
    for link, field in zip(visitor.page.select(".problems a"), faulty, strict=True):
        assert words(field.find(["label", "legend"])).startswith(words(link.strong))
        assert words(link).endswith(words(field.select_one(".error")))


@pytest.mark.parametrize(
    ("path", "typed", "limit"),
    [
        ("/play/rules", {"doors": "3", "opened": "0"}, "can open only 1."),
        ("/play/rules", {"doors": "10", "opened": "x"}, "from 1 to 8."),
        ("/play/rules", {"opened": "99"}, "can open only 1."),
        ("/strategy", {"strategy": "SW", "repeat": "0"}, "from 1 to 5,000,000."),
        ("/coins", {"games": "1000", "tosses": ""}, "from 1 to 1,000,000."),
    ],
)
def test_an_error_gives_the_range_that_the_other_fields_allow(visitor, path, typed, limit):
    assert visitor.submit(path, **typed).read(".problems").endswith(limit)


def test_the_browser_may_keep_a_refusal_for_back_so_it_holds_no_teacher_link(app):
    teacher = Teacher(app).create_class()
    assert teacher.link in teacher.open("/teach").response.text
    assert teacher.response.cache_control.no_store
    refusal = teacher.submit("/teach", title="").response
    assert refusal.headers["Cache-Control"] == "private, max-age=0"
    assert teacher.link not in refusal.text


@pytest.mark.parametrize("path", FORMS)
def test_a_result_link_uses_the_public_address(visitor, services, path):
    services.settings = replace(services.settings, public_url="https://maths.example.org/doors/")
    link = visitor.submit(path, **FORMS[path]).page.find(id="result-link")["value"]
    assert link == f"https://maths.example.org/doors{visitor.path}"
