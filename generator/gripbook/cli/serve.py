"""gripbook serve"""

import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import click
from watchfiles import watch

from gripbook.cli import _house, _options
from gripbook.folders import CONTENT, PACKAGE, TEMPLATES
from gripbook.publish.server import LOOPBACK, addresses_to_open, serving


@click.command()
@_options.out
@_options.bestiary
@_house.option
@_options.relay
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8000,
    show_default=True,
    help="The port to serve on. Use 0 to pick any free port.",
)
@click.option(
    "--host",
    metavar="ADDRESS",
    default=LOOPBACK,
    show_default=True,
    help="The address to serve on. With 0.0.0.0, a phone or anyone else on the same network can open the site.",
)
def command(
    out: Path, bestiaries: tuple[Path, ...], house: tuple[Path, ...], relays: tuple[str, ...], port: int, host: str
) -> None:
    """Build the site, serve it on this machine, and rebuild it when a file changes."""
    with serving(out, port=port, host=host) as bound, suppress(KeyboardInterrupt):
        url, *others = addresses_to_open(bound)
        # A new process for each build, so that changes to the Python take effect too.
        build = [sys.executable, "-m", "gripbook", "build", "--draft", f"--out={out}", f"--base-url={url}"]
        build += [f"--bestiary={path}" for path in bestiaries] + [f"--house={path}" for path in house]
        build += [f"--relay={relay}" for relay in relays]
        if status := subprocess.call(build):
            sys.exit(status)
        click.echo(f"Serving {url} (Ctrl+C stops it)")
        for other in others:
            click.echo(f"On another device on the same network, open {other}")
        # Many editors save by replacing the file, which ends the system's own watch on it.
        polling = any(path.is_file() for path in (*bestiaries, *house))
        for _ in watch(PACKAGE, CONTENT, TEMPLATES, *bestiaries, *house, force_polling=polling or None):
            if subprocess.call(build):
                click.echo("Still serving the last good build.", err=True)
