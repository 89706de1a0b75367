"""Expected values are worked by hand from each game's own rules."""

from dataclasses import replace

import pytest

from gripbook.engine.creatures.codec import read_creature
from gripbook.engine.creatures.figures import combatant_of
from gripbook.engine.creatures.rescoring import rescored
from gripbook.engine.sizes import Size

SCOUT = read_creature(
    {"name": "Scout", "system": "5e", "size": "medium", "challenge": "1", "str": 12, "dex": 16, "con": 10, "ac": 14}
    | {"athletics": 3, "con_save": 2}
    | {"attacks": [{"name": "Rapier", "bonus": 5, "damage": "1d8+3"}, {"name": "Club", "bonus": 3, "damage": "1d4+1"}]}
)
SNAKE = read_creature(
    {"name": "Snake", "system": "pf1", "size": "medium", "str": 17, "dex": 17, "bab": 2, "constrict": "1d4+4"}
    | {"cmb": 5, "cmb_grapple": 9, "cmd": 18, "attacks": [{"name": "Bite", "bonus": 5, "damage": "1d4+4"}]}
)


def changed(creature, **changes):
    return rescored(creature, replace(creature, **changes))


def strikes(creature):
    return [(attack.bonus, str(attack.damage)) for attack in creature.attacks]


def figures(creature):
    it = combatant_of(creature)
    return it.dc, it.cm, it.attack, str(it.dice)


def test_each_5e_total_follows_its_own_score():
    strong, nimble = changed(SCOUT, strength=18), changed(SCOUT, dexterity=20, constitution=14)
    assert (strong.athletics, strong.ac, strikes(strong)) == (6, 14, [(5, "1d8+3"), (6, "1d4+4")])
    assert (nimble.athletics, nimble.ac, nimble.con_save, strikes(nimble)) == (3, 16, 4, [(7, "1d8+5"), (3, "1d4+1")])


def test_an_attack_remembers_its_score_when_the_two_pass_each_other():
    back = changed(changed(SCOUT, strength=16), dexterity=10)
    assert strikes(back) == [(2, "1d8"), (5, "1d4+3")]


def test_a_total_that_is_edited_with_its_score_is_left_as_edited():
    assert changed(SCOUT, strength=18, athletics=9).athletics == 9


def test_filling_in_a_score_that_was_unknown_moves_nothing():
    assert changed(replace(SCOUT, strength=None), strength=18).athletics == 3


def test_pathfinder_strength_moves_cmb_cmd_their_riders_and_a_sole_bite_by_half_as_much_again():
    strong = changed(SNAKE, strength=21)
    assert (strong.cmb, strong.cmb_grapple, strong.cmd, strikes(strong)) == (7, 11, 20, [(7, "1d4+7")])
    # CM is 21 + 3 + 1.
    assert figures(strong) == (20, 25, 11, "1d8+5")
    assert strong.dice_of("constrict").bonus > 4


def test_pathfinder_size_helps_a_manoeuvre_and_hinders_a_strike():
    large = changed(SNAKE, size=Size.LARGE)
    assert (large.cmb, large.cmd, strikes(large)) == (6, 19, [(4, "1d4+4")])


@pytest.mark.parametrize("creature", [SCOUT, SNAKE], ids=lambda creature: creature.name)
@pytest.mark.parametrize("score", [1, 10, 16, 30])
def test_changing_a_score_back_restores_every_figure(creature, score):
    back = changed(changed(creature, strength=score), strength=creature.strength)
    assert (figures(back), strikes(back), back.features) == (figures(creature), strikes(creature), creature.features)


def test_a_printed_figure_keeps_its_distance_and_a_typed_one_stays():
    ogre = {"name": "Ogre", "system": "5e", "size": "large", "challenge": "2", "str": 19, "dex": 8}
    given = read_creature(ogre | {"printed": {"cm": 34, "dice": "1d12+4"}, "typed": {"attack": 9}})
    assert figures(given) == (14, 34, 9, "1d12+4")
    assert figures(changed(given, strength=23)) == (16, 40, 9, "1d12+6")


def test_an_old_school_strength_bonus_adds_to_attacks_and_control():
    ape = read_creature(
        {"name": "Ape", "system": "osr", "hit_dice": "4", "attacks": [{"name": "Claw", "bonus": 3, "damage": "1d4"}]}
    )
    strong = changed(ape, str_bonus=2)
    assert (figures(strong), strikes(strong)) == ((11, 30, 6, "1d8+2"), [(5, "1d4+2")])
