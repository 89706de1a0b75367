"""What is declared before the dice, or chosen after them, for one action. Each tool draws its inputs from these."""

from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass
from enum import IntEnum
from typing import TYPE_CHECKING, Any

from gripbook.engine.creatures import limits
from gripbook.engine.table import Edge
from gripbook.engine.values import Flag, Kind, OneOf

if TYPE_CHECKING:
    from gripbook.engine.control.scene import Scene

MOST_FEET = 1000


class Hit(IntEnum):
    MISS = 0
    HIT = 1
    CRITICAL = 2


@dataclass(frozen=True, eq=False)
class Detail:
    """A switch, unless it is of another `kind`. A technique lists those that it reads, and the choices that it asks."""

    key: str
    label: str
    kind: Kind = Flag()  # noqa: RUF009
    usual: Any = False
    _: KW_ONLY
    hint: str = ""
    blank: str = ""  # the wording for None
    steps: tuple[int, ...] = ()  # the amounts to offer where there are keys, and no keyboard
    typed: bool = False  # a choice with too many answers to list, so a form has a field for it too
    once: bool = False  # it can't be true of the next action too
    reacts: bool = False  # it takes the target's reaction
    # It means something only in these games, with this ability on either side, this option on, or this other switch.
    games: tuple[str, ...] = ()
    ability: str = ""
    option: str = ""
    switch: "Detail | None" = None
    outnumbered: bool = False  # or only while several foes hold the actor

    def matters_in(self, scene: "Scene") -> bool:
        pair = (*scene.actor_rules, *scene.target_rules)
        return (
            (not self.games or scene.state.game in self.games)
            and (not self.ability or any(rule.key == self.ability for rule in pair))
            and (not self.option or bool(scene.state.options[self.option]))
            and (not self.switch or scene.details[self.switch])
            and (not self.outnumbered or scene.actor_standing.held > scene.held)
        )


BONUS = Detail("bonus", "Other modifiers", limits.BONUS, 0)
EDGE = Detail(
    "edge", "Situation", OneOf({"none": "Even", "advantage": "Advantage", "disadvantage": "Disadvantage"}), "none"
)
ONE_HANDED = Detail("one_handed", "One hand")
OPPORTUNITY = Detail("opportunity", "This is an opportunity attack", once=True)


class Details:
    """What is declared, by key. Where an attack was rolled at the table, its `verdict` stands in for the d20.

    The control that it `scored` stands in for those dice, after any doubling or halving, and implies a hit.
    """

    def __init__(self, verdict: Hit | None = None, scored: int | None = None, **declared: object) -> None:
        self.verdict, self.scored = verdict, scored
        self.declared: Mapping[str, object] = declared
        self._identity = (verdict, scored, frozenset(declared.items()))

    def __getitem__(self, detail: Detail) -> Any:
        return self.declared.get(detail.key, detail.usual)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Details) and self._identity == other._identity

    def __hash__(self) -> int:
        return hash(self._identity)

    @property
    def edge(self) -> Edge:
        return Edge[self[EDGE].upper()]

    @property
    def settled(self) -> Hit | None:
        """What the table has already decided of the attack, if anything."""
        return Hit.HIT if self.verdict is None and self.scored is not None else self.verdict


PLAIN = Details()
