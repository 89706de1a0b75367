"""Each expected figure is added up from its game's rules, in the comment or the sum beside it."""

import json
from copy import deepcopy
from itertools import cycle, islice

import pytest

from gripbook.engine.characters.advancing import levelled_up
from gripbook.engine.creatures.codec import read_creature, write_creature
from gripbook.engine.creatures.figures import as_played, combatant_of
from gripbook.engine.errors import InputError
from gripbook.statblocks.checks import review
from gripbook.statblocks.forms.characters.formulas import worked_out
from gripbook.statblocks.reading import read, read_record
from tests.statblocks.characters import (
    KNIGHT,
    MONK,
    RANGER,
    beyond,
    beyond_class,
    change,
    dnd5e,
    effect,
    fifth_class,
    gear,
    item,
    modifier,
    pf1,
    pf1_class,
    stats,
)

FIGHTER = fifth_class("Fighter", 5, 10)
PF_FIGHTER = pf1_class("Fighter", 6, 10, "high", ["fort"])


def one(record):
    (creature,) = read(json.dumps(record)).creatures
    return creature


def refusal(record):
    (problem,) = read(json.dumps(record)).problems
    return str(problem)


def noted(creature):
    return [(note.kind, note.key) for note in review(creature)]


def arms(creature):
    return [(each.name, each.bonus, str(each.damage)) for each in as_played(creature).attacks]


def test_a_sheet_keeps_only_what_the_engine_cannot_work_out_and_so_follows_its_level():
    monk = one(MONK)
    assert write_creature(monk) == {
        "name": "Tamsin Reed",
        "system": "5e",
        "edition": "2024",
        "size": "medium",
        "str": 16,
        "dex": 14,
        "con": 15,
        "wis": 13,
        "classes": [{"name": "monk", "level": 5}],
        "hp": 8 + 4 * 5 + 5 * 2,
        "acrobatics": 3,
        "athletics_trained": True,
        "feats": ["Grappler"],
        "attacks": [{"name": "Quarterstaff"}],
    }
    assert (as_played(monk).ac, monk.has("grappler"), noted(monk)) == (13, True, [])
    for _ in range(4):
        monk = levelled_up(monk, "monk")
    assert arms(monk)[0] == ("Quarterstaff", 4 + 3, "1d6+3")


def test_dnd5e_starts_with_the_original_class_and_adds_up_each_levels_hit_points():
    actor = dnd5e(fifth_class("Rogue", 2, 8, [3, "avg"]), FIGHTER, details={"originalClass": "Fighter"})
    actor["system"]["attributes"]["hp"]["bonuses"] = {"level": "2", "overall": "@classes.rogue.levels"}
    hero = one(actor)
    assert (hero.calling, hero.str_save) == ("Fighter 5, rogue 2", None)
    assert hero.hp == (10 + 4 * 6) + (3 + 5) + 7 * 2 + 7 * 2 + 2
    actor["system"]["attributes"]["hp"]["max"] = 61
    assert one(actor).hp == 61


PLATE = item("equipment", "Plate", equipped=True, type={"value": "heavy"}, armor={"value": 18, "magicalBonus": 1})
OLD_HIDE = item("equipment", "Hide", equipped=True, armor={"type": "medium", "value": 12, "dex": 1})
SHIELD = item("equipment", "Shield", equipped=True, type={"value": "shield"}, armor={"value": 2})


