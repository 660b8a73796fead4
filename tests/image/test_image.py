import json
import os
import subprocess
from contextlib import closing, suppress

import pytest

from tests.classroom.test_homework import hand_in
from tests.gradebook.test_gradebook import Grader
from tests.gradebook.test_lists import CANVAS
from tests.image.conftest import DOMAIN, PASSWORD
from tests.people import Teacher, Visitor
from tests.processes import ROOT

TRUSTED = {"SWITCH_OR_STAY_TRUST_NETWORK": 1}  # For a teacher who does not go through Caddy.


def test_it_refuses_to_start_without_a_password(container):
    refused = container.run(*container.config["Cmd"])
    assert refused.returncode == 1
    assert "Set SWITCH_OR_STAY_TEACHER_PASSWORD" in refused.stderr


def test_it_is_not_root_and_can_write_only_its_data(container):
    assert list(container.config["Volumes"]) == ["/data"]
    assert container.run("id", "-u").stdout.strip() != "0"
    writable = container.run("find", "/data", "/opt", "/srv", "-writable")
    assert writable.stdout.split() == ["/data"]


def test_it_holds_the_locked_versions(container):
    folders = container.run("find", "/opt", "-name", "*.dist-info", "-printf", "%f\\n").stdout
    lock = (
        (ROOT / "requirements/image.txt").read_text().replace("-", "_").replace("==", "-").split()
    )
    unlocked = set(folders.lower().replace(".dist-info", "").split()) - set(lock)
    assert {it.partition("-")[0] for it in unlocked} == {"switch_or_stay"}


def test_a_homework_goes_through_caddy_and_outlives_its_server(container, volume, start_caddy):
    server = container.serve(volume=volume)
    caddy = start_caddy(server.port)
    teacher = Grader(caddy.app, caddy.base)
    teacher.create_class(pace="free", steps=["play"], ask_ids="y", password=PASSWORD)
    assert teacher.page.find(id="join-link")["value"] == f"{caddy.base}/join/{teacher.code}"
    student = hand_in(Visitor(caddy.app, caddy.base).join(teacher.code, student_id="7123"))
    assert student.cookie.secure
    assert student.submit("/strategy", strategy="S" * 10**6).json()["games"] == 10**6
    assert container.is_healthy(server.port)
    assert "WARNING" not in server.output

    server.stop()
    assert not container.is_healthy(server.port)
    assert teacher.send("GET", teacher.link).status_code == 502
    secret = teacher.link.rpartition("/")[2]
    assert secret not in caddy.wait_to_say("connection refused").output + server.output

    container.serve(server.port, volume=volume)
    assert teacher.give(CANVAS.encode()).marks() == {"Voss": "3"}


def test_a_backup_is_piped_out_and_restored_once_the_server_has_stopped(container, volume):
    def command(*arguments, piped=b""):
        program = container.command("switch-or-stay", *arguments, volume=volume)
        return subprocess.run(program, input=piped, capture_output=True, timeout=60)

    server = container.serve(volume=volume, **TRUSTED)
    teacher = Teacher(server.app).create_class(password=PASSWORD)
    saved = command("backup", "-").stdout
    teacher.post(f"/class/{teacher.code}/delete", confirm="yes")
    assert b"Stop the server" in command("restore", "-", piped=saved).stderr
    server.stop()
    assert command("restore", "-", piped=saved).returncode == 0
    container.serve(server.port, volume=volume, **TRUSTED)
    assert teacher.totals()["title"] == "Year 9"


def test_caddy_ends_a_stalled_upload(container, volume, start_caddy):
    with closing(start_caddy(container.serve(volume=volume).port).connect()) as stalled:
        form = {"Content-Type": "application/x-www-form-urlencoded", "Content-Length": "1000"}
        stalled.request("POST", "/strategy", b"strategy=S", form)
        with suppress(ConnectionError):
            assert stalled.getresponse().will_close


@pytest.mark.parametrize("header", ["X-Forwarded-Prefix", "X_Forwarded_Prefix"])
def test_a_visitor_cannot_speak_for_caddy(container, volume, start_caddy, header):
    caddy = start_caddy(container.serve(volume=volume).port)
    with closing(caddy.connect()) as connection:
        connection.request("GET", "/play", headers={header: "elsewhere"})
        page = connection.getresponse().read().decode()
    assert 'action="/play/pick' in page
    assert "elsewhere" not in page


@pytest.mark.postgresql
def test_a_hosting_service_needs_only_its_port_and_database(container, database_url):
    login = "{PGUSER}:{PGPASSWORD}@127.0.0.1:{PGPORT}".format_map(os.environ)
    url = f"postgres://{login}/{database_url.rpartition('/')[2]}"
    server = container.serve(
        DATABASE_URL=url, SWITCH_OR_STAY_DATA_DIR="/nowhere/to/write", **TRUSTED
    )
    teacher = Teacher(server.app)
    assert not teacher.open("/teach").has("#temporary-disk")
    teacher.create_class(password=PASSWORD)
    assert "WARNING" not in server.output


def test_data_on_the_container_s_own_disk_must_be_asked_for_and_is_warned_of(container):
    refused = container.run(*container.config["Cmd"], SWITCH_OR_STAY_TEACHER_PASSWORD=PASSWORD)
    assert (refused.returncode, "every class would be lost" in refused.stderr) == (1, True)
    server = container.serve(SWITCH_OR_STAY_TEMPORARY_DISK=1, **TRUSTED)
    assert "EVERY CLASS WILL BE LOST" in server.output
    assert Visitor(server.app).open("/teach").has("#temporary-disk")


def read_compose(**variables):
    command = ["docker-compose", "--env-file", os.devnull, "config", "--format", "json"]
    environment = {"PATH": os.environ["PATH"], **variables}
    return subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)


def test_compose_needs_a_domain_and_a_password_and_exposes_only_caddy():
    assert "TEACHER_PASSWORD" in read_compose(DOMAIN=DOMAIN).stderr
    assert "DOMAIN" in read_compose(TEACHER_PASSWORD=PASSWORD).stderr
    whole = read_compose(DOMAIN=DOMAIN, TEACHER_PASSWORD=PASSWORD)
    app, caddy = map(json.loads(whole.stdout)["services"].get, ("app", "caddy"))
    assert app["environment"]["SWITCH_OR_STAY_PUBLIC_URL"] == f"https://{DOMAIN}"
    assert "ports" not in app
    assert (app["build"]["pull"], caddy["pull_policy"]) == (True, "always")
    tested = subprocess.check_output(["caddy", "version"], text=True).split()[0]
    assert caddy["image"] == f"caddy:{tested.removeprefix('v')}"
