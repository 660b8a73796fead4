"""Starts the given command in an empty folder, and plays one round against it."""

import html
import re
import subprocess
import sys
from tempfile import TemporaryDirectory
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener


def play_a_round(site: str) -> str:
    browser = build_opener(HTTPCookieProcessor, ProxyHandler({}))

    def fetch(path: str, form: bytes | None = None) -> str:
        with browser.open(site + path, form, timeout=60) as response:
            return str(response.read().decode())

    page = fetch("/play")
    token = re.findall(r'name="csrf_token" value="([^"]+)"', page)[0]
    for move in ("pick", "reveal", "decide"):
        page = fetch(f"/play/{move}", urlencode({"csrf_token": token, "door": 1}).encode())
    assert fetch(re.findall(r'"(/static/\w+/img/gold.svg)"', page)[0]).startswith("<svg")
    arabic = fetch("/language", urlencode({"csrf_token": token, "language": "ar"}).encode())
    assert "الذهب" in arabic, "The catalogues were not installed."
    return html.unescape(re.findall("you win!|you got the goat!", page)[0])


def main() -> None:
    with TemporaryDirectory() as folder:
        command = [*sys.argv[1:], "--port", "0", "--data-dir", folder]
        with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as server:
            try:
                assert server.stdout
                print(play_a_round(server.stdout.readline().split()[-1]))
            finally:
                server.terminate()


if __name__ == "__main__":
    main()
