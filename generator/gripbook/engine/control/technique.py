"""What every technique is made of. The techniques themselves are in `techniques/`."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Literal, NamedTuple

from gripbook.engine.control.conditions import Condition
from gripbook.engine.control.consequences import consequences
from gripbook.engine.control.effect_lists import EFFECTS
from gripbook.engine.control.effects import Actions, Move
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.state import Fact, Kind
from gripbook.engine.creatures.combatant import Trait
from gripbook.engine.notation import counted
from gripbook.engine.odds import Odds, odds
from gripbook.engine.table import Roll, Rule, Table
from gripbook.engine.working import Figure


class Outcome(NamedTuple):
    """`wound` is damage to the target that is still to roll. Leaving it unrolled keeps the odds quick."""

    success: bool
    facts: tuple[Fact, ...] = ()
    wound: Roll | None = None


FAILED = Outcome(False)


class Action(StrEnum):
    ATTACK = "one attack"
    TURN = "a full turn"
    SWIFT = "a bonus or swift action"
    REACTION = "a reaction"
    MOVE = "movement"
    FREE = "no action"


def _always(scene: Scene) -> bool:
    return True


def _nothing(scene: Scene) -> None:
    return None


@dataclass(frozen=True, slots=True)
class Technique:
    """`prepare` works out the checks once and returns the rule that rolls them. It never asks whether it may."""

    key: str
    name: str
    summary: str
    rule: str
    prepare: Callable[[Scene], Rule[Outcome]]
    needs: Callable[[Scene], str | None] = _nothing  # what is lacking, beyond being able to act
    suits: Callable[[Scene], bool] = _always  # whether it is worth listing for this actor at all
    cost: Callable[[Scene], Figure | None] = _nothing
    action: Action = Action.ATTACK
    escapes: bool = False  # allowed to one who may only try to get free
    always_able: bool = False  # allowed even to one who can take no action
    targeted: bool = True
    opens_grip: bool = False  # provokes when there is no hold yet
    scores: bool = False  # rolls control, for which `Details.scored` can stand in
    details: tuple[str, ...] = ()  # the fields of `Details` that it reads, besides verdict and scored
    choices: tuple[str, ...] = ()  # the keys of the choices that it may ask
    resisted_by: Literal["", "contest", "save"] = ""  # what the target rolls against it

    def offered(self, scene: Scene) -> bool:
        """Whether to list it, locked or not. A spell only takes hold or lets go, and can only be escaped."""
        if self.targeted and (not scene.target_id or (scene.target.has(Trait.SPELL) and not self.escapes)):
            return False
        if scene.actor.has(Trait.SPELL) and self.action is not Action.FREE:
            return False
        return self.suits(scene)

    def locked(self, scene: Scene) -> str | None:
        """Why it can't be used, or what would unlock it. None if it is legal."""
        if self.targeted and scene.target_id in ("", scene.actor_id):
            return "Needs someone else as its target"
        if scene.actor.has(Trait.SPELL) and self.action is not Action.FREE:
            return "A spell only takes hold or lets go"
        if self.targeted and scene.target.has(Trait.SPELL) and not self.escapes:
            return "A spell can only be escaped"
        return self._barred(scene) or self.needs(scene)

    def resolve(self, scene: Scene, table: Table) -> Outcome:
        """Plays it to the end, legal or not: the facts include the damage and all that follows."""
        success, facts, wound = self.prepare(scene)(table)
        if wound:
            dealt = sum(fact.value for fact in facts if fact.kind is Kind.DAMAGE)
            dealt += max(0, table.read(wound, int))
            facts = (*(fact for fact in facts if fact.kind is not Kind.DAMAGE), scene.to_target(Kind.DAMAGE, dealt))
        return Outcome(success, facts + consequences(scene.state.after(facts)))

    def odds(self, scene: Scene, choices: Mapping[str, str] | None = None) -> Odds[Outcome]:
        """Every outcome, short of the damage roll and of `consequences`."""
        return odds(self.prepare(scene), choices)

    def _barred(self, scene: Scene) -> str | None:
        if self.always_able:
            return None
        # A condition that comes from its own hold never stops it working on that hold.
        standing = scene.actor_standing
        own_hold_counts = self.targeted and not scene.control
        for effects in standing.effects if own_hold_counts else standing.restraints:
            if effects.actions is Actions.NONE:
                return f"No actions while {effects.name}"
            if effects.actions is Actions.ESCAPE and not self.escapes:
                return f"Can only try to get free while {effects.name}"
        return None


ATTACK_DETAILS = ("bonus", "edge")
GRIP_DETAILS = (*ATTACK_DETAILS, "one_handed", "opportunity", "sprawl")


def short_of(scene: Scene, condition: Condition, purpose: str) -> str | None:
    """What the actor's own hold lacks for a technique that needs the target in this condition."""
    lacking = scene.control_for(condition) - scene.control
    if lacking <= 0:
        return None
    if condition is Condition.GRABBED:
        return f"Needs a hold {purpose}"
    if scene.instant:
        return f"{counted(lacking, 'more step')}, to {EFFECTS[scene.state.mode][condition].name}, {purpose}"
    return f"{lacking} more control {purpose}"


def rooted(scene: Scene) -> str | None:
    """Why the actor can't move a foe about, if what others do to it stops it moving."""
    stopped = [effects.name for effects in scene.actor_standing.restraints if effects.move is Move.NONE]
    return f"Cannot move a foe while {stopped[0]}" if stopped else None


class Amounts(Mapping[str, str]):
    """A choice of any whole number among `amounts`. Each is worded only when asked for, since odds never ask."""

    def __init__(self, amounts: range | list[int], wording: Callable[[int], str]) -> None:
        self.amounts, self.wording = amounts, wording

    def __getitem__(self, key: str) -> str:
        if key not in self:
            raise KeyError(key)
        return self.wording(int(key))

    def __contains__(self, key: object) -> bool:
        return isinstance(key, str) and key.isdecimal() and len(key) < 10 and int(key) in self.amounts

    def __iter__(self) -> Iterator[str]:
        return map(str, self.amounts)

    def __len__(self) -> int:
        return len(self.amounts)
