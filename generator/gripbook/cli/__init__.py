"""The `gripbook` command. Each module here has one `command`, imported only when it is run."""

from importlib import import_module
from typing import Any

import click

from gripbook.cli import _house, _streams
from gripbook.discovery import module_names
from gripbook.engine.errors import InputError
from gripbook.publish.errors import BuildError
from gripbook.publish.house.loading import blamed

# `serve` leaves them to each build that it starts.
_WITH_HOUSE_RULES = ("build", "calc")


class _Commands(click.Group):
    def main(self, *args: Any, **kwargs: Any) -> Any:
        _streams.tolerate_any_encoding()
        return super().main(*args, **kwargs)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [name.removesuffix("_") for name in module_names(__name__)]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        for name in module_names(__name__):
            if name.removesuffix("_") == cmd_name:
                command: click.Command = import_module(f"{__name__}.{name}").command
                return command
        return None

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args[0] in _WITH_HOUSE_RULES:
            _house.load_early(args[1:])
        return super().resolve_command(ctx, args)

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except Exception as error:
            fault = error if isinstance(error, InputError | BuildError) else blamed(error)
            if fault is None:
                raise
            click.echo(f"gripbook: {fault}", err=True)
            ctx.exit(2)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="gripbook")
def main() -> None:
    """A grappling reference and table tool for fantasy role-playing games."""
