"""A block's own Fling or Tentacle Slam. The move itself is the technique `hurl`."""

from collections.abc import Iterator

from gripbook.engine.control import citations as cite
from gripbook.engine.control.ability import Ability
from gripbook.engine.control.grips import victims
from gripbook.engine.control.saves import save_words, stakes
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.special_rule import Reminder
from gripbook.engine.control.technique import is_legal
from gripbook.engine.creatures.creature import Creature


def plays(creature: Creature) -> str:
    feature = creature.feature("fling")
    deed = (
        f"throws a grappled {victims(feature)} {feature.feet} ft, which ends the hold"
        if feature.feet
        else f"batters a grappled {victims(feature)}, and keeps hold"
    )
    hurt = f" The foe takes {feature.dice} damage." if feature.dice else ""
    if save := feature.save:
        hurt += f" The foe makes {save_words(save, creature.game)}, or else {stakes(save)}."
    return f"It {deed}.{hurt}"


def holding(scene: Scene) -> Iterator[Reminder]:
    if is_legal("hurl", scene):
        deed = (scene.actor.creature.feature("fling").name or "fling").lower()
        text = f"{scene.actor.name} may use its {deed} on {scene.target.name}."
        yield Reminder(text, cite.HURL, "hurl", scene.actor_id, scene.target_id)


FLING = Ability(
    "fling",
    "Fling or slam",
    "Throws or batters a grappled foe.",
    rule=cite.HURL,
    order=116,
    matters_to=(),
    seizes=True,
    reads=("name", "save", "dice", "feet", "largest"),
    holding=holding,
    plays=plays,
)
