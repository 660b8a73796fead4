import re
import socket
import subprocess
import sys
from contextlib import closing
from datetime import timedelta
from pathlib import Path

import pytest
from click.testing import CliRunner
from sqlalchemy import text, update

from app.cli import main
from app.hosting.claims import Claim
from app.store import backup, tables
from tests.people import Teacher, Visitor


@pytest.fixture
def command(database_url):
    def run(*arguments, typed=None, **variables):
        variables["DATABASE_URL"] = variables.get("DATABASE_URL", database_url)
        return CliRunner(env=variables, catch_exceptions=False).invoke(
            main, list(map(str, arguments)), input=typed
        )

    return run


def assert_one_line(result, cause):
    assert result.exit_code == 1
    assert len(result.output.splitlines()) == 1
    assert cause in result.output


def test_version_and_help_touch_nothing(command, data_dir):
    assert re.fullmatch(r"switch-or-stay, version [\d.]+\n", command("--version").output)
    assert "--lan" in command("--help").output
    assert not data_dir.exists()


def test_a_taken_port_gives_one_line(command):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert_one_line(command("--port", taken.getsockname()[1]), "already in use")


def test_an_unwritable_folder_gives_one_line(command, tmp_path):
    (tmp_path / "file").touch()
    assert_one_line(command("--port", 0, "--data-dir", tmp_path / "file/data"), "Cannot write to")


@pytest.mark.parametrize(
    ("variable", "value", "cause"),
    [
        ("SWITCH_OR_STAY_PORT", "70000", "from 0 to 65535"),
        ("SWITCH_OR_STAY_WORKERS", "0", "workers must be from 1 to"),
        ("SWITCH_OR_STAY_PROXIES", "yes", "SWITCH_OR_STAY_PROXIES must be a whole number"),
        ("SWITCH_OR_STAY_PUBLIC_URL", "school.example", "must look like https://"),
    ],
)
def test_a_bad_setting_gives_one_line(command, variable, value, cause):
    assert_one_line(command(**{variable: value}), cause)


def test_a_backup_of_a_database_in_use_can_be_restored(command, db, teacher, make_app, tmp_path):
    (student,) = teacher.students(1)
    score, totals = student.play("stay").score, teacher.totals()
    with db.write() as unfinished:
        unfinished.execute(update(tables.classes).values(title="Half done"))
        assert command("backup", tmp_path / "copy").exit_code == 0
    student.play("switch")

    assert command("restore", tmp_path / "copy", "--data-dir", tmp_path / "new").exit_code == 0
    restored = make_app(data_dir=tmp_path / "new")
    assert teacher.on(restored).totals() == totals
    assert student.on(restored).open("/play").score == score


def titles(command):
    return re.findall(r"  (.+)  \(made", command("teacher-link").output)


@pytest.fixture
def saved(command, db, teacher):
    """A backup that holds Year 9, taken before Year 10 was made. The server has stopped."""
    content = command("backup", "-").stdout_bytes
    teacher.create_class(title="Year 10")
    db.close()
    return content


def test_a_restore_keeps_what_was_there_and_so_can_be_undone(command, saved, data_dir):
    said = command("restore", "-", typed=saved).output
    assert titles(command) == ["Year 9"]
    kept = Path(said.partition("kept as ")[2].strip())
    before = kept.read_bytes()
    assert command("restore", kept).exit_code == 0
    assert (titles(command), kept.read_bytes()) == (["Year 9", "Year 10"], before)
    assert kept in backup.files_in(data_dir)
    assert not list(data_dir.glob("unfinished*"))


@pytest.mark.parametrize("is_damaged", [False, True])
def test_a_killed_server_s_log_is_kept_with_its_data_and_not_applied_to_the_backup(
    command, saved, db, data_dir, is_damaged
):
    script = f"""
import os, sqlite3
db = sqlite3.connect({str(db.file)!r}, isolation_level=None)
db.execute("UPDATE classes SET title = 'Only in the log'")
os._exit(0)
"""
    subprocess.run([sys.executable, "-c", script], check=True)
    if is_damaged:
        db.file.write_bytes(b"not a database" * 1000)
    assert command("restore", "-", typed=saved).exit_code == 0
    assert titles(command) == ["Year 9"]
    (kept,) = data_dir.glob("damaged_*-wal" if is_damaged else "backup_*")
    assert b"Only in the log" in kept.read_bytes()


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda _: b"", "not a Switch or Stay backup"),
        (lambda _: b"Error: no such service\n" * 50, "not a Switch or Stay backup"),
        (lambda whole: whole[:-4096], "damaged"),
        (lambda whole: whole[:-1], "damaged"),
    ],
)
def test_a_bad_backup_changes_nothing(command, saved, db, spoil, cause):
    before = db.file.read_bytes()
    assert_one_line(command("restore", "-", typed=spoil(saved)), cause)
    assert db.file.read_bytes() == before


