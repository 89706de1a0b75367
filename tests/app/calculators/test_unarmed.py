import pytest

from gripbook.app.kit.calculating import respond
from gripbook.app.tools.unarmed.calculator import CALCULATOR
from gripbook.app.tools.unarmed.form import ACTIONS
from gripbook.engine.systems.unarmed.harm import a_round_later


def test_a_roll_alone_reads_the_chart_and_marks_the_best(calc):
    options = calc("unarmed style=punching roll=12 chart_bonus=1")["options"]
    assert [(each["name"], each["damage"], each["ko"], each["best"]) for each in options] == [
        ("Hook", 2, 9, False),
        ("Kidney punch", 1, 5, False),
        ("Hook", 2, 10, True),
    ]
    assert [each["hold"] for each in calc("unarmed style=wrestling roll=16 wrestling_slots=1")["options"]] == [
        False,
        False,
        True,
    ]


def test_the_choice_is_offered_before_the_knockout_roll(calc):
    answer = calc("unarmed punching_slots=1 rolls=11")
    assert [each["row"] for each in answer["options"]] == [13, 12, 11]
    assert answer["question"]["dice"] == ["d100"]
    assert calc("unarmed punching_slots=1 rolls=11,6 row=12")["knockout"] is False
    assert calc("unarmed punching_slots=1 rolls=11,6,2")["next"]["foe_out"] == "stunned for 2 rounds"


def test_a_hold_is_taken_builds_and_is_broken(calc):
    assert calc("unarmed style=wrestling rolls=15")["next"]["hold"] == "arm-lock"
    kept = calc("unarmed action=hold hold=arm-lock held_for=2 foe_bruises=3 rolls=5,6")["next"]
    assert (kept["held_for"], kept["foe_bruises"]) == ("3", "6")
    assert calc("unarmed action=hold hold=arm-lock rolls=6,5")["next"]["hold"] == ""
    assert calc("unarmed actor=foe foe_style=wrestling hold=arm-lock rolls=12")["next"]["hold"] == ""


def test_a_cestus_is_a_weapon_so_its_hit_breaks_a_hold(calc):
    held = "unarmed foe_hold=headlock"
    assert calc(f"{held} fist=cestus cestus_dice=1d4 rolls=15,2,99")["next"]["foe_hold"] == ""
    assert "foe_hold" not in calc(f"{held} rolls=15,99")["next"]


def test_a_full_stop_in_a_name_does_not_cut_the_headline_short():
    reply = respond({"name": "unarmed", "values": {"name": "St. Anne", "rolls": "2"}, "root": "/"})
    assert reply["headline"] == "St. Anne misses"


def test_a_called_leg_lock_is_the_hold(calc):
    assert calc("unarmed style=wrestling action=called-shot move=leg-lock rolls=20")["next"]["hold"] == "leg-lock"


def test_a_disarm_leaves_you_open_until_your_next_attack(calc):
    assert calc("unarmed action=disarm rolls=2")["next"]["exposed"] == "yes"
    assert calc("unarmed actor=foe exposed=yes")["odds"]["success"] == "13/20"
    assert calc("unarmed exposed=yes rolls=2")["next"]["exposed"] == "no"


def test_a_disarmed_foe_is_no_longer_armed(calc):
    assert calc("unarmed action=disarm foe_armed=yes rolls=20,3,4")["next"]["foe_armed"] == "no"
    assert "foe_armed" not in calc("unarmed action=disarm foe_armed=yes rolls=2")["next"]


def test_the_odds_of_breaking_free_count_weapon_hits_and_knockouts(calc):
    assert calc("unarmed foe_hold=headlock fist=cestus cestus_dice=1d4")["odds"]["breaks_free"] == "11/20"
    # Rows 10 to 20 hit, and their knockout percentages add up to 62.
    assert calc("unarmed foe_hold=headlock")["odds"]["breaks_free"] == "31/1000"


@pytest.mark.parametrize(("fist", "row"), [("bare", "Jab 2 damage, 6% knockout"), ("gauntlet", "Jab 6% knockout")])
def test_the_charts_damage_is_shown_only_where_it_is_used(gripbook, fist, row):
    assert row in gripbook("calc", "unarmed", f"fist={fist}", "rolls=15").stdout