@pytest.mark.parametrize(
    ("name", "ac", "worn", "expected", "armoured"),
    [
        ("Barbarian", {"calc": "unarmoredBarb"}, [SHIELD], 10 + 2 + 2 + 2, False),
        ("Monk", {"calc": "default"}, [SHIELD], 10 + 2 + 2, True),
        ("Wizard", {"calc": "mage"}, [], 13 + 2, False),
        ("Sorcerer", {"calc": "draconic"}, [], 13 + 2, False),
        ("Bard", {"calc": "custom", "formula": "10 + @abilities.dex.mod + @abilities.cha.mod"}, [], 16, False),
        ("Fighter", {"calc": "default"}, [PLATE, SHIELD], 19 + 2, True),
        ("Druid", {"calc": "default"}, [OLD_HIDE], 12 + 1, True),
        ("Druid", {"calc": "flat", "flat": 17}, [SHIELD], 17, False),
    ],
)
def test_dnd5e_armour_class(name, ac, worn, expected, armoured):
    hero = one(dnd5e(fifth_class(name, 1, 8), *worn, ac=ac))
    assert (as_played(hero).ac, hero.armoured) == (expected, armoured)


@pytest.mark.parametrize(
    ("state", "strength"),
    [
        ({"equipped": True, "attunement": "required", "attuned": True}, 21),
        ({"equipped": True, "attunement": "required", "attuned": False}, 16),
        ({"equipped": True, "attunement": 2}, 21),
        ({"equipped": True, "attunement": 1}, 16),
        ({"equipped": False}, 16),
    ],
)
def test_dnd5e_effects_count_while_their_item_is_in_use(state, strength):
    belt = item("equipment", "Belt", [effect("Might", ("system.abilities.str.value", 4, "21"))], **state)
    assert one(dnd5e(FIGHTER, belt)).strength == strength


def test_dnd5e_counts_an_effect_once_when_it_was_copied_to_the_actor():
    ward = effect("Ward", ("data.attributes.ac.bonus", 2, "+1"), ("system.bonuses.abilities.save", 2, "+1"))
    actor = dnd5e(FIGHTER, item("equipment", "Cloak", [ward], equipped=True))
    hero = one(actor | {"effects": [ward | {"origin": "Actor.a.Item.Cloak"}]})
    assert (hero.ac, hero.str_save, hero.wis_save) == (10 + 2 + 1, 3 + 3 + 1, 1 + 1)


def test_dnd5e_rage_is_switched_on_and_a_rolled_bonus_is_noted():
    rage = effect("Rage", ("system.bonuses.mwak.damage", 2, "+@scale.barbarian.rage-damage"))
    bless = effect("Bless", ("system.bonuses.abilities.save", 2, "+1d4"))
    hero = one(dnd5e(fifth_class("Barbarian", 1, 12)) | {"effects": [rage, bless]})
    assert (str(combatant_of(hero).dice), hero.con_save) == ("1d12+5", None)
    assert ("warning", "con_save") in noted(hero)


def test_dnd5e_expertise_and_half_proficiency():
    actor = dnd5e(fifth_class("Bard", 5, 8), skills={"ath": {"value": 2}})
    bard = one(actor | {"flags": {"dnd5e": {"jackOfAllTrades": True}}})
    assert (bard.athletics_expert, bard.athletics, bard.acrobatics) == (True, None, 2 + 1)


def test_dnd5e_keeps_three_melee_weapons_with_those_in_hand_first():
    def weapon(name, sides, **more):
        return item("weapon", name, damage={"base": {"number": 1, "denomination": sides}}, **more)

    keen = effect("Keen", ("system.magicalBonus", 5, "2"), type="enchantment", origin="Item.other")
    old = item("weapon", "Whip", equipped=True, attackBonus="1", damage={"parts": [["1d4 + @mod + 1", "slashing"]]})
    bow = weapon("Longbow", 8, equipped=True, type={"value": "martialR"})
    sword = weapon("Longsword", 8, equipped=True, effects=[keen])
    hero = one(dnd5e(FIGHTER, weapon("Club", 4), weapon("Greataxe", 12), old, bow, sword))
    assert arms(hero) == [("Longsword", 8, "1d8+5"), ("Whip", 7, "1d4+4"), ("Greataxe", 6, "1d12+3")]
    assert "“Club”" in hero.notes[-1].text


