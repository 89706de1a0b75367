"""Runs the benchmarks: `python -m tests.benchmarks [NAME ...]`. Each bench_NAME.py has `measures(bench)`."""

import sys
from contextlib import ExitStack
from importlib import import_module
from pathlib import Path

import click

from tests.benchmarks.harness import Bench

NAMES = sorted(file.stem.removeprefix("bench_") for file in Path(__file__).parent.glob("bench_*.py"))


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(NAMES))
@click.option("--site", type=click.Path(exists=True, file_okay=False, path_type=Path), help="Measure this build.")
def main(names, site):
    """Print each measure against its target, as a Markdown table. Fails if a "must" is missed."""
    click.echo(_row("Measure", "Measured", "Must reach", "Aim for", ""))
    click.echo(_row(*["---"] * 5))
    verdicts = []
    with ExitStack() as cleanup:
        bench = Bench(cleanup, site)
        for name in names or NAMES:
            for measure in import_module(f"tests.benchmarks.bench_{name}").measures(bench):
                figures = map(measure.written, (measure.value, measure.must, measure.aim))
                click.echo(_row(measure.name, *figures, measure.verdict))
                verdicts.append(measure.verdict)
    sys.exit("MISSED" in verdicts)


def _row(name, *cells):
    return f"| {name:<72} | {' | '.join(f'{cell:>10}' for cell in cells)} |"


main()
