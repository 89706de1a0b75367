"""Monsters' own moves, on invented creatures. Expected values are worked by hand."""

from fractions import Fraction

import pytest

from gripbook.engine.control import reminders
from gripbook.engine.control.conditions import Condition
from gripbook.engine.control.consequences import consequences, start_of_turn
from gripbook.engine.control.details import Details
from gripbook.engine.control.option import Options
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.standing import standing
from gripbook.engine.control.state import Fact, Kind, State, facts_of
from gripbook.engine.control.technique import find_for, offered
from gripbook.engine.creatures.codec import read_creature
from gripbook.engine.creatures.figures import combatant_of
from gripbook.engine.games import Game
from gripbook.engine.play import play
from gripbook.engine.table import Edge

BITE = {"name": "Bite", "bonus": 4, "damage": "1d10+2", "extra_damage": "1d10", "grabs": True}
GULP = {"key": "swallow", "attack": "Bite", "largest": "medium", "room": 1, "dice": "3d6"}


def ring(game="5e", foe=None, options=None, **monster):
    """The monster "m", and two foes "a" and "b" with AC 15, DC 12 and CM 20."""
    typed = {"dc": 12, "cm": 20, "attack": 4, "dice": "1d8"}
    sheets = {who: {"ac": 15, "con_save": 1, "dex_save": 2, "typed": typed, **(foe or {})} for who in "ab"}
    sheets["m"] = {"ac": 11, "con_save": 3, "typed": typed | {"cm": 30, "attack": 6}, **monster}
    cast = (combatant_of(read_creature({"name": who, "system": game, **own}), who) for who, own in sheets.items())
    return State(Game.named(game), Options(**{"mutual": False, **(options or {})}), tuple(cast))


def held(state, control, victim="a"):
    return state.after([Fact(Kind.CONTROL, victim, control, "m")])


def locked(state, move, actor="m", target="a", **details):
    scene = Scene(state, actor, target, Details(**details))
    return find_for(scene, move).locked(scene)


def played(state, move, *faces, actor="m", target="a", **details):
    """The state afterwards, and the damage dealt."""
    assert locked(state, move, actor, target, **details) is None
    scene = Scene(state, actor, target, Details(**details))
    facts = play(lambda table: find_for(scene, move).resolve(scene, table), faces).result.facts
    return state.after(facts), sum(fact.value for fact in facts if fact.kind is Kind.DAMAGE)


def control(state, victim="a"):
    return state.hold("m", victim).control


def reminded(state, who="m"):
    return [each.technique for each in reminders.open_to(state, who)]


def test_a_monsters_own_moves_come_first_under_their_own_names():
    state = ring(attacks=[BITE, {"name": "Tail slap", "bonus": 1}], abilities=[GULP, {"key": "reel", "name": "Pull"}])
    assert [each.name for each in offered(Scene(state, "m", "a"))][:5] == [
        "Bite",
        "Tail slap",
        "Swallow",
        "Pull",
        "Grapple",
    ]


@pytest.mark.parametrize(
    ("faces", "deals", "expected"),
    [
        ((11, 6, 3), None, (8, 11)),
        ((10,), None, (0, 0)),
        ((20, 6, 1, 3, 2), None, (9, 14)),
        ((11, 6, 3), "damage", (0, 11)),
        # Control alone is rolled against the Grapple DC of 12.
        ((8, 6), "control", (8, 0)),
    ],
)
def test_a_bites_damage_is_control_and_its_extra_dice_are_not(faces, deals, expected):
    after, damage = played(ring(attacks=[BITE]), "attack:bite", *faces, deals=deals)
    assert (control(after), damage) == expected


def test_a_grab_with_no_damage_rolls_against_the_dc_for_control_dice():
    state = ring(foe={"ac": None}, attacks=[{"name": "Tendril", "bonus": 7, "grabs": True}, BITE])
    after, damage = played(state, "attack:tendril", 5, 8)
    assert (control(after), damage, locked(state, "attack:bite")) == (8, 0, "Needs the target's AC")


@pytest.mark.parametrize("foe", [{"size": "large"}, {"incorporeal": True}])
def test_against_what_it_cannot_grab_a_bite_only_wounds(foe):
    state = ring(foe=foe, attacks=[BITE | {"largest": "medium"}])
    after, damage = played(state, "attack:bite", 11, 6, 3)
    assert (control(after), damage) == (0, 11)
    assert locked(state, "attack:bite", deals="both")


