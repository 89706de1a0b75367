"""What every technique is made of. The techniques themselves are in `techniques/`."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import KW_ONLY, dataclass, replace
from enum import StrEnum
from functools import cache, lru_cache
from typing import Any, Literal, NamedTuple

from gripbook.engine.control.conditions import Condition
from gripbook.engine.control.consequences import consequences
from gripbook.engine.control.details import BONUS, EDGE, Detail, Details, Hit
from gripbook.engine.control.effect_lists import EFFECTS
from gripbook.engine.control.effects import Actions, Mode, Speed
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.state import Fact, Kind
from gripbook.engine.errors import InputError
from gripbook.engine.notation import counted
from gripbook.engine.odds import Odds, odds
from gripbook.engine.rulebook import Plugin, plugged_in
from gripbook.engine.table import Roll, Rule, Table
from gripbook.engine.working import Figure


class Outcome(NamedTuple):
    """`wound` is damage to the target that is still to roll. Leaving it unrolled keeps the odds quick."""

    success: bool
    facts: tuple[Fact, ...] = ()
    wound: Roll | None = None


FAILED = Outcome(False)
# The one objection that a tool answers by asking, so a technique makes it last.
NO_AC = "Needs the target's AC"
# Techniques from this place in the order are anyone's, and those before it are monsters' own.
_GENERAL = 10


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


class SheetLine(NamedTuple):
    """A technique on the reference sheet: what it needs, in words or as the foe's condition, and what it does."""

    needs: str | Condition
    does: str


@dataclass(frozen=True, eq=False)
class Technique(Plugin):
    """`prepare` works out the checks once and returns the rule that rolls them. It never asks whether it may."""

    _: KW_ONLY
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
    strikes: bool = False  # a hit does damage, and scores no control
    hurts: bool = False  # the control that it scores is damage too
    grapples: bool = True  # it needs a target that can be held
    fells: bool = False  # it does nothing without knocking the target prone
    kills: bool = False  # one that it puts out is dead
    details: tuple[Detail, ...] = ()  # those that it reads
    choices: tuple[Detail, ...] = ()  # those that it may ask
    resisted_by: Literal["", "contest", "save"] = ""  # what the target rolls against it
    # One for Instant Conditions alone has the key of the technique that it stands in for.
    with_points: bool = True
    instant: bool = False
    sheet: SheetLine | None = None
    by_save: bool = False  # its first roll is a save, and it works if that fails
    loosens: bool = False  # it only takes control away, so it works on a spell too
    inside: bool = False  # it works between a creature and one that it has swallowed
    # Facts that follow the outcome and its damage. Odds leave these out.
    aftermath: Callable[[Scene, Outcome, Table], tuple[Fact, ...]] | None = None
    # A creature's own moves are versions of a technique, under the names that its sheet gives them.
    versions: "Callable[[Scene], Iterable[Technique]] | None" = None
    version: str = ""
    own: bool = False

    @property
    def address(self) -> str:
        """Its key, with its version if the key has several: "attack:bite"."""
        return f"{self.key}:{self.version}" if self.version else self.key

    @lru_cache(maxsize=512)  # noqa: B019
    def as_own(self, name: str | None, **changes: Any) -> "Technique":
        """The same one each time, so that its odds can be kept."""
        return replace(self, name=name or self.name, own=True, versions=None, **changes)

    @property
    def is_free(self) -> bool:
        return self.action is Action.FREE

    @property
    def is_general(self) -> bool:
        """Whether it is for any fight, and not only one with a monster's own moves."""
        return self.order >= _GENERAL

    def offered(self, scene: Scene) -> bool:
        """Whether to list it, locked or not. A spell only takes hold or lets go, and can only be escaped."""
        if self.targeted and (not scene.target_id or (scene.target.is_spell and not (self.escapes or self.loosens))):
            return False
        if self._walled_off(scene):
            return False
        # Of the techniques that a target is immune to, the way to a first grip is enough to show why.
        if self.targeted and self._slips(scene) and not (self.opens_grip or scene.control):
            return False
        return (self.is_free or not scene.actor.is_spell) and self.suits(scene)

    def locked(self, scene: Scene) -> str | None:
        """Why it can't be used, or what would unlock it. None if it is legal."""
        if self.targeted and scene.target_id in ("", scene.actor_id):
            return "Needs someone else as the target"
        return next(filter(None, self._objections(scene)), None)

    def resolve(self, scene: Scene, table: Table) -> Outcome:
        """Plays it to the end, legal or not: the facts include the damage and all that follows."""
        success, facts, wound = self.prepare(scene)(table)
        if wound:
            facts = _damage_summed((*facts, scene.to_target(Kind.DAMAGE, max(0, table.read(wound, int)))))
        if self.aftermath:
            facts = _damage_summed(facts + self.aftermath(scene, Outcome(success, facts), table))
        return Outcome(success, facts + consequences(scene.state.after(facts)))

    def odds(self, scene: Scene, choices: Mapping[str, str] | None = None) -> Odds[Outcome]:
        """Every outcome, short of the damage roll and of `consequences`."""
        return odds(self.prepare(scene), choices)

    def _objections(self, scene: Scene) -> Iterator[str | None]:
        """First those that nothing in the fight would change."""
        yield from (rule.bars(scene, self) for rule in scene.actor_rules if rule.bars)
        if self.targeted:
            yield self._slips(scene)
            yield from (rule.protects(scene, self) for rule in scene.target_rules if rule.protects)
        yield self._walled_off(scene)
        yield self._barred(scene)
        yield self.needs(scene)

    def _walled_off(self, scene: Scene) -> str | None:
        if not self.targeted or (self.inside and (scene.has_swallowed or scene.is_swallowed)):
            return None
        if scene.state.status(scene.actor_id).inside:
            return "Not while swallowed"
        return "The target is swallowed, and out of reach" if scene.state.status(scene.target_id).inside else None

    def _slips(self, scene: Scene) -> str | None:
        return scene.target.why_unholdable if self.grapples and not self.escapes else None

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


