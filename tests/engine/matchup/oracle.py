"""A duel worked out with icepool, from the book's tables and with none of the engine's code."""

from typing import NamedTuple

import icepool

FREE, GRABBED, GRAPPLED, RESTRAINED = range(4)
# By condition: the change to the sufferer's grappling attacks, and to its Grapple DC.
ATTACK = {"osr": (0, 0, -2, -5), "pf1": (0, 0, 0, 0), "5e": (0, 0, 0, 0)}
DEFENCE = {"osr": (0, 0, -2, -5), "pf1": (0, -1, -2, -4), "5e": (0, 0, 0, 0)}


class Figures(NamedTuple):
    attack: int
    count: int
    sides: int
    bonus: int
    dc: int
    cm: int
    policy: str = "press"
    attacks: int = 1


def _from_being_held(held, cm):
    return FREE if not held else GRABBED if held * 5 <= cm else GRAPPLED if held * 2 <= cm else RESTRAINED


def _condition(held, applied, cm, mutual):
    own = (
        FREE
        if not (applied and mutual)
        else GRABBED
        if applied * 2 <= cm
        else GRAPPLED
        if applied <= cm
        else RESTRAINED
    )
    return max(_from_being_held(held, cm), own)


def _points(game, actor, foe, own, foes):
    d20 = icepool.d20
    if game == "5e" and (own == RESTRAINED) != (foes == RESTRAINED):
        d20 = d20.lowest(2, 1) if own == RESTRAINED else d20.highest(2, 1)
    dice = actor.count @ icepool.d(actor.sides)
    usual = (dice + actor.bonus).clip(min_outcome=0)
    critical = {"osr": usual, "pf1": usual * 2, "5e": (dice + dice + actor.bonus).clip(min_outcome=0)}[game]
    needed = foe.dc + DEFENCE[game][foes] - actor.attack - ATTACK[game][own]
    return d20.map(lambda face: critical if face == 20 else usual if face > 1 and face >= needed else 0)


def wins(game, first, second, rounds, mutual=True, holds=(0, 0)):
    """Each side's chance, as a Fraction."""
    sides, known = (first, second), {}

    def attack_by(index):
        actor, foe = sides[index], sides[1 - index]

        def attack(*state):
            if state[0] > second.cm or state[1] > first.cm:
                return state
            mine, theirs = state[index], state[1 - index]
            counters = actor.policy == "escape" and theirs
            if game == "pf1" and not counters and _from_being_held(theirs, actor.cm) == RESTRAINED:
                return state
            stance = (_condition(theirs, mine, actor.cm, mutual), _condition(mine, theirs, foe.cm, mutual))
            if (index, stance) not in known:
                known[index, stance] = _points(game, actor, foe, *stance)

            def land(points):
                broken = min(points, theirs) if counters else 0
                after = (mine + points - broken, theirs - broken)
                after = (foe.cm + 1, 0) if after[0] > foe.cm else after
                return after[::-1] if index else after

            return known[index, stance].map(land)

        return attack

    state = icepool.Die([holds])
    for _ in range(rounds):
        for index, side in enumerate(sides):
            for _ in range(side.attacks):
                state = state.map(attack_by(index), star=True)
    return state.probability((second.cm + 1, 0)), state.probability((0, first.cm + 1))
