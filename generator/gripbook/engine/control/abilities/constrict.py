"""Constrict: coils that follow a grip, and then crush. Both are techniques."""

from collections.abc import Iterator

from gripbook.engine.control import citations as cite
from gripbook.engine.control.ability import Ability
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.special_rule import Reminder
from gripbook.engine.control.technique import Outcome, Technique, is_legal


def after(scene: Scene, technique: Technique, outcome: Outcome) -> Iterator[Reminder]:
    actor, target = scene.actor_id, scene.target_id
    gripped = Scene(scene.state.after(outcome.facts), actor, target)
    if technique.opens_grip and not scene.control and is_legal("coil", gripped):
        text = f"{scene.actor.name} may coil round {scene.target.name} now, to try for more control."
        yield Reminder(text, cite.CONSTRICTION, "coil", actor, target)


def holding(scene: Scene) -> Iterator[Reminder]:
    if not scene.actor_standing.status.constricting and is_legal("constrict", scene):
        text = f"{scene.actor.name} may constrict {scene.target.name} for damage."
        yield Reminder(text, cite.CONSTRICTION, "constrict", scene.actor_id, scene.target_id)


CONSTRICT = Ability(
    "constrict",
    "Constriction",
    "Follows a grip with its coils, and crushes a grappled foe.",
    rule=cite.CONSTRICTION,
    order=110,
    matters_to=("actor",),
    has_dice=True,
    seizes=True,
    by_strength=True,
    after=after,
    holding=holding,
    plays=lambda creature: (
        f"Each turn it can crush a grappled foe for half of {creature.dice_of('constrict')}, with no attack roll."
    ),
)
