"""What a hint says must be true of the situation in which it is shown."""

import json
from dataclasses import replace

import pytest

from gripbook.app.bridge import handle
from gripbook.app.kit.hint import Hint
from gripbook.app.kit.matchup.counsel import counsel
from gripbook.engine.control.option import Options
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.state import Fact, Hold, Kind, State
from gripbook.engine.creatures.codec import read_creature
from gripbook.engine.games import Game
from gripbook.engine.games.fifth import FIFTH
from tests.engine.control.scenes import combatant

FIGHTER, OGRE, WIZARD = (15, 21, 5, "1d10+3"), (14, 33, 4, "2d6+4"), (12, 10, -1, "1d6-1")


def scene(*holds, game="5e", effects="usual", a=FIGHTER, b=OGRE):
    """Holds are as ("b", "a", 4). It is a's move against b, and c is a bystander."""
    everyone = tuple(
        combatant(who, name=f"<{who}>", dc=dc, cm=cm, attack=attack, dice=dice)
        for who, (dc, cm, attack, dice) in zip("abc", (a, b, FIGHTER), strict=True)
    )
    state = State(Game.named(game), Options(effects=effects), everyone, tuple(sorted(Hold(*hold) for hold in holds)))
    return Scene(state, "a", "b")


def said(about, goal, points=None):
    return counsel(Hint(about, points=points, goal=goal)).words


@pytest.mark.parametrize(("holders", "pile_on"), [("b", False), ("bc", True)])
def test_a_hint_says_when_it_looks_at_one_pair_of_a_pile(holders, pile_on):
    about = Hint(scene(*((who, "a", 4) for who in holders))).text
    while (reply := json.loads(handle(json.dumps({"root": "/", "to": "advice", "about": about}))))["more"]:
        assert "html" not in reply
    assert 'data-best="counter"' in reply["html"]
    assert ("only you and this foe" in reply["html"]) == pile_on


def test_an_allys_hold_counts_towards_putting_the_foe_out():
    assert "You need 8 more control to win" in said(scene(("a", "b", 6), ("c", "b", 20)), "subdue").why
    words = said(scene(("b", "a", 12), ("c", "b", 28)), "get-free", points=6)
    assert (words.loosen, words.why) == (0, "That makes your foe helpless, which ends their grip.")


def test_a_split_names_the_condition_that_all_the_holds_bring():
    assert said(scene(("b", "a", 9), ("c", "b", 6)), "subdue", points=3).why == "That leaves your foe grappled."


def test_letting_go_is_advised_only_where_it_improves_the_roll():
    hampered = ("a", "b", 24), ("b", "a", 6)
    words = said(scene(*hampered), "get-free")
    assert words.move == "Let go of 3 control, then counter"
    assert "as if you were restrained" in words.why
    # Restrained by others anyway; and not hampered at all.
    assert said(scene(*hampered, ("c", "a", 6)), "get-free").move == "Counter"
    assert "Let go" not in said(scene(("a", "b", 8), ("b", "a", 12), game="pf1", a=OGRE, b=WIZARD), "get-free").move


def test_any_score_gets_a_split_even_one_beyond_the_dice():
    assert (
        said(scene(("b", "a", 5), a=WIZARD), "get-free", points=14).move == "Loosen their grip by 5 and add 9 to yours"
    )


def test_one_pinned_by_another_is_not_told_to_hold_back():
    holds = ("a", "b", 3), ("b", "a", 1)
    assert said(scene(*holds, effects="instant"), "subdue", points=1).move == "Worsen your foe's condition"
    assert said(scene(*holds, ("c", "a", 3), effects="instant"), "subdue").why.startswith("Ease your own condition")


def test_a_one_handed_grip_is_countered():
    assert said(scene(("a", "b", 8), ("b", "a", 2), a=OGRE, b=WIZARD), "subdue").technique == "grapple"
    assert (
        said(scene(("a", "b", 8), ("b", "a", 2, True), a=OGRE, b=WIZARD, game="osr"), "subdue").technique == "counter"
    )


def test_against_a_holder_that_takes_no_control_the_only_goal_is_to_get_free():
    cast = (
        combatant("a", name="A", dc=14, cm=20, attack=5, dice="1d8+3"),
        combatant("b", name="B", dc=12, cm=20, attack=4, dice="1d6", traits=["immune"]),
    )
    apart = State(FIFTH, combatants=cast)
    assert "can't be grappled" in counsel(Hint(Scene(apart, "a", "b"))).none
    held = apart.after([Fact(Kind.CONTROL, "a", 3, "b"), Fact(Kind.CONTROL, "b", 2, "a")])
    found = counsel(Hint.read(Hint(Scene(held, "a", "b"), goal="subdue").text))
    assert (found.goal, found.advice.technique) == ("get-free", "counter")
    assert all(broken == min(points, 3) for points, broken in found.advice.splits.items())


def test_a_monster_with_its_own_grab_is_not_told_to_grapple():
    plain = scene()
    sheet = read_creature({"name": "Crab", "system": "5e", "attacks": [{"name": "Claw", "grabs": True}]})
    crab = Scene(plain.state.with_combatant(replace(plain.actor, creature=sheet)), "a", "b")
    assert [said(each, "subdue").move for each in (plain, crab)] == ["Grapple", "Keep grappling"]
