"""Marking a folder of submissions. These also run on Windows."""

import csv
import json
import sys
import tempfile
from pathlib import Path
from zipfile import ZipFile

import psutil
import pytest
from click.testing import CliRunner

from app.checker import marking, running
from app.checker.reports import Report
from app.cli import main
from benchmarks.faulty_programs import B, Coins, ties_to
from tests.checker.test_coins import advised_runs, printed
from tests.processes import ROOT, wait_for

RUN = f'"{sys.executable}" -S {{}}'  # It starts sooner without the site module.
START = f"""\
import subprocess, sys, time
sys.path.insert(0, {str(ROOT)!r})
from benchmarks.faulty_programs import *
"""
COINS = """
games, tosses = int(input("How many games? ")), int(input("How many coin tosses per game? "))
print(({}).run(games, tosses, Random(games + tosses)), "✓")
"""
# Its seed is the number of its runs so far, which it counts in its own folder.
CARDS = """
import random
letters = input("Your strategy? ")
with open("runs", "a") as runs:
    random.seed(runs.tell())
    runs.write(".")
wins = sum((random.randrange(3) == 0) == (letter == "S") for letter in letters)
print(f"Games: {len(letters)}\\nYou won {wins / 10}%")
"""
RIGHT = "input(); print('Results')"  # With the fixture ``lenient``.
USES_A_HELPER = f"import helper\n{RIGHT}"
TIES_TO_B = printed(Coins(winners=ties_to(B)), (100, 2))


def with_a_child(place):
    return f"""
child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(300)"])
with open({str(place / "child.pid")!r}, "w") as file:
    file.write(str(child.pid))
"""


def coins(program="Coins()"):
    return COINS.format(program)


@pytest.fixture(autouse=True)
def _in_a_new_folder(tmp_path, monkeypatch):
    (place := tmp_path / "Zoë's class").mkdir()
    monkeypatch.chdir(place)
    monkeypatch.setattr(running, "sleep", lambda seconds: None)


@pytest.fixture
def lenient(monkeypatch):
    """Runs a coin program once, and calls it right unless that run fails."""
    monkeypatch.setattr(marking, "COIN_SIZES", marking.COIN_SIZES[:1])
    monkeypatch.setattr(marking, "_judge_coins", lambda runs: Report())


def lay_out(files):
    for name, text in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text, "utf-8")


def run_each(*options, **programs):
    """Mark these coin programs, in this order."""
    files = {f"{name}.py": code for name, code in programs.items()}
    lay_out(files)
    return verify("coins", *files, "--run", RUN, "--format", "csv", "--timeout", "60", *options)


def verify(*arguments):
    return CliRunner().invoke(main, ["verify", *arguments], catch_exceptions=False)


def rows(result):
    return list(csv.DictReader(result.stdout_bytes.decode("utf-8-sig").splitlines()))


def marks(result):
    return [(row["file"], row["verdict"], row["kinds"]) for row in rows(result)]


def wait_for_the_child_to_end(place):
    def has_ended():
        try:
            return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    pid = int((place / "child.pid").read_text())
    wait_for(has_ended)


@pytest.mark.slow
def test_programs_are_marked_in_order_whatever_they_do(data_dir, monkeypatch):
    monkeypatch.setattr(running, "MAX_BYTES", 2**20)
    result = run_each(
        right=f"{START}{coins()}input('Press Enter to leave.')",
        crashing="print(1 / 0)",
        endless="while True: print('Game 0:' * 1000)",
        silent="",
        python_2='print "Game 0:"',
    )
    assert marks(result) == [
        ("right.py", "right", ""),
        ("crashing.py", "wrong", "crash"),
        ("endless.py", "wrong", "endless"),
        ("silent.py", "unsure", ""),
        ("python_2.py", "unsure", ""),
    ]
    assert "ZeroDivisionError" in rows(result)[1]["findings"]
    assert "Its input: 2000 games of 6 tosses." in rows(result)[1]["findings"]
    assert rows(result)[4]["notes"].startswith("It could not be run. The error was: SyntaxError")
    assert (result.exit_code, data_dir.exists()) == (1, False)
    assert "[2/5] crashing.py ... wrong" in result.stderr