def test_a_busy_limb_attacks_nobody_else_until_it_lets_go():
    state, _ = played(ring(attacks=[BITE | {"holds": 1, "busy": True}]), "attack:bite", 11, 6, 3)
    assert (locked(state, "attack:bite"), locked(state, "attack:bite", target="b")) == (
        None,
        "The bite can hold only 1 foe at a time",
    )
    assert locked(held(state, 0), "attack:bite", target="b") is None


@pytest.mark.parametrize(("face", "damage", "tags"), [(9, 3 + 7, ("poisoned",)), (10, 3 + 3, ())])
def test_a_save_rides_on_a_hit(face, damage, tags):
    save = {"kind": "con", "dc": 11, "damage": "2d6", "half": True, "condition": "Poisoned"}
    state = ring(attacks=[{"name": "Sting", "bonus": 4, "damage": "1d4", "save": save}])
    after, dealt = played(state, "attack:sting", 11, 3, face, 3, 4)
    assert (dealt, after.status("a").tags) == (damage, tags)


def test_an_attack_on_a_held_foe_waits_until_it_is_grappled():
    tentacles = {"name": "Tentacles", "needs_hold": True, "save": {"dc": 13, "condition": "paralysed"}}
    state = ring(attacks=[tentacles])
    assert (locked(held(state, 4), "attack:tentacles"), reminded(held(state, 4))) == (
        "1 more control for the tentacles",
        [],
    )
    assert reminded(held(state, 5)) == ["attack:tentacles"]
    assert played(held(state, 5), "attack:tentacles", 11)[0].status("a").tags == ("paralysed",)


def swallowed(game="5e", **figures):
    state = held(ring(game, attacks=[BITE], abilities=[GULP | figures]), 8).after([Fact(Kind.CONTROL, "b", 2, "a")])
    return played(state, "swallow", 15, 6, 3)[0]


def test_swallowing_ends_every_hold_and_walls_the_victim_off():
    state = swallowed()
    assert (state.holds, standing(state, "a").condition, standing(state, "m").condition) == (
        (),
        Condition.RESTRAINED,
        Condition.FREE,
    )
    assert [each.key for each in offered(Scene(state, "a", "m")) if each.targeted] == ["strike-inside"]
    assert "out of reach" in locked(state, "strike", actor="b")
    assert locked(held(state, 8, "b"), "swallow", target="b") == "There is no more room inside it"
    assert (reminded(state), played(state, "each-turn", 1, 2, 3)[1]) == (["each-turn:swallow"], 6)
    assert ring(attacks=[BITE], abilities=[GULP]).after(facts_of(state)) == state


def test_the_victim_comes_out_prone_when_the_monster_dies_and_at_once_if_it_leaves():
    dead = swallowed().after([Fact(Kind.OUT, "m", 1)])
    assert dead.after(consequences(dead)).status("a")[1:] == (True, 0, False, False, 0, "", ())
    assert not swallowed().without("m").status("a").inside


def test_enough_damage_from_inside_in_one_turn_makes_it_save():
    state = swallowed(threshold=2, dc=14)
    # Bare hands deal 1, with disadvantage for being restrained.
    once, _ = played(state, "strike-inside", 7, 19, actor="a", target="m")
    twice, _ = played(once, "strike-inside", 7, 19, actor="a", target="m")
    assert locked(once, "spit-out") == "1 more damage from inside, in one turn"
    assert locked(twice.after(start_of_turn(twice, "a")), "spit-out") == "2 more damage from inside, in one turn"
    assert "spit-out" in reminded(twice)
    assert played(twice, "spit-out", 10)[0].status("a").prone
    assert played(twice, "spit-out", 11)[0] == state


def test_in_pathfinder_the_victim_cuts_its_way_out_or_climbs_back_to_the_mouth():
    state = swallowed("pf1", inner_ac=13, inner_hp=3)
    assert standing(state, "a").condition is Condition.GRAPPLED
    # +4, less 2 for being grappled, against AC 13.
    assert played(state, "strike-inside", 10, actor="a", target="m")[0] == state
    assert played(state, "strike-inside", 11, 2, actor="a", target="m")[0].status("a").inside == "m"
    assert played(state, "strike-inside", 11, 3, actor="a", target="m")[0].status("a").inside == ""
    back, _ = played(state, "climb-back", 8, actor="a", target="m")
    assert (back.status("a").inside, control(back)) == ("", 7)


