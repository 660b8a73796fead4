"""A hall that opens an activity from its LMS, and then hands in: `python -m benchmarks.launches`.

Every student has the same address, as behind a school's router. The LMS is the tests' stand-in.
"""

import os
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from http.client import HTTPConnection
from tempfile import NamedTemporaryFile
from time import perf_counter, sleep
from typing import Any

import click
import jwt

from benchmarks import report
from benchmarks.servers import running
from tests.classroom.test_homework import hand_in
from tests.lms.people import PASSWORD, Launcher, behind_a_proxy
from tests.lms.stand_in import StandIn, authority, over_https
from tests.processes import over_http, wait_for

SETTINGS = {"SWITCH_OR_STAY_PROXIES": "1", "SWITCH_OR_STAY_TEACHER_PASSWORD": PASSWORD}


def hall(lms: Any, students: int, seconds: float) -> None:
    with running(settings=SETTINGS) as server:
        site = behind_a_proxy(over_http(partial(HTTPConnection, "127.0.0.1", server.port)))
        administrator = Launcher(site, lms).register()
        tool_key = jwt.PyJWK(administrator.download("/lti/jwks").json["keys"][0])
        lms.tool_key, lms.scores, began = lambda: tool_key, [], perf_counter()

        def launch(number: int) -> tuple[Any, float]:
            sleep(max(0, began + seconds * number / students - perf_counter()))
            started, student = perf_counter(), Launcher(site, lms)
            return student.launch(f"student {number}"), perf_counter() - started

        with ThreadPoolExecutor(students) as phones:
            launched, times = zip(*phones.map(launch, range(students)), strict=True)
        report.figure("the last is in after", f"{perf_counter() - began:.1f} s")
        seats = len(administrator.teach().export("students"))
        seated = [it for it in launched if it.path == "/lesson" and it.status == 200]
        report.target("seats", f"{seats}", f"{students}", met=seats == len(seated) == students)
        report.figure(
            "95% of launches, to the first page", f"{report.percentile_ms(times, 95):.0f} ms"
        )
        with ThreadPoolExecutor(8) as phones:
            list(phones.map(hand_in, seated))
        handed_in = perf_counter()
        wait_for(lambda: len(lms.marks()) == len(seated))
        report.figure(
            "every mark is in the LMS after another", f"{perf_counter() - handed_in:.1f} s"
        )
        report.memory(server.peak_megabytes)


@click.command()
@click.option("--students", default=300, show_default=True)
def main(students: int) -> None:
    report.machine()
    with NamedTemporaryFile() as trusted, over_https(lms := StandIn()) as port:
        authority().cert_pem.write_to_path(trusted.name)
        os.environ.update(SSL_CERT_FILE=trusted.name, no_proxy="127.0.0.1")
        lms.address = f"https://127.0.0.1:{port}"
        for seconds, name in ((59, "within a minute"), (0, "all at once")):
            report.heading(f"{students} launches, {name}")
            hall(lms, students, seconds)


if __name__ == "__main__":
    main()
