from datetime import timedelta
from io import BytesIO

import pytest
from sqlalchemy import select

from app.checker.wording import GUESSES
from app.store import pruning, tables
from app.translations.languages import languages
from benchmarks.faulty_programs import COIN_FAULTS, Coins
from tests.checker.test_coins import advised_runs, printed
from tests.people import EVERY_STEP, Teacher, Visitor

TIES_TO_B = printed(COIN_FAULTS["ties go to Group B"][0], (100, 2))
RIGHT_WINS = {"all_stay": "341", "all_switch": "65.9%", "mixed": "58 %"}
RIGHT_WINS |= {"second_mixed": "601", "third_mixed": "0.574"}


def check(visitor, **typed):
    program = "coins" if "printout" in typed else "strategy"
    visitor.open(visitor.open(f"/{program}").page.select_one("#verify")["href"])
    return visitor.press("form.card .primary", **typed)


def kinds(visitor):
    report = visitor.json()
    return report["verdict"], [(it["kind"], it["line"]) for it in report["findings"]]


def test_a_finding_gives_what_was_seen_the_rule_its_line_a_picture_and_a_guess(visitor):
    check(visitor, printout=TIES_TO_B)
    wins_line = TIES_TO_B.splitlines()[-1]
    won = wins_line.split("Group B=")[1].split()[0]
    assert kinds(visitor) == ("wrong", [("ties", 203)])
    assert f"Group B won {won} games. That side was" in visitor.read(".remark p")
    assert visitor.read(".quote") == f"Line 203 {wins_line}"
    assert f"Group B: {won} A right program gives" in visitor.read(".remark")
    assert visitor.read(".remark .notice") == f"A guess at the cause {GUESSES['every_tie']}"
    assert visitor.has("[data-kind=ties] .gauge.out svg")


def test_right_lists_what_was_checked_and_unsure_says_what_to_run(visitor):
    two, three = advised_runs(Coins())
    assert kinds(check(visitor, printout=two, second_printout=three)) == ("right", [])
    assert len(visitor.page.select("#passed li")) == 7
    visitor.post("/verify", second_printout=printed(Coins(), (5, 10)))
    assert kinds(visitor) == ("unsure", [])
    assert "Run it with 4000 games of two tosses, and again" in visitor.read(".remark")
    assert "fair" not in visitor.read("#passed")


def test_the_three_strings_are_there_to_copy_and_their_wins_are_judged(visitor):
    strings = [box["value"] for box in visitor.open("/verify").page.select(".probe [readonly]")]
    assert strings == ["S" * 1000, "W" * 1000, "S" * 250 + "W" * 750]
    assert kinds(check(visitor, **RIGHT_WINS)) == ("right", [])
    check(visitor, all_stay="333", all_switch="50%", mixed="458")
    assert kinds(visitor) == ("wrong", [("rates", None)])
    assert "The rules give about 33.3%, 66.7% and 58.3%." in visitor.text
    assert "both face-down cards" in visitor.text


def test_the_right_odds_are_not_enough_unless_they_change_from_run_to_run(visitor):
    odds = {"all_stay": "33.3%", "all_switch": "66.7%", "mixed": "58.3%"}
    assert kinds(visitor.post("/verify", **odds)) == ("unsure", [])
    assert "Run it three times" in visitor.read(".remark")
    assert kinds(check(visitor, **odds, second_mixed="58.3%", third_mixed="583")) == ("unsure", [])
    assert "it won 58.3% in every run" in visitor.read(".remark")


def test_a_bare_66_is_asked_about_and_everything_typed_is_kept(visitor):
    check(visitor, **RIGHT_WINS | {"all_switch": "66"})
    assert (visitor.status, visitor.has("#printout")) == (400, False)
    assert "Is that 66/1000 or 66%?" in visitor.read(".problems")
    assert kinds(visitor.press("form.card .primary", all_switch="66%")) == ("right", [])


def test_a_cut_printout_comes_back_with_its_line_and_nothing_is_saved(visitor, db):
    check(visitor, printout=TIES_TO_B[:-9])
    assert visitor.status == 400
    assert visitor.page.select_one(".problems a")["data-line"] == "203"
    assert visitor.page.textarea.text.strip() == TIES_TO_B[:-9].strip()
    assert not db.all(select(tables.verifications))


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({}, "Paste everything"),
        ({"mixed": ""}, "Type what it won"),
        ({"printout": "x", "mixed": "583"}, "one program at a time"),
        ({"second_printout": "Hello"}, "three tosses Line 1 could"),
        ({"printout": "<b>x</b>"}, "“<b>x</b>”"),
    ],
)
def test_a_refusal_names_its_cause(visitor, fields, cause):
    assert visitor.post("/verify", **fields).status == 400
    assert cause in visitor.text


def test_a_printout_may_be_a_file_which_is_taken_before_what_is_in_its_box(visitor):
    assert visitor.open("/verify").has("#coins [type=file][name=second_printout]")
    as_powershell_saves_it = BytesIO(TIES_TO_B.encode("utf-16")), "out.txt"
    unchosen = BytesIO(), ""
    visitor.post("/verify", printout=["Hello", as_powershell_saves_it], second_printout=unchosen)
    assert kinds(visitor) == ("wrong", [("ties", 203)])
    visitor.post("/verify", printout=(BytesIO(b"Hello"), "out.txt"))
    assert "Line 1 could not be read: “Hello”" in visitor.read("#printout-error")
    assert "one program" in visitor.post("/verify", printout=(BytesIO(), "a"), mixed="583").text


@pytest.mark.both_databases
def test_the_link_keeps_only_the_quoted_lines_opens_for_anyone_and_is_pruned(app, visitor, db):
    link = check(visitor, printout=f"zoe@school\0$ python coins.py\n{TIES_TO_B}").path
    assert visitor.page.select_one("#result-link")["value"].endswith(link)
    (stored,) = map(str, db.all(select(tables.verifications)))
    assert (stored.count("Group A"), "zoe" in stored) == (1, False)
    assert kinds(Visitor(app).open(link)) == ("wrong", [("ties", 204)])

    tomorrow = tables.now() + timedelta(days=1)
    assert pruning.find_idle(db, tomorrow).result_links == 1
    pruning.remove_idle(db, tomorrow)
    assert Visitor(app).open(link).status == 404


def test_a_form_sent_twice_is_saved_once(visitor, db):
    links = {visitor.post("/verify", once="1", **RIGHT_WINS).path for _ in range(2)}
    assert len(links) == len(db.all(select(tables.verifications))) == 1


def test_a_link_is_worded_for_its_reader_but_its_json_is_not(app, visitor):
    link = check(visitor, printout=TIES_TO_B).path
    readers = [Visitor(app, accepts=code).open(link) for code in languages()]
    assert len({reader.read(".remark h2") for reader in readers}) == len(readers)
    assert all(reader.json() == visitor.json() for reader in readers)


def test_a_student_gets_no_odds_from_it_while_their_class_keeps_them_back(app, visitor):
    links = [check(visitor, **RIGHT_WINS).path, check(visitor, printout=TIES_TO_B).path]
    (student,) = Teacher(app).create_class(pace="free", steps=EVERY_STEP.names).students(1)
    for path in ("/verify", *links, f"{links[0]}?format=json"):
        assert student.open(path).read("h1") == "Not yet"
    assert student.post("/verify", **RIGHT_WINS).status == 403
    student.vote("guess", "same").open("/verify")
    assert (student.has("#all_stay"), student.has("#printout")) == (True, False)
    assert [student.open(link).status for link in links] == [200, 403]
