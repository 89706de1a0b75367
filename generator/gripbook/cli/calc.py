"""gripbook calc"""

import json
from collections.abc import Iterable, Iterator
from difflib import get_close_matches

import click

from gripbook.app.kit import Calculator, Field, Group, Inputs
from gripbook.cli import _house
from gripbook.cli._plain_text import plain_text
from gripbook.engine.creatures.creature import Creature
from gripbook.engine.errors import InputError
from gripbook.engine.notation import tidy
from gripbook.publish.catalogue import calculator_named, calculator_names


@click.command(epilog=f"NAME is one of: {', '.join(calculator_names())}.")
@click.argument("name")
@click.argument("pairs", nargs=-1, metavar="FIELD=VALUE...")
@click.option("--json", "as_json", is_flag=True, help="Print the answer as one JSON object.")
@click.option("--roll", is_flag=True, help="Roll the dice for you, after using any that you list in rolls=.")
@click.option("--fields", "list_fields", is_flag=True, help="List the calculator's fields and what each allows.")
@_house.early_option
def command(name: str, pairs: tuple[str, ...], as_json: bool, roll: bool, list_fields: bool) -> None:
    """Run a calculator and show how it got the answer.

    For example: gripbook calc grapple-dc system=5e str=16 dex=12 proficiency=2
    """
    calculator = calculator_named(name)
    if list_fields:
        click.echo(_field_list(calculator))
        return
    inputs = Inputs(calculator, _values(calculator, pairs), roll=roll, find=_find)
    if inputs.errors:
        raise InputError("\n".join(f"{field}: {message}" for field, message in inputs.errors.items()))
    for warning in _unused(calculator, inputs):
        click.echo(f"warning: {warning}", err=True)
    answer = calculator.answer(inputs)
    if as_json:
        click.echo(json.dumps(inputs.dice_data() | dict(answer.data)))
    else:
        click.echo(plain_text(calculator.render(answer, inputs, root="/")))


def _find(wanted: str) -> Creature | None:
    """The bestiary's code is loaded only for an id."""
    from gripbook.publish.bestiary.lookup import find_shelved

    return find_shelved(wanted)


def _values(calculator: Calculator, pairs: Iterable[str]) -> dict[str, str]:
    known = [field.name for field in calculator.fields]
    values: dict[str, str] = {}
    for pair in pairs:
        typed_name, equals, value = pair.partition("=")
        name = tidy(typed_name).replace("-", "_")
        if not equals:
            raise InputError("Write each input as field=value, and quote a value that has spaces.", pair)
        if name not in known:
            guesses = get_close_matches(name, known, 1)
            advice = f"Did you mean {guesses[0]}?" if guesses else f"Its fields are {', '.join(known)}."
            raise InputError(f"{calculator.name} has no such field. {advice}", typed_name)
        if values.setdefault(name, value) != value:
            raise InputError("You gave this field twice, with different values.", name)
    return values


def _unused(calculator: Calculator, inputs: Inputs) -> Iterator[str]:
    """A page hides the fields that don't apply. Here they can be typed, and would seem to have counted."""
    for group in calculator.all_groups:
        for field in group.all_fields:
            if field.name in inputs.texts and field.name not in inputs.shown:
                yield f"{field.name} was not used. It counts only with {_needs(group, field)}."


def _needs(group: Group, field: Field[object]) -> str:
    return " and ".join(f"{name}={'|'.join(values)}" for name, values in {**group.when, **field.when}.items())


def _field_list(calculator: Calculator) -> str:
    width = max(len(field.name) for field in calculator.fields)
    lines = []
    for group in calculator.all_groups:
        for field in group.all_fields:
            notes = [f"{field.label}: {field.allowed}"]
            notes += [f"default {field.default}"] if field.default else []
            notes += [f"with {needs}"] if (needs := _needs(group, field)) else []
            lines.append(f"{field.name:{width}}  {'; '.join(notes)}")
    return "\n".join(lines)
