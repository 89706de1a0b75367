"""gripbook build"""

from pathlib import Path

import click
from rich.console import Console

from gripbook.cli import _house, _options
from gripbook.publish.build import build
from gripbook.publish.output import SiteFolder
from gripbook.publish.site import Settings


@click.command()
@_options.out
@click.option(
    "--base-url", help="The address where the site will be hosted. Only the 404 page and the sitemap need it."
)
@_options.bestiary
@_house.early_option
@_options.relay
@click.option("--draft", is_flag=True, help="Warn of broken links instead of failing.")
def command(
    out: Path, base_url: str | None, bestiaries: tuple[Path, ...], relays: tuple[str, ...], draft: bool
) -> None:
    """Build the site into a folder, ready to host."""
    folder = SiteFolder(out)
    settings = Settings(base_url=base_url, bestiaries=bestiaries, draft=draft, relays=relays or None)
    console = Console(stderr=True)
    with console.status("Building") as status:
        built = build(settings, status.update)
        status.update("Writing")
        folder.replace(built.files)
    for warning in built.warnings:
        click.echo(f"warning: {warning}", err=True)
    click.echo(f"Wrote {len(built.files)} files to {out}")
