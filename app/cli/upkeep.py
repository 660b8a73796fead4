"""The commands that look after the data."""

import sqlite3
import sys
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from datetime import timedelta
from pathlib import Path
from shutil import copyfileobj
from time import monotonic, sleep
from typing import Any

import click

from app import network
from app.classroom.people.codes import read_code
from app.classroom.people.enrolment import find_class, replace_teacher_token
from app.cli import data_dir_option
from app.hosting.claims import Claim
from app.settings import Settings
from app.store import classes, erasing, pruning, restoring
from app.store.backup import copy_sqlite, unfinished_copy, unfinished_file
from app.store.classes import StoredClass
from app.store.database import Database
from app.store.failures import StartupError, UnavailableError
from app.store.location import database_at
from app.store.startup import migrate
from app.store.tables import now

_PATIENCE_SECONDS = 10
_STREAM = Path("-")


class _Command(click.Command):
    """A command that reports a database in trouble in one line, without a traceback."""

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except (StartupError, UnavailableError) as error:
            raise click.ClickException(str(error)) from error


@click.command(cls=_Command)
@click.argument("file", type=click.Path(path_type=Path, allow_dash=True))
@data_dir_option
def backup(file: Path, data_dir: Path | None) -> None:
    """Copy the SQLite database to FILE, or to standard output for -, even while it is in use."""
    db = _existing_database(data_dir)
    if not db.is_sqlite:
        raise click.ClickException("This copies SQLite only. For PostgreSQL, use pg_dump.")
    try:
        if file == _STREAM:
            with unfinished_copy(db.file, db.file.parent) as copy, copy.open("rb") as whole:
                copyfileobj(whole, sys.stdout.buffer)
                sys.stdout.buffer.flush()
        else:
            copy_sqlite(db.file, file)
            click.echo(f"Backed up {db.file} to {file}")
    except FileExistsError:
        raise click.ClickException(f"{file} already exists. Choose a new name.") from None
    except (OSError, sqlite3.Error) as error:
        raise click.ClickException(f"No backup was made: {error}") from error


@click.command(cls=_Command)
@click.argument(
    "file", type=click.Path(exists=True, dir_okay=False, allow_dash=True, path_type=Path)
)
@data_dir_option
@click.pass_obj
def restore(settings: Settings, file: Path, data_dir: Path | None) -> None:
    """Go back to the backup FILE, or standard input for -. The present data is kept as another."""
    data_dir = data_dir or settings.data_dir
    db = database_at(data_dir, settings.database_url)
    if not db.is_sqlite:
        raise click.ClickException("This restores SQLite only. For PostgreSQL, use pg_restore.")
    with ExitStack() as held:
        if not held.enter_context(closing(Claim(data_dir))).take():
            raise click.ClickException(restoring.IN_USE)
        try:
            if file == _STREAM:
                file = held.enter_context(unfinished_file(data_dir))
                with file.open("wb") as received:
                    copyfileobj(sys.stdin.buffer, received)
            kept = restoring.restore(file, db.file)
        except (OSError, sqlite3.Error) as error:
            raise click.ClickException(f"Nothing was restored: {error}") from error
    click.echo(f"Restored {db.file}")
    if kept:
        click.echo(f"What was there is kept as {kept}")


@click.command(cls=_Command)
@click.option(
    "--days",
    type=click.IntRange(0, 36_500),
    default=365,
    show_default=True,
    help="Remove what has been idle for this many days.",
)
@click.option("--yes", is_flag=True, help="Do not ask first.")
@data_dir_option
def prune(days: int, yes: bool, data_dir: Path | None) -> None:
    """Remove idle classes and players, after saying what will go.

    A class goes with all of its lessons, and stays while any of them is in use.
    """
    since = now() - timedelta(days=days)
    with _open_database(data_dir) as db:
        idle = pruning.find_idle(db, since)
        if not idle.classes and not idle.lone_players:
            click.echo(f"Nothing has been idle for {_counted(days, 'day')}.")
            return
        click.echo(f"Idle for {_counted(days, 'day')}, and to be removed with all their games:")
        for klass in idle.classes:
            click.echo(f"  class {_describe(klass)}")
        click.echo(f"  {_counted(idle.lone_players, 'player')} outside classes")
        click.echo(f"  {_counted(idle.result_links, 'result link')}")
        if not yes:
            click.confirm("Remove them for good?", abort=True)
        pruning.remove_idle(db, since)
        deadline = monotonic() + _PATIENCE_SECONDS
        while not erasing.finish(db):
            if monotonic() > deadline:
                raise click.ClickException(
                    "They are removed, but traces of them stay in a file that is in use or cannot "
                    "be written. The server removes those when it next starts."
                )
            sleep(0.5)
    click.echo("Removed.")


@click.command("teacher-link", cls=_Command)
@click.argument("code", required=False)
@data_dir_option
@click.pass_obj
def teacher_link(settings: Settings, code: str | None, data_dir: Path | None) -> None:
    """Replace the teacher link of class CODE, or list the classes."""
    with _open_database(data_dir) as db:
        if code is None:
            click.echo("\n".join(map(_describe, classes.everything(db))) or "There are no classes.")
            return
        if not (klass := find_class(db, read_code(code))):
            raise click.ClickException("No class has that code. Leave it out to list them.")
        token = replace_teacher_token(db, klass)
    usable = (url for url in network.shared_urls(settings) if network.may_teach_at(settings, url))
    base = next(usable, network.local_url(settings))
    click.echo(f"New teacher link for {_describe(klass)}.")
    click.echo("It opens every lesson of that class. Their old links no longer work.")
    click.echo(f"{base}/teach/{token}")


def _existing_database(data_dir: Path | None) -> Database:
    settings: Settings = click.get_current_context().obj
    db = database_at(data_dir or settings.data_dir, settings.database_url, long_timeout=True)
    if db.is_sqlite and not db.file.is_file():
        raise click.ClickException(f"There is no database at {db.file}. Is --data-dir right?")
    return db


@contextmanager
def _open_database(data_dir: Path | None) -> Iterator[Database]:
    with closing(_existing_database(data_dir)) as db:
        migrate(db)
        yield db


def _describe(klass: StoredClass) -> str:
    lesson = f", lesson {klass.number}" if klass.first_id else ""
    return f"{klass.code}  {klass.title}{lesson}  (made {klass.local_date})"


def _counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}" if number == 1 else f"{number:,} {noun}s"
