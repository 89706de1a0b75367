"""The --house option. Its files must be loaded before a command is imported, since importing one lists the rules."""

from collections.abc import Sequence
from pathlib import Path

import click

from gripbook.folders import CONTENT
from gripbook.publish.house.loading import house_files, load

_TYPE = click.Path(path_type=Path)
_HELP = "A Python file of house rules, or a folder of them, to add. May be repeated."

option = click.option("--house", type=_TYPE, multiple=True, help=_HELP)
# For a command that leaves it all to `load_early`.
early_option = click.option("--house", type=_TYPE, multiple=True, help=_HELP, expose_value=False)


def load_early(arguments: Sequence[str]) -> None:
    """Reads --house from a command's arguments, leaving the rest, and any complaint, to the command itself."""
    reader = option(click.Command(None, add_help_option=False))
    context = reader.make_context(None, list(arguments), ignore_unknown_options=True, resilient_parsing=True)
    load(CONTENT, context.params["house"] or ())
    if house_files():
        from gripbook.publish.house.checks import check_house_rules

        check_house_rules()
