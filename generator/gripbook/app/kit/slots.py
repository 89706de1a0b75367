"""A creature slot: the field that names a whole creature, whose figures other fields then inherit."""

import json
from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass, replace
from functools import lru_cache
from typing import TYPE_CHECKING

from gripbook.app.kit.fields import Field
from gripbook.app.kit.stored import LONGEST_LINK, from_link, stored_creature, to_link
from gripbook.engine.creatures.codec import write_creature
from gripbook.engine.creatures.creature import Creature
from gripbook.engine.errors import InputError
from gripbook.engine.games import Game

if TYPE_CHECKING:
    from gripbook.app.kit.inputs import Inputs

# Gives the creature that has an id, if any has.
Finder = Callable[[str], Creature | None]

_CODE_STARTS = to_link({})[:2]


@dataclass(frozen=True, eq=False)
class Slot(Field[Creature]):
    """`inherits` gives values by field name. `resets` lists every field that is about the creature.

    `ends` lists the fields for what has passed between it and the others, which another creature must not inherit.

    `rests_on` gives all that the answer takes from the creature, where that isn't simply the fields that it fills.
    The result names each blank of the sheet that would change it.
    """

    inherits: "Callable[[Creature, Inputs], Mapping[str, object]]"
    _: KW_ONLY
    ends: tuple[str, ...] = ()
    game: str = ""  # the only one whose creatures it takes
    party: bool = True  # its picker offers characters too
    rests_on: "Callable[[Inputs], object] | None" = None

    control = "slot"
    longest = LONGEST_LINK

    @property
    def allowed(self) -> str:
        return f"a bestiary id, like {self.game or Game.all()[0]}/ogre, or a creature's code from a calculator's link"

    def read(self, text: str, find: Finder = lambda _: None) -> Creature:
        creature = decoded(text) if text.startswith(_CODE_STARTS) else find(text)
        if creature is None:
            raise InputError(f"No creature here has the id “{text[:60]}”. Enter {self.allowed}.")
        if self.game and creature.system != self.game:
            raise InputError(f"This takes {Game.named(self.game).label} creatures, and {creature.name} isn't one.")
        return creature


def code_of(creature: Creature) -> str:
    """The whole creature but its pasted block, as text that a slot reads on any device."""
    return to_link(write_creature(replace(creature, text=None)))


@lru_cache(maxsize=16)
def decoded(code: str) -> Creature:
    try:
        return stored_creature(json.loads(from_link(code)), Game.all()[0])
    except (ValueError, RecursionError):
        raise InputError("This creature's code is damaged, or was cut short. Ask for the link again.") from None
