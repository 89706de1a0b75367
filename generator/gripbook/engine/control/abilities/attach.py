"""Attach, blood drain, Adhesive and Smother: the attack grabs, and its harm goes on while any control remains."""

from gripbook.engine.control import citations as cite
from gripbook.engine.control.ability import Ability
from gripbook.engine.control.grips import harm
from gripbook.engine.creatures.creature import Creature


def plays(creature: Creature) -> str:
    feature = creature.feature("attach")
    if not feature.dice:
        return "Its grab sticks fast, and counts as control like any other."
    return f"While it has any control on a foe, that foe {harm(feature)} as each of the monster's turns starts."


ATTACH = Ability(
    "attach",
    "Attach",
    "Hangs on, and hurts its victim every turn.",
    rule=cite.ATTACH,
    order=113,
    matters_to=(),
    seizes=True,
    reads=("dice", "damage_type", "drains"),
    afflicts=lambda scene: bool(scene.control),
    plays=plays,
    way_out=lambda creature: f"To get {creature.name} off, break every point of its control, or kill it.",
)
