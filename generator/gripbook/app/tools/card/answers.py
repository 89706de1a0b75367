"""A player's four questions: what is my condition, what can I do, what do I roll, and how much frees me?"""

from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from gripbook.app.kit.hint import Hint
from gripbook.app.kit.meter import condition_label
from gripbook.app.kit.moves import ListedMove, moves
from gripbook.engine.control.attacks import grappling_attack
from gripbook.engine.control.easing import Easing, easings
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.standing import Standing
from gripbook.engine.control.technique import Technique, find
from gripbook.engine.control.techniques import counter
from gripbook.engine.control.techniques.strike_inside import from_inside
from gripbook.engine.control.telling import perils
from gripbook.engine.creatures import limits
from gripbook.engine.escape.ways_out import Blow, Spell, Struggle, blow, spells, struggle
from gripbook.engine.table import Check

_FIRST_PERSON = {
    "Counts ": "I count ",
    " the foe": " my foe",
    "Has ": "I have ",
    "Fails ": "I fail ",
    "Loses ": "I lose ",
    "Moves ": "I move ",
    "Makes ": "I make ",
    "Takes ": "I take ",
    "Miscasts ": "I miscast ",
    "Is ": "I am ",
    "Can": "I can",
}


class Ways(NamedTuple):
    """Out of a hold. Where `gestures_barred` says why most spells can't be cast, the `spells` are of words alone."""

    struggle: Struggle | None
    blow: Blow | None
    spells: list[Spell]
    gestures_barred: str


class Answers(NamedTuple):
    """The chances need a foe, and the `hint` its Control Maximum too."""

    standing: Standing
    label: str
    rule: str
    choices: list[ListedMove]
    limits: list[str]
    check: Check
    to_hit: Fraction | None
    easings: list[Easing]
    to_get_free: Fraction | None
    hint: Hint | None
    perils: list[str]
    ways: Ways | None

    @property
    def hopeless(self) -> bool:
        """Whether there is no use in wrestling free."""
        return bool(self.ways and self.ways.struggle and self.ways.struggle.hopeless)


def answers(scene: Scene, *, foe_known: bool) -> Answers:
    """For the scene's actor."""
    attack = counter.counter_attack(scene) if scene.held else grappling_attack(scene, establishing=not scene.control)
    if scene.is_swallowed:
        attack = from_inside(scene)
    technique = find(
        "strike-inside" if scene.is_swallowed else "counter" if scene.held else "grapple", scene.state.mode
    )
    odds = technique.odds(scene) if foe_known and not technique.locked(scene) else None
    frees = (
        odds.chance(lambda outcome: not scene.state.after(outcome.facts).hold(scene.target_id, scene.actor_id).control)
        if odds
        else None
    )
    return Answers(
        scene.actor_standing,
        *condition_label(scene.actor_standing, scene.state.mode),
        moves(scene, _locked if foe_known else _locked_by_stranger),
        _limits(scene.actor_standing),
        attack.check,
        odds.chance(lambda outcome: outcome.success) if odds else None,
        easings(scene),
        frees if scene.held else None,
        Hint(scene) if foe_known and (scene.maximum or scene.instant) and not scene.is_swallowed else None,
        list(perils(scene.state, scene.actor_id)),
        _ways(scene) if scene.held else None,
    )


def _ways(scene: Scene) -> Ways:
    usual, silent = spells(scene), spells(scene, gestures=False)
    barred = usual[0].casting.barred and not silent[0].casting.barred
    return Ways(struggle(scene), blow(scene), silent if barred else usual, usual[0].casting.why * barred)


def _limits(standing: Standing) -> list[str]:
    """Its effects without their small print, as the player would say them."""
    said = []
    for place, effects in enumerate(standing.effects):
        text = " ".join(replace(effects, notes=()).lines)
        for theirs, mine in _FIRST_PERSON.items():
            text = text.replace(theirs, mine)
        said.append(f"{effects.name.capitalize()}{f': {text}' if text else '.'}" if place else text)
    return said


def _locked(scene: Scene, technique: Technique) -> str | None:
    return _against(scene, technique, scene.target.cm) if scene.target.cm else _locked_by_stranger(scene, technique)


def _locked_by_stranger(scene: Scene, technique: Technique) -> str | None:
    """An unknown Control Maximum leaves some things open. A stand-in settles them, but is never quoted."""
    if scene.target.cm and not _against(scene, technique, scene.target.cm):
        return None
    at_best, at_worst = (_against(scene, technique, each) for each in (max(1, scene.control), limits.CM.high))
    settled = at_best == at_worst and (at_best or not scene.target.cm)
    return at_best if settled else "Needs a strong enough hold, so ask your GM"


def _against(scene: Scene, technique: Technique, maximum: int) -> str | None:
    """The GM knows the foe's AC, so its lack bars nothing."""
    foe = replace(scene.target, cm=maximum, ac=scene.target.ac or 0)
    return technique.locked(replace(scene, state=scene.state.with_combatant(foe)))
