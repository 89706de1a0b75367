from dataclasses import replace

from gripbook.engine.creatures.figures import combatant_of, is_natural_grappler
from gripbook.engine.sizes import Size
from tests.statblocks.blocks import FIFTH, OLD_SCHOOL, PATHFINDER, only


def values(creature):
    found = combatant_of(creature).working
    return [figure and str(figure.value) for figure in (found.dc, found.attack, found.dice, found.cm)]


def alternatives(creature):
    return {(other.key, other.label): str(other.figure.value) for other in combatant_of(creature).working.alternatives}


def test_a_fifth_edition_monster_uses_its_own_grab_and_athletics_raises_its_dice():
    gripper = only(FIFTH)
    assert values(gripper) == ["17", "8", "2d8+4", "36"]
    assert alternatives(gripper) == {("attack", "By Strength (Athletics)"): "7", ("dice", "Arm"): "1d6+4"}
    assert is_natural_grappler(gripper)


def test_an_untrained_monster_uses_bare_modifiers():
    plain = replace(only(FIFTH), athletics=None, attacks=())
    assert values(plain) == ["14", "4", "2d6+4", "36"]
    assert values(replace(plain, acrobatics=6))[0] == "16"
    assert not is_natural_grappler(plain)


def test_pathfinder_riders_and_feats():
    eel = only(PATHFINDER)
    assert values(eel) == ["24", "17", "2d8+6", "52"]
    assert values(replace(eel, cmd_grapple=26, feats=("Improved Grapple",))) == ["26", "17", "3d8+6", "52"]
    # (Dexterity 12 + 6 for Strength + 2) x 2.
    assert values(replace(eel, feats=("Agile Maneuvers",))) == ["24", "17", "2d8+1", "40"]


def test_old_school_with_and_without_a_size():
    ape = only(OLD_SCHOOL)
    assert values(ape) == ["12", "5", "1d8", "37"]
    assert alternatives(ape)["dc", "By Armour Class"] == "15"
    # (10 + 3 x 5 + 2) x 1.5.
    assert values(replace(ape, size=Size.LARGE)) == ["12", "5", "2d6", "40"]


def test_special_cases_have_words_in_place_of_figures():
    swarm = replace(only(PATHFINDER), cmb=None, cmd=None).with_ability("swarm")
    wisp = replace(only(PATHFINDER), strength=None, no_strength=True)
    assert values(swarm) == [None] * 4
    assert values(wisp) == ["24", "17", None, None]
    assert "swarm" in combatant_of(swarm).working.remarks[0]
    assert "no Strength" in combatant_of(wisp).working.remarks[0]
