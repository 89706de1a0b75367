"""Exact odds, each derived a second time from the rule's text with an independent library."""

from fractions import Fraction

import icepool
import pytest

from gripbook.engine.dice import Dice
from gripbook.engine.odds import odds
from gripbook.engine.table import Edge
from tests.engine.control.scenes import scene, technique


def d(sides, count=1):
    return count @ icepool.d(sides)


def d20(edge=0):
    die = icepool.d(20)
    return (die, die.highest(2), die.lowest(2))[edge]


def hits(face, needed):
    return face == 20 or (face > 1 and face >= needed)


def chances(die):
    return {total: Fraction(ways, die.denominator()) for total, ways in die.items() if ways}


def ours(moment, key, *watched):
    """The chances of the last values of some facts, each given as (kind, who, its value without the fact)."""

    def values(outcome):
        found = {(fact.kind, fact.who): fact.value for fact in outcome.facts}
        seen = tuple(found.get((kind, who), otherwise) for kind, who, otherwise in watched)
        return seen if len(seen) > 1 else seen[0]

    return odds(lambda table: technique(moment, key).resolve(moment, table)).map(values).chances()


@pytest.mark.parametrize(("count", "sides", "bonus"), [(20, 10, 0), (10, 10, 100), (16, 6, 0), (1, 3, -2), (6, 100, 0)])
def test_sums(count, sides, bonus):
    rolled = odds(lambda table: table.roll("Control", Dice.of(count, sides, bonus) + Dice.of(1, 4)))
    assert rolled.chances() == chances(d(sides, count) + d(4) + bonus)


@pytest.mark.parametrize("edge", list(Edge))
def test_a_colossal_5e_grapple(edge):
    grab = scene("5e", a={"attack": 15, "dice": "4d10+15"}, b={"dc": 24}, edge=edge.name.lower())
    theirs = d20(edge).map(lambda face: d(10, 8) + 15 if face == 20 else d(10, 4) + 15 if face >= 9 else 0)
    assert ours(grab, "grapple", ("control", "b", 0)) == chances(theirs)


def test_a_one_handed_kobold_with_confirmed_criticals():
    grab = scene("pf1", a={"attack": -1, "dice": "1d6-1"}, one_handed=True, options={"confirm_criticals": True})
    control = (d(6) // 2 - 1).map(lambda points: max(0, points))
    critical = d20().map(lambda face: control * 2 if face >= 16 else control)
    theirs = d20().map(lambda face: critical if face == 20 else control if face >= 16 else 0)
    assert ours(grab, "grapple", ("control", "b", 0)) == chances(theirs)


def test_a_blunted_counter():
    counter = scene("5e", held=6, b={"traits": ["wrestling-master"], "dice": "1d10+3"}, blunt=True)
    rolled = d20().map(lambda face: d(8, 2) + 2 if face == 20 else d(8) + 2 if face >= 11 else 0)
    theirs = (rolled - (d(10) + 3) // 2).map(lambda points: (min(6, max(0, 6 - points)), max(0, points - 6)))
    assert ours(counter, "counter", ("control", "a", 6), ("control", "b", 0)) == chances(theirs)


def test_brute_defense_against_two_grips():
    shrug = scene(held=4, facts=[("control", "a", 3, "c")], a={"dice": "2d8+3", "cm": 60})
    half = (d(8, 2) + 3) // 2
    shed = technique(shrug, "brute-defense").odds(shrug).map(lambda outcome: len(outcome.facts))
    assert shed.chances() == chances(half.map(lambda points: (points > 3) + (points > 7)))


def test_pain():
    lock = scene("5e", cp=11, b={"save": 2})
    theirs = icepool.map(lambda face, save: int(hits(face, 11) and save + 2 < 12), d20(Edge.ADVANTAGE), d20())
    assert ours(lock, "inflict-pain", ("stunned", "b", 0)) == chances(theirs)


def test_a_strangle():
    def points(save, face):
        needed = max(15, save + 3) - 12
        return 1 + max(0, face - needed) // 10 if hits(face, needed) else 0

    choke = scene("5e", cp=5, a={"attack": 12}, b={"save": 3, "con_bonus": 3})
    assert ours(choke, "strangle", ("strangle", "b", 0)) == chances(icepool.map(points, d20(), d20(Edge.DISADVANTAGE)))


def test_a_fling_against_a_wall():
    def splat(margin):
        feet = 4 * (15 if margin >= 20 else 10 if margin >= 10 else 5 if margin > 0 else 0)
        return d(6, feet // 20) if feet else 0

    slam = scene(cp=1, a={"contest": 11, "size": "huge"}, b={"size": "tiny"}, hard_landing=True)
    assert ours(slam, "fling", ("damage", "b", 0)) == chances((d20() + 11 - d20() - 4).map(splat))


def test_three_attacks_as_the_dc_falls():
    def theirs(control):
        if control > 20:
            return control + d(8) + 2
        needed = 11 - (5 if control > 10 else 2 if control > 4 else 0)
        return d20().map(lambda face: control + d(8) + 2 if hits(face, needed) else control)

    def attack(control, table):
        moment = scene(cp=control)
        return moment.state.after(technique(moment, "grapple").resolve(moment, table).facts).hold("a", "b").control

    three = odds(lambda table: attack(0, table)).then(attack).then(attack)
    assert three.chances() == chances(icepool.Die([0]).map(theirs, repeat=3))
