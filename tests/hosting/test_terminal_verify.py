"""Marking a folder of submissions. These also run on Windows."""

import csv
import json
import sys
from pathlib import Path

import psutil
import pytest
from click.testing import CliRunner

from app.cli import main
from benchmarks.faulty_programs import B, Coins, ties_to
from tests.processes import ROOT, wait_for
from tests.verifying.test_coins import printed

RUN = f'"{sys.executable}" {{}}'
START = f"""\
import subprocess, sys, time
sys.path.insert(0, {str(ROOT)!r})
from benchmarks.faulty_programs import *
"""
COINS = """
games, tosses = int(input("How many games? ")), int(input("How many coin tosses per game? "))
print(({}).run({}, Random(games + tosses)), "✓")
"""
CARDS = """
letters = input("Your strategy? ")
wins = Cards({}).wins(letters, Random(int(time.time())))
print(f"Games: {{len(letters)}}\\nYou won {{100 * wins / len(letters):.1f}}%")
"""
WITH_A_CHILD = """
child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(300)"])
with open(__file__ + ".pid", "w") as file:
    file.write(str(child.pid))
"""


def coins(program="Coins()", size="games, tosses"):
    return COINS.format(program, size)


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """Writes programs into the current folder, and gives their names."""
    (place := tmp_path / "Zoë's class").mkdir()
    monkeypatch.chdir(place)

    def write(**programs):
        for name, code in programs.items():
            (place / f"{name}.py").write_text(START + code, "utf-8")
        return [f"{name}.py" for name in programs]

    return write


def verify(*arguments):
    return CliRunner().invoke(main, ["verify", *arguments], catch_exceptions=False)


def rows(result):
    return list(csv.DictReader(result.stdout_bytes.decode("utf-8-sig").splitlines()))


def marks(result):
    return [(row["file"], row["verdict"], row["kinds"]) for row in rows(result)]


def wait_for_the_child_to_end(program):
    def has_ended():
        try:
            return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    pid = int(Path(f"{program}.pid").read_text())
    wait_for(has_ended)


@pytest.mark.slow
def test_a_folder_is_marked_in_order_whatever_its_programs_do(folder, data_dir):
    files = folder(
        right=coins(),
        ties=coins("Coins(winners=ties_to(B))"),
        three_way=coins("THREE_WAY_BIAS"),
        any_side=coins("TIES_TO_ANY_SIDE"),
        crashing="print(1 / 0)",
        endless="while True: print('Game 0:' * 1000)",
        own_size=coins(size="1000, 6"),
        own_tosses=coins(size="games, 6"),
        silent="",
        press_enter=coins() + "input('Press Enter to leave.')",
        asks_name=f"input('Name? '){coins()}",
        leaves_a_child=WITH_A_CHILD + coins(),
    )
    result = verify("coins", *files, "--run", RUN, "--format", "csv", "--timeout", "60")
    assert marks(result) == [
        ("right.py", "right", ""),
        ("ties.py", "wrong", "ties"),
        ("three_way.py", "wrong", "ties"),
        ("any_side.py", "wrong", "ties"),
        ("crashing.py", "wrong", "crash"),
        ("endless.py", "wrong", "endless"),
        ("own_size.py", "wrong", "inputs"),
        ("own_tosses.py", "wrong", "counts"),
        ("silent.py", "unsure", ""),
        ("press_enter.py", "right", ""),
        ("asks_name.py", "unsure", ""),
        ("leaves_a_child.py", "right", ""),
    ]
    assert "ZeroDivisionError" in rows(result)[4]["findings"]
    assert "4000 games of 2 tosses" in rows(result)[7]["findings"]
    assert (result.exit_code, data_dir.exists()) == (1, False)
    assert "[2/12] ties.py ... wrong" in result.stderr
    wait_for_the_child_to_end("leaves_a_child.py")


