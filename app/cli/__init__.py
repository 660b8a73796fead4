"""The `switch-or-stay` command."""

from typing import Any

import click

from app import network
from app.cli import serving, upkeep
from app.settings import SettingError, Settings
from app.store.failures import UnavailableError
from app.store.startup import StartupError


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
    commands=[upkeep.backup, upkeep.prune, upkeep.teacher_link],
    invoke_without_command=True,
    subcommand_metavar="[COMMAND]",
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.option("--lan", is_flag=True, help="Let phones and computers on this network connect.")
@click.option("--host", help="Address to listen on. [default: 127.0.0.1]")
@click.option("--port", type=int, help="Port to listen on. [default: 8000]")
@click.option("--public-url", help="Address to give students, if it is not this machine's own.")
@click.option("--workers", type=int, help="Processes to serve with. [default: 2; on Windows, 1]")
@upkeep.data_dir_option
@click.version_option(package_name="switch-or-stay", prog_name="switch-or-stay")
@click.pass_context
def main(ctx: click.Context, /, lan: bool, **options: Any) -> None:
    """Serve Switch or Stay, or with a command look after its data."""
    if lan and not options["host"]:
        options["host"] = network.EVERY_INTERFACE
    ctx.obj = settings = Settings.from_environment(**options)
    if not ctx.invoked_subcommand:
        serving.serve(settings)
