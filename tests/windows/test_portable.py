"""The zip that `run.py portable` has built, with no Python on the path."""

import io
import re
import shutil
import subprocess

import openpyxl
import pytest
from click.testing import CliRunner

from app import __version__
from app.cli import main
from app.settings import Settings
from app.store.location import FILE_NAME
from tests.checker.test_terminal_verify import START, coins
from tests.gradebook.test_gradebook import Grader
from tests.gradebook.test_lists import CANVAS, MOODLE, xlsx
from tests.people import Teacher, totals_seen_by
from tests.processes import ROOT
from tests.windows.conftest import NO_PYTHON, PYTHON
from tests.windows.test_launcher import assert_waits_to_be_read


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    archive = ROOT / "dist" / f"switch-or-stay-{__version__}-windows.zip"
    if not archive.exists():
        pytest.skip("Build it first, with run.py portable.")
    unzipped = tmp_path_factory.mktemp("stick") / "Zoë's maths Ł"
    shutil.unpack_archive(archive, unzipped)
    return unzipped


@pytest.fixture
def program(folder, monkeypatch):
    monkeypatch.setenv("PATH", NO_PYTHON)
    monkeypatch.setenv("SWITCH_OR_STAY_HOST", "127.0.0.1")
    return folder / "switch-or-stay.exe"


def test_a_double_click_serves_a_class_and_a_second_opens_it(program, servers, opened_addresses):
    window = servers.launch([program])
    assert opened_addresses(1) == [f"http://127.0.0.1:{window.port}/teach"]
    teacher = Teacher(window.app).create_class(language="ar").show("play")
    students = [student.speak("en").play("stay", "switch") for student in teacher.students(3)]
    assert teacher.totals().items() >= totals_seen_by(*students).items()
    assert "التبديل" in teacher.projector().text
    assert teacher.download(teacher.page.script["src"]).mimetype == "text/javascript"
    workbook = teacher.download(f"/class/{teacher.code}/class.xlsx").data
    assert len(openpyxl.load_workbook(io.BytesIO(workbook)).sheetnames) > 3
    assert students[0].submit("/strategy", strategy="SWSSWWW").json()["games"] == 7

    assert servers.launch([program]).process.wait(120) == 0
    assert opened_addresses(2)[1] == f"http://127.0.0.1:{window.port}/teach"
    assert "Traceback" not in window.output


def test_it_holds_the_libraries_that_read_and_match_a_gradebook(program, servers):
    teacher = Grader(servers.start([program, "--workers", "1"]).app)
    teacher.create_class(pace="free", steps=["play"], ask_names="y", ask_ids="y")
    teacher.student("Ty Vos", "oops", right=2)
    assert teacher.give(xlsx(MOODLE)).press(".offer").marks() == {"Ty": "66.67"}
    assert "Peña" in teacher.give(CANVAS.encode("cp1252")).text


def test_an_error_stays_on_screen(program, servers, data_dir):
    data_dir.touch()
    assert_waits_to_be_read(servers.launch([program], stdin=subprocess.PIPE), "Cannot write to")


def test_it_looks_after_the_same_data(program, teacher, data_dir, tmp_path):
    def run(*arguments):
        command = [program, *arguments, "--data-dir", data_dir]
        return subprocess.run(command, capture_output=True, check=True).stdout

    assert teacher.code.encode() in run("teacher-link")
    assert b"Nothing has been idle" in run("prune")
    run("backup", tmp_path / "copy")
    assert b"Year 9" in (tmp_path / "copy").read_bytes()


def test_its_default_data_folder_is_the_checkout_s(program, monkeypatch, tmp_path):
    monkeypatch.delenv("SWITCH_OR_STAY_DATA_DIR")
    monkeypatch.setenv("WIN_PD_OVERRIDE_LOCAL_APPDATA", str(tmp_path))  # platformdirs reads this.
    said = subprocess.run([program, "teacher-link"], capture_output=True, text=True).stderr
    assert f"no database at {Settings().data_dir / FILE_NAME}" in said


@pytest.mark.parametrize(
    "arguments", ["strategy SWSSWWW --repeat 1000 --seed 7", "coins --games 9 --tosses 70 --seed 7"]
)
def test_a_seed_gives_the_same_result(program, arguments):
    printed = subprocess.run([program, *arguments.split()], capture_output=True, check=True).stdout
    assert printed == CliRunner().invoke(main, arguments).stdout_bytes


def test_it_runs_and_marks_a_student_s_program(program, tmp_path):
    (submission := tmp_path / "ties.py").write_text(
        START + coins("Coins(winners=ties_to(B))"), "utf-8"
    )
    command = [program, "verify", "coins", submission, "--run", f'"{PYTHON}" {{}}']
    assert b"Ties are not shared fairly" in subprocess.run(command, capture_output=True).stdout


def test_every_library_s_licence_is_in_it(folder):
    licences = (folder / "Licences.txt").read_text("utf-8", errors="replace").lower()
    owners = {name.replace("_", "-") for name in re.findall(r"^===== ([\w-]+)", licences, re.M)}
    locked = re.findall(r"^([\w-]+)==", (ROOT / "requirements/run.txt").read_text(), re.M)
    assert owners == {
        *locked,
        "python",
        "pyinstaller",
        "pyinstaller-hooks-contrib",
        "switch-or-stay",
    }
