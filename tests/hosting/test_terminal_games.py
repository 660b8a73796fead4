"""The simulators in a terminal."""

import json
import subprocess

import pytest
from click.testing import CliRunner

from app.cli import main
from tests.processes import COMMAND, ROOT


def run(*arguments, typed=""):
    return CliRunner(catch_exceptions=False).invoke(main, arguments, input=typed)


@pytest.mark.parametrize("kind", ["txt", "csv", "json"])
def test_both_reports_are_the_site_s_downloads(visitor, kind):
    options = ("--seed", "417", "--format", kind)
    visitor.submit("/strategy", strategy="SWSSWWW", repeat="1000", seed="417")
    printed = run("strategy", "swss", "w,w,w", "--repeat", "1,000", *options)
    assert printed.stdout_bytes == visitor.download(f"?format={kind}").data
    visitor.submit("/coins", games="60", tosses="70", seed="417")
    printed = run("coins", "--games", "60", "--tosses", "70", *options)
    assert printed.stdout_bytes == visitor.download(f"?format={kind}").data


def test_what_is_missing_is_asked_for_until_it_is_good_and_no_database_is_needed(
    data_dir, monkeypatch
):
    monkeypatch.setenv("DATABASE_URL", "postgresql://nobody@127.0.0.1:1/nothing")
    asked = run("coins", typed="ten\n5\n1e9\n1,000\n")
    dialogue = asked.stderr
    assert (
        dialogue.count("How many games?") == dialogue.count("How many coin tosses per game?") == 2
    )
    assert "“ten” is not a whole number from 1 to 100,000" in dialogue
    assert "from 1 to 200,000,000" in dialogue
    seed = dialogue.split()[-1]
    assert (
        asked.stdout_bytes
        == run("coins", "--games", "5", "--tosses", "1000", "--seed", seed).stdout_bytes
    )
    assert asked.stdout_bytes.startswith(b"Game 0:\n")
    assert not data_dir.exists()


def test_a_piped_column_is_one_strategy():
    report = json.loads(
        run("strategy", "--format", "json", typed="1. S\r\n2. W\r\n\r\n3. W").stdout
    )
    assert report["letters"] == "SWW"


@pytest.mark.slow
def test_a_million_lines_that_no_form_could_hold_are_played_from_standard_input():
    command, column = [*COMMAND, "strategy", "--format", "json"], b"S\r\nW\r\n" * 500_000
    report = subprocess.check_output(command, input=column, cwd=ROOT, timeout=60)
    assert json.loads(report)["games"] == 1_000_000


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
    assert (bool(refused.exit_code), refused.stdout) == (True, "")
    assert cause in refused.stderr
