"""The simulators in a terminal."""

import json
import subprocess
import sys

import pytest

from tests.processes import ROOT


def run(*arguments, typed=""):
    command = [sys.executable, "-m", "app", *arguments]
    return subprocess.run(command, input=typed.encode(), capture_output=True, cwd=ROOT, timeout=60)


@pytest.mark.parametrize("kind", ["txt", "csv", "json"])
def test_both_reports_are_the_site_s_downloads(visitor, kind):
    options = ("--seed", "417", "--format", kind)
    visitor.submit("/strategy", strategy="SWSSWWW", repeat="1000", seed="417")
    printed = run("strategy", "swss", "w,w,w", "--repeat", "1,000", *options)
    assert printed.stdout == visitor.download(f"?format={kind}").data
    visitor.submit("/coins", games="60", tosses="70", seed="417")
    printed = run("coins", "--games", "60", "--tosses", "70", *options)
    assert printed.stdout == visitor.download(f"?format={kind}").data


def test_what_is_missing_is_asked_for_until_it_is_good_and_no_database_is_needed(
    data_dir, monkeypatch
):
    monkeypatch.setenv("DATABASE_URL", "postgresql://nobody@127.0.0.1:1/nothing")
    asked = run("coins", typed="ten\n5\n1e9\n1,000\n")
    dialogue = asked.stderr.decode()
    assert (
        dialogue.count("How many games?") == dialogue.count("How many coin tosses per game?") == 2
    )
    assert "“ten” is not a whole number from 1 to 100,000" in dialogue
    assert "from 1 to 200,000,000" in dialogue
    seed = dialogue.split()[-1]
    assert asked.stdout == run("coins", "--games", "5", "--tosses", "1000", "--seed", seed).stdout
    assert asked.stdout.startswith(b"Game 0:\n")
    assert not data_dir.exists()


def test_a_piped_column_is_one_strategy():
    report = json.loads(
        run("strategy", "--format", "json", typed="1. S\r\n2. W\r\n\r\n3. W").stdout
    )
    assert report["letters"] == "SWW"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["strategy", "SWXS"], "“X” at position 3"),
        (["strategy", "S", "x", "10"], "use --repeat"),
        (["strategy", "SW", "--repeat", "1e7"], "from 1 to 5,000,000"),
        (["coins", "--games", "0"], "--games: “0” is not a whole number"),
        (["coins", "--seed", "1.000"], "ambiguous"),
        (["coins", "--games", "3"], "Aborted"),
    ],
)
def test_bad_input_ends_with_its_cause_and_no_report(arguments, cause):
    refused = run(*arguments)
    assert (bool(refused.returncode), refused.stdout) == (True, b"")
    assert cause in refused.stderr.decode()
    assert b"Traceback" not in refused.stderr
