"""Every creature and a saved character go through each tool, a save and a link, and come out the same."""

import json

import pytest

from gripbook.app.kit import Inputs
from gripbook.app.kit.creature_form import edited, texts_of
from gripbook.app.kit.hint import Hint
from gripbook.app.kit.moves import moves
from gripbook.app.kit.saves.documents import Party, fight_document, read_document
from gripbook.app.kit.saves.entries import read_log
from gripbook.app.kit.slots import code_of
from gripbook.app.kit.stored import from_link, to_link
from gripbook.app.tools import matchup
from gripbook.app.tools.card import character
from gripbook.app.tools.card.card import Card
from gripbook.app.tools.card.requests import Hand, Screen
from gripbook.app.tools.fight import managing
from gripbook.app.tools.fight.sitting import Sitting
from gripbook.app.tools.technique.two_sides import read_state
from gripbook.engine.control.option import USUAL
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.state import Fact, Kind
from gripbook.engine.creatures.codec import spelled_out
from gripbook.engine.creatures.figures import combatant_of
from gripbook.engine.games import Game
from gripbook.folders import CONTENT
from gripbook.publish.bestiary.entries import shelved_entries
from gripbook.publish.catalogue import calculator_named
from gripbook.statblocks.reading import read

SHEET = {"name": "Ilsa", "str": "18", "dex": "14", "con": "14", "hp": "44", "ac": "17", "attacks_per_round": "2"}
SHEET |= {"class_5e": "10", "athletics_trained": "yes", "grappler": "yes", "monk": "yes"}
SHEET |= {"class_pf1": "10", "bab": "6", "cmb": "12", "cmd": "24", "swift-grapple": "yes", "escape_artist": "5"}
SHEET |= {"class_osr": "8", "level_bonus": "3", "str_bonus": "2", "save": "11"}
SHEET |= {"attacks.0.name": "Maul", "attacks.0.bonus": "7", "attacks.0.damage": "2d6+4", "attacks.0.weapon": "heavy"}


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
    hand = Hand(Card(hero), Screen(), USUAL)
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
    hero = character.character(character.BLANK, SHEET | {"system": game})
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
            assert [each.creature for each in state.combatants[:2]] == [hero, monster]
        assert odds(states[0]) == odds(states[1]) == odds(states[2]), monster.name
        duel = Inputs(matchup.CALCULATOR, {"a": code_of(hero), "b": code_of(monster)})
        assert matchup.SECOND.fighter(duel).combatant == combatant_of(monster, "b")
