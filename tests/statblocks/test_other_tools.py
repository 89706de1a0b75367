"""The JSON of Tetra-cube, Open5e and Foundry, and that of D&D 3.5, which is refused."""

import json

import pytest

from gripbook.statblocks.reading import read
from tests.statblocks.blocks import notes, only

TETRA_CUBE = {
    "name": "Dock Brute",
    "size": "large",
    "type": "giant",
    "cr": "5",
    "customProf": 2,
    "strPoints": 19,
    "dexPoints": 16,
    "conPoints": 14,
    "hitDice": 7,
    "hpText": "4 (1d8)",
    "customHP": False,
    "armorName": "scale mail",
    "shieldBonus": 2,
    "natArmorBonus": 3,
    "otherArmorDesc": "10 (armor)",
    "sthrows": [{"name": "con", "order": 2}],
    "skills": [{"name": "athletics", "stat": "str", "note": " (ex)"}, {"name": "acrobatics", "stat": "dex"}],
    "conditions": [{"name": "prone"}],
    "bonusActions": [
        {
            "name": "Hook",
            "desc": "_Melee Weapon Attack:_ [STR ATK] to hit. _Hit:_ [STR 2D6 + 1] damage. It is grappled.",
        }
    ],
}
GRAB = {"name": "Seize", "desc": "One creature within 5 feet: DC 13 Str save or be grappled (escape DC 13)."}
V2 = {"name": "Newt", "size": "large", "ability_score_strength": 17, "ability_score_dexterity": 10, "cr": 2}


def test_tetra_cubes_totals_are_added_up():
    brute = only(json.dumps(TETRA_CUBE))
    # Challenge 5 gives +3. AC 14 + 2 + 2. Hit points 7 x 5.5 + 7 x 2.
    assert (brute.athletics, brute.acrobatics, brute.con_save, brute.ac, brute.hp) == (10, 6, 5, 18, 52)
    assert (brute.attacks[0].bonus, str(brute.attacks[0].damage), brute.attacks[0].grabs) == (7, "2d6+5", True)
    assert (brute.has("immune-to-prone"), brute.notes) == (True, ())


def test_tetra_cubes_typed_figures_are_used():
    typed = {"cr": "*", "customCr": "9 (5,000 XP)", "customProf": 4, "customHP": True, "hpText": "90"}
    brute = only(json.dumps(TETRA_CUBE | typed | {"armorName": "other", "otherArmorDesc": "19 (barnacles)"}))
    assert (brute.challenge, brute.athletics, brute.hp, brute.ac) == ("9", 12, 90, 19)


@pytest.mark.parametrize(
    "bonus",
    [{"bonus_actions": [GRAB]}, {"bonus_actions_json": json.dumps([GRAB])}, {"bonusActions": ". ".join(GRAB.values())}],
)
def test_a_grab_among_bonus_actions(bonus):
    (seize,) = only(json.dumps({"name": "Newt", "size": "Large", "strength": 17, "dexterity": 10} | bonus)).attacks
    assert (seize.name, seize.grabs, seize.save.dc) == ("Seize", True, 13)


def test_open5es_creatures_say_that_their_actions_are_elsewhere():
    creatures = json.dumps([{"model": "api_v2.creature", "pk": "fens_newt", "fields": V2}])
    actions = json.dumps([{"model": "api_v2.creatureaction", "pk": "x", "fields": GRAB | {"parent": "fens_newt"}}])
    assert "CreatureAction.json" in notes(only(creatures), "warning")["attacks"]
    newt = only(f"{actions}\n{creatures}")
    assert (newt.attacks[0].grabs, newt.notes) == (True, ())


@pytest.mark.parametrize(
    "sign",
    [
        {"base_attack_grapple": "+4/+11"},
        {"baseAttack": 4, "grapple": 11},
        {"bab": "+4/+11"},
        {"skills": "Listen +5, Swim +9"},
        {"system": "D&D 3.5"},
    ],
)
def test_third_edition_is_refused_by_name(sign):
    reading = read(json.dumps({"name": "Newt", "size": "Large", "str": 17, "dex": 10, "cr": 3} | sign))
    assert reading.creatures == ()
    assert str(reading.problems[0]).startswith("Record 1 (Newt): This looks like D&D 3.5.")


