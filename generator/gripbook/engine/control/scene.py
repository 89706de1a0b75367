"""One combatant about to act on another."""

from dataclasses import dataclass
from enum import IntEnum, StrEnum
from functools import cached_property

from gripbook.engine.control.conditions import Condition, condition_at, control_for
from gripbook.engine.control.effects import Mode
from gripbook.engine.control.standing import Standing, maximum_of, standing
from gripbook.engine.control.state import Fact, Kind, State
from gripbook.engine.creatures.combatant import Combatant
from gripbook.engine.table import Edge


class Hit(IntEnum):
    MISS = 0
    HIT = 1
    CRITICAL = 2


class Sprawl(StrEnum):
    """Which defence a creature with Dungeon Sprawl takes against a first grip. Both cost its reaction."""

    HINDER = "hinder"
    PUNISH = "punish"
    BOTH = "both"


@dataclass(frozen=True, slots=True)
class Details:
    """What is declared before the dice, for this action only. Each technique lists those it reads."""

    verdict: Hit | None = None  # the attack or contest was settled at the table, so no d20 is asked for
    scored: int | None = None  # likewise the control, after any doubling or halving; it implies a hit
    bonus: int = 0
    edge: Edge = Edge.NONE
    one_handed: bool = False
    opportunity: bool = False  # this is the attack that a new grip provoked
    sprawl: Sprawl = Sprawl.HINDER
    blunt: bool = False  # a Wrestling Master spends its reaction on this counter
    second_swift: bool = False
    item: str | None = None  # a key of `take_item.ITEMS`
    two_handed_item: bool = False
    reel_advantage: bool = False  # Reel gives advantage, and does not double the drag
    movement: int | None = None  # feet that the actor can still move
    hard_landing: bool = False
    softened: int = 0  # feet that an ability takes off a fall

    @property
    def settled(self) -> Hit | None:
        """What the table has already decided of the attack, if anything."""
        return Hit.HIT if self.verdict is None and self.scored is not None else self.verdict


_PLAIN = Details()


@dataclass(frozen=True)
class Scene:
    """`target_id` may be empty for a technique that isn't `targeted`."""

    state: State
    actor_id: str
    target_id: str = ""
    details: Details = _PLAIN

    @cached_property
    def actor(self) -> Combatant:
        return self.state[self.actor_id]

    @cached_property
    def target(self) -> Combatant:
        return self.state[self.target_id]

    @cached_property
    def actor_standing(self) -> Standing:
        return standing(self.state, self.actor_id)

    @cached_property
    def target_standing(self) -> Standing:
        return standing(self.state, self.target_id)

    @cached_property
    def control(self) -> int:
        """The actor's on the target. Only this counts towards a technique's requirement and cost."""
        return self.state.hold(self.actor_id, self.target_id).control

    @cached_property
    def held(self) -> int:
        """The target's control on the actor."""
        return self.state.hold(self.target_id, self.actor_id).control

    @cached_property
    def maximum(self) -> int:
        """The target's Control Maximum against this actor, or 0 if it has none."""
        return maximum_of(self.state, self.target_id, self.actor_id) or 0

    @property
    def instant(self) -> bool:
        return self.state.mode is Mode.INSTANT

    def control_for(self, condition: Condition) -> int:
        """What the actor needs to bring the target to this condition unaided."""
        return int(condition) if self.instant else control_for(condition, self.maximum)

    def condition_at(self, control: int) -> Condition:
        """The condition that so much control brings the target to."""
        return Condition(min(control, Condition.INCAPACITATED)) if self.instant else condition_at(control, self.maximum)

    def to_target(self, kind: Kind, value: int = 1) -> Fact:
        return Fact(kind, self.target_id, value, self.actor_id)

    def control_becomes(self, control: int) -> Fact:
        return Fact(Kind.CONTROL, self.target_id, max(0, control), self.actor_id)

    def held_becomes(self, control: int) -> Fact:
        return Fact(Kind.CONTROL, self.actor_id, max(0, control), self.target_id)

    def gains(self, control: int) -> tuple[Fact, ...]:
        """The actor's hold grows by so much, and is now with as many hands as it used."""
        return (self.control_becomes(self.control + control), *self._change_of_hands) if control else ()

    def stuns(self, turns: int) -> Fact:
        """A new stun never shortens one that is running."""
        return self.to_target(Kind.STUNNED, max(turns, self.target_standing.status.stunned))

    @cached_property
    def _change_of_hands(self) -> tuple[Fact, ...]:
        changed = self.details.one_handed != self.state.hold(self.actor_id, self.target_id).one_handed
        return (self.to_target(Kind.ONE_HANDED, int(self.details.one_handed)),) if changed else ()
