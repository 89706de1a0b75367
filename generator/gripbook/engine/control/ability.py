"""What an ability is made of: a feat, a trait or an immunity. The abilities themselves are in `abilities/`."""

from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass
from functools import cache
from typing import TYPE_CHECKING, Literal, NamedTuple

from gripbook.engine.control.conditions import Condition
from gripbook.engine.control.special_rule import SpecialRule
from gripbook.engine.dice import Dice
from gripbook.engine.rulebook import plugged_in
from gripbook.engine.table import Edge
from gripbook.engine.values import Shaped

if TYPE_CHECKING:
    from gripbook.engine.control.scene import Scene
    from gripbook.engine.creatures.creature import Creature

KEY = Shaped(r"[a-z][a-z0-9-]{0,39}", "Give an ability's key, such as no-breath.")

Part = Literal["actor", "target", "duel"]


class Bonuses(NamedTuple):
    """What an ability adds to its owner's figures. `damage` is for melee, and so counts as control too."""

    dc: int = 0
    attack: int = 0
    ac: int = 0
    damage: Dice | int = 0
    contests: Edge = Edge.NONE  # by Strength


@dataclass(frozen=True, eq=False)
class Ability(SpecialRule):
    """A creature has it if its sheet lists it, or if it is `innate` to such a creature."""

    _: KW_ONLY
    innate: "Callable[[Creature], object]" = lambda creature: False
    matters_to: tuple[Part, ...] = ("actor", "target", "duel")  # the sides of a calculator that offer it
    listed: bool = True  # a form has a switch for it; otherwise it comes and goes with an attack
    feat: bool = False  # a character's form offers it
    # Given for one that a tap starts and ends, like a rage. It says whether to offer it to this creature.
    temporary: "Callable[[Creature], object] | None" = None
    adds: "Callable[[Creature], Bonuses] | None" = None
    formerly: str = ""  # its key in format 1, and in the names of calculators' fields
    has_dice: bool = False  # a sheet lists it with dice
    reads: tuple[str, ...] = ()  # the figures of its `Feature` that mean something to it
    seizes: bool = False  # it makes its owner a natural grappler
    by_strength: bool = False  # those dice follow a change of Strength
    unholdable: str = ""  # why its owner takes no control
    worst: Condition = Condition.INCAPACITATED  # that control can make its owner
    provokes: bool = True  # its owner's new grips provoke
    suffers_criticals: bool = True
    shrinks_foes: bool = False  # larger foes count as a size smaller
    trains: bool = False  # it counts as a grappling feat, for a monster's control dice
    arms_hold: bool = False  # its owner's weapon can take hold
    # Whether the target now suffers the dice of the actor's ability each turn.
    afflicts: "Callable[[Scene], bool] | None" = None
    # In sentences, with its owner's figures: how it plays, and how a victim gets away.
    plays: "Callable[[Creature], str] | None" = None
    way_out: "Callable[[Creature], str] | None" = None

    def comes_with(self, creature: "Creature") -> bool:
        return self.is_for(creature.system) and bool(self.innate(creature))


@cache
def abilities() -> Mapping[str, Ability]:
    return {ability.key: ability for ability in plugged_in(Ability, "gripbook.engine.control.abilities")}


def ability_key(name: str) -> str:
    """Today's key for one that may be from format 1."""
    return next((ability.key for ability in abilities().values() if ability.formerly == name), name)