def test_beyond_with_or_without_its_wrapper():
    ranger = one(RANGER)
    assert one({"success": True, "data": RANGER}) == one({"character": RANGER}) == ranger
    assert (ranger.size, ranger.strength, ranger.hp, ranger.ac) == ("small", 17, 31 + 5 * 2, 14 + 2 + 2 + 1)
    assert (ranger.armoured, ranger.has("grappler"), ranger.attacks[0].bonus) == (True, True, None)
    assert (combatant_of(ranger).dc, noted(ranger)) == (10 + 3 + 3, [])


BELT = {"item": [modifier("set", "strength-score", 21, componentId=7, restriction="if not already higher")]}
SPECIES = {"race": [modifier("bonus", "strength-score", 2)]}
BACKGROUND = [{"definition": {"name": "Sailor's increases", "categories": [{"tagName": "__INITIAL_ASI"}]}}]


@pytest.mark.parametrize(
    ("changed", "strength"),
    [
        ({"modifiers": SPECIES, "bonusStats": stats(1)}, 18),
        ({"modifiers": SPECIES, "overrideStats": stats(9)}, 9),
        ({"modifiers": SPECIES, "stats": stats(19)}, 20),
        ({"modifiers": SPECIES | {"feat": [modifier("bonus", "strength-score", 1)]}, "feats": BACKGROUND}, 16),
        ({"modifiers": BELT, "inventory": [gear(7, "Belt", attuned=True, canAttune=True)]}, 21),
        ({"modifiers": BELT, "inventory": [gear(7, "Belt", canAttune=True)]}, 15),
        ({"modifiers": BELT, "inventory": [gear(7, "Belt", equipped=False, attuned=True)]}, 15),
        ({"modifiers": BELT, "inventory": [gear(7, "Potion", isConsumable=True)]}, 15),
    ],
)
def test_beyond_scores(changed, strength):
    assert one(beyond(**changed)).strength == strength


def test_beyond_multiclass_saves_and_hit_points():
    features = [{"definition": {"id": 1, "name": "Proficiencies"}}, {"definition": {"id": 2, "name": "Scales"}}]
    classes = [beyond_class("Sorcerer", 3, 6, first=False, classFeatures=features), beyond_class("Rogue", 2, 8)]
    modifiers = {
        "class": [
            modifier("proficiency", "constitution-saving-throws", componentId=1, availableToMulticlass=False),
            modifier("bonus", "hit-points-per-level", 1, componentId=2),
            modifier("set", "unarmored-armor-class", 3, componentId=2),
        ],
        "feat": [modifier("bonus", "hit-points-per-level", 2), modifier("proficiency", "wisdom-saving-throws")],
    }
    record = beyond(classes=classes, modifiers=modifiers, bonusHitPoints=4)
    hero = one(record)
    assert (hero.calling, as_played(hero).con_save, hero.wis_save, hero.ac) == ("Rogue 2, sorcerer 3", 2, 4, 16)
    assert hero.hp == 31 + 4 + 5 * 2 + 3 * 1 + 5 * 2
    assert one(record | {"preferences": {"hitPointType": 1}}).hp == hero.hp - 31 + (8 + 5 + 3 * 4)
    assert one(record | {"overrideHitPoints": 70}).hp == 70


@pytest.mark.parametrize(
    ("modifiers", "values", "attack"),
    [
        ([modifier("expertise", "athletics")], [], 2 + 6),
        ([modifier("half-proficiency", "ability-checks")], [], 2 + 1),
        ([modifier("half-proficiency-round-up", "strength-ability-checks")], [], 2 + 2),
        ([modifier("bonus", "athletics", 5, restriction="to climb")], [], 2),
        ([], [{"typeId": 26, "valueId": "2", "value": 3}, {"typeId": 24, "valueId": 2, "value": 1}], 2 + 3 + 1),
        ([], [{"typeId": 23, "valueId": "2", "value": 11}], 11),
    ],
)
def test_beyond_athletics(modifiers, values, attack):
    assert combatant_of(one(beyond(modifiers={"class": modifiers}, characterValues=values))).attack == attack


