"""Every creature and a saved character go through each tool, a save and a link, and come out the same."""

import json

import pytest

from gripbook.app.kit import Inputs
from gripbook.app.kit.creature_form import edited, texts_of
from gripbook.app.kit.hint import Hint
from gripbook.app.kit.moves import moves
from gripbook.app.kit.saves.documents import Party, fight_document, read_document
from gripbook.app.kit.saves.entries import read_log
from gripbook.app.kit.sheet import character_form
from gripbook.app.kit.slots import code_of
from gripbook.app.kit.stored import from_link, to_link
from gripbook.app.tools import matchup
from gripbook.app.tools.card.card import Card
from gripbook.app.tools.card.hand import Hand, Screen
from gripbook.app.tools.fight import managing
from gripbook.app.tools.fight.sitting import Sitting
from gripbook.app.tools.technique.two_sides import read_state
from gripbook.engine.control.option import USUAL
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.state import Fact, Kind
from gripbook.engine.creatures.codec import read_creature, spelled_out
from gripbook.engine.creatures.figures import combatant_of
from gripbook.engine.games import Game
from gripbook.folders import CONTENT
from gripbook.publish.bestiary.entries import shelved_entries
from gripbook.publish.catalogue import calculator_named
from gripbook.statblocks.reading import read

SHEET = {"name": "Ilsa", "class": "fighter", "level": "6", "class2": "monk", "str": "18", "dex": "14", "hp": "44"}
SHEET |= {"ac": "17", "athletics": "yes", "grappler": "yes", "greater_grapple": "yes", "weapon": "Maul"}


def stored(document):
    return json.loads(json.dumps(document))


def in_a_fight(hero, row):
    """The character joins from a saved party, and the fight is then shared as a link."""
    sitting = Sitting(game=hero.game)
    member = stored(Card(hero).to_json())["character"]
    party = Party.read({"name": "Us", "game": hero.game, "members": [member]}).document()
    managing.add_party(sitting, read_document(from_link(to_link(party))))
    managing.add_monster(sitting, row)
    shared = read_document(from_link(to_link(fight_document("test", {}, sitting.log.entries))))
    return read_log(shared["log"]).fight.ledger


def on_a_card(hero, row):
    hand = Hand([Card(hero)], Screen(), USUAL)
    hand.monster(row)
    return Card.from_json(stored(hand.card.to_json())).scene(USUAL).state


def in_the_calculator(hero, row, monster):
    fields = {"actor": code_of(hero), "target": row["game"] + "/it"}
    return read_state(Inputs(calculator_named("technique"), fields, find=lambda _: monster))


def odds(state):
    """What each of the two can do to the other while both have a hold, with the chance of each move."""
    first, second = (each.id for each in state.combatants[:2])
    holds = [Fact(Kind.CONTROL, first, 3, second), Fact(Kind.CONTROL, second, 3, first)]
    scenes = (Scene(state.after(holds), *pair) for pair in ((first, second), (second, first)))
    return [
        (move.technique.key, move.locked, move.chance if move.technique.key in ("grapple", "strike") else None)
        for scene in scenes
        for move in moves(scene)
    ]


@pytest.mark.parametrize("part", range(2))
@pytest.mark.parametrize("game", Game.all())
def test_each_tool_finds_the_same_creatures_and_the_same_odds(game, part):
    hero = character_form.character(character_form.BLANK, SHEET | {"system": game})
    found = shelved_entries(CONTENT / "monsters", lambda name: len(name) % 2 == part)
    variants = [variant for entry in found if entry.game == game for variant in entry.variants]
    assert len(variants) > 20
    for variant in variants:
        monster, row = variant.creature, stored(variant.row)
        assert edited(monster, texts_of(monster)) == (monster, {})
        assert read(json.dumps(spelled_out(monster))).creatures == (monster,)
        states = [in_a_fight(hero, row), on_a_card(hero, row), in_the_calculator(hero, row, monster)]
        for_advice = Hint.read(Hint(Scene(states[0], "1", "2")).text).scene.state
        for state in (*states, for_advice):
            assert [each.written for each in state.combatants[:2]] == [hero, monster]
        assert odds(states[0]) == odds(states[1]) == odds(states[2]), monster.name
        duel = Inputs(matchup.CALCULATOR, {"a": code_of(hero), "b": code_of(monster)})
        assert matchup.SECOND.fighter(duel).combatant == combatant_of(monster, "b")


