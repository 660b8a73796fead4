"""A tree of your own."""

from urllib.parse import urlencode

import pytest
from sqlalchemy import event

from tests.lessons.test_alarms import SUBMIT, TREE, create
from tests.people import words


def address(rates, **more):
    named = zip(("base", "hit", "false_alarm"), rates.split("; "), strict=True)
    return f"/tree?{urlencode(dict(named) | more)}"


def counts(page):
    return [words(it) for it in page.page.select(".tree strong")]


@pytest.mark.parametrize(
    ("rates", "answer", "after_none", "crowd"),
    [
        ("1/10; 4/5; 1/5", "4/13", "1/37", "100"),
        ("1%; 0,8; 9.6 %", "25/322", "25/11212", "100,000"),
        ("15 in 100; .8; 20%", "12/29", "3/71", "100"),
        ("1/1000; 1; 1/20", "20/1019", "0", "100,000"),
        ("1/7; 1/2; 1/3", "1/5", "1/9", "112"),
        ("0; 1; 1/2", "0", "0", "100"),
        ("1; 1; 0", "1", None, "100"),
    ],
)
def test_the_answer_is_exact_and_its_counts_are_whole(visitor, rates, answer, after_none, crowd):
    reply = visitor.download(address(rates, format="json")).json
    assert reply == {"answer": answer, "after_no_alarm": after_none}
    assert counts(visitor.open(address(rates)))[0] == crowd
    assert f"the chance is {answer}" in visitor.read(".counted")


def test_its_form_puts_everything_in_the_address_and_stores_nothing(visitor, db):
    run = []
    event.listen(db.engine, "before_cursor_execute", lambda *call: run.append(call[2].split()[0]))
    visitor.open("/tree").press(SUBMIT, base="1/10", hit="80%", false_alarm="0.2", there="Spam")
    assert counts(visitor.open(visitor.url)) == ["100", "10", "8", "2", "90", "18", "72"]
    assert visitor.read("#answer .lead") == "After “Alarm”, the chance of “Spam” is 30.8%."
    assert set(run) == {"SELECT"}


def test_an_alarm_that_cannot_happen_gets_a_sentence(visitor):
    assert "“Alarm” never happens" in visitor.open(address("1/10; 0; 0")).read("#answer .lead")
    assert visitor.download(address("0; 1; 0", format="json")).json["answer"] is None


@pytest.mark.parametrize("rates", ["0.123457; 0.98765; 0.0321", f"1/{'9' * 30}; 1; 0"])
def test_counts_that_would_be_too_long_are_rounded_and_say_so(visitor, rates):
    total, there, *_, not_there, _, _ = counts(visitor.open(address(rates)))
    assert (total, visitor.has("#rounded")) == ("10,000,000", True)
    assert int(there.replace(",", "")) + int(not_there.replace(",", "")) == 10**7


@pytest.mark.parametrize("label", ["<b>x</b>", "100% %(sure)s", "Games", "李明"])
def test_a_label_stays_the_text_that_it_is(visitor, label):
    visitor.open(address("1/10; 1; 1/2", there=label), headers={"Accept-Language": "fr"})
    assert visitor.read(".tree .there .node span") == label
    assert label in visitor.read(".counted")


@pytest.mark.parametrize(
    ("typed", "field", "message"),
    [
        (address("10; 1; 0"), "base", "type the % sign"),
        (address("1/10; likely; 0"), "hit", "That is not a number"),
        ("/tree?base=1/10&hit=1", "false_alarm", "Type a chance"),
        (address("1/10; 1; 0", alarm="x" * 31), "alarm", "The most allowed is 30"),
        (address("1/10; 1; 0", cases="a\0"), "cases", "control character"),
    ],
)
def test_bad_input_is_named_and_kept(visitor, typed, field, message):
    assert message in visitor.open(typed).read(f"#{field}-error")
    assert (visitor.status, visitor.has("#answer")) == (400, False)
    assert visitor.page.find(id="base")["value"] in ("10", "1/10")
    reply = visitor.send("GET", f"{typed}&format=json")
    assert (reply.status_code, list(reply.json["errors"])) == (400, [field])


def statuses(student):
    return {student.send("GET", path).status_code for path in ("/tree", "/tree?format=json")}


@pytest.mark.parametrize("pace", ["guided", "free"])
def test_it_is_shut_until_the_tree_is_done_and_the_ticket_is_in(app, pace):
    teacher = create(app, pace=pace, steps=["predict", "tree", "ticket"])
    (student,) = teacher.students(1)
    student.vote("sick_guess", "80")
    teacher.show("tree_count")
    for level in TREE:
        assert statuses(student) == {403}
        student.open("/lesson/tree").press(SUBMIT, **level)
    teacher.show("ticket")
    assert statuses(student) == {403}
    answers = dict.fromkeys(("answer_1", "answer_2", "answer_3", "explanation"), "1/2")
    assert statuses(student.post("/lesson/questions", **answers)) == {200}
    teacher.open(f"/class/{teacher.code}/student?seat=1").press("#allow")
    assert statuses(student) == {403}


def test_with_no_ticket_it_waits_for_the_tree(app):
    (student,) = create(app, steps=["tree"]).show("tree_count").students(1)
    for level in TREE:
        assert statuses(student) == {403}
        student.open("/lesson/tree").press(SUBMIT, **level)
    assert statuses(student) == {200}
