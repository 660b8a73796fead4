"""Answering programs and judging their runs, with no process started."""

from random import Random

import pytest

from app.checker import marking, running
from app.checker.marking import mark_programs, run_submissions
from app.checker.reports import Program, Remark, Report
from app.checker.running import Ran, Trial
from app.checker.submissions import find_submissions
from app.checker.wording import in_words
from benchmarks.faulty_programs import Cards, Coins
from tests.checker.test_coins import printed

TIMED_OUT = Ran(1, "Again?", stopped=Remark("timeout.stopped", {"seconds": "10"}))


def mark(program, run):
    (report,) = mark_programs(program, [Trial(run)], pause=0)
    return report


def first_remark(report):
    remark, *_ = report.findings + report.doubts + report.passed
    assert in_words(remark).title
    return remark


def test_a_coin_program_is_given_three_sizes_and_held_to_them():
    given = []

    def run(answers):
        given.append(answers)
        return Ran(0, printed(Coins(), (5, 6), typed=False))

    assert first_remark(mark(Program.COINS, run)).name == "inputs.games"
    assert given == ["2000\n6\n", "4000\n2\n", "4000\n3\n"]


@pytest.mark.parametrize(
    ("program", "ran", "name"),
    [
        (Program.COINS, Ran(0, " \n"), "unreadable.empty"),
        (Program.COINS, Ran(0, "Hello"), "unreadable.line"),
        (Program.COINS, Ran(1, "Name? How many games?", "EOFError"), "questions.more"),
        (Program.STRATEGY, Ran(0, "1000 333"), "unreadable.no_wins"),
        (Program.STRATEGY, Ran(1, "Name?", "java.util.NoSuchElementException"), "questions.more"),
    ],
)
def test_a_program_that_prints_no_results_is_unsure(program, ran, name):
    report = mark(program, lambda answers: ran)
    assert (report.verdict, first_remark(report).name) == ("unsure", name)


@pytest.mark.parametrize(
    ("first", "second", "name"),
    [
        (TIMED_OUT, TIMED_OUT._replace(printed="Again? Invalid."), "questions.more"),
        (Ran(1, "Another?", "NoneType"), Ran(1, "Another?", "ValueError"), "questions.more"),
        (Ran(1, "Again?", "ValueError"), Ran(1, "Again?", "ValueError"), "crash.status"),
        (TIMED_OUT._replace(printed="Hello"), None, "timeout.stopped"),
    ],
)
def test_a_program_that_fails_when_told_no_is_wrong_only_if_it_failed_the_same_way(
    first, second, name
):
    runs = iter([first, second])
    assert first_remark(mark(Program.COINS, lambda answers: next(runs))).name == name


@pytest.mark.parametrize(("question", "no"), [("Play again?", "n"), ("More? (YES/NO)", "NO")])
def test_a_program_that_asks_to_play_again_is_told_no_in_its_own_word(question, no):
    refusals, rng = [], Random(0)

    def run(answers):
        letters, *more = answers.split()
        refusals.append(more[:1])
        won = Cards().wins(letters, rng)
        return Ran(0, f"Won {won / 10}% of 1000") if more else TIMED_OUT._replace(printed=question)

    assert mark(Program.STRATEGY, run).verdict == "right"
    assert refusals == [[]] + [[no]] * 8


def test_a_program_that_is_right_only_as_python_3_is_unsure(tmp_path, monkeypatch):
    """tests/python_2 does this with a real Python 2."""

    def run(command, folder, answers, seconds):
        return Ran(0, "Results") if command[0].endswith("ana.py.py") else Ran(1, "", "Error")

    monkeypatch.setattr(running, "run", run)
    monkeypatch.setattr(marking, "_judge_coins", lambda runs: Report())
    for name in ("ana.py", "bo.py"):
        (tmp_path / name).touch()
    submissions, _ = find_submissions([tmp_path], tmp_path)
    marks = run_submissions(Program.COINS, submissions, {"": ["{}"]}, seconds=1)
    assert [first_remark(row.report).name for (row,) in marks] == ["start.python_3", "crash.status"]


class Clock:
    now = 0.0

    def sleep(self, seconds):
        self.now += seconds


def test_programs_that_seed_from_the_clock_are_right_and_share_their_pauses(monkeypatch):
    clock = Clock()
    monkeypatch.setattr(running, "monotonic", lambda: clock.now)
    monkeypatch.setattr(running, "sleep", clock.sleep)

    def run(letters):
        wins = Cards().wins(letters.strip(), Random(int(clock.now)))
        clock.sleep(0.01)
        return Ran(0, f"Games: 1000\nWon: {wins / 10}%")

    reports = mark_programs(Program.STRATEGY, [Trial(run) for _ in range(3)])
    assert {report.verdict for report in reports} == {"right"}
    assert clock.now == pytest.approx(7.5, abs=0.2)


@pytest.mark.parametrize(
    ("errors", "has_read", "verdict", "quoted"),
    [
        (
            "Coins.java:3: error: ';' expected\n1 error\nerror: compilation failed",
            False,
            "unsure",
            "compilation failed",
        ),
        ("Error: Could not find or load main class Coins", False, "unsure", "main class"),
        (
            "TypeError: x is not a function\n    at onError (a.js:1)\nNode.js v20",
            True,
            "wrong",
            "TypeError",
        ),
        (
            'Exception in thread "main" java.lang.ArithmeticException\n\tat Coins.main',
            False,
            "wrong",
            "Arithmetic",
        ),
        ("Traceback:\n  Tk()\n_tkinter.TclError: no display name", False, "unsure", "no display"),
        ("", False, "wrong", "none"),
        *(
            (f"Traceback:\n{error}", True, "unsure", error)
            for error in (
                "SyntaxError: Missing parentheses in call to 'print'",
                "NameError: name 'raw_input' is not defined",
                "NameError: name 'xrange' is not defined",
                "TypeError: 'str' object cannot be interpreted as an integer",
                "TypeError: '<' not supported between instances of 'int' and 'str'",
                "ModuleNotFoundError: No module named 'helper'",
            )
        ),
    ],
)
def test_an_error_is_the_program_s_own_only_if_it_had_started(errors, has_read, verdict, quoted):
    trial = Trial(lambda answers: Ran(1, "", errors, has_read))
    (report,) = mark_programs(Program.COINS, [trial])
    (remark,) = report.findings + report.doubts
    assert (report.verdict, len(trial.runs)) == (verdict, 1)
    assert quoted in remark.facts["error"]
