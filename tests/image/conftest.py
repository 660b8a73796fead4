"""The image named by TEST_IMAGE, run by buildah, and the project's Caddyfile in front of it."""

import json
import os
import ssl
import subprocess
from contextlib import closing
from http.client import HTTPConnection
from socket import create_connection

import pytest

from tests.processes import ROOT, Servers, free_port, over_http

DOMAIN, PASSWORD = "doors.example.org", "open sesame"


def buildah(*arguments):
    return subprocess.check_output(["buildah", *arguments], text=True).strip()


class Container:
    """Runs what the image itself says to run, on loopback."""

    def __init__(self, name, servers):
        self.name, self.servers = name, servers
        self.config = json.loads(buildah("inspect", name))["Docker"]["config"]
        buildah("config", "--volume=/data-", name)  # Or its own volume would hide a test's.

    def command(self, *program, volume=None, **variables):
        options = [f"--env={name}={value}" for name, value in variables.items()]
        options += [f"--volume={volume}:/data"] if volume else []
        return [
            "buildah",
            "run",
            "--env=SWITCH_OR_STAY_HOST=127.0.0.1",
            *options,
            self.name,
            "--",
            *program,
        ]

    def run(self, *program, **options):
        command = self.command(*program, **options)
        return subprocess.run(command, capture_output=True, text=True, timeout=60)

    def serve(self, port=None, **options):
        port = port or free_port()
        options |= {"PORT": port, "SWITCH_OR_STAY_TEACHER_PASSWORD": PASSWORD}
        return self.servers.start(self.command(*self.config["Cmd"], **options), port)

    def is_healthy(self, port):
        return self.run(*self.config["Healthcheck"]["Test"][1:], PORT=port).returncode == 0


@pytest.fixture
def container(tmp_path):
    name = buildah("from", "--pull-never", os.environ["TEST_IMAGE"])
    with closing(Servers(tmp_path, None)) as servers:
        yield Container(name, servers)
    buildah("rm", name)


@pytest.fixture
def volume(container, tmp_path):
    """As Docker makes one: owned by the image's user."""
    folder = tmp_path / "classes"
    folder.mkdir()
    os.chown(folder, int(container.config["User"]), -1)
    return folder


@pytest.fixture
def start_caddy(servers, tmp_path):
    """Only its addresses are changed, and where its certificates come from."""

    def start(app_port):
        port = free_port()
        local = f"""{{
            local_certs
            skip_install_trust
            default_bind 127.0.0.1
            http_port {free_port()}
            https_port {port}
        """
        caddyfile = (ROOT / "Caddyfile").read_text("utf-8").replace("{", local, 1)
        assert "app:8000" in caddyfile
        (tmp_path / "Caddyfile").write_text(caddyfile.replace("app:8000", f"127.0.0.1:{app_port}"))
        folders = dict.fromkeys(("XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(tmp_path))
        command = ("caddy", "run", "--config", tmp_path / "Caddyfile")
        caddy = servers.launch(command, port, DOMAIN=DOMAIN, **folders)
        caddy.wait_to_say("certificate obtained successfully")
        trust = ssl.create_default_context(cafile=tmp_path / "caddy/pki/authorities/local/root.crt")

        def connect():
            connection, plain = HTTPConnection(DOMAIN), create_connection(("127.0.0.1", port), 90)
            connection.sock = trust.wrap_socket(plain, server_hostname=DOMAIN)
            connection.auto_open = False  # It must never look the name up.
            return connection

        caddy.connect, caddy.app, caddy.base = connect, over_http(connect), f"https://{DOMAIN}"
        return caddy.wait_until_up()

    return start
