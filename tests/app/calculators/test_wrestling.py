import itertools

import pytest

from gripbook.engine.systems.wrestling.chart import Stage


@pytest.mark.parametrize(
    ("fields", "dc"),
    [
        ("wab=0 size=small defender_wab=5 defender_size=large from=start to=grab", 16),
        ("wab=5 size=large defender_wab=0 defender_size=small from=dominant to=choke", 9),
        ("defender_bab=3 defender_str=21 defender_armour=hide defender_size=large to=grab", 16),
        ("defender_wab=5 defender_str=21 from=dominant to=tear", 12),
        # Whoever fights back is taken to be underneath, so the other's Strength is whole.
        ("defender_wab=5 defender_str=21 from=dominant to=start", 15),
        ("defender_wab=5 defender_str=21 from=dominant to=dominant", 15),
        ("wab=4 defender_wab=9 mover=defender opposing_aid=1 to=throw", 16),
    ],
)
def test_the_dc_of_a_legal_move(calc, fields, dc):
    answer = calc(f"wrestling {fields}")
    assert (answer["dc"], answer["legal"]) == (dc, True)


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ("size=small defender_size=large from=dominant to=tear", "smaller"),
        ("from=start to=choke", "No arrow"),
        ("from=dominant to=choke defender_armour=2", "gorget"),
        ("from=dominant to=tear top=defender", "upper hand"),
        ("from=grab to=throw colour_grab_throw=none", "No arrow"),
    ],
)
def test_a_refusal_says_why(calc, fields, reason):
    answer = calc(f"wrestling {fields}")
    assert answer["legal"] is False
    assert reason in answer["reason"]


def test_any_two_stages_give_a_page_and_eighteen_pairs_are_moves(gripbook):
    pages = [gripbook("calc", "wrestling", f"from={a}", f"to={b}") for a, b in itertools.product(Stage, Stage)]
    assert {page.exit_code for page in pages} == {0}
    assert sum("Exact odds" in page.stdout for page in pages) == 12 + 6


def test_the_gm_can_change_the_arrows(calc):
    assert calc("wrestling")["moves"] == {"grab": "3/4", "throw": "11/20", "dominant": "7/20"}
    assert calc("wrestling colour_start_grab=red")["moves"]["grab"] == "7/20"
    assert calc("wrestling from=grab to=start back_start_grab=sideways")["odds"] == {"success": "7/20"}


def test_a_throw_with_physical_dice(calc):
    assert calc("wrestling str=18 to=throw")["question"] == {"label": "Start to Throw", "dice": ["d20"]}
    assert calc("wrestling str=18 to=throw rolls=5")["result"] == "fails"
    kept, released = (calc(f"wrestling str=18 to=throw rolls=6 keep_grip={keep}") for keep in ("yes", "no"))
    assert (kept["stage"], kept["injuries"]) == ("throw", {"falling": 8, "nonlethal": 2})
    assert (released["stage"], released["conditions"]) == ("start", ["prone"])


def test_next_carries_a_bout_on(calc):
    state = {"str": "16", "defender_str": "21"}
    for to in ("grab", "tear"):
        state |= calc(f"wrestling {' '.join(map('='.join, (state | {'to': to, 'rolls': '20'}).items()))}")["next"]
        state["mover"] = "attacker"
    carried = ("from", "defender_nonlethal", "defender_str_damage", "defender_disabled")
    assert [state[name] for name in carried] == ["grab", "2", "3", "yes"]


def test_the_route_heeds_the_rounds_the_goal_and_the_ally(calc):
    assert calc("wrestling rounds=1")["route"] is None
    assert calc("wrestling rounds=1 ally=yes")["route_chance"] == pytest.approx(0.75 * 0.35)
    assert calc("wrestling rounds=2 goal=choke")["route"] == ["dominant", "choke"]


@pytest.mark.parametrize(
    ("pair", "field"),
    [
        ("to=suplex", "to"),
        ("armour=cardboard", "armour"),
        ("armour=21", "armour"),
        ("rounds=21", "rounds"),
        ("mover=ally", "ally"),
    ],
)
def test_bad_input_names_its_field(gripbook, pair, field):
    result = gripbook("calc", "wrestling", pair)
    assert result.exit_code == 2
    assert f"{field}: " in result.stderr


def test_a_finished_bout_is_not_called_hopeless(gripbook):
    page = gripbook("calc", "wrestling", "defender_unconscious=yes").stdout
    assert "Defender is already unconscious" in page
    assert "no way to finish" not in page
