"""A crocodile's death roll. The move itself is a technique."""

from collections.abc import Iterator

from gripbook.engine.control import citations as cite
from gripbook.engine.control.ability import Ability
from gripbook.engine.control.grips import victims
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.special_rule import Reminder
from gripbook.engine.control.technique import is_legal
from gripbook.engine.creatures.creature import Creature


def plays(creature: Creature) -> str:
    feature = creature.feature("death-roll")
    hurt = f"takes {feature.dice} damage and " if feature.dice else ""
    return f"With a grappling attack, a grappled {victims(feature)} {hurt}falls prone. The hold stays."


def holding(scene: Scene) -> Iterator[Reminder]:
    if is_legal("death-roll", scene):
        text = f"{scene.actor.name} may take {scene.target.name} into a death roll."
        yield Reminder(text, cite.DEATH_ROLL, "death-roll", scene.actor_id, scene.target_id)


DEATH_ROLL = Ability(
    "death-roll",
    "Death roll",
    "Twists a grappled foe to the ground.",
    rule=cite.DEATH_ROLL,
    order=115,
    matters_to=(),
    seizes=True,
    by_strength=True,
    reads=("dice", "largest"),
    holding=holding,
    plays=plays,
)
