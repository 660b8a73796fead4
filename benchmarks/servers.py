"""Starting a checkout's server on loopback, and watching its memory."""

import os
import secrets
import subprocess
import sys
import threading
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import click
import psutil
import psycopg
from sqlalchemy import make_url

HERE = Path(__file__).parent.parent

beside_option = click.option(
    "--beside",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="A checkout of another release, to measure in alternating turns.",
)


class Options(NamedTuple):
    beside: Path | None
    postgresql: str | None
    smallest: int

    @property
    def checkouts(self) -> list[Path]:
        return [HERE, self.beside] if self.beside else [HERE]


class Server:
    def __init__(self, port: int, process: psutil.Process) -> None:
        self.port = port
        self.peak_megabytes = 0.0
        self._family = [process, *process.children(recursive=True)]
        threading.Thread(target=self._watch_memory, daemon=True).start()

    @property
    def processor_seconds(self) -> float:
        return sum(sum(member.cpu_times()[:2]) for member in self._family)

    def _watch_memory(self) -> None:
        """Resident sizes added up, so what the processes share is counted for each."""
        with suppress(psutil.Error):
            while True:
                resident = sum(member.memory_info().rss for member in self._family) / 1e6
                self.peak_megabytes = max(self.peak_megabytes, resident)
                time.sleep(0.05)


@contextmanager
def running(
    checkout: Path = HERE,
    *,
    data_dir: Path | None = None,
    postgresql: str | None = None,
    workers: int | None = None,
    settings: Mapping[str, str] = {},
) -> Iterator[Server]:
    """Each checkout runs as its users start it, with its own locked libraries."""
    with TemporaryDirectory() as empty, _new_database(postgresql) as database_url:
        environment = {
            name: value for name, value in os.environ.items() if "SWITCH_OR_STAY_" not in name
        } | {"DATABASE_URL": database_url, "SWITCH_OR_STAY_WORKERS": str(workers or ""), **settings}
        # The locks leave out PostgreSQL's driver, which this environment has.
        start = ["-m", "app"] if postgresql else ["run.py"]
        command = [sys.executable, *start, "--port", "0", "--data-dir", str(data_dir or empty)]
        with subprocess.Popen(
            command, cwd=checkout, env=environment, stdout=subprocess.PIPE, text=True
        ) as process:
            try:
                assert process.stdout
                port = int(process.stdout.readline().rpartition(":")[2])
                yield Server(port, psutil.Process(process.pid))
            finally:
                process.terminate()


@contextmanager
def _new_database(admin_url: str | None) -> Iterator[str]:
    if not admin_url:
        yield ""
        return
    name = f"benchmark_{secrets.token_hex(8)}"
    with psycopg.connect(admin_url, autocommit=True) as admin:
        admin.execute(f"CREATE DATABASE {name}")
        try:
            yield make_url(admin_url).set(database=name).render_as_string(hide_password=False)
        finally:
            admin.execute(f"DROP DATABASE {name} WITH (FORCE)")