@pytest.mark.slow
@pytest.mark.usefixtures("lenient")
def test_a_child_that_a_program_leaves_behind_is_stopped(tmp_path):
    result = run_each(parent=START + with_a_child(tmp_path) + RIGHT)
    assert marks(result) == [("parent.py", "right", "")]
    wait_for_the_child_to_end(tmp_path)


@pytest.mark.slow
@pytest.mark.usefixtures("lenient")
def test_a_program_that_hangs_is_stopped_with_its_children_and_the_next_is_marked(
    tmp_path, monkeypatch
):
    def clock():
        """Five seconds pass when the child has started."""
        return 5 * any(file.read_text() for file in tmp_path.glob("*.pid"))

    monkeypatch.setattr(running, "monotonic", clock)
    hanging = f"{START}{with_a_child(tmp_path)}time.sleep(30)"
    result = run_each("--timeout", "5", hanging=hanging, right=RIGHT)
    assert marks(result) == [("hanging.py", "wrong", "timeout"), ("right.py", "right", "")]
    assert "stopped after 5 s" in rows(result)[0]["findings"]
    wait_for_the_child_to_end(tmp_path)


@pytest.mark.slow
@pytest.mark.usefixtures("lenient")
def test_memory_is_capped_by_what_a_program_and_its_children_really_use(monkeypatch):
    monkeypatch.setattr(running, "MAX_MEMORY", 100 * 2**20)
    hoard = "import time; kept = b'x' * 110 * 2**20; time.sleep(30)"
    result = run_each(
        hoards=hoard,
        child=f"import subprocess, sys; subprocess.run([sys.executable, '-c', {hoard!r}])",
        reserves=f"import mmap, time; kept = mmap.mmap(-1, 200 * 2**20); time.sleep(0.1); {RIGHT}",
    )
    assert [mark[1:] for mark in marks(result)] == [*[("wrong", "memory")] * 2, ("right", "")]


CATCHES_EVERY_ERROR = """
input(), input(), print("Results")
while True:
    try:
        if input("Play again? (yes/no)" + " " * 1000) == "no":
            break
    except Exception:
        pass
"""
# With no input left, C++'s cin leaves the answers as they were, and Java's readLine gives null.
LIKE_CIN = """
import sys
again = "y"
while again == "y":
    sys.stdin.readline(), sys.stdin.readline(), print("Again?" + " " * 1000)
    again = sys.stdin.readline().strip() or again
"""
LIKE_READ_LINE = (
    "import sys; input(), input(), print('Another?'); (sys.stdin.readline() or None)[0]"
)


@pytest.mark.slow
@pytest.mark.usefixtures("lenient")
def test_a_program_that_asks_to_play_again_is_told_no(monkeypatch):
    monkeypatch.setattr(running, "MAX_BYTES", 100_000)
    result = run_each(catching=CATCHES_EVERY_ERROR, cin=LIKE_CIN, read_line=LIKE_READ_LINE)
    assert (result.exit_code, len(marks(result))) == (0, 3), result.stdout


@pytest.mark.slow
def test_a_strategy_program_s_wins_are_quoted():
    lay_out({"right.py": CARDS, "swapped.py": CARDS.replace('"S"', '"W"')})
    result = verify("strategy", ".", "--run", RUN, "--format", "json", "--timeout", "60")
    right, swapped = json.loads(result.stdout)
    assert (right["file"], right["verdict"], swapped["verdict"]) == ("right.py", "right", "wrong")
    assert right["passed"][0]["message"].count("Line 2: “You won") == 3
    assert [(it["kind"], it["line"]) for it in swapped["findings"]] == [("rates", 2)]