def test_a_newer_release_s_data_can_be_replaced_but_not_restored(command, saved, db, data_dir):
    db.change(text("UPDATE alembic_version SET version_num = '9999'"))
    db.close()
    assert command("restore", "-", typed=saved).exit_code == 0
    assert_one_line(command("restore", *data_dir.glob("backup_9999_*")), "newer release")
    assert titles(command) == ["Year 9"]


def test_nothing_is_restored_under_a_running_server(command, saved, teacher, db, data_dir):
    with closing(Claim(data_dir)) as built_in_server:
        built_in_server.take()
        assert_one_line(command("restore", "-", typed=saved), "Stop the server")
    teacher.totals()  # Any other server is known by its open connection.
    assert_one_line(command("restore", "-", typed=saved), "Stop the server")
    assert titles(command) == ["Year 9", "Year 10"]


def test_any_folder_holds_data_and_backups(command, make_app, tmp_path):
    folder = tmp_path / "José Łukasz 100%25 #1 李明; mode=rw&x"
    teacher = Teacher(make_app(data_dir=folder)).create_class()
    assert command("backup", folder / "copy", "--data-dir", folder).exit_code == 0
    assert teacher.on(make_app(data_dir=folder)).totals()["title"] == "Year 9"


@pytest.mark.usefixtures("app")
def test_a_backup_replaces_no_file(command, tmp_path):
    (tmp_path / "copy").write_text("precious")
    assert_one_line(command("backup", tmp_path / "copy"), "already exists")
    assert (tmp_path / "copy").read_text() == "precious"


def test_a_missing_database_is_not_made_by_a_command(command, data_dir):
    assert_one_line(command("prune"), "There is no database")
    assert not data_dir.exists()


@pytest.mark.both_databases
def test_prune_says_what_will_go_and_removes_only_that_when_asked(command, app, db):
    idle, busy = (Teacher(app).create_class(title=title) for title in ("Idle", "Busy"))
    idle.students(1)[0].play("stay")
    (student,) = busy.students(1)
    gone, back = (Visitor(app).submit("/coins", games="1", tosses="1") for _ in range(2))
    kept_link = back.path
    for table in tables.metadata.sorted_tables:
        for column in {"created_at", "played_at"} & set(table.c.keys()):
            db.change(update(table).values({column: tables.now() - timedelta(days=400)}))
    student.play("stay")
    back.play("stay")

    said = command("prune", typed="n\n").output
    assert f"class {idle.code}  Idle" in said
    assert "1 player outside classes\n  1 result link" in said
    assert "Busy" not in said
    assert idle.totals()["students"] == 1

    command("prune", typed="y\n")
    assert (idle.open(idle.link).status, gone.open(gone.path).status) == (404, 404)
    assert (busy.totals()["students"], back.open(kept_link).status) == (1, 200)


@pytest.mark.parametrize(
    ("flags", "host"), [([], "127.0.0.1"), (["--trust-network"], "laptop.lan")]
)
def test_a_new_teacher_link_leads_to_where_it_will_open(command, teacher, flags, host):
    variables = {
        "SWITCH_OR_STAY_TRUST_NETWORK": "",
        "SWITCH_OR_STAY_PUBLIC_URL": "http://laptop.lan:8000",
    }
    said = command(*flags, "teacher-link", teacher.code, **variables).output
    assert f"http://{host}:8000/teach/" in said


@pytest.mark.both_databases
def test_a_lost_teacher_link_can_be_replaced(command, teacher, visitor):
    assert teacher.code in command("teacher-link").output
    link = re.search(r"/teach/\w+", command("teacher-link", teacher.code.lower()).output)[0]
    assert visitor.open(link).read("h1") == "Year 9"
    assert (teacher.open(teacher.link).status, teacher.projector().status) == (404, 403)