def of_class(game, name, level, *abilities, **sheet):
    classes = [{"name": name, "level": level}, *sheet.pop("also", ())]
    listed = [{"key": key} for key in abilities]
    return read_creature({"name": "Hero", "system": game, "classes": classes, "abilities": listed, **sheet})


# Each with its Grapple DC, attack, control dice and CM, worked by hand.
BARBARIAN = of_class("5e", "barbarian", 5, "rage", "enlarge", str=18, dex=14, con=16, athletics_expert=True)
MONK = of_class("5e", "monk", 5, str=12, dex=18, wis=16, acrobatics_expert=True)
TWO_CLASSES = of_class("5e", "fighter", 6, also=[{"name": "monk", "level": 3}], str=16, dex=10, wis=12, str_lost=2)
RAGER = of_class("pf1", "barbarian", 6, "rage", "enlarge", "improved-grapple", str=18, dex=14, con=14, ac=16)
NIMBLE = of_class("pf1", "monk", 8, "agile-maneuvers", str=10, dex=18, wis=14, size="small")
VETERAN = of_class("osr", "fighter", 7, str=17, dex=9, hp=40, ac=16)
BROTHER = of_class("osr", "monk", 4, str=13, dex=13, hp=15)
CLASSED = {
    # 10 + 4 + 2 × 3 + 3 for Constitution; and (18 + 2 + 2 × 3) × 3/2 for being Large.
    BARBARIAN: (23, 10, "1d12+1d4+6", 39),
    MONK: (10 + 4 + 2 * 3 + 3, 1, "1d8+1d6+1", 12 + 4 + 2 * 3),
    TWO_CLASSES: (10 + 2 + 1, 2, "1d10+1d4+2", 14 + 0 + 2 * 4),
    # Strength 24 and Dexterity 12. The feat's +2 to the DC cancels the rage's −2.
    RAGER: (10 + 6 + 7 + 1 + 1, 6 + 7 + 1 + 2, "1d12+7", (24 + 1 + 3) * 3 // 2),
    # Base attack +6, and 8 for maneuvers. Wisdom and level each add 2 to the DC.
    NIMBLE: (10 + 6 + 4 - 1 + 2 + 2, 8 + 4 - 1, "2d8+4", (18 + 0 + 3) * 3 // 4),
    VETERAN: (10 + 4 + 2, 4 + 2, "1d8+2", 40),
    BROTHER: (10 + 1 + 1 + 3, 1 + 1, "1d8+1", 15),
}


def inputs_for(name, **fields):
    inputs = Inputs(calculator_named(name), fields)
    assert not inputs.errors
    return inputs


def data_of(name, **fields):
    return calculator_named(name).answer(inputs_for(name, **fields)).data


@pytest.mark.parametrize("hero", CLASSED, ids=lambda hero: f"{hero.system} {hero.calling}")
def test_a_character_with_classes_has_its_figures_in_every_slot(hero):
    dc, attack, dice, cm = expected = CLASSED[hero]
    code = code_of(hero)
    whole = {"grapple_dc": dc, "attack": attack, "dice": dice, "control_maximum": cm}
    assert data_of("character", creature=code).items() >= whole.items()
    for name, keys in {
        "grapple-dc": ["grapple_dc"],
        "attack": ["attack", "dice"],
        "control-maximum": ["control_maximum"],
    }.items():
        filled = inputs_for(name, creature=code)
        # Typing a field's own value over it puts the formula to work, and must change nothing.
        for typed in ({}, *({field: text} for field, text in filled.inherited.items() if field in filled.shown)):
            found = data_of(name, creature=code, **typed)
            assert [found[key] for key in keys] == [whole[key] for key in keys], (name, typed)
    sides = [read_state(inputs_for("technique", actor=code, target=code))[who] for who in ("actor", "target")]
    sides += [
        side.fighter(inputs_for(name, a=code, b=code)).combatant
        for name in ("matchup", "dogpile")
        for side in matchup.SIDES
    ]
    assert {(each.dc, each.attack, str(each.dice), each.cm) for each in sides} == {expected}
    assert inputs_for("spell", target=code).inherited["cm"] == str(cm)


@pytest.mark.parametrize(
    ("name", "slot", "hero", "expected"),
    [
        ("carrying", "actor", RAGER, {"size": "large", "str": 24}),
        ("carrying", "target", TWO_CLASSES, {"target_str": 14}),
        ("forced-movement", "actor", BARBARIAN, {"contest": 10, "size": "large"}),
        ("forced-movement", "target", MONK, {"resist": 1, "dodge": 10}),
        # Improved Grapple is no help in a drag.
        ("forced-movement", "actor", RAGER, {"contest": 14}),
        ("casting", "creature", BARBARIAN, {"bonus": 3 + 3}),
        # Its fist does 1, with 4 for Strength, 2 for rage and 1d4 for its size.
        ("climb", "creature", BARBARIAN, {"athletics": 10, "fort": 6, "reflex": 2, "ac": 15, "size": "large"}),
        ("climb", "creature", BARBARIAN, {"attack": 7, "dice": "1d4+7"}),
        ("climb", "creature", MONK, {"athletics": 1, "reflex": 7, "ac": 17, "attack": 7, "dice": "1d6+4"}),
        # AC 16, less 2 for rage, 1 for size and 1 for Dexterity.
        ("climb", "creature", RAGER, {"athletics": 7, "fort": 5 + 4, "reflex": 2 + 1, "ac": 12, "attack": 6 + 7 - 1}),
        ("climb", "creature", VETERAN, {"athletics": 2, "ac": 16, "attack": 6}),
        ("wrestling", "creature", RAGER, {"size": "large", "str": 24, "dex": 12, "bab": 6}),
        (
            "toss",
            "victim_creature",
            RAGER,
            {"victim_size": "large", "victim_str": 24, "victim_bab": 6, "victim_ac": 12},
        ),
        ("toss", "victim_creature", NIMBLE, {"victim_ac": 10 + 4 + 2 + 2 + 1}),
        (
            "unarmed",
            "creature",
            VETERAN,
            {"thac0": 19 - 4, "ac": 3, "str": 17, "hp": 40, "class": "warrior", "level": 7},
        ),
        ("unarmed", "foe_creature", BROTHER, {"foe_thac0": 18, "foe_class": "monk"}),
    ],
)
def test_the_other_calculators_read_a_character_as_it_now_stands(name, slot, hero, expected):
    inherited = inputs_for(name, **{slot: code_of(hero)}).inherited
    assert {field: inherited.get(field) for field in expected} == {
        field: str(value) for field, value in expected.items()
    }


def test_what_is_typed_over_a_character_carries_its_features_along():
    barbarian, monk, rager = map(code_of, (BARBARIAN, MONK, RAGER))
    # At level 9 the proficiency bonus is 4, which expertise doubles, and rage adds 3.
    assert data_of("attack", creature=barbarian, level="9") == {"attack": 12, "dice": "1d12+1d4+7"}
    assert data_of("attack", creature=barbarian, extra_control="5")["dice"] == "1d12+1d4+9"
    assert data_of("attack", creature=monk, level="11")["dice"] == "2d8+1"
    assert data_of("control-maximum", creature=barbarian, level="9")["control_maximum"] == (18 + 2 + 8) * 3 // 2
    # Expertise in Acrobatics doesn't pass to Strength, nor to the DC once held.
    found = data_of("grapple-dc", creature=monk, str="20", limited_acrobatics="yes")
    assert found == {"grapple_dc": 23, "held_dc": 10 + 5 + 3}
    assert data_of("grapple-dc", creature=monk, acrobatics="no")["grapple_dc"] == 10 + 4 + 3
    # The field shows the Strength of its rage, so what is typed there isn't raised again.
    assert data_of("grapple-dc", creature=rager, str="26")["grapple_dc"] == 26
    foe = read_state(inputs_for("technique", dice="1d4", target=rager, target_size="large", ac="13"))["target"]
    assert (foe.size.value, foe.ac) == ("large", 13)