@pytest.mark.slow
def test_without_run_each_file_is_a_printout_and_only_all_right_is_status_0():
    two, three = advised_runs(Coins())
    lay_out(
        {
            "=b.txt": TIES_TO_B,
            "ana/2.txt": two,
            "ana/3.txt": three,
            "ana/coins.py": "",
            **{f"ana/note{number}.txt": "Ana" for number in range(7)},
            "bo.zip": "PK",
            "cut.txt": two.partition("Game 2:")[0],
            "huge.txt": " " * (10 * 2**20 + 1),
            "source.py": "import os\nos.mkdir('ran')\nprint('hello')\n",
            ".DS_Store": "",
        }
    )
    result = verify("coins", ".", "--format", "csv")
    assert slashed(result) == [
        ("'=b.txt", "wrong"),
        ("ana/2.txt + ana/3.txt", "right"),
        *((name, "unsure") for name in ("bo.zip", "cut.txt", "huge.txt", "source.py")),
    ]
    notes = ("", "note4.txt, 2 more", "damaged", "stops at line 6", "10 MB", "Mark it with --run")
    assert all(note in row["notes"] for row, note in zip(rows(result), notes, strict=True))
    assert (result.exit_code, Path("ran").exists()) == (1, False)
    alone = verify("coins", "ana", "--one-student")
    assert alone.exit_code == 0
    assert alone.stdout.endswith("more.\n\n1 right, 0 wrong, 0 unsure\n")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["strategy", "a.py"], "it must be run"),
        (["coins", "a.py"], "a.py is a program's source"),
        (["coins", "."], "a.py is a program's source"),
        (["coins", "a.py", "--run", RUN, "--run", RUN], "Two are for every file"),
        (["coins", "a.py", ".", "--format", "gradescope"], "one student's results"),
        (["coins", "missing.py"], "does not exist"),
        (["coins", "a.py", "--run", "python"], "Put {} where the file goes"),
        (["coins", "a.py", "--run", "no-such-python {}"], "no program called no-such-python"),
        (["coins", "a.py", "--run", f"{RUN} | more"], "No shell is used"),
        (["coins", "a.py", "--run", "'python {}"], "No closing quotation"),
    ],
)
def test_a_mistaken_command_is_refused_before_anything_is_marked(arguments, cause):
    lay_out({"a.py": ""})
    result = verify(*arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr


def test_an_empty_folder_is_no_class(tmp_path):
    (empty := tmp_path / "empty").mkdir()
    assert "no files" in verify("coins", str(empty)).stderr
    (empty / "index.html").touch()
    assert "no student's work" in verify("coins", str(empty)).stderr


def slashed(result):
    return [(name.replace("\\", "/"), verdict) for name, verdict, _ in marks(result)]


@pytest.mark.slow
@pytest.mark.usefixtures("lenient")
@pytest.mark.parametrize("named", [["."], ["ana.py", "random.py"]])
def test_a_classmate_s_file_changes_nothing_and_nothing_is_left_behind(
    named, tmp_path, monkeypatch
):
    (temporary := tmp_path / "temporary").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(temporary))
    program = f"import random; random.choice; {RIGHT}"
    lay_out({"ana.py": program, "random.py": "open('ana.py', 'w')"})
    result = verify("coins", *named, "--run", RUN, "--format", "csv")
    assert slashed(result) == [("ana.py", "right"), ("random.py", "unsure")]
    assert (Path("ana.py").read_text("utf-8"), list(temporary.iterdir())) == (program, [])


@pytest.mark.slow
@pytest.mark.usefixtures("lenient")
def test_a_section_s_folder_taken_for_one_student_changes_no_verdict_and_hides_nobody():
    lay_out(
        {
            "9a/ana.py": f"import random; random.choice; {RIGHT}",
            "9a/bo.py": "input(); 1 / 0",
            "9a/cy.py": "print 'Game'",
            "9a/random.py": "",
            "9a/di/coins.py": RIGHT,
            "ed/coins.py": f"open('names.txt')\n{RIGHT}",
            "ed/names.txt": "",
            "ed/notes.py": "",
        }
    )
    result = verify("coins", ".", "--run", RUN, "--format", "csv")
    assert slashed(result) == [
        ("9a/ana.py", "right"),
        ("9a/bo.py", "wrong"),
        ("9a/cy.py", "unsure"),
        ("ed/coins.py", "right"),
    ]
    assert "9a/di/coins.py, 9a/random.py" in rows(result)[0]["notes"].replace("\\", "/")


@pytest.mark.slow
@pytest.mark.usefixtures("lenient")
@pytest.mark.parametrize(
    "named",
    [["all"], ["all/ana/coins.py", "all/bo/coins.py"], ["all/ana", "all/bo", "--one-student"]],
)
def test_each_student_s_folder_is_one_row_and_keeps_its_helper(named):
    lay_out(
        {"all/ana/coins.py": USES_A_HELPER, "all/ana/helper.py": "", "all/bo/coins.py": "1 / 0"}
    )
    result = verify("coins", *named, "--run", RUN, "--format", "csv")
    assert slashed(result) == [("all/ana/coins.py", "right"), ("all/bo/coins.py", "wrong")]


