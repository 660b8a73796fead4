"""The `switch-or-stay` command."""

import errno
import io
import logging
import socket
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from datetime import timedelta
from pathlib import Path
from typing import Any

import click
import segno

from app import network
from app.classroom.codes import read_code
from app.classroom.enrolment import find_class, replace_teacher_token
from app.factory import create_app
from app.hosting import server
from app.settings import SettingError, Settings
from app.store import classes, erasing, pruning
from app.store.backup import copy_sqlite
from app.store.classes import Class
from app.store.database import Database
from app.store.failures import UnavailableError
from app.store.startup import StartupError, database_at, migrate
from app.store.tables import now
from app.web.display.formats import counted

_data_dir = click.option(
    "--data-dir",
    type=click.Path(path_type=Path, readable=False),
    help="Folder for the database. [default: your user data folder]",
)


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        """Whatever the user can put right is told in one line."""
        try:
            return super().invoke(ctx)
        except (SettingError, StartupError, UnavailableError) as error:
            raise click.ClickException(str(error)) from error


@click.group(
    "switch-or-stay",
    cls=_Commands,
    invoke_without_command=True,
    subcommand_metavar="[COMMAND]",
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.option("--lan", is_flag=True, help="Let phones and computers on this network connect.")
@click.option("--host", help="Address to listen on. [default: 127.0.0.1]")
@click.option("--port", type=int, help="Port to listen on. [default: 8000]")
@click.option("--public-url", help="Address to give students, if it is not this machine's own.")
@_data_dir
@click.version_option(package_name="switch-or-stay", prog_name="switch-or-stay")
@click.pass_context
def main(ctx: click.Context, /, lan: bool, **options: Any) -> None:
    """Serve Switch or Stay, or with a command look after its data."""
    if lan and not options["host"]:
        options["host"] = network.EVERY_INTERFACE
    ctx.obj = settings = Settings.from_environment(**options)
    if ctx.invoked_subcommand:
        return
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    with _listen(settings) as listener:
        settings = replace(settings, port=listener.getsockname()[1])
        app = create_app(settings)
        with closing(app.extensions["switch_or_stay"].db):
            server.serve(app, listener, when_ready=lambda: _announce(settings))


@main.command()
@click.argument("file", type=click.Path(path_type=Path))
@_data_dir
def backup(file: Path, data_dir: Path | None) -> None:
    """Copy the SQLite database to FILE, even while it is in use."""
    db = _existing_database(data_dir)
    if not db.is_sqlite:
        raise click.ClickException("This copies SQLite only. For PostgreSQL, use pg_dump.")
    try:
        copy_sqlite(db.file, file)
    except FileExistsError:
        raise click.ClickException(f"{file} already exists. Choose a new name.") from None
    except (OSError, sqlite3.Error) as error:
        raise click.ClickException(f"No backup was made: {error}") from error
    click.echo(f"Backed up {db.file} to {file}")


@main.command()
@click.option(
    "--days",
    type=click.IntRange(0, 36_500),
    default=365,
    show_default=True,
    help="Remove what has been idle for this many days.",
)
@click.option("--yes", is_flag=True, help="Do not ask first.")
@_data_dir
def prune(days: int, yes: bool, data_dir: Path | None) -> None:
    """Remove idle classes and players, after saying what will go."""
    since = now() - timedelta(days=days)
    with _opened(data_dir) as db:
        idle = pruning.find_idle(db, since)
        if not idle.classes and not idle.lone_players:
            click.echo(f"Nothing has been idle for {counted(days, 'day')}.")
            return
        click.echo(f"Idle for {counted(days, 'day')}, and to be removed with all their games:")
        for klass in idle.classes:
            click.echo(f"  class {_describe(klass)}")
        click.echo(f"  {counted(idle.lone_players, 'player')} outside classes")
        click.echo(f"  {counted(idle.result_links, 'result link')}")
        if not yes:
            click.confirm("Remove them for good?", abort=True)
        pruning.remove_idle(db, since)
        if not erasing.scrub(db, seconds=10):
            click.echo(
                "Another program is reading the database, so traces stay in its -wal file "
                "until the server next starts or stops.",
                err=True,
            )
    click.echo("Removed.")


@main.command("teacher-link")
@click.argument("code", required=False)
@_data_dir
@click.pass_obj
def teacher_link(settings: Settings, code: str | None, data_dir: Path | None) -> None:
    """Replace the teacher link of class CODE, or list the classes."""
    with _opened(data_dir) as db:
        if code is None:
            click.echo("\n".join(map(_describe, classes.everything(db))) or "There are no classes.")
            return
        if not (klass := find_class(db, read_code(code))):
            raise click.ClickException("No class has that code. Leave it out to list them.")
        token = replace_teacher_token(db, klass)
    base = (network.shared_urls(settings) or [_local_url(settings)])[0]
    click.echo(f"New teacher link for {_describe(klass)}. The old one no longer works.")
    click.echo(f"{base}/teach/{token}")


def _listen(settings: Settings) -> socket.socket:
    try:
        return server.listen(settings.host, settings.port)
    except (OSError, TypeError) as error:
        problem = f"Cannot listen on {settings.host} port {settings.port}: {error}"
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            problem = f"Port {settings.port} is already in use. Choose another with --port."
        raise click.ClickException(problem) from error


def _local_url(settings: Settings) -> str:
    host = "127.0.0.1" if settings.host == network.EVERY_INTERFACE else settings.host
    return network.url_of(host, settings.port)


def _announce(settings: Settings) -> None:
    local = _local_url(settings)
    lines = [f"Switch or Stay is running at {local}", f"To start a class, open {local}/teach"]
    if urls := network.shared_urls(settings):
        lines += [f"Students join at {urls[0]}/join", _qr_code(f"{urls[0]}/join")]
        lines += [f"If phones cannot reach that, try {url}/join" for url in urls[1:]]
    elif settings.host == network.EVERY_INTERFACE:
        lines.append("This computer is on no network, so students cannot reach it yet.")
    else:
        lines.append("Only this computer can reach it. For a class, start it with --lan.")
    click.echo("\n".join([*lines, "Press Ctrl-C to stop."]))


def _qr_code(link: str) -> str:
    drawing = io.StringIO()
    segno.make_qr(link).terminal(drawing, compact=True)
    try:
        drawing.getvalue().encode(sys.stdout.encoding)
    except UnicodeError:
        return "(This terminal cannot draw the QR code. The projector page shows one.)"
    # Fixed colours, because scanners expect dark on light whatever the terminal's theme.
    rows = drawing.getvalue().splitlines()
    return "\n".join(click.style(row, fg="bright_white", bg="black") for row in rows)


def _existing_database(data_dir: Path | None) -> Database:
    settings: Settings = click.get_current_context().obj
    db = database_at(data_dir or settings.data_dir, settings.database_url, patient=True)
    if db.is_sqlite and not db.file.is_file():
        raise click.ClickException(f"There is no database at {db.file}. Is --data-dir right?")
    return db


@contextmanager
def _opened(data_dir: Path | None) -> Iterator[Database]:
    with closing(_existing_database(data_dir)) as db:
        migrate(db)
        yield db


def _describe(klass: Class) -> str:
    return f"{klass.code}  {klass.title}  (made {klass.created_at:%Y-%m-%d})"
