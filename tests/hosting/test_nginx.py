"""The nginx configuration in docs/hosting.md, run for real on loopback."""

import os
import re
import shutil
import ssl
import subprocess
from http.client import HTTPSConnection

import pytest

from tests.people import Teacher, Visitor
from tests.processes import ROOT, free_port, over_http

NGINX = shutil.which("nginx", path=f"{os.environ.get('PATH')}{os.pathsep}/usr/sbin")
BASE = "https://maths.example.org/doors"

pytestmark = [
    pytest.mark.sweep,
    pytest.mark.skipif(
        not (NGINX and shutil.which("openssl")), reason="Install nginx and openssl to run this."
    ),
]


def start_nginx(servers, tmp_path, site, port):
    folders = "".join(
        f"{kind}_temp_path {tmp_path};"
        for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    (tmp_path / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {tmp_path}/pid; events {{}}"
        f"http {{ access_log {tmp_path}/access.log; {folders} {site} }}"
    )
    return servers.launch((NGINX, "-e", "stderr", "-c", tmp_path / "nginx.conf"), port)


@pytest.fixture(autouse=True)
def _untrusted(monkeypatch):
    monkeypatch.delenv("SWITCH_OR_STAY_TRUST_NETWORK")


@pytest.fixture
def through_nginx(servers, tmp_path):
    port, app_port = free_port(), servers.start(SWITCH_OR_STAY_PROXIES="1").port
    key, certificate = tmp_path / "maths.key", tmp_path / "maths.crt"
    make = "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    subprocess.run(
        ["openssl", *make.split(), "-keyout", key, "-out", certificate],
        check=True,
        capture_output=True,
    )
    site = re.search(r"```nginx\n(.*?)```", (ROOT / "docs/hosting.md").read_text("utf-8"), re.S)[1]
    for documented, ours in {
        "listen 443": f"listen 127.0.0.1:{port}",
        "127.0.0.1:8000": f"127.0.0.1:{app_port}",
        "/etc/ssl": str(tmp_path),
        "/var/log/nginx": str(tmp_path),
    }.items():
        assert documented in site
        site = site.replace(documented, ours)
    nginx = start_nginx(servers, tmp_path, site, port)
    trust = ssl.create_default_context(cafile=certificate)
    nginx.connect = lambda: HTTPSConnection("127.0.0.1", port, timeout=30, context=trust)
    return over_http(nginx.wait_until_up().connect)


def test_a_class_runs_over_https_under_a_prefix(through_nginx, tmp_path):
    teacher = Teacher(through_nginx, BASE).create_class(pace="free")
    assert teacher.page.find(id="join-link")["value"] == f"{BASE}/join/{teacher.code}"
    assert teacher.page.find(id="teacher-link")["value"] == teacher.url

    student = Visitor(through_nginx, BASE).join(teacher.code).play("switch")
    assert teacher.totals()["switch"]["games"] == 1
    assert student.cookie.secure
    assert student.download(student.page.select_one(".door img")["src"]).mimetype == "image/svg+xml"
    assert student.submit(f"{BASE}/strategy", strategy="S" * 10**6).json()["games"] == 10**6
    assert "use Repeat" in student.post(f"{BASE}/strategy", strategy="S" * 11 * 10**6).text
    assert not any(teacher.link in log.read_text() for log in tmp_path.glob("*.log"))


def test_a_bare_proxy_with_no_https_does_not_pass_for_this_computer(servers, tmp_path):
    server, port = servers.start(), free_port()
    local = f"http://127.0.0.1:{server.port}"
    site = f"server {{ listen 127.0.0.1:{port}; location / {{ proxy_pass {local}; }} }}"
    nginx = start_nginx(servers, tmp_path, site, port).wait_until_up()
    assert [Visitor(it.app, local).open("/teach").status for it in (server, nginx)] == [200, 403]