def _damage_summed(facts: tuple[Fact, ...]) -> tuple[Fact, ...]:
    """All of one action's damage to a creature is one fact, in the place of the last."""
    last = {fact.who: place for place, fact in enumerate(facts) if fact.kind is Kind.DAMAGE}
    totals = {who: sum(fact.value for fact in facts if fact[:2] == (Kind.DAMAGE, who)) for who in last}
    kept = (fact for place, fact in enumerate(facts) if fact.kind is not Kind.DAMAGE or place == last[fact.who])
    return tuple(fact._replace(value=totals[fact.who]) if fact.kind is Kind.DAMAGE else fact for fact in kept)


@cache
def techniques() -> tuple[Technique, ...]:
    """Those of every mode."""
    return plugged_in(Technique, "gripbook.engine.control.techniques")


@cache
def techniques_in(mode: Mode) -> tuple[Technique, ...]:
    return tuple(each for each in techniques() if (each.instant if mode is Mode.INSTANT else each.with_points))


def find(key: str, mode: Mode) -> Technique:
    for technique in techniques_in(mode):
        if technique.key == key:
            return technique
    keys = ", ".join(each.key for each in sorted(techniques_in(mode), key=lambda each: not each.is_general))
    under = "Under Instant Conditions, choose" if mode is Mode.INSTANT else "Choose"
    raise InputError(f"{under} from {keys}.", "technique")


def playable(scene: Scene) -> list[Technique]:
    """Every technique of the mode, as this actor has it. Its own moves come first."""
    every = techniques_in(scene.state.mode)
    found = (version for each in every for version in (list(each.versions(scene)) if each.versions else []) or [each])
    return sorted(found, key=lambda technique: not technique.own)


def find_for(scene: Scene, address: str) -> Technique:
    """As this actor has it. With no version in the address, it is the first."""
    key, _, version = address.partition(":")
    technique = find(key, scene.state.mode)
    versions = list(technique.versions(scene)) if technique.versions else []
    if found := next((each for each in versions if version in ("", each.version)), None):
        return found
    if version and versions:
        raise InputError(f"Choose from {', '.join(each.version for each in versions)}.", "with")
    return technique


def offered(scene: Scene) -> list[Technique]:
    """Those worth listing for this actor and target, whether locked or not."""
    return [technique for technique in playable(scene) if technique.offered(scene)]


def is_legal(address: str, scene: Scene) -> bool:
    """One that waits only for the target's AC counts."""
    known = any(each.key == address.partition(":")[0] for each in techniques_in(scene.state.mode))
    return known and find_for(scene, address).locked(scene) in (None, NO_AC)


@cache
def declarable() -> Mapping[str, Detail]:
    """Every detail that some technique reads, by key."""
    return {detail.key: detail for technique in techniques() for detail in technique.details}


def read_details(given: Mapping[str, Any]) -> Details:
    """From plain values, ignoring any that are not details."""
    known = declarable()
    declared = {key: known[key].kind.load(value) for key, value in given.items() if key in known and value is not None}
    return Details(Hit(given["verdict"]) if "verdict" in given else None, given.get("scored"), **declared)


ATTACK_DETAILS = (BONUS, EDGE)


def short_of(scene: Scene, condition: Condition, purpose: str) -> str | None:
    """What the actor's own hold lacks for a technique that needs the target in this condition."""
    if condition > scene.target.worst:
        return f"The target can be no worse than {EFFECTS[scene.state.mode][scene.target.worst].name}"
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
    stopped = [effects.name for effects in scene.actor_standing.restraints if effects.move is Speed.NONE]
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
