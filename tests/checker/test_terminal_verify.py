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

from app.cli import main
from benchmarks.faulty_programs import B, Coins, ties_to
from tests.checker.test_coins import advised_runs, printed
from tests.processes import ROOT, wait_for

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
with open("runs", "a") as runs:
    wins = Cards({}).wins(letters, Random(runs.tell()))
    runs.write(".")
print(f"Games: {{len(letters)}}\\nYou won {{100 * wins / len(letters):.1f}}%")
"""


def with_a_child(place):
    return f"""
child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(300)"])
with open({str(place / "child.pid")!r}, "w") as file:
    file.write(str(child.pid))
"""


def coins(program="Coins()", size="games, tosses"):
    return COINS.format(program, size)


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """Writes programs into the current folder, and gives their names."""
    (place := tmp_path / "Zoë's class").mkdir()
    monkeypatch.chdir(place)
    monkeypatch.setattr("app.checker.running.sleep", lambda seconds: None)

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


def wait_for_the_child_to_end(place):
    def has_ended():
        try:
            return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    pid = int((place / "child.pid").read_text())
    wait_for(has_ended)


@pytest.mark.slow
def test_a_folder_is_marked_in_order_whatever_its_programs_do(folder, data_dir, tmp_path):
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
        leaves_a_child=with_a_child(tmp_path) + coins(),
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
    wait_for_the_child_to_end(tmp_path)


@pytest.mark.slow
def test_a_program_that_hangs_is_stopped_with_its_children_and_the_next_is_marked(folder, tmp_path):
    files = folder(hanging=f"{with_a_child(tmp_path)}time.sleep(300)", crashing="sys.exit(3)")
    result = verify("coins", *files, "--run", RUN, "--format", "csv", "--timeout", "5")
    assert marks(result) == [("hanging.py", "wrong", "timeout"), ("crashing.py", "wrong", "crash")]
    assert "stopped after 5 s" in rows(result)[0]["findings"]
    wait_for_the_child_to_end(tmp_path)


@pytest.mark.slow
def test_a_strategy_program_s_wins_are_quoted_and_doubtful_ones_are_not_judged(folder):
    files = folder(
        right=CARDS.format(""),
        either=CARDS.format("may_keep_own=True"),
        twice=CARDS.format("") + "print('Lucky wins:', wins // 9)",
        short=CARDS.format("").replace('? ")', '? ")[1:]'),
        wordless="print(1000, 333)",
        fixed="s = input(); print(f'1000 games, {33.3 + s.count(\"W\") / 30:.1f}% won')",
    )
    result = verify("strategy", *files, "--run", RUN, "--format", "json", "--timeout", "60")
    right, either, twice, short, wordless, fixed = reports = json.loads(result.stdout)
    assert [it["verdict"] for it in reports] == [
        "right",
        "wrong",
        "unsure",
        "wrong",
        "unsure",
        "unsure",
    ]
    assert "never changes" in fixed["doubts"][0]["message"]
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
    causes = ("stops at line 7", "10 MB", "Mark it with --run")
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
def test_a_mistaken_command_is_refused_before_anything_is_marked(folder, arguments, cause):
    folder(a="")
    result = verify(*arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr


@pytest.mark.slow
def test_memory_is_capped_by_what_a_program_and_its_children_really_use(folder, monkeypatch):
    monkeypatch.setattr("app.checker.running.MAX_MEMORY", 100 * 2**20)
    hoard = "import time; kept = b'x' * 200 * 2**20; time.sleep(300)"
    files = folder(
        hoards=hoard,
        child=f"subprocess.run([sys.executable, '-c', {hoard!r}])",
        reserves=f"import mmap; kept = mmap.mmap(-1, 200 * 2**20); time.sleep(0.1){coins()}",
    )
    result = verify("coins", *files, "--run", RUN, "--format", "csv", "--timeout", "60")
    assert [mark[1:] for mark in marks(result)] == [*[("wrong", "memory")] * 2, ("right", "")]


PLAY_AGAIN = """
while True:
    games, tosses = int(input("How many games? ")), int(input("How many coin tosses per game? "))
    print(Coins().run(games, tosses, Random(games + tosses)))
    while True:
        try:
            if input("Play again? (yes/no)" + " " * 1000) == "no":
                sys.exit()
            break
        except Exception:
            pass
"""
# With no input left, C++'s cin leaves the answers as they were, and Java's readLine gives null.
LIKE_CIN = """
typed = ["y", 0, 0]
def read(place, prompt):
    print(prompt, end=" " * 1000)
    typed[place] = sys.stdin.readline().strip() or typed[place]
while typed[0] == "y":
    read(1, "How many games?"), read(2, "How many coin tosses per game?")
    print(Coins().run(int(typed[1]), int(typed[2]), Random(1)))
    read(0, "Again?" * 10**6)
