"""The panel under the GM's thumb: what the actor can do, and the next thing that the chosen technique asks."""

from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from gripbook.app.kit.hint import Hint
from gripbook.app.tools.fight.acting import pad_meaning
from gripbook.app.tools.fight.choosing import Choosing, choosing
from gripbook.app.tools.fight.screen import Draft
from gripbook.engine.control import reminders
from gripbook.engine.control.conditions import Condition
from gripbook.engine.control.forced_movement import FEET_PER_DIE
from gripbook.engine.control.reminders import Reminder
from gripbook.engine.control.scene import Scene, Sprawl
from gripbook.engine.control.state import Kind
from gripbook.engine.control.technique import Technique
from gripbook.engine.control.techniques import counter, take_item, techniques_in
from gripbook.engine.creatures.combatant import Trait
from gripbook.engine.fight.acting import Move, decide, locked, previews, throws
from gripbook.engine.fight.fight import Fight
from gripbook.engine.fight.log import Throw
from gripbook.engine.play import Asking
from gripbook.engine.table import Choice, Edge
from gripbook.engine.working import Figure

KEYS = 20


class Offer(NamedTuple):
    """A technique on the list. One that is `locked` has no chance; one that isn't `usual` is only there to force."""

    technique: Technique
    locked: str | None
    chance: Fraction | None
    cost: Figure | None
    usual: bool


class Modifier(NamedTuple):
    """One of a technique's details, with a key for each value."""

    name: str
    label: str
    values: Mapping[object, str]


class Pad(NamedTuple):
    """`more` is whether there are numbers above its keys."""

    meaning: str
    keys: range
    more: bool


class Panel(NamedTuple):
    """With a chosen technique that may be played, it has one of `asking` and `choosing`, or else just needs a tap."""

    offers: list[Offer]
    chosen: Offer | None = None
    barred: bool = False
    reminders: tuple[Reminder, ...] = ()
    modifiers: tuple[Modifier, ...] = ()
    thrown: tuple[Throw, ...] = ()
    asking: Asking | None = None
    choosing: Choosing | None = None
    pad: Pad | None = None
    hint: Hint | None = None


def _switch(name: str, label: str) -> Modifier:
    return Modifier(name, label, {False: "No", True: "Yes"})


_MODIFIERS = {
    modifier.name: modifier
    for modifier in (
        Modifier("edge", "The situation", {int(edge): edge.name.capitalize() for edge in Edge}),
        _switch("one_handed", "With one hand"),
        _switch("opportunity", "An opportunity attack"),
        Modifier("sprawl", "Dungeon Sprawl", {choice.value: choice.capitalize() for choice in Sprawl}),
        _switch("blunt", "The Wrestling Master blunts it"),
        _switch("second_swift", "A second swift grapple"),
        Modifier("item", "The item", {None: "Any"} | {key: item.label for key, item in take_item.ITEMS.items()}),
        _switch("two_handed_item", "The item is held in two hands"),
        _switch("reel_advantage", "Reel gives advantage, not distance"),
        Modifier("movement", "Feet it can still move", {None: "Enough"} | {feet: str(feet) for feet in (0, 5, 10)}),
        _switch("hard_landing", "Lands on something hard"),
        Modifier("softened", "Feet taken off the fall", {n * FEET_PER_DIE: str(n * FEET_PER_DIE) for n in range(4)}),
    )
}
# Details that mean something only when one of the pair has this trait.
_NEEDS = {"sprawl": Trait.DUNGEON_SPRAWL, "blunt": Trait.WRESTLING_MASTER, "reel_advantage": Trait.REEL}


def panel(fight: Fight, draft: Draft) -> Panel:
    if draft.amount:
        steps = draft.amount == "control" and fight.setting.instant
        return Panel([], pad=None if steps else _pad(draft.amount, draft.offset))
    move = draft.move()
    scene = move.scene(fight)
    # The list shows each technique as it would be before any of this action's answers.
    offers = _offers(fight, Draft(draft.actor, draft.target, details=draft.details).move().scene(fight))
    chosen = next((offer for offer in offers if offer.technique.key == draft.technique), None)
    if chosen is None or (chosen.locked and not draft.forced):
        return Panel(offers, chosen, barred=chosen is not None, hint=_hint(fight, draft))
    technique, decision = chosen.technique, decide(fight, move)
    fresh = technique.targeted and not (draft.answers or draft.provoked)
    shown = Panel(
        offers,
        chosen,
        reminders=tuple(reminders.before(scene, technique)) if fresh else (),
        modifiers=tuple(_MODIFIERS[name] for name in technique.details if _matters(name, scene)),
        thrown=throws(decision.events),
        hint=None if draft.answers else _hint(fight, draft),
    )
    if isinstance(waits := decision.waits, Choice):
        hint = _hint(fight, draft, _points(fight, move, waits)) if technique.key == counter.COUNTER.key else None
        return shown._replace(choosing=choosing(fight, move, waits, draft.considered), hint=hint)
    if waits is None:
        return shown
    meaning = pad_meaning(draft, technique, waits)
    pad = None if meaning == "verdict" else _pad(meaning, draft.offset, waits.needed[0] if meaning == "faces" else 0)
    return shown._replace(asking=waits, pad=pad)


def _hint(fight: Fight, draft: Draft, points: int | None = None) -> Hint | None:
    """For two creatures who are both still in the fight."""
    pair, scene = (draft.actor, draft.target), Scene(fight.ledger, draft.actor, draft.target)
    if not draft.target or any(fight.ledger[who].has(Trait.SPELL) or fight.ledger.status(who).out for who in pair):
        return None
    if scene.target_standing.imposed is Condition.INCAPACITATED:
        return None
    return Hint(scene, (fight[draft.actor].attacks, fight[draft.target].attacks), points)


def _points(fight: Fight, move: Move, split: Choice) -> int:
    """What a counter scored, which is all that it would apply if it broke nothing."""
    _, outcome = next(previews(fight, move, split.key, ["0"]))
    gained = next((fact.value for fact in outcome.facts if fact.kind is Kind.CONTROL), 0)
    return max(1, gained - move.scene(fight).control)


def _pad(meaning: str, offset: int, sides: int = 0) -> Pad:
    top = offset + KEYS
    if sides:
        return Pad(meaning, range(offset + 1, min(top, sides) + 1), sides > top)
    return Pad(meaning, range(offset, top + 1), more=True)


def _offers(fight: Fight, scene: Scene) -> list[Offer]:
    """The legal first, so that they are the ones in view."""
    offers = []
    for technique in techniques_in(scene.state.mode):
        if scene.target_id or not technique.targeted:
            lock = locked(fight, scene, technique)
            chance = None if lock else _chance(technique, scene)
            offers.append(Offer(technique, lock, chance, technique.cost(scene), technique.offered(scene)))
    return sorted(offers, key=lambda offer: bool(offer.locked))


@lru_cache(maxsize=256)
def _chance(technique: Technique, scene: Scene) -> Fraction:
    return technique.odds(scene).chance(lambda outcome: outcome.success)


def _matters(name: str, scene: Scene) -> bool:
    trait = _NEEDS.get(name)
    return name in _MODIFIERS and (trait is None or scene.actor.has(trait) or scene.target.has(trait))
