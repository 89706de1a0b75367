"""Options that `build` and `serve` share."""

from pathlib import Path

import click

out = click.option(
    "--out", type=click.Path(path_type=Path), default="site", show_default=True, help="The folder to write the site to."
)
relay = click.option(
    "--relay",
    "relays",
    metavar="URL",
    multiple=True,
    help="A Nostr relay (a server that passes messages on) for the live players' view, in place of those in "
    "content/site.toml. May be repeated. Use --relay none to turn the live view off.",
)
bestiary = click.option(
    "--bestiary",
    "bestiaries",
    type=click.Path(exists=True, path_type=Path),
    multiple=True,
    help="A file, folder or zip of your own stat blocks to add. May be repeated.",
)
