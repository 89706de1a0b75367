import pytest

from gripbook.app.kit.calculating import respond
from gripbook.app.tools.climb.calculator import CALCULATOR
from gripbook.app.tools.climb.form import ACTION

GIANT = "climb monster_str=7 monster_dex=-1 monster_attack=9 monster_ac=16 monster_dice=2d8+11"


@pytest.mark.parametrize(
    ("face", "result", "zone"), [(12, "climbs", "body"), (8, "stays", "right-leg"), (7, "falls", "ground")]
)
def test_a_climb_heads_for_the_head(calc, face, result, zone):
    answer = calc(f"{GIANT} athletics=5 zone=right-leg rolls={face}")
    assert (answer["dc"], answer["result"], answer["next"]) == (17, result, {"zone": zone})


def test_without_dice_it_gives_exact_odds(calc):
    answer = calc(f"{GIANT} athletics=5")
    assert answer["odds"] == {"climbs": "9/20", "stays": "1/5", "falls": "7/20"}
    assert answer["head"]["without_falling"] == "729/4096"
    assert "result" not in answer


def test_a_strike_carries_damage_and_injuries_forward(calc):
    answer = calc(
        f"{GIANT} action=strike zone=left-arm dice=1d6 attack=5 injuries=left-arm monster_hurt=3 rolls=11,4,1"
    )
    assert answer["next"] == {"monster_hurt": "7", "injuries": "left-arm,left-arm"}
    assert "−5" in answer["summary"]


def test_a_strikes_odds(calc):
    # Hits on 11 to 19 for 3.5 and on 20 for 6; the save against DC 15 fails on 14 or less.
    answer = calc(f"{GIANT} action=strike zone=left-arm dice=1d6 attack=5")
    assert answer["odds"] == {"hits": "1/2", "critical": "1/20", "injures": "7/20"}
    assert answer["averages"] == {"damage": "15/8"}


def test_a_dazed_monster_is_pointed_out(gripbook):
    assert "Monster is dazed" in gripbook("calc", "climb", "zone=head", "injuries=head", "action=shake").stdout


def test_a_monster_with_no_ability_modifiers_is_pointed_out(gripbook):
    assert "no Strength or Dexterity" in gripbook("calc", "climb").stdout
    assert "no Strength or Dexterity" not in gripbook("calc", "climb", "monster_str=7").stdout


def test_a_shake_reaches_all_aboard_and_a_crush_one_zone(calc):
    party = f"{GIANT} climbers=3 zone=head zone_3=body"
    assert calc(f"{party} action=shake rolls=17,16,3")["next"] == {"hurt": "5", "hurt_3": "10", "zone_3": "ground"}
    assert calc(f"{party} action=crush who=3 rolls=19,1,2")["next"] == {"hurt_3": "5"}


def test_the_gm_can_replace_what_we_reconstructed(calc):
    assert calc(f"{GIANT} action=trample trample_dc=11 trample_dice=3d6 rolls=10,1,1,1")["damage_dealt"] == 10
    assert calc(f"{GIANT} action=catch catch_dc=11")["odds"] == {"catches": "1/2"}
    assert calc(f"{GIANT} zone=left-arm links=left-arm+head rolls=20")["next"] == {"zone": "head"}


@pytest.mark.parametrize(
    "fields",
    [
        "action=strike",
        "action=shake",
        "action=catch zone=body",
        "zone=head",
        "action=trample size=large",
        "action=attack limb=left-arm injuries=left-arm,left-arm,left-arm",
    ],
)
def test_an_action_that_makes_no_sense_says_why(calc, fields):
    answer = calc(f"{GIANT} {fields}")
    assert not answer["legal"]
    assert answer["reason"]


@pytest.mark.parametrize(
    "pair", ["athletics=lots", "rolls=21", "rolls=12,3", "to=tail", "who=2", "links=head", "injuries=ear"]
)
def test_bad_input_names_its_field(gripbook, pair):
    result = gripbook("calc", "climb", pair)
    assert result.exit_code == 2
    assert pair.partition("=")[0] in result.stderr


@pytest.mark.parametrize("zone", ["ground", "body", "head", "right-wing"])
@pytest.mark.parametrize("action", ACTION.options)
def test_every_action_rolls_and_renders_with_names_kept_as_text(action, zone):
    values = CALCULATOR.example() | {"shape": "dragon", "action": action, "zone": zone, "name": "<i>'x"}
    reply = respond({"name": "climb", "values": values, "root": "/", "roll": True})
    assert reply["errors"] == {}
    assert "<i>" not in reply["html"]
    assert "&lt;i&gt;" in reply["html"]


def test_the_monsters_turn_says_what_its_conditions_mean(gripbook):
    said = " ".join(gripbook("calc", *f"{GIANT} zone=body action=shake injuries=left-leg,head".split()).stdout.split())
    assert "A slowed monster moves at half speed. A dazed monster may either move or take an action" in said
