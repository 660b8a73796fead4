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

pytestmark = pytest.mark.skipif(
    not (NGINX and shutil.which("openssl")), reason="Install nginx and openssl to run this."
)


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
    folders = "".join(
        f"{kind}_temp_path {tmp_path};"
        for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    (tmp_path / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {tmp_path}/pid; events {{}}"
        f"http {{ access_log {tmp_path}/access.log; {folders} {site} }}"
    )
    nginx = servers.launch((NGINX, "-e", "stderr", "-c", tmp_path / "nginx.conf"), port)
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
    assert student.submit(f"{BASE}/strategy", strategy="S\r\n" * 10**6).json()["games"] == 10**6
    assert not any(teacher.link in log.read_text() for log in tmp_path.glob("*.log"))
