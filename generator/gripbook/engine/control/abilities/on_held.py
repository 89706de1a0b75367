"""An attack or a save that needs a grappled foe, like a chuul's tentacles or a vampire's bite."""

from collections.abc import Iterable, Iterator

from gripbook.engine.control import citations as cite
from gripbook.engine.control.ability import Ability
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.special_rule import Reminder
from gripbook.engine.control.technique import is_legal
from gripbook.engine.creatures.attack import Attack
from gripbook.engine.creatures.creature import Creature


def is_rake(attack: Attack) -> bool:
    return attack.needs_hold and attack.key.startswith("rake")


def offers(scene: Scene, attacks: Iterable[Attack]) -> Iterator[Reminder]:
    for attack in attacks:
        if is_legal(address := f"attack:{attack.key}", scene):
            text = f"{scene.actor.name} may use its {attack.name.lower()} on {scene.target.name}."
            yield Reminder(text, cite.ON_HELD, address, scene.actor_id, scene.target_id)


def _attacks(creature: Creature) -> list[Attack]:
    return [attack for attack in creature.named_attacks if attack.needs_hold and not is_rake(attack)]


ON_HELD = Ability(
    "on-held",
    "Attacks a held foe",
    "Has an attack that needs a grappled foe.",
    rule=cite.ON_HELD,
    order=117,
    matters_to=(),
    innate=_attacks,
    listed=False,
    holding=lambda scene: offers(scene, _attacks(scene.actor.creature)),
)
