"""Engulf, or a water elemental's Whelm. The move itself is a technique."""

from collections.abc import Iterator

from gripbook.engine.control import citations as cite
from gripbook.engine.control.ability import Ability
from gripbook.engine.control.grips import harm, victims
from gripbook.engine.control.saves import save_words
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.special_rule import Reminder
from gripbook.engine.control.technique import is_legal
from gripbook.engine.creatures.creature import Creature


def plays(creature: Creature) -> str:
    feature = creature.feature("engulf")
    save = feature.save and save_words(feature.save, creature.game)
    said = (
        f"It engulfs a {victims(feature)} that fails {save}." if save else f"It engulfs a grappled {victims(feature)}."
    )
    first = f" takes {feature.first} damage and" if feature.first else ""
    said += (
        f" The victim{first} is restrained, with control at three quarters of their Control Maximum, and can't breathe."
    )
    each_turn = f" The victim then {harm(feature)} as each of the monster's turns starts." if feature.dice else ""
    return said + each_turn + (f" There is room for {feature.room}." if feature.room else "")


def way_out(creature: Creature) -> str:
    return "One who is engulfed is out once they, or a friend, bring its control down to less than grappled."


def holding(scene: Scene) -> Iterator[Reminder]:
    if is_legal("engulf", scene):
        text = f"{scene.actor.name} may engulf {scene.target.name}."
        yield Reminder(text, cite.ENGULF, "engulf", scene.actor_id, scene.target_id)


ENGULF = Ability(
    "engulf",
    "Engulf",
    "Flows over a foe, which can't breathe.",
    rule=cite.ENGULF,
    order=112,
    matters_to=(),
    seizes=True,
    reads=("save", "first", "dice", "damage_type", "largest", "room"),
    afflicts=lambda scene: scene.state.hold(scene.actor_id, scene.target_id).engulfed,
    holding=holding,
    plays=plays,
    way_out=way_out,
)
