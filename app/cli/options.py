"""Options that several commands share."""

from pathlib import Path

import click

format_option = click.option(
    "--format",
    "kind",
    type=click.Choice(["txt", "csv", "json"], case_sensitive=False),
    default="txt",
    show_default=True,
)
data_dir_option = click.option(
    "--data-dir",
    type=click.Path(path_type=Path, readable=False),
    help="Folder for the database. [default: your user data folder]",
)
