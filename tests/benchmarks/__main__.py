"""Runs the benchmarks: `python -m tests.benchmarks [NAME ...]`. Each bench_NAME.py has `measures(bench)`."""

import sys
import time
import traceback
from contextlib import ExitStack
from importlib import import_module
from pathlib import Path

import click

from tests.benchmarks.harness import Bench

_FIRST = ["loading", "calculators", "lighthouse"]
_FOUND = sorted(file.stem.removeprefix("bench_") for file in Path(__file__).parent.glob("bench_*.py"))
NAMES = list(dict.fromkeys(_FIRST + _FOUND))


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(NAMES))
@click.option("--site", type=click.Path(exists=True, file_okay=False, path_type=Path), help="Measure this build.")
def main(names, site):
    """Print each measure against its target, as a Markdown table. Fails if a "must" is missed."""
    rows = []
    with ExitStack() as cleanup:
        bench = Bench(cleanup, site)
        for name in names or NAMES:
            click.echo(f"Measuring {name}… ", nl=False, err=True)
            began = time.monotonic()
            rows += _rows(name, bench)
            click.echo(f"{time.monotonic() - began:.0f} s", err=True)
    click.echo()
    for row in [("Measure", "Measured", "Must reach", "Aim for", "Verdict"), ("---", *["--:"] * 3, "---"), *rows]:
        click.echo(f"| {' | '.join(row)} |")
    sys.exit(any(row[-1] == "MISSED" for row in rows))


def _rows(name, bench):
    """A benchmark that breaks counts as missed, and the rest still run."""
    try:
        for measure in import_module(f"tests.benchmarks.bench_{name}").measures(bench):
            yield measure.name, *map(measure.written, (measure.value, measure.must, measure.aim)), measure.verdict
    except Exception:
        traceback.print_exc()
        yield f"The rest of {name}", "broke", "", "", "MISSED"


main()
