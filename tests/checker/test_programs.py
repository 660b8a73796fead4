"""Answering programs and judging their runs, with no process started."""

from random import Random

import pytest

from app.checker import running
from app.checker.marking import mark_programs
from app.checker.reports import Program
from app.checker.running import Ran, Trial
from benchmarks.faulty_programs import Cards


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

    reports = mark_programs(Program.STRATEGY, [Trial(run) for _ in range(10)])
    assert {report.verdict for report in reports} == {"right"}
    assert clock.now == pytest.approx(7.5, abs=0.5)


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
    ],
)
def test_an_error_is_the_program_s_own_only_if_it_had_started(errors, has_read, verdict, quoted):
    trial = Trial(lambda answers: Ran(1, "", errors, has_read))
    (report,) = mark_programs(Program.COINS, [trial])
    (remark,) = report.findings + report.doubts
    assert (report.verdict, len(trial.runs)) == (verdict, 1)
    assert quoted in remark.facts["error"]
