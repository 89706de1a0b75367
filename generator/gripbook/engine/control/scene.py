"""One combatant about to act on another."""

from dataclasses import dataclass
from functools import cached_property

from gripbook.engine.control.conditions import Condition, condition_at, control_for
from gripbook.engine.control.details import ONE_HANDED, PLAIN, Details
from gripbook.engine.control.effects import Mode
from gripbook.engine.control.special_rule import SpecialRule
from gripbook.engine.control.standing import Standing, maximum_of, standing
from gripbook.engine.control.state import Fact, Kind, State
from gripbook.engine.creatures.combatant import Combatant


@dataclass(frozen=True)
class Scene:
    """`target_id` may be empty for a technique that isn't `targeted`."""

    state: State
    actor_id: str
    target_id: str = ""
    details: Details = PLAIN

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        """Kept, since a list of moves looks its scene up once for each technique."""
        return hash((self.state, self.actor_id, self.target_id, self.details))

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

    @cached_property
    def actor_rules(self) -> tuple[SpecialRule, ...]:
        """Those that may have a say in what the actor does: its abilities, and the table's options."""
        return (*self.actor.abilities, *self._options)

    @cached_property
    def target_rules(self) -> tuple[SpecialRule, ...]:
        return (*self.target.abilities, *self._options) if self.target_id else ()

    @property
    def _options(self) -> list[SpecialRule]:
        return [option for option in self.state.options.in_force if option.is_for(self.state.game)]

    @property
    def has_swallowed(self) -> bool:
        """Whether the target is inside the actor."""
        return self.state.status(self.target_id).inside == self.actor_id

    @property
    def is_swallowed(self) -> bool:
        """Whether the actor is inside the target."""
        return bool(self.target_id) and self.state.status(self.actor_id).inside == self.target_id

    @property
    def instant(self) -> bool:
        return self.state.mode is Mode.INSTANT

    def control_for(self, condition: Condition) -> int:
        """What the actor needs to bring the target to this condition unaided."""
        return int(condition) if self.instant else control_for(condition, self.maximum)

    def condition_at(self, control: int) -> Condition:
        """The condition that so much control brings the target to."""
        reached = control if self.instant else condition_at(control, self.maximum)
        return Condition(min(reached, self.target.worst))

    def to_target(self, kind: Kind, value: int = 1, word: str = "") -> Fact:
        return Fact(kind, self.target_id, 1 if value is True else value, self.actor_id, word)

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
        changed = self.details[ONE_HANDED] != self.state.hold(self.actor_id, self.target_id).one_handed
        return (self.to_target(Kind.ONE_HANDED, int(self.details[ONE_HANDED])),) if changed else ()