def test_beyond_magic_weapons_and_a_monks_shield():
    magic = {"attackType": 1, "damage": {"diceString": "1d6"}, "grantedModifiers": [modifier("bonus", "magic", 1)]}
    carried = [
        gear(1, "Mace, +1", **magic),
        gear(2, "Moon Rod", **magic),
        gear(3, "Shield", armorTypeId=4, armorClass=2),
    ]
    defence = {"class": [modifier("set", "unarmored-armor-class", statId=5)]}
    monk = one(beyond(classes=[beyond_class("Monk", 1, 8)], modifiers=defence, inventory=carried))
    assert (monk.armoured, monk.ac) == (True, 10 + 3 + 2)
    fighter = one(beyond(inventory=carried))
    assert arms(fighter) == [("Mace, +1", 6, "1d6+3"), ("Moon Rod", 6, "1d6+3")]
    assert fighter.attacks[0].bonus is None


def test_pf1_adds_up_race_feats_and_gear():
    knight = one(KNIGHT)
    figures = combatant_of(knight)
    assert (knight.strength, knight.hp, knight.ac) == (18, 30 + 6 + 6 * 1 + 6, 10 + 9 + 1 + 1)
    assert (figures.attack, figures.dc) == (6 + 4 + 2, 10 + 6 + 4 + 2 + 1 + 2)
    assert (knight.bab, knight.cmd, knight.con_save, knight.attacks[0].damage) == (None,) * 4
    assert (knight.escape_artist, knight.feats, noted(knight)) == (2 + 2 - 6, ("Improved Grapple", "Toughness"), [])


def test_pf1_bonuses_of_one_kind_do_not_stack_and_idle_ones_do_not_count():
    def giving(kind, name, amount, bonus="enh", **state):
        return item(
            kind,
            name,
            changes=[{"target": "ability", "subTarget": "str", "formula": amount, "modifier": bonus}],
            **state,
        )

    worn = (giving("equipment", "Belt", "2"), giving("equipment", "Spare", "6", equipped=False))
    buffs = (giving("buff", "Bull's Strength", "4", active=True), giving("buff", "Song", "2", "morale", active=False))
    hero = one(pf1(PF_FIGHTER, *worn, *buffs))
    assert (as_played(hero).strength, noted(hero)) == (20, [("guess", "str"), ("guess", "ac")])


def test_pf1_rage_and_drain_can_be_ended():
    rage = item("buff", "Rage", active=True, changes=[change("str", "4", "morale"), change("ac", "-2")])
    actor = pf1(pf1_class("Barbarian", 4, 12, "high", ["fort"]), rage)
    actor["system"]["abilities"]["str"] |= {"drain": 1, "damage": 3}
    hero = one(actor)
    assert (as_played(hero).strength, as_played(hero).ac, as_played(hero.at_rest).strength) == (16 + 4 - 3, 10, 16)


def test_pf1_does_not_count_a_monks_features_twice():
    features = (
        item("feat", "AC Bonus (MNK)", subType="classFeat", changes=[change("ac", "3"), change("cmd", "3")]),
        item("feat", "Dodge", subType="feat", changes=[change("ac", "1", "dodge")]),
    )
    monk = one(pf1(pf1_class("Monk (Unchained)", 4, 10, "high", ["fort", "ref"]), *features))
    assert (monk.calling, combatant_of(monk).dc, as_played(monk).ac) == ("Monk 4", 10 + 4 + 3 + 2 + 3 + 1, 16)
    assert monk.wis_save == 1 + 2


def test_pf1_prestige_classes_and_concentration():
    prestige = pf1_class("Spellblade", 3, 8, "high", ["fort"], subType="prestige")
    book = {"spells": {"spellbooks": {"primary": {"class": "wizard", "ability": "int", "cl": {"formula": "2"}}}}}
    casting = item("feat", "Combat Casting", subType="feat")
    hero = one(
        pf1(pf1_class("Wizard", 5, 6, "low", ["will"]), prestige, casting, attributes=book | {"cmbAbility": "str"})
    )
    assert (hero.bab, hero.con_save, hero.concentration) == (2 + 3, 1 + 2 + 1, 5 + 2 + 3 + 4)
    assert one(pf1(pf1_class("Paladin", 3, 10, "high", []))).concentration is None