@pytest.mark.parametrize(("face", "inside"), [(14, ""), (15, "m")])
def test_an_old_school_bite_swallows_on_a_high_roll(face, inside):
    bite = {"name": "Bite", "bonus": 4, "damage": "2d8"}
    state = ring("osr", attacks=[bite], abilities=[{"key": "swallow", "attack": "Bite", "margin": 4}])
    after, damage = played(state, "attack:bite", face, 3, 4)
    assert (after.status("a").inside, damage) == (inside, 7)


def test_an_engulfed_victim_is_at_three_quarters_and_no_burden_until_it_is_less_than_grappled():
    flow = {"key": "engulf", "save": {"kind": "dex", "dc": 12}, "first": "3d6", "dice": "6d6"}
    state = ring(options={"mutual": True}, abilities=[flow])
    scene = Scene(state, "m", "a")
    assert find_for(scene, "engulf").odds(scene).chance(lambda each: each.success) == Fraction(9, 20)
    after, damage = played(state, "engulf", 9, 1, 2, 3)
    assert (control(after), damage, standing(after, "m").condition) == (15, 6, Condition.FREE)
    assert consequences(held(after, 5)) == ()
    assert consequences(held(after, 4)) == (Fact(Kind.ENGULFED, "a", 0, "m"),)


def test_an_attached_creature_drains_while_any_control_remains():
    state = ring(abilities=[{"key": "attach", "dice": "1d4+3"}])
    assert (reminded(state), played(held(state, 1), "each-turn", 2)[1]) == ([], 5)


@pytest.mark.parametrize(("when", "who"), [("own-turn", "m"), ("their-turn", "a")])
def test_a_hot_body_burns_its_holder_when_its_block_says(when, who):
    state = ring(abilities=[{"key": "contact", "dice": "1d10", "when": when}]).after([Fact(Kind.CONTROL, "m", 3, "a")])
    assert [each for each in "am" if "each-turn:contact" in reminded(state, each)] == [who]
    assert played(state, "each-turn:contact", 7)[1] == 7


def test_a_death_roll_fells_and_keeps_hold_and_a_fling_lets_go():
    fling = {"key": "fling", "feet": 30, "save": {"kind": "str", "dc": 14, "damage": "1d6", "condition": "prone"}}
    state = held(ring(abilities=[{"key": "death-roll", "dice": "1d8+4"}, fling]), 6)
    rolled, damage = played(state, "death-roll", 6, 5)
    assert (control(rolled), rolled.status("a").prone, damage) == (6, True, 9)
    flung, damage = played(state, "hurl", 13, 4)
    assert (control(flung), flung.status("a").prone, damage) == (0, True, 4)


def test_reeling_in_uses_the_grappling_bonus_and_a_plain_drag_uses_strength():
    for abilities, bonus in (([{"key": "reel"}], 6), ([], 1)):
        scene = Scene(held(ring(str=12, abilities=abilities), 3), "m", "a")
        assert play(find_for(scene, "drag").prepare(scene)).asking.question.bonus.value == bonus


def test_a_slippery_creature_has_advantage_only_to_counter():
    scene = Scene(held(ring(foe={"abilities": [{"key": "slippery"}]}), 3), "a", "m")
    edges = [play(find_for(scene, key).prepare(scene)).asking.question.edge for key in ("counter", "grapple")]
    assert edges == [Edge.ADVANTAGE, Edge.NONE]


@pytest.mark.parametrize(("effects", "faces", "left"), [("usual", (8, 2), 1), ("instant", (3,), 2)])
def test_a_friend_takes_control_off_the_hold(effects, faces, left):
    state = held(ring(options={"effects": effects}), 3)
    assert control(played(state, "free-ally", *faces, actor="b", target="m")[0]) == left


def test_under_instant_conditions_a_grabbing_bite_is_one_step():
    after, damage = played(ring(options={"effects": "instant"}, attacks=[BITE]), "attack:bite", 11, 6, 3)
    assert (control(after), damage) == (1, 11)
