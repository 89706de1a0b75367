import pytest

from gripbook.engine.control import reminders
from gripbook.engine.control.conditions import Condition
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.state import State
from gripbook.engine.control.technique import offered
from gripbook.engine.creatures.codec import read_creature, spelled_out, write_creature
from gripbook.engine.creatures.figures import combatant_of
from gripbook.engine.games.fifth import FIFTH
from tests.engine.control.scenes import attack, combatant, locked, result, scene, technique


def creature(system="5e", **sheet):
    return read_creature({"name": "It", "system": system, **sheet})


def acting(**sheet):
    cast = (combatant_of(creature(**sheet), "a"), combatant("b", name="B", dc=12, cm=20, ac=12))
    return Scene(State(FIFTH, combatants=cast), "a", "b")


@pytest.mark.parametrize(
    ("sheet", "key", "has"),
    [
        ({"type": "undead"}, "no-breath", True),
        ({"type": "swarm of tiny constructs"}, "no-breath", True),
        ({"type": "beast"}, "no-breath", False),
        ({"system": "osr", "hit_dice": "1", "name": "Skeleton"}, "no-breath", True),
        ({"system": "osr", "hit_die": 8, "name": "Ghost"}, "no-breath", False),
        ({"type": "undead", "lacks": ["no-breath"]}, "no-breath", False),
        ({"attacks": [{"name": "Claws"}]}, "natural", True),
        ({"attacks": [{"name": "Battleaxe"}]}, "natural", False),
        ({"feats": ["Grappler"]}, "grappler", True),
        ({"system": "pf1", "feats": ["Greater Grapple"]}, "swift-grapple", True),
        ({"system": "pf1", "type": "ooze"}, "no-criticals", True),
        ({"type": "ooze"}, "no-criticals", False),
        ({"abilities": [{"key": "swarm"}], "swarm": False}, "swarm", False),
    ],
)
def test_abilities_come_with_a_type_a_feat_or_an_attack(sheet, key, has):
    it = creature(**sheet)
    assert it.has(key) == has
    assert read_creature(write_creature(it)) == read_creature(spelled_out(it)) == it


def test_a_bite_that_does_not_grab_still_holds_and_never_provokes():
    lion = acting(attacks=[{"name": "Bite", "bonus": 5, "damage": "1d8+3"}])
    assert not reminders.provokes(lion, technique(lion, "grapple"))
    assert result(lion, "strike-and-hold", 15, 4) == {"cp": 7, "damage": 7}


def test_it_strikes_with_its_sword_and_holds_with_its_teeth():
    sword, bite = {"name": "Sword", "bonus": 6, "damage": "1d12+4"}, {"name": "Bite", "bonus": 4, "damage": "1d4+2"}
    gnoll = acting(attacks=[sword, bite])
    assert result(gnoll, "strike", 6, 12) == {"damage": 16}
    assert result(gnoll, "strike-and-hold", 15, 4) == {"cp": 6, "damage": 6}


def test_a_strike_takes_its_bonus_and_its_damage_from_one_attack():
    bite = {"name": "Bite", "bonus": 18, "damage": "3d6+13", "grabs": True}
    crocodile = acting(attacks=[{"name": "Tail slap", "bonus": 13, "damage": "4d8+6"}, bite])
    assert attack(crocodile, "strike")[0] == 18
    assert result(crocodile, "strike", 10, 1, 1, 1) == {"damage": 16}


@pytest.mark.parametrize("effects", ["usual", "instant"])
@pytest.mark.parametrize("key", ["immune", "swarm", "incorporeal"])
def test_one_that_takes_no_control_can_only_be_struck_shoved_or_escaped(key, effects):
    gifts = {"traits": ["natural", "grappler"], "damage": "1d6", "constrict": "1d6"}
    held = scene("5e", a=gifts, b={"traits": [key], "ac": 12}, held=1, options={"effects": effects})
    legal = {each.key for each in offered(held) if not each.locked(held)}
    assert legal - {"brute-defense", "shove"} == {"counter", "strike"}
    assert locked(scene("5e", b={"traits": [key]}, options={"effects": effects}), "shove") is None


def test_what_a_counter_has_left_over_is_lost_on_one_that_takes_no_control():
    assert result(scene(b={"traits": ["immune"]}, held=3), "counter", 15, 8) == {"held": 0}


def test_immunity_to_restrained_stops_at_grappled():
    slippery = scene(b={"traits": ["immune-to-restrained"]}, cp=50)
    assert slippery.target_standing.condition is Condition.GRAPPLED
    assert locked(slippery, "inflict-pain") == "The target can be no worse than grappled"
    assert locked(slippery, "takedown") is None


def test_immunity_to_prone_bars_a_fall_and_turns_a_shove_into_a_push():
    ooze = scene(b={"traits": ["immune-to-prone"]}, cp=15)
    assert {locked(ooze, key) for key in ("takedown", "stunning-throw")} == {"The target can't be knocked prone"}
    assert result(ooze, "shove", 12, 10) == {"cp": 0, "moved": 5}
