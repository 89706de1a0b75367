"""What classes, weapons, rage and drain do to a sheet. Each figure is added up by hand."""

from dataclasses import replace
from fractions import Fraction

import pytest

from gripbook.engine.characters.advancing import levelled_up
from gripbook.engine.control.forced_movement import contest
from gripbook.engine.control.reminders import provokes
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.state import State
from gripbook.engine.control.technique import find
from gripbook.engine.creatures.assumptions import stand_ins
from gripbook.engine.creatures.codec import read_creature, write_creature
from gripbook.engine.creatures.figures import as_played, combatant_of
from gripbook.engine.errors import InputError
from gripbook.engine.table import Edge


def sheet(system, name, level, **more):
    return read_creature({"name": "Ilsa", "system": system, "classes": [{"name": name, "level": level}], **more})


def facing(character):
    foe = read_creature({"name": "Foe", "system": character.system, "typed": {"dc": 11, "cm": 20, "attack": 0}})
    return Scene(State(character.game, combatants=(combatant_of(character, "a"), combatant_of(foe, "b"))), "a", "b")


def weapons(character):
    return [(each.name, each.bonus, str(each.damage), each.weapon) for each in as_played(character).attacks]


def test_saves_come_from_the_class():
    fighter = combatant_of(sheet("5e", "fighter", 5, str=16, dex=12, con=14, wis=8))
    assert (fighter.str_save, fighter.dex_save, fighter.save, fighter.wis_save) == (6, 1, 5, -1)
    cleric = combatant_of(sheet("pf1", "cleric", 7, dex=12, con=14, wis=18))
    assert (cleric.save, cleric.dex_save, cleric.wis_save) == (7, 3, 9)


def test_a_weapon_needs_only_its_name():
    names = [{"name": "Short sword +1"}, {"name": "Greataxe"}, {"name": "Spoon", "bonus": 9, "damage": "1d2"}]
    assert weapons(sheet("5e", "ranger", 5, str=12, dex=18, attacks=names)) == [
        ("Short sword +1", 8, "1d6+5", "light"),
        ("Greataxe", 4, "1d12+1", "heavy"),
        ("Spoon", 9, "1d2", "unarmed"),
    ]
    halfling = sheet("pf1", "fighter", 3, str=16, size="small", attacks=[{"name": "Greatsword"}])
    assert weapons(halfling) == [("Greatsword", 7, "1d10+4", "heavy")]
    assert weapons(sheet("5e", "monk", 5, dex=18)) == [("Unarmed strike", 7, "1d6+4", "unarmed")]


def test_a_pathfinder_rage_reaches_hit_points_armour_class_saves_and_weapons_and_then_ends():
    axe = {"name": "Axe", "bonus": 9, "damage": "1d12+6"}
    calm = sheet("pf1", "barbarian", 4, str=18, con=14, hp=40, ac=16, attacks=[axe])
    raging = calm.with_ability("rage")
    figures = combatant_of(raging)
    assert (figures.hp, figures.ac, figures.save, weapons(raging)) == (48, 14, 8, [("Axe", 11, "1d12+9", "unarmed")])
    assert raging.at_rest == calm
    assert combatant_of(as_played(raging)) == figures


def test_a_monster_can_be_enlarged():
    club = {"name": "Club", "bonus": 7, "damage": "2d8+5"}
    block = {"size": "large", "str": 21, "dex": 8, "bab": 3, "cmb": 9, "cmd": 18, "attacks": [club]}
    ogre = read_creature({"name": "Ogre", "system": "pf1", **block}).with_ability("enlarge")
    figures = combatant_of(ogre)
    # Strength 23, Dexterity 6 and Huge: CM (23 - 2 + 1) x 2.
    assert (figures.attack, figures.dc, figures.cm, weapons(ogre)[0][1:3]) == (11, 19, 44, (7, "3d8+6"))


def test_rage_in_5e_gives_advantage_in_contests_and_none_on_attacks():
    scene = facing(sheet("5e", "barbarian", 1).with_ability("rage"))
    assert contest(scene).effort.edge is Edge.ADVANTAGE
    assert contest(Scene(scene.state, "b", "a")).resistance.edge is Edge.ADVANTAGE
    assert find("grapple", scene.state.mode).odds(scene).chance(lambda outcome: outcome.success) == Fraction(1, 2)


def test_improved_grapple_does_not_provoke():
    plain = sheet("pf1", "fighter", 1)
    scenes = [facing(plain), facing(replace(plain, feats=("Improved Grapple",)))]
    assert [provokes(scene, find("grapple", scene.state.mode)) for scene in scenes] == [True, False]


def test_the_four_feats_work_in_old_school_play():
    scene = facing(sheet("osr", "fighter", 1, hp=8, feats=["Wrestling Master"]))
    # Advantage is a flat +5 there, so a 6 meets DC 11.
    assert find("grapple", scene.state.mode).odds(scene).chance(lambda outcome: outcome.success) == Fraction(3, 4)


def test_a_new_level_moves_totals_and_hit_points_but_not_a_typed_figure():
    was = sheet("5e", "fighter", 4, str=16, con=14, hp=36, athletics=5, typed={"cm": 30})
    now = levelled_up(was, "fighter")
    figures = combatant_of(now)
    assert (now.calling, now.hp, figures.attack, figures.attacks_per_round, figures.cm) == ("Fighter 5", 44, 6, 2, 30)
    assert levelled_up(sheet("5e", "rogue", 8, str=14, athletics=8, athletics_expert=True), "rogue").athletics == 10
    assert levelled_up(sheet("pf1", "fighter", 4, bab=6), "fighter").bab == 7
    with pytest.raises(InputError, match="stops at level 20"):
        levelled_up(sheet("5e", "fighter", 20), "fighter")


def test_a_blank_score_is_owned_up_to_only_where_it_counts():
    assert stand_ins(combatant_of(sheet("5e", "monk", 1, str=8, dex=16))) == "Wisdom 10"
    assert stand_ins(combatant_of(sheet("5e", "rogue", 1, str=8, dex=16))) == ""


def test_a_sheet_is_saved_as_it_was_written():
    written = {"name": "Ilsa", "system": "5e", "str_lost": 2, "classes": [{"name": "monk", "level": 3}]}
    assert write_creature(combatant_of(read_creature(written)).written) == written
