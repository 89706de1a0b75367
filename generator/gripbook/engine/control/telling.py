"""What a creature does and how to get away from it, in sentences, for its page and its card."""

from collections.abc import Iterator
from typing import NamedTuple

from gripbook.engine.control import citations as cite
from gripbook.engine.control.ability import Ability
from gripbook.engine.control.grips import harm
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.state import State
from gripbook.engine.control.techniques.attack import told
from gripbook.engine.creatures.creature import Creature


class Deed(NamedTuple):
    """One of its attacks or abilities as it plays. `times` is how often its turn has it."""

    name: str
    text: str
    rule: str
    times: int = 1


class Told(NamedTuple):
    attacks: list[Deed]
    abilities: list[Deed]
    ways_out: list[str]


_BY_HAND = "rules/abilities/#by-hand"
_COUNTER = "Counter against its Grapple DC to break its control, or have a friend do the same for you."


def tell(creature: Creature) -> Told:
    attacks = [
        Deed(each.name, told(each, creature), cite.ON_HELD if each.needs_hold else cite.NAMED_ATTACKS, each.count)
        for each in creature.named_attacks
    ]
    # Those that come with an attack are told there.
    shown = [each for each in creature.abilities if each.listed and each.key != "natural"]
    abilities = [Deed(_called(each, creature), _plays(each, creature), each.rule) for each in shown]
    abilities += (
        Deed(each.name or each.key, f"{each.text} Play this by hand.", _BY_HAND)
        for each in creature.features
        if each.text
    )
    return Told(attacks, abilities, [_COUNTER, *(each.way_out(creature) for each in shown if each.way_out)])


def _called(ability: Ability, creature: Creature) -> str:
    """By its block's name for it, unless one of its attacks has that name too."""
    name = creature.feature(ability.key).name
    return name if name and not creature.attack_called(name) else ability.name


def _plays(ability: Ability, creature: Creature) -> str:
    return (
        ability.plays(creature)
        if ability.plays
        else f"{ability.unholdable}."
        if ability.unholdable
        else ability.summary
    )


def perils(state: State, who: str) -> Iterator[str]:
    """For one who is swallowed, engulfed or has something attached: what it suffers each turn, and the ways out."""
    inside = state.status(who).inside
    for holder in [inside] if inside else [hold.holder for hold in state.holds_on(who)]:
        scene, creature = Scene(state, holder, who), state[holder].creature
        for ability in creature.abilities:
            if ability.way_out and ability.afflicts and ability.afflicts(scene):
                feature = creature.feature(ability.key)
                suffers = [f"{harm(feature)} each turn"] * bool(feature.dice) + ["is blinded"] * bool(inside)
                yield f"{state[who].name} {', and '.join(suffers)}. " * bool(suffers) + ability.way_out(creature)