@pytest.mark.slow
def test_a_program_that_hangs_is_stopped_with_its_children_and_the_next_is_marked(folder):
    files = folder(hanging=f"{WITH_A_CHILD}time.sleep(300)", crashing="sys.exit(3)")
    result = verify("coins", *files, "--run", RUN, "--format", "csv", "--timeout", "5")
    assert marks(result) == [("hanging.py", "wrong", "timeout"), ("crashing.py", "wrong", "crash")]
    assert "stopped after 5 s" in rows(result)[0]["findings"]
    wait_for_the_child_to_end("hanging.py")


@pytest.mark.slow
def test_a_strategy_program_s_wins_are_quoted_and_doubtful_ones_are_not_judged(folder):
    files = folder(
        right=CARDS.format(""),
        either=CARDS.format("may_keep_own=True"),
        twice=CARDS.format("") + "print('Lucky wins:', wins // 9)",
        short=CARDS.format("").replace('? ")', '? ")[1:]'),
        wordless="print(1000, 333)",
    )
    result = verify("strategy", *files, "--run", RUN, "--format", "json", "--timeout", "60")
    right, either, twice, short, wordless = reports = json.loads(result.stdout)
    assert [it["verdict"] for it in reports] == ["right", "wrong", "unsure", "wrong", "unsure"]
    assert right["passed"][0]["message"].count("Line 2: “You won") == 3
    assert [(it["kind"], it["line"]) for it in either["findings"]] == [("rates", 2)]
    assert "“Lucky wins: " in twice["doubts"][0]["message"]
    assert short["findings"][0]["kind"] == "inputs"
    assert "No line gives the wins" in wordless["doubts"][0]["message"]


@pytest.mark.usefixtures("folder")
def test_without_run_each_file_is_a_printout_and_only_all_right_is_status_0():
    texts = {
        "=right.txt": printed(Coins(), (15_000, 6)),
        "b.txt": printed(Coins(winners=ties_to(B))),
        "cut.txt": printed(Coins())[:200],
        "huge.txt": " " * (10 * 2**20 + 1),
        "source.py": "import os\nos.mkdir('ran')\nprint('hello')\n",
        ".DS_Store": "",
    }
    for name, text in texts.items():
        Path(name).write_text(text)
    result = verify("coins", ".", "--format", "csv")
    assert marks(result) == [
        ("'=right.txt", "right", ""),
        ("b.txt", "wrong", "ties"),
        *((name, "unsure", "") for name in ("cut.txt", "huge.txt", "source.py")),
    ]
    causes = ("stops at line 7", "10 MB", "paste what it printed")
    for row, cause in zip(rows(result)[2:], causes, strict=True):
        assert cause in row["notes"]
    assert (result.exit_code, Path("ran").exists()) == (1, False)
    alone = verify("coins", "=right.txt")
    assert (alone.exit_code, alone.stdout) == (
        0,
        "=right.txt: right\n\n1 right, 0 wrong, 0 unsure\n",
    )


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["strategy", "a.py"], "it must be run"),
        (["coins", "missing.py"], "does not exist"),
        (["coins", "a.py", "--run", "python"], "Put {} where the file goes"),
        (["coins", "a.py", "--run", "no-such-python {}"], "no program called no-such-python"),
        (["coins", "a.py", "--run", f"{RUN} | more"], "No shell is used"),
        (["coins", "a.py", "--run", "'python {}"], "No closing quotation"),
    ],
)
def test_a_mistaken_command_is_refused_before_anything_is_marked(folder, arguments, cause):
    folder(a="")
    result = verify(*arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr


def test_a_file_that_cannot_be_started_is_unsure(folder):
    result = verify("coins", *folder(a=""), "--run", "{}", "--format", "csv")
    assert marks(result) == [("a.py", "unsure", "")]


def test_the_help_says_whose_rights_the_programs_get():
    assert "with your own rights" in " ".join(verify("--help").stdout.split())
