"""What a calculator with dice tells its page, so that the page can keep a bout as a log of steps."""

from collections.abc import Iterable, Mapping
from dataclasses import KW_ONLY, dataclass, field
from typing import NamedTuple

from gripbook.app.kit.fields import ROLLS, Field


class Step(NamedTuple):
    """A finished action: its line in the log, and the fields that change before the next."""

    text: str
    changes: Mapping[str, str] = {}


@dataclass(frozen=True, eq=False)
class Play:
    """The names of the fields that play uses, by what each is for. All the others are figures."""

    _: KW_ONLY
    state: tuple[str, ...] = ()  # how things stand, such as holds and damage
    actor: tuple[str, ...] = ()  # who acts
    action: tuple[str, ...] = ()  # what is being tried
    once: tuple[str, ...] = ()  # true of one roll only, such as advantage
    dice: tuple[str, ...] = (ROLLS.name,)  # the faces, and the choices made once they are known
    sides: Mapping[str, str] = field(default_factory=dict)  # the pairs that trade values when roles are swapped

    def completed(self, step: Step) -> Step:
        """With the dice put away, and whatever else lasted for just that roll."""
        return step._replace(changes=dict.fromkeys((*self.dice, *self.once), "") | dict(step.changes))


def names(fields: Iterable[Field[object]]) -> tuple[str, ...]:
    return tuple(each.name for each in fields)
