"""Feats, weapons and natural attacks. Both sides roll +4 against 15, for 1d8+2 against a maximum of 20."""

import pytest

from gripbook.engine.control.consequences import start_of_turn
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.standing import condition_of
from gripbook.engine.table import Edge
from tests.engine.control.scenes import attack, locked, outcome, result, scene

EVEN, BETTER, WORSE = Edge.NONE, Edge.ADVANTAGE, Edge.DISADVANTAGE


def having(trait, **figures):
    return {"traits": [trait], **figures}


def edge(key="grapple", **situation):
    return attack(scene("5e", **situation), key)[2]


def test_a_grappler_has_advantage_on_a_foe_that_it_holds():
    assert [edge(a=having("grappler"), cp=control) for control in (0, 1)] == [EVEN, BETTER]
    assert edge("strike", a=having("grappler"), b={"ac": 12}, cp=1) is BETTER


def test_a_grapplers_bonus_attack_has_neither_advantage_nor_strength():
    assert result(scene("5e", a=having("grappler"), cp=1), "bonus-grapple", 11, 5) == {"cp": 6}
    assert locked(scene("5e", a=having("grappler")), "bonus-grapple") == "Needs a hold for a bonus grapple"
    assert "Grappler feat" in locked(scene("5e", cp=1), "bonus-grapple")


def test_a_pathfinder_swift_grapple_is_whole_and_a_second_is_at_minus_5():
    swift = {"a": having("swift-grapple"), "cp": 1}
    assert result(scene("pf1", **swift), "bonus-grapple", 10, 5) == {"cp": 8}
    assert attack(scene("pf1", second_swift=True, **swift), "bonus-grapple")[0] == -1


@pytest.mark.parametrize(
    ("choice", "grip", "answer"),
    [("hinder", WORSE, EVEN), ("punish", EVEN, BETTER), ("both", WORSE, BETTER)],
)
def test_dungeon_sprawl_gives_one_defence_or_both(choice, grip, answer):
    assert edge(b=having("dungeon-sprawl"), sprawl=choice) is grip
    assert edge(a=having("dungeon-sprawl"), sprawl=choice, opportunity=True) is answer


def test_dungeon_sprawl_is_no_help_once_a_grapple_has_begun():
    sprawler = having("dungeon-sprawl")
    assert [edge(b=sprawler, cp=1), edge(b=sprawler, held=1), edge("counter", b=sprawler, held=1)] == [EVEN] * 3


def test_a_reach_weapon_hampers_all_but_a_weapon_grappler():
    assert [edge(a={"weapon": "reach"}), edge(a=having("weapon-grappler", weapon="reach"))] == [WORSE, EVEN]
    assert attack(scene(a={"weapon": "reach"}))[0] == -1


def test_armed_opportunity_attacks_on_a_weapon_grappler_have_disadvantage():
    provoked = {"b": having("weapon-grappler", ac=12), "opportunity": True}
    assert [edge("strike", a={"weapon": weapon}, **provoked) for weapon in ("ordinary", "unarmed")] == [WORSE, EVEN]


def test_a_wrestling_master_has_advantage_until_it_has_control():
    master = having("wrestling-master")
    assert [edge(a=master), edge("counter", a=master, held=1), edge(a=master, cp=1)] == [BETTER, BETTER, EVEN]


def test_a_wrestling_master_blunts_the_counter_of_one_it_has_grappled():
    against = {"b": having("wrestling-master"), "blunt": True}
    assert result(scene("5e", held=9, **against), "counter", 15, 6, 5) == {"held": 9 - (8 - 3)}
    assert result(scene("5e", held=9, **against), "counter", 15, 1, 8) == {}
    assert result(scene("5e", held=4, **against), "counter", 15, 1) == {"held": 1}


def test_to_a_wrestling_master_only_larger_foes_are_a_size_smaller():
    master = having("wrestling-master")
    assert scene("5e", a=master, b={"size": "large", "cm": 34}).maximum == 23
    assert scene("5e", a=master, b={"size": "huge", "cm": 64}).maximum == 48
    assert scene("5e", a=master).maximum == 20
    assert locked(scene("5e", a=master, b={"size": "huge"}), "shove") is None


def test_a_grappling_weapon_deals_control_in_place_of_damage():
    whip = scene(a=having("grappling-weapon", damage="1d4+1"))
    assert result(whip, "weapon-grapple", 11, 3) == {"cp": 4}
    assert locked(whip, "strike-and-hold")
    assert locked(scene(a={"damage": "1d8"}), "weapon-grapple")


def test_the_demons_whip_on_page_27_rolls_once_for_both():
    whip = scene("5e", a=having("dual-weapon", damage="2d6+8"))
    assert result(whip, "strike-and-hold", 11, 3, 4) == {"cp": 15, "damage": 15}


def test_a_lions_bite_deals_damage_control_or_both():
    lion = scene(a=having("natural", damage="1d8"), b={"ac": 15})
    ways = [result(lion, key, 11, 6) for key in ("strike", "weapon-grapple", "strike-and-hold")]
    assert ways == [{"damage": 6}, {"cp": 6}, {"cp": 6, "damage": 6}]


def test_an_otyughs_spines_add_damage_and_no_control():
    otyugh = scene("5e", a=having("natural", damage="1d8+3", extra_damage="1d8"))
    assert result(otyugh, "strike-and-hold", 11, 4, 6) == {"cp": 7, "damage": 13}


def test_a_snake_follows_its_bite_with_its_coils():
    snake = {"attack": 9, "damage": "1d4+4", "constrict": "1d8+4"}
    assert result(scene("pf1", a=snake, cp=4), "coil", 5, 6) == {"cp": 14, "own_constricting": 1}
    assert locked(scene("pf1", a=snake), "coil") == "Needs a hold to coil"


def test_constriction_halves_its_total_and_restrains_the_constrictor_until_its_next_turn():
    darkmantle = scene("pf1", a={"constrict": "1d4+4"}, cp=5)
    assert result(darkmantle, "constrict", 3) == {"damage": 3, "own_constricting": 1}
    crushing = darkmantle.state.after(outcome(darkmantle, "constrict", 3).facts)
    assert Scene(crushing, "a").actor_standing.why == "Constricting is such an effort that A counts as pinned."
    assert not condition_of(crushing.after(start_of_turn(crushing, "a")), "a")
    assert locked(scene("pf1", a={"constrict": "1d4+4"}, cp=4), "constrict") == "1 more control to constrict"
