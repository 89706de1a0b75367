"""Which of a creature's own attacks it takes hold with in a forecast, and what else it does that is left out."""

from enum import Enum
from typing import NamedTuple

from gripbook.engine.control.scene import Scene
from gripbook.engine.control.technique import find_for, is_legal
from gripbook.engine.control.techniques import attack
from gripbook.engine.creatures.attack import Attack
from gripbook.engine.creatures.combatant import Combatant
from gripbook.engine.creatures.creature import Creature
from gripbook.engine.dice import Dice


class Plain(Enum):
    GRAPPLE = "a plain grapple"
    NOTHING = "an attack that doesn't grab, and so is useful only for countering"


_OUTRIGHT = ("engulf", "web")

# How one attack of a round gains control.
Way = Attack | Plain


class Turn(NamedTuple):
    """A way for each attack of a round. `unusable` has the grabbing attacks that can't hold this foe, with why.

    `outright` names the moves that restrain this foe with one roll, which no forecast plays.
    """

    ways: tuple[Way, ...]
    unusable: tuple[tuple[Attack, str], ...] = ()
    outright: tuple[str, ...] = ()

    @property
    def grabs(self) -> dict[Attack, int]:
        """How many times it makes each."""
        return {way: self.ways.count(way) for way in self.ways if isinstance(way, Attack)}

    @property
    def others(self) -> int:
        return self.ways.count(Plain.NOTHING)


def grabbing(creature: Creature) -> list[Attack]:
    """Those that can start a hold."""
    return [each for each in creature.named_attacks if each.grabs and not each.needs_hold]


def dice_of(way: Way, actor: Combatant) -> Dice:
    return attack.control_dice(way, actor) if isinstance(way, Attack) else actor.dice


def turn_of(scene: Scene, attacks: int) -> Turn:
    """The strongest grabs come first. With none that can hold this foe, every attack is a plain grapple."""
    listed = sorted(grabbing(scene.actor.creature), key=lambda each: -dice_of(each, scene.actor).mean)
    reasons = {each: attack.why_no_grab(each, scene) or attack.needs(each, scene) for each in listed}
    grabs = [each for each in listed if not reasons[each] for _ in range(max(1, each.count))]
    ways: list[Way] = [*grabs, *[Plain.NOTHING if grabs else Plain.GRAPPLE] * attacks]
    unusable = tuple((each, reason) for each, reason in reasons.items() if reason)
    outright = (key for key in _OUTRIGHT if scene.actor.creature.has(key) and is_legal(key, scene))
    return Turn(tuple(ways[:attacks]), unusable, tuple(find_for(scene, key).name for key in outright))


def has_own_holds(creature: Creature) -> bool:
    """Whether it has a way of taking hold that a plain grapple is no guide to."""
    return bool(grabbing(creature)) or any(map(creature.has, (*_OUTRIGHT, "swallow")))


def left_out(creature: Creature) -> list[str]:
    """The names of its own ways of holding and hurting that no forecast plays."""
    unplayed = [
        each for each in creature.abilities if (each.plays or each.seizes) and not (each.attacking or each.defending)
    ]
    # A cloaker's bite is both the attack, which is played, and the ability to stay attached, which isn't.
    listed = [(each, creature.feature(each.key).name) for each in unplayed]
    names = [name if name and not creature.attack_called(name) else each.name for each, name in listed]
    names += [each.name for each in creature.named_attacks if each.needs_hold]
    names += [each.name for each in creature.features if each.text and each.name]
    riders = [each for each in grabbing(creature) if each.save and not attack.is_save(each)]
    return list(dict.fromkeys([*names, *creature.unread, *(f"the save that follows {each.name}" for each in riders)]))
