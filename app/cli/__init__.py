"""The `switch-or-stay` command."""

import sys
from io import TextIOWrapper
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

import click

from app import __version__, network
from app.cli import serving
from app.settings import SettingError, Settings

_COMMANDS = {
    "strategy": "app.cli.games:strategy",
    "coins": "app.cli.games:coins",
    "verify": "app.cli.verify:verify",
    "backup": "app.cli.upkeep:backup",
    "restore": "app.cli.upkeep:restore",
    "prune": "app.cli.upkeep:prune",
    "teacher-link": "app.cli.upkeep:teacher_link",
}

data_dir_option = click.option(
    "--data-dir",
    type=click.Path(path_type=Path, readable=False),
    help="Folder for the database. [default: your user data folder]",
)


class _Commands(click.Group):
    """Commands that are imported only when wanted, so that the server's parent stays small."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, name: str) -> click.Command | None:
        return resolve_name(_COMMANDS[name]) if name in _COMMANDS else None


@click.group(
    "switch-or-stay",
    cls=_Commands,
    invoke_without_command=True,
    subcommand_metavar="[COMMAND]",
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.option("--lan", is_flag=True, help="Let phones and computers on this network connect.")
@click.option(
    "--open",
    "opening",
    is_flag=True,
    help="Open the teacher's page in a browser. If the app is already running, only do that.",
)
@click.option("--host", help="Address to listen on. [default: 127.0.0.1]")
@click.option("--port", type=int, help="Port to listen on. [default: 8000]")
@click.option("--public-url", help="Address to give students, if it is not this machine's own.")
@click.option(
    "--trust-network",
    is_flag=True,
    default=None,
    help="Open the teacher's pages to other devices over plain HTTP, which others can read.",
)
@click.option("--workers", type=int, help="Processes to serve with. [default: 2; on Windows, 1]")
@data_dir_option
@click.version_option(__version__, prog_name="switch-or-stay")
@click.pass_context
def main(ctx: click.Context, /, lan: bool, opening: bool, **options: Any) -> None:
    """Serve Switch or Stay. With a command, play, mark programs or look after the data."""
    if isinstance(sys.stdout, TextIOWrapper):
        # Redirected on Windows, it cannot hold every folder's name or class's title.
        sys.stdout.reconfigure(errors="backslashreplace")
    if lan and not options["host"]:
        options["host"] = network.EVERY_INTERFACE
    try:
        ctx.obj = settings = Settings.from_environment(**options)
    except SettingError as error:
        raise click.ClickException(str(error)) from error
    if not ctx.invoked_subcommand:
        serving.serve(settings, opening=opening)
