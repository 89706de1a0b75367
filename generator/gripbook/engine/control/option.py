"""What a table option is made of, and a table's settings. The options themselves are in `options/`."""

from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass
from functools import cache, cached_property
from typing import TYPE_CHECKING, Any

from gripbook.engine.control.effects import Mode
from gripbook.engine.control.special_rule import SpecialRule
from gripbook.engine.rulebook import plugged_in

if TYPE_CHECKING:
    from gripbook.engine.games import Game


@dataclass(frozen=True, eq=False)
class Option(SpecialRule):
    """It is a switch unless it has `choices`, which map values to wording. Its hooks count when it isn't as `usual`."""

    _: KW_ONLY
    usual: bool | str = False
    choices: Mapping[str, str] | None = None


@cache
def table_options() -> Mapping[str, Option]:
    return {option.key: option for option in plugged_in(Option, "gripbook.engine.control.options")}


class Options:
    """How a table has set them. Each is an attribute, named by its key: `options.mutual`."""

    def __init__(self, **settings: bool | str) -> None:
        self.unusual = {key: value for key, value in sorted(settings.items()) if value != table_options()[key].usual}
        self._hash = hash(tuple(self.unusual.items()))

    def __getattr__(self, key: str) -> Any:
        if key.startswith("_") or key not in table_options():
            raise AttributeError(key)
        # Kept as an ordinary attribute, since odds read some of these thousands of times.
        value = self.__dict__[key] = self[key]
        return value

    def __getitem__(self, key: str) -> bool | str:
        return self.unusual.get(key, table_options()[key].usual)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Options) and self.unusual == other.unusual

    def __hash__(self) -> int:
        return self._hash

    def __repr__(self) -> str:
        return f"Options(**{self.unusual})"

    def but(self, **settings: bool | str) -> "Options":
        return Options(**self.unusual | settings)

    def mode(self, game: "Game") -> Mode:
        return game.mode if self.effects == "usual" else Mode(self.effects)

    @cached_property
    def in_force(self) -> tuple[Option, ...]:
        return tuple(option for key, option in table_options().items() if key in self.unusual) if self.unusual else ()

    @cached_property
    def rewriting(self) -> tuple[Option, ...]:
        """Those that change anyone's figures."""
        return tuple(option for option in self.in_force if option.rewrites)


USUAL = Options()
