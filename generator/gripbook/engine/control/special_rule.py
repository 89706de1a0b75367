"""What an ability and a table option share: the places where either may change the rules."""

from collections.abc import Callable, Iterable
from dataclasses import KW_ONLY, dataclass
from typing import TYPE_CHECKING, NamedTuple

from gripbook.engine.control import citations as cite
from gripbook.engine.rulebook import Plugin
from gripbook.engine.table import Edge

if TYPE_CHECKING:
    from gripbook.engine.control.scene import Scene
    from gripbook.engine.control.technique import Outcome, Technique
    from gripbook.engine.creatures.creature import Creature


class Source(NamedTuple):
    """One reason for advantage or disadvantage."""

    edge: Edge
    reason: str
    rule: str = cite.ADVANTAGE

    def __str__(self) -> str:
        return f"{self.edge.name.capitalize()}: {self.reason}"


class Swing(NamedTuple):
    """What sort of attack is being rolled. An `extra` one costs no action."""

    grappling: bool
    first_grip: bool = False
    extra: bool = False
    counter: bool = False


class Reminder(NamedTuple):
    """It may suggest a `technique` for an `actor` and a `target`, or a `detail` to switch on. All are keys or ids."""

    text: str
    rule: str
    technique: str = ""
    actor: str = ""
    target: str = ""
    detail: str = ""


# What a special rule does to an attack roll: gives an edge and says why, adds a number, or nothing.
Modifier = Source | int | None


@dataclass(frozen=True, eq=False)
class SpecialRule(Plugin):
    """An ability's hooks are asked when its owner has the part named. An option's are asked for everyone."""

    _: KW_ONLY
    games: tuple[str, ...] = ()  # those whose forms offer it, if not all
    # Changes a sheet before its figures are worked out.
    rewrites: "Callable[[Creature], Creature] | None" = None
    # As the actor: why a technique can't be used, and what happens to its attack roll.
    bars: "Callable[[Scene, Technique], str | None] | None" = None
    attacking: "Callable[[Scene, Swing], Modifier] | None" = None
    # The same, as the target.
    protects: "Callable[[Scene, Technique], str | None] | None" = None
    defending: "Callable[[Scene, Swing], Modifier] | None" = None
    # Reminders: as the target before the dice, as the actor after a success, and as a holder at any time.
    before: "Callable[[Scene, Technique], Iterable[Reminder]] | None" = None
    after: "Callable[[Scene, Technique, Outcome], Iterable[Reminder]] | None" = None
    holding: "Callable[[Scene], Iterable[Reminder]] | None" = None

    def is_for(self, game: str) -> bool:
        return not self.games or game in self.games
