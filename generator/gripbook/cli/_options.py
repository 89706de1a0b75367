"""Options that `build` and `serve` share."""

from pathlib import Path

import click

out = click.option(
    "--out", type=click.Path(path_type=Path), default="site", show_default=True, help="The folder to write."
)
bestiary = click.option(
    "--bestiary",
    "bestiaries",
    type=click.Path(exists=True, path_type=Path),
    multiple=True,
    help="A file, folder or zip of your own stat blocks to add. May be repeated.",
)