@pytest.mark.slow
@pytest.mark.usefixtures("lenient")
def test_every_submission_in_a_download_gets_a_row_and_each_language_its_command():
    lay_out({"start.py": "import runpy, sys; runpy.run_path(sys.argv[1])"})
    work = {
        "Ana_1/src/main.py": USES_A_HELPER,
        "Ana_1/src/helper.py": "",
        "Ana_1/strategy.py": "input()",
        "Ana_1/README.md": "Hello",
        "Bo_2/Coins.SNAKE": RIGHT,
        "Cy_3/essay.pdf": "%PDF",
        "Di_4/work.zip": "PK",
        "Ed_5/": "",
        "Flo_6/coins.rb": "",
        "Gus_7/new.py": "input(); 1 / 0",
        "Gus_7/old.py": "input()",
        **{f"Hal_8/{number}.py": "" for number in range(11)},
        **{f"Ivy_{number}/": "" for number in range(3)},  # The last is in a second batch.
        "index.html": "",
    }
    with ZipFile("all.zip", "w") as download:
        for name, text in work.items():
            download.writestr(name, text)
    runs = ["--run", f".py={RUN}", "--run", f'snake="{sys.executable}" -S start.py {{}}']
    result = verify("coins", "all.zip", *runs, "--format", "csv")
    expected = [
        ("Ana_1/src/main.py", "right", "helper.py"),
        ("Bo_2/Coins.SNAKE", "right", ""),
        ("Cy_3", "unsure", "only .pdf"),
        ("Di_4", "unsure", "The zip is damaged"),
        ("Ed_5", "unsure", "It is empty"),
        ("Flo_6", "unsure", "no --run for .rb"),
        ("Gus_7/new.py", "wrong", ""),
        ("Gus_7/old.py", "unsure", "Nothing was printed"),
        ("Hal_8", "unsure", "11 files could be the program"),
        *((f"Ivy_{number}", "unsure", "It is empty") for number in range(3)),
    ]
    assert slashed(result) == [(f"all.zip/{name}", verdict) for name, verdict, _ in expected]
    assert all(note in row["notes"] for row, (*_, note) in zip(rows(result), expected, strict=True))
    assert "index.html is the LMS's own file" in result.stderr


@pytest.mark.slow
def test_each_student_gets_a_file_of_only_their_own_findings_and_none_is_overwritten():
    two, three = advised_runs(Coins())
    lay_out({"a/li_107_301_two.txt": two, "a/li_107_302_three.txt": three, "a/sam/out.txt": ""})
    lay_out({"b/sam/out.txt": TIES_TO_B})
    assert verify("coins", "a", "b", "--feedback", "back").exit_code == 1
    written = {file.name: file.read_text("utf-8") for file in Path("back").iterdir()}
    assert written.keys() == {"li_107.txt", "sam.txt", "sam (2).txt"}
    assert "Every percentage matches" in written["li_107.txt"]
    assert [name for name in written if "not shared fairly" in written[name]] == ["sam (2).txt"]
    again = verify("coins", "a", "b", "--feedback", "back")
    assert (again.exit_code, "Name a new folder" in again.stderr) == (2, True)


@pytest.mark.slow
@pytest.mark.usefixtures("lenient")
@pytest.mark.parametrize(
    ("files", "score", "said"),
    [
        ({"coins.py": USES_A_HELPER, "helper.py": ""}, 10, "coins.py: right"),
        ({"coins.py": "1 / 0"}, 0, "ZeroDivisionError"),
        ({}, 0, "unsure"),
    ],
)
def test_gradescope_gets_one_score_for_a_student_s_folder(files, score, said):
    lay_out(files)
    result = verify("coins", ".", "--run", RUN, "--format", "gradescope", "--points", "10")
    results = json.loads(result.stdout)
    (test,) = results["tests"]
    assert (test["score"], test["max_score"], said in test["output"]) == (score, 10, True)
    assert ("not a mark" in results.get("output", "")) == (said == "unsure")


def test_a_file_that_cannot_be_started_is_unsure():
    lay_out({"a.py": ""})
    result = verify("coins", "a.py", "--run", "{}", "--format", "csv")
    assert marks(result) == [("a.py", "unsure", "")]


def test_the_help_says_whose_rights_the_programs_get():
    assert "with your own rights" in " ".join(verify("--help").stdout.split())
