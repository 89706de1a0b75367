"""gripbook serve"""

import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import click
from watchfiles import watch

from gripbook.cli import _house, _options
from gripbook.folders import CONTENT, PACKAGE, TEMPLATES
from gripbook.publish.server import serving


@click.command()
@_options.out
@_options.bestiary
@_house.option
@_options.relay
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True, help="0 picks a free one.")
def command(
    out: Path, bestiaries: tuple[Path, ...], house: tuple[Path, ...], relays: tuple[str, ...], port: int
) -> None:
    """Build the site, serve it on this machine, and rebuild on change."""
    with serving(out, port=port) as url, suppress(KeyboardInterrupt):
        # A new process for each build, so that changes to the Python take effect too.
        build = [sys.executable, "-m", "gripbook", "build", "--draft", f"--out={out}", f"--base-url={url}"]
        build += [f"--bestiary={path}" for path in bestiaries] + [f"--house={path}" for path in house]
        build += [f"--relay={relay}" for relay in relays]
        if status := subprocess.call(build):
            sys.exit(status)
        click.echo(f"Serving {url} (Ctrl+C stops it)")
        # Many editors save by replacing the file, which ends the system's own watch on it.
        polling = any(path.is_file() for path in (*bestiaries, *house))
        for _ in watch(PACKAGE, CONTENT, TEMPLATES, *bestiaries, *house, force_polling=polling or None):
            if subprocess.call(build):
                click.echo("Still serving the last good build.", err=True)