"""
LIKE_READ_LINE = "print('Another?'); (sys.stdin.readline() or None).strip()"


@pytest.mark.slow
def test_a_program_that_asks_to_play_again_is_told_no(folder):
    files = folder(
        catching=PLAY_AGAIN,
        cin=LIKE_CIN,
        read_line=coins() + LIKE_READ_LINE,
        ties=PLAY_AGAIN.replace("Coins()", "Coins(winners=ties_to(B))"),
        crashing=f"{coins()}print('Again?'); 1 / 0",
        wants_stop=PLAY_AGAIN.replace('== "no"', '== "stop"'),
        never_leaves=PLAY_AGAIN.replace('== "no"', '== "stop"').replace("break", "pass"),
    )
    result = verify("coins", *files, "--run", RUN, "--format", "csv", "--timeout", "60")
    assert [mark[1:] for mark in marks(result)] == [
        *[("right", "")] * 3,
        ("wrong", "ties"),
        ("wrong", "crash"),
        *[("unsure", "")] * 2,
    ], result.stdout


@pytest.mark.slow
@pytest.mark.usefixtures("folder")
def test_a_program_for_another_interpreter_is_unsure():
    sources = {
        "a.py": ('print "Game 0:"', "SyntaxError"),
        "b.py": ('games = raw_input("How many games? ")', "raw_input"),
        "c.py": ("for game in xrange(int(input())): pass", "xrange"),
        "d.py": ("for game in range(input()): pass", "TypeError"),
        "e.cpp": ("#include <iostream>\nusing namespace std;\nint main() {}", "SyntaxError"),
        "f.py": ("import not_installed", "not_installed"),
        "g.py": ("games = input()\nwhile 0 < games: pass", "TypeError"),
    }
    lay_out({name: source for name, (source, _) in sources.items()})
    found = rows(verify("coins", ".", "--run", RUN, "--format", "csv"))
    for row, (_, error) in zip(found, sources.values(), strict=True):
        assert (row["verdict"], error in row["notes"]) == ("unsure", True)
        assert row["notes"].startswith("It could not be run")


def test_an_empty_folder_is_no_class(tmp_path):
    (empty := tmp_path / "empty").mkdir()
    assert verify("coins", str(empty)).exit_code == 2


def lay_out(files):
    for name, text in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text, "utf-8")


def slashed(result):
    return [(name.replace("\\", "/"), verdict) for name, verdict, _ in marks(result)]


RIGHT = START + coins()
USES_A_HELPER = f"import helper\n{RIGHT}"


@pytest.mark.slow
@pytest.mark.usefixtures("folder")
@pytest.mark.parametrize("named", [["."], ["ana.py", "random.py"]])
def test_a_classmate_s_file_changes_nothing_and_nothing_is_left_behind(
    named, tmp_path, monkeypatch
):
    (temporary := tmp_path / "temporary").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(temporary))
    lay_out({"ana.py": RIGHT, "random.py": "open('ana.py', 'w')"})
    result = verify("coins", *named, "--run", RUN, "--format", "csv")
    assert slashed(result) == [("ana.py", "right"), ("random.py", "unsure")]
    assert (Path("ana.py").read_text("utf-8"), list(temporary.iterdir())) == (RIGHT, [])


@pytest.mark.slow
@pytest.mark.usefixtures("folder")
def test_a_section_s_folder_taken_for_one_student_changes_no_verdict_and_hides_nobody():
    lay_out(
        {
            "9a/ana.py": RIGHT,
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
@pytest.mark.usefixtures("folder")
@pytest.mark.parametrize(
    "named",
    [["all"], ["all/ana/coins.py", "all/bo/coins.py"], ["all/ana", "all/bo", "--one-student"]],
)
def test_each_student_s_folder_is_one_row_and_keeps_her_helper(named):
    lay_out(
        {"all/ana/coins.py": USES_A_HELPER, "all/ana/helper.py": "", "all/bo/coins.py": "1 / 0"}
    )
    result = verify("coins", *named, "--run", RUN, "--format", "csv")
    assert slashed(result) == [("all/ana/coins.py", "right"), ("all/bo/coins.py", "wrong")]


@pytest.mark.slow
@pytest.mark.usefixtures("folder")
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
        "index.html": "",
    }
    with ZipFile("all.zip", "w") as download:
        for name, text in work.items():
            download.writestr(name, text)
    runs = ["--run", f".py={RUN}", "--run", f'snake="{sys.executable}" start.py {{}}']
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
    ]
    assert slashed(result) == [(f"all.zip/{name}", verdict) for name, verdict, _ in expected]
    assert all(note in row["notes"] for row, (*_, note) in zip(rows(result), expected, strict=True))
    assert "index.html is the LMS's own file" in result.stderr


@pytest.mark.usefixtures("folder")
def test_a_student_s_printouts_are_judged_together():
    two, three = advised_runs(Coins())
    lay_out({"ana/2.txt": two, "ana/3.txt": three, "ana/coins.py": "", "ana/me.txt": "Ana"})
    lay_out({"bo/2.txt": two})
    result = verify("coins", ".", "--format", "csv")
    assert slashed(result) == [("ana/2.txt + ana/3.txt", "right"), ("bo/2.txt", "unsure")]
    assert "me.txt" in rows(result)[0]["notes"]


@pytest.mark.usefixtures("folder")
def test_each_student_gets_a_file_of_only_her_own_findings_and_none_is_overwritten():
    two, three = advised_runs(Coins())
    lay_out({"a/li_107_301_two.txt": two, "a/li_107_302_three.txt": three, "a/sam/out.txt": ""})
    lay_out({"b/sam/out.txt": printed(Coins(winners=ties_to(B)))})
    assert verify("coins", "a", "b", "--feedback", "back").exit_code == 1
    written = {file.name: file.read_text("utf-8") for file in Path("back").iterdir()}
    assert written.keys() == {"li_107.txt", "sam.txt", "sam (2).txt"}
    assert "Every percentage matches" in written["li_107.txt"]
    assert [name for name in written if "not shared fairly" in written[name]] == ["sam (2).txt"]
    again = verify("coins", "a", "b", "--feedback", "back")
    assert (again.exit_code, "Name a new folder" in again.stderr) == (2, True)


@pytest.mark.slow
@pytest.mark.usefixtures("folder")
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


def test_a_file_that_cannot_be_started_is_unsure(folder):
    result = verify("coins", *folder(a=""), "--run", "{}", "--format", "csv")
    assert marks(result) == [("a.py", "unsure", "")]


def test_the_help_says_whose_rights_the_programs_get():
    assert "with your own rights" in " ".join(verify("--help").stdout.split())