def test_recovery(calc):
    harm = calc("unarmed foe_bruises=14 rest=20")["harm"]["foe"]
    assert harm == {"lasting": 3, "temporary": 11, "minutes_to_recover": 55, "after_rest": 10}


def test_unlawful_training_is_flagged_but_used(calc):
    answer = calc("unarmed punching_slots=2 class=other")
    assert (len(answer["objections"]), answer["odds"]["success"]) == (1, "13/20")


@pytest.mark.parametrize(
    ("pairs", "field"),
    [
        ("str=17/50", "str"),
        ("style=judo", "style"),
        ("roll=12 chart_bonus=-1", "chart_bonus"),
        ("actor=foe foe_fist=cestus", "foe_cestus_dice"),
        ("fist=cestus cestus_dice=9d12", "cestus_dice"),
        ("roll=12 rolls=12", "rolls"),
        ("knockouts=shock", "foe_shock"),
        ("punching_slots=1 rolls=11 row=3", "row"),
    ],
)
def test_bad_input_names_its_field(gripbook, pairs, field):
    result = gripbook("calc", "unarmed", *pairs.split())
    assert result.exit_code == 2
    assert field in result.stderr


@pytest.mark.parametrize("style", ["punching", "wrestling", "martial-arts"])
@pytest.mark.parametrize("action", ACTIONS)
def test_every_action_rolls_and_renders_with_names_kept_as_text(action, style):
    changes = {"action": action, "style": style, "hold": "headlock", "foe_armed": "yes", "thac0": "1", "name": "<i>'x"}
    reply = respond({"name": "unarmed", "values": CALCULATOR.example() | changes, "root": "/", "roll": True})
    assert reply["errors"] == {}
    assert "<i>" not in reply["html"]
    assert "&lt;i&gt;" in reply["html"]


@pytest.mark.parametrize(
    "action",
    [
        "style=wrestling rolls=12",
        "action=trip rolls=15,20",
        "action=overbear rolls=15",
        "action=called-shot location=head foe_hp=4 rolls=19,4",
    ],
)
def test_a_fall_is_remembered(calc, action):
    assert calc(f"unarmed {action}")["next"]["foe_prone"] == "yes"


def test_a_stunned_or_fallen_foe_is_easier_to_hit(calc):
    """THAC0 20 against AC 10 hits on 10 to 20, and with +4 on 6 to 20."""
    states = ("", "foe_prone=yes", "foe_out=stunned", "foe_prone=yes easy_target=0")
    assert [calc(f"unarmed {state}")["odds"]["success"] for state in states] == ["11/20", "3/4", "3/4", "11/20"]


def test_a_stunned_fighter_cannot_act_until_the_rounds_have_passed(calc):
    assert calc("unarmed out=stunned")["legal"] is False
    later = [a_round_later(out) for out in ("stunned for 2 rounds", "stunned for 1 round", "unconscious for 3 hours")]
    assert later == ["stunned for 1 round", "", "unconscious for 3 hours"]


def test_a_grab_says_what_is_taken_and_is_remembered(calc, gripbook):
    assert "Fighter grabs for Foe's arm." in gripbook("calc", "unarmed", "action=grab", "grab_for=arm").stdout
    taken = calc("unarmed action=grab grab_for=weapon foe_armed=yes rolls=15,3,9")
    assert "Fighter has taken Foe's weapon." in taken["summary"]
    assert (taken["next"]["grip"], taken["next"]["foe_armed"]) == ("weapon", "no")
    assert calc("unarmed action=grab grab_for=weapon")["legal"] is False
    tied = calc("unarmed action=grab grab_for=arm rolls=15,9,9")["next"]
    assert (tied["grip"], tied["grip_tied"]) == ("arm", "yes")
    assert calc("unarmed action=struggle grip=arm grip_tied=yes rolls=3,9")["next"]["grip_tied"] == "no"


def test_a_grip_lasts_until_its_victim_wins_a_struggle_or_a_knockout(calc):
    struggle = "unarmed actor=foe action=struggle grip=pin"
    assert "grip" not in calc(f"{struggle} rolls=9,3")["next"]
    assert calc(f"{struggle} rolls=3,9")["next"]["grip"] == ""
    assert calc("unarmed actor=foe grip=arm rolls=11,1,2")["next"]["grip"] == ""
