"""gripbook import"""

import json
import sys
from dataclasses import replace
from typing import IO, Any

import click
from rich.cells import cell_len

from gripbook.engine.control.conditions import thresholds
from gripbook.engine.creatures.codec import spelled_out
from gripbook.engine.creatures.creature import Creature, Note
from gripbook.engine.creatures.figures import as_played, combatant_of, is_natural_grappler
from gripbook.engine.errors import InputError
from gripbook.engine.notation import counted
from gripbook.statblocks.checks import NAMELESS, review
from gripbook.statblocks.decoding import MOST_BYTES
from gripbook.statblocks.reading import Reading, read

_COLUMNS = {
    "name": "Name",
    "system": "Game",
    "size": "Size",
    "str": "STR",
    "dex": "DEX",
    "grapple_dc": "DC",
    "attack": "Attack",
    "control_dice": "Dice",
    "control_maximum": "CM",
}


@click.command("import")
@click.argument("file", type=click.File("rb"))
@click.option("--name", "names", multiple=True, help="Name a creature that was found without one. Repeat it for more.")
@click.option("--json", "as_json", is_flag=True, help="Print a JSON list of creatures.")
@click.option("--strict", is_flag=True, help="Exit 2 if anything was skipped, or needs an answer or a check.")
def command(file: IO[bytes], names: tuple[str, ...], as_json: bool, strict: bool) -> None:
    """Read monsters or characters from text, Markdown, JSON or CSV, and work out their figures. - is standard input."""
    reading = read(file.read(MOST_BYTES + 1)).named(names)
    reviews = [review(creature) for creature in reading.creatures]
    for message in _messages(reading, reviews):
        # Names come from the file, and must not be able to drive the terminal.
        click.echo("".join(filter(str.isprintable, message)), err=True)
    if not reading.creatures:
        raise InputError("No creature could be read.")
    records = [_record(*each) for each in zip(reading.creatures, reviews, strict=True)]
    if as_json:
        click.echo("[\n" + ",\n".join(map(json.dumps, records)) + "\n]")
    else:
        _print_table(records)
    if strict and (reading.problems or any(note.kind != "guess" for notes in reviews for note in notes)):
        sys.exit(2)


def _messages(reading: Reading, reviews: list[tuple[Note, ...]]) -> list[str]:
    """A note that many creatures share, as in a sheet without some column, is given once."""
    sharing: dict[tuple[str, str], list[str]] = {}
    for place, creature, notes in zip(reading.places, reading.creatures, reviews, strict=True):
        for note in notes:
            sharing.setdefault((note.kind, note.text), []).append(f"{place} ({creature.name})")
    messages = [f"skipped: {problem}" for problem in reading.problems]
    for (kind, text), places in sharing.items():
        if len(places) > 5:
            places = [f"{places[0]} and {counted(len(places) - 1, 'other')}"]
        messages += [f"{kind}: {place}: {text}" for place in places]
    if any(creature.name == NAMELESS for creature in reading.creatures):
        messages.append('To give a creature its name, run this again with --name "Its Name".')
    return messages


def _record(creature: Creature, notes: tuple[Note, ...]) -> dict[str, Any]:
    found = combatant_of(creature).working
    maximum = found.cm and found.cm.value
    return {
        **dict.fromkeys(("name", "system", "size", "str", "dex")),
        "grapple_dc": found.dc and found.dc.value,
        "attack": found.attack and found.attack.value,
        "control_dice": found.dice and str(found.dice.value),
        "control_maximum": maximum,
        "thresholds": maximum and {str(condition): span for condition, span in thresholds(maximum).items()},
        "natural_grappler": is_natural_grappler(creature),
        **spelled_out(replace(creature, ac=as_played(creature.at_rest).ac)),
        "remarks": found.remarks,
        "review": [vars(note) for note in notes],
    }


def _print_table(records: list[dict[str, Any]]) -> None:
    """Padded here, because Rich's own tables take seconds over a few thousand rows."""
    columns = [_column(key, heading, records) for key, heading in _COLUMNS.items()]
    heading, *rows = ("  ".join(cells) for cells in zip(*columns, strict=True))
    table = "\n".join([heading, "-" * len(heading), *rows])
    # A terminal's encoding may lack some letter of a name.
    encoding = sys.stdout.encoding or "utf-8"
    click.echo(table.encode(encoding, "replace").decode(encoding))


def _column(key: str, heading: str, records: list[dict[str, Any]]) -> list[str]:
    form = "+d" if key == "attack" else ""
    cells = [heading, *("-" if record[key] is None else format(record[key], form) for record in records)]
    width = max(map(cell_len, cells))
    gaps = (" " * (width - cell_len(cell)) for cell in cells)
    words = key in ("name", "system", "size")
    return [cell + gap if words else gap + cell for cell, gap in zip(cells, gaps, strict=True)]