def test_pf1_size_changes_a_weapon():
    blade = {"actionType": "mwak", "damage": {"parts": [["sizeRoll(1, 8, @size)", "S"]]}}
    sword = item("weapon", "Longsword", masterwork=True, weaponSubtype="1h", actions=[blade])
    assert arms(one(pf1(PF_FIGHTER, sword, traits={"size": "sm"}))) == [("Longsword", 6 + 3 + 1 + 1, "1d6+3")]


def test_a_pf1_npc_is_read_only_if_it_has_no_racial_hit_dice():
    assert noted(one(pf1(PF_FIGHTER) | {"type": "npc"})) == [("guess", "classes"), ("guess", "ac")]
    beast = pf1(pf1_class("Animal", 4, 8, "med", [], subType="racial")) | {"type": "npc"}
    assert "(Corvin Ash): This Foundry actor is a PF1 monster" in refusal(beast)


@pytest.mark.parametrize(
    ("record", "words"),
    [
        (beyond(classes=[beyond_class(name, 1, 8) for name in "abcdef"]), "too many classes"),
        (beyond(classes=[beyond_class("Bard", 900, 8)]), "“bard” is given as “900”"),
        (beyond(classes=None), "no class levels"),
        (dnd5e(), "no class levels"),
        (dnd5e(FIGHTER) | {"_stats": {"systemId": "sw5e"}}, "the system “sw5e”"),
    ],
)
def test_what_cannot_be_a_sheet_is_refused_with_the_reason(record, words):
    assert words in refusal(record)


def test_what_is_missing_is_asked_for_or_marked():
    hero = one(beyond(stats=stats("strong", "16", 14, 10, 12), baseHitPoints=None, race=None))
    assert (hero.strength, hero.dexterity, hero.hp) == (None, 16, 10 + 4 * 6 + 5 * 2)
    assert noted(hero) == [("question", "str"), ("guess", "size"), ("guess", "hp"), ("guess", "ac")]


def test_whole_numbers_may_have_a_point_and_a_character_may_have_no_name():
    assert one(json.loads(json.dumps(RANGER), parse_int=float)) == one(RANGER)
    assert noted(one(MONK | {"name": None})) == [("guess", "name")]


def places(value):
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from places(value[key])


@pytest.mark.parametrize("record", [MONK, KNIGHT, RANGER], ids=["dnd5e", "pf1", "beyond"])
def test_any_spoilt_value_gives_a_sheet_that_can_be_saved_or_a_problem(record):
    record = deepcopy(record)
    spoilt = cycle((None, "x\x00", 10**30, -9999, 9999, [[]], {"a": {}}))
    for holder, key in list(places(record)):
        was = holder[key]
        for value in islice(spoilt, 2):
            holder[key] = value
            try:
                reading = read_record(record)
            except InputError:
                continue
            for creature in reading.creatures:
                assert read_creature(write_creature(creature)) == creature
                combatant_of(creature), review(creature)
        holder[key] = was


@pytest.mark.parametrize(
    ("formula", "value"),
    [
        ("+2 + @a.b[luck]", 7),
        ("(@a.b < 1 && 1 ? 3 : 0) + (@a.b >= 5 ? 0 : 9)", 0),
        ("if(gte(@a.b, 4), 2) * Math.floor(@a.b / 2)", 4),
        *((bad, None) for bad in ("1d4", "@c", "1/0", "9**9**9", "open(1)", "max()", "(" * 290, "99999")),
    ],
)
def test_formulas(formula, value):
    assert worked_out(formula, {"a.b": 5}) == value