def test_a_column_for_grappling_is_no_sign_of_third_edition():
    assert only("Name,Size,CR,Str,Dex,Grapple\nNewt,Large,3,17,10,+5").system == "5e"


def foundry(activity=None, **weapon):
    """An actor with Strength +4, Dexterity +1 and a proficiency bonus of +3."""
    usual = {
        "type": {"value": "simpleM"},
        "damage": {"base": {"number": 2, "denomination": 6, "types": ["piercing"]}},
        "activities": {"a": {"type": "attack"} | (activity or {})},
    }
    system = {"abilities": {"str": {"value": 18}, "dex": {"value": 12}}, "attributes": {}, "details": {"cr": 5}}
    items = [{"name": "Gaff", "type": "weapon", "system": usual | weapon}]
    return only(json.dumps({"name": "Gaffer", "type": "npc", "system": system, "items": items}))


@pytest.mark.parametrize(
    ("part", "damage"),
    [
        ({"bonus": "2"}, "2d6+6"),
        ({"bonus": "@mod + 1"}, "2d6+5"),
        ({"bonus": "@abilities.dex.mod + @prof"}, "2d6+8"),
        ({"bonus": "-1"}, "2d6+3"),
        ({"custom": {"enabled": True, "formula": "3d4 + 2 * @mod"}}, "3d4+8"),
        ({"custom": {"enabled": True, "formula": "3d4"}}, "3d4+4"),
        ({"custom": {"enabled": True, "formula": "1"}}, "1"),
        ({"custom": {"enabled": False, "formula": "3d4"}}, "2d6+4"),
    ],
)
def test_a_foundry_damage_part_has_its_bonus_or_its_formula(part, damage):
    gaffer = foundry(damage={"base": {"number": 2, "denomination": 6, "types": ["piercing"]} | part})
    assert (str(gaffer.attacks[0].damage), gaffer.notes) == (damage, ())


@pytest.mark.parametrize(("formula", "bonus"), [("-1", 6), ("+ 1 + 1", 9), ("@prof", 10), ("@abilities.dex.mod", 8)])
def test_a_foundry_bonus_to_hit_may_be_a_formula(formula, bonus):
    gaffer = foundry({"attack": {"bonus": formula}})
    assert (gaffer.attacks[0].bonus, gaffer.notes) == (bonus, ())


def test_a_foundry_formula_that_names_something_unknown_is_reported():
    gaffer = foundry(damage={"base": {"number": 2, "denomination": 6, "bonus": "@scale.rage"}})
    assert "@scale.rage" in notes(gaffer, "warning")["attacks"]


@pytest.mark.parametrize(
    ("weapon", "activity", "reach"),
    [
        ({"value": 30, "long": 120}, {"value": "30"}, 5),
        ({"value": 30, "long": 120, "reach": 30}, {"value": "30", "override": True}, 5),
        ({"value": 30, "long": 120, "reach": 10}, {"value": "30"}, 10),
        ({}, {"value": "15"}, 15),
        ({"reach": 5}, {"value": "20", "override": True}, 20),
    ],
)
def test_a_thrown_weapons_range_is_not_its_reach(weapon, activity, reach):
    assert foundry({"range": activity}, range=weapon).attacks[0].reach == reach


def test_an_activity_says_whether_it_is_melee():
    melee, ranged = ({"type": "attack", "attack": {"type": {"value": kind}}} for kind in ("melee", "ranged"))
    assert foundry(melee, type={"value": "martialR"}).attacks[0].bonus == 7
    assert foundry(activities={"a": ranged, "b": melee}).attacks[0].bonus == 7
    assert foundry(ranged).attacks == foundry(type={"value": "martialR"}).attacks == ()


def test_a_pathfinder_reference_record_without_its_cmd_stays_pathfinder():
    record = {"name": "Newt", "type": "creature", "url": "pfsrd://Fens/Newt", "strength": "11", "cr": "3"}
    assert only(json.dumps(record)).system == "pf1"
