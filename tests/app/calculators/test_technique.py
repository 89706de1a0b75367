"""The technique calculator, from the command line. Each field is shown to reach its rule."""

import pytest

from gripbook.app.kit import Inputs
from gripbook.app.tools.technique.calculator import CALCULATOR, TECHNIQUE

TABLE = "technique system=osr mutual=no attack=4 dice=1d8+2 own_cm=20 dc=15 cm=20"
FIFTH, PATHFINDER = (TABLE.replace("osr", game) for game in ("5e", "pf1"))
INSTANT = "technique system=osr effects=instant attack=4 dc=15"


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        (f"{TABLE} rolls=11,5", {"success": True, "cp": 7, "condition": "grappled", "own_condition": "free"}),
        (f"{TABLE} one_handed=yes rolls=11,5", {"cp": 4}),
        (f"{TABLE} allies=4 rolls=11,5", {"cp": 7, "condition": "restrained"}),
        (f"{FIFTH} technique=counter held=6 loosen=2 rolls=11,5", {"cp": 5, "held": 4}),
        (f"{TABLE} technique=brute-defense held=3 grips=1 rolls=6", {"success": True, "held": 3}),
        (f"{TABLE} technique=brute-defense held=3 grips=1 brute_ties=yes rolls=6", {"held": 0}),
        (f"{TABLE} technique=takedown cp=5 rolls=9", {"cost": 4, "cp": 1, "prone": True}),
        (f"{TABLE} technique=stunning-throw cp=11 rolls=6,3", {"cost": 10, "cp": 1, "stunned": 3}),
        (f"{PATHFINDER} technique=inflict-pain cp=11 save=3 rolls=7,8", {"stunned": 1}),
        (f"{TABLE} technique=strangle cp=5 con=2 strangle=1 rolls=1,14", {"strangle": 2, "out": False}),
        (f"{TABLE} technique=strangle cp=5 con=2 strangle=2 rolls=1,14", {"out": True, "condition": "incapacitated"}),
        (f"{TABLE} technique=injure-grappling cp=3 spend=6 rolls=11,3,5", {"cp": 2, "damage": 5}),
        (f"{FIFTH} technique=injure-striking cp=9 ac=14 damage=1d6+4 rolls=10,2,5", {"cp": 3, "damage": 11}),
        (f"{FIFTH} technique=strike ac=14 str_bonus=1 rolls=10", {"damage": 2}),
        (f"{TABLE} technique=let-go cp=9 release=5", {"cp": 4, "condition": "grabbed"}),
        (f"{TABLE} technique=drag cp=1 reel=yes contest=7 resist=2 rolls=13,1", {"moved": 20}),
        (f"{TABLE} technique=drag cp=1 movement=5 beyond=both rolls=13,1", {"moved": 10, "cp": 0}),
        (f"{TABLE} technique=fling cp=1 size=huge hard_landing=yes rolls=7,1,6", {"moved": 20, "damage": 6}),
        (f"{TABLE} technique=shove shove=push target_size=small rolls=1,1", {"moved": 6}),
        (f"{TABLE} technique=weapon-grapple grappling_weapon=yes damage=1d4 rolls=11,3", {"cp": 3, "damage": 0}),
        (f"{FIFTH} technique=strike-and-hold natural=yes extra_damage=1d8 rolls=11,4,6", {"cp": 6, "damage": 12}),
        (f"{FIFTH} technique=bonus-grapple grappler=yes cp=1 rolls=11,5", {"cp": 6}),
        (
            f"{FIFTH} technique=counter held=9 target_wrestling_master=yes target_dice=1d6 blunt=yes rolls=11,6,6",
            {"held": 4},
        ),
        (f"{PATHFINDER} technique=coil constrict=1d8+4 cp=1 rolls=10,1", {"cp": 6, "own_condition": "restrained"}),
        (f"{PATHFINDER} technique=constrict constrict=1d8+4 cp=5 rolls=5", {"cp": 5, "damage": 4}),
        (f"{PATHFINDER} technique=escape-artist escape_artist=9 held=9 rolls=6,4", {"held": 3}),
        (f"{PATHFINDER} technique=coup-de-grace cp=21 damage=1d4 save=2 rolls=1,1,9", {"damage": 2, "out": True}),
        (f"{INSTANT} cp=1 rolls=9", {"cp": 2, "condition": "grappled"}),
        (f"{INSTANT} technique=stunning-throw cp=2 fall=follow rolls=6,5", {"cp": 1, "stunned": 5}),
        (f"{INSTANT} technique=injure-grappling cp=2 str_bonus=3 rolls=6,4", {"cp": 2, "damage": 7}),
    ],
)
def test_results(calc, line, expected):
    answer = calc(line)
    assert {key: answer[key] for key in expected} == expected


@pytest.mark.parametrize(
    ("line", "chance"),
    [
        (f"{TABLE} bonus=-2", "2/5"),
        (f"{TABLE} edge=advantage advantage=3", "13/20"),
        (f"{FIFTH} edge=disadvantage", "1/4"),
        (f"{FIFTH} weapon=reach", "1/4"),
        (f"{FIFTH} weapon=reach weapon_grappler=yes", "1/2"),
        (f"{FIFTH} wrestling_master=yes", "3/4"),
        (f"{FIFTH} target_dungeon_sprawl=yes", "1/4"),
        (f"{FIFTH} dungeon_sprawl=yes opportunity=yes sprawl=punish", "3/4"),
        (f"{FIFTH} cp=1 limited_acrobatics=yes held_dc=10", "3/4"),
        (f"{FIFTH} prone=yes", "3/4"),
        (f"{FIFTH} technique=recover own_stunned=2 own_save=3", "9/20"),
        (f"{PATHFINDER} cp=11 dex_bonus=2", "4/5"),
        (f"{PATHFINDER} technique=bonus-grapple swift_grapple=yes second_swift=yes cp=1", "3/10"),
        (f"{TABLE} technique=counter held=1 held_one_handed=yes", "3/4"),
        (f"{TABLE} technique=escape-strangle held=5 strangled=1", "13/20"),
        (f"{TABLE} technique=take-item cp=11 item=d6 two_handed_item=yes", "9/20"),
        (f"{TABLE} stunned=1 hit_stunned=yes", "1"),
        (f"{TABLE.replace('mutual=no', 'holding=11')}", "2/5"),
        ("technique system=5e technique=counter attack=4 dice=1d8 held=9 dc=13 target_spell=yes", "3/5"),
    ],
)
def test_odds(calc, line, chance):
    assert calc(line)["odds"]["success"] == chance


def test_the_list_gives_chances_likely_results_and_what_unlocks_the_rest(calc):
    moves = {move.pop("technique"): move for move in calc(f"{TABLE} cp=8")["moves"]}
    assert moves["grapple"] == {"locked": None, "chance": "3/5", "likely": "+6 control, foe restrained"}
    assert moves["takedown"]["likely"] == "foe prone, foe eases to grabbed"
    assert moves["stunning-throw"] == {"locked": "3 more control for a stunning throw", "chance": "0", "likely": ""}
    assert "constrict" not in moves


@pytest.mark.parametrize(("control", "ending"), [(0, "the foe’s hold ends"), (2, "both holds end")])
def test_a_fling_says_whose_hold_it_ends(calc, control, ending):
    moves = {move["technique"]: move["likely"] for move in calc(f"{TABLE} cp={control} held=2")["moves"]}
    assert moves["fling"] == f"foe moved 5 ft, {ending}"


@pytest.mark.parametrize(
    ("line", "outcomes"),
    [
        (TABLE, {"Fails": "1/2", "Foe grabbed": "1/8", "Foe grappled": "3/8"}),
        (
            f"{TABLE} technique=counter held=9",
            {
                "Fails": "3/5",
                "You are grappled": "1/10",
                "You are grabbed": "1/5",
                "You get free": "1/20",
                "You get free, foe grabbed": "1/20",
            },
        ),
        (
            f"{TABLE} technique=stunning-throw cp=11",
            {"Fails": "1/4", "Stunned 1 turn": "3/16", **{f"Stunned {turns} turns": "3/16" for turns in (2, 3, 4)}},
        ),
        (
            f"{TABLE} technique=constrict constrict=1d24+1 cp=5",
            {f"{low}–{low + 1} damage": "1/6" for low in range(1, 12, 2)},
        ),
    ],
)
def test_the_chart_runs_from_worst_to_best(calc, line, outcomes):
    assert list(calc(line)["odds"]["outcomes"].items()) == list(outcomes.items())


def test_the_policy_is_stated_until_the_choice_is_made(calc):
    (policy,) = calc(f"{TABLE} technique=counter held=2")["odds"]["policies"]
    assert "breaking the grip first" in policy
    assert calc(f"{TABLE} technique=counter held=2 loosen=0")["odds"]["policies"] == []


def test_too_few_dice_bring_the_next_question(calc):
    answer = calc(f"{FIFTH} rolls=20,3")
    assert answer["question"] == {"label": "Control (critical: twice the dice)", "dice": ["d8"]}
    assert "success" not in answer


@pytest.mark.parametrize("game", ["5e", "pf1", "osr"])
@pytest.mark.parametrize("effects", ["usual", "instant"])
def test_a_fresh_form_has_an_answer_whatever_the_table_plays(calc, game, effects):
    fields = CALCULATOR.example(game) | {"effects": effects}
    assert calc("technique " + " ".join(f"{name}={text}" for name, text in fields.items()))["legal"]


def test_a_locked_technique_says_why(calc):
    answer = calc(f"{TABLE} technique=takedown cp=2")
    assert (answer["legal"], answer["locked"]) == (False, "3 more control for a takedown")


@pytest.mark.parametrize(
    ("line", "said"),
    [
        (f"{TABLE} cp=21 held=3", "The foe no longer holds your grappler."),
        (f"{TABLE} cp=2 con=3 strangle=1", "The foe can breathe again."),
        (f"{TABLE} cp=21 technique=inflict-pain", "An incapacitated target is hit without a roll."),
        (f"{FIFTH} technique=counter held=9 loosen=8 rolls=11,1", "don't allow loosen=8"),
        (FIFTH, "This is a new grip"),
        (f"{TABLE} technique=shove", "as +0 until you enter them: the foe's contest bonus."),
        (f"{TABLE} cp=18 sweeping_up=yes rolls=6,1", "may now grapple another"),
    ],
)
def test_what_the_page_points_out(gripbook, line, said):
    assert said in gripbook("calc", *line.split()).stdout


def test_a_figure_given_as_0_is_not_called_an_assumption(gripbook):
    assert "count as +0" not in gripbook("calc", *TABLE.split(), "resist=0").stdout


@pytest.mark.parametrize(
    ("line", "message"),
    [
        (f"{TABLE} cp=21 held=21", "held: Each would be holding the other"),
        (f"{TABLE} strangled=1", "strangled: A strangle needs a hold"),
        (f"{TABLE} cp=5 con=1 strangle=2", "strangle: The foe blacks out at 2 points"),
        (f"{TABLE} cp=1 target_spell=yes", "cp: A spell can hold you"),
        (f"{FIFTH} technique=counter held=9 target_wrestling_master=yes blunt=yes", "target_dice: A Wrestling Master"),
        (f"{FIFTH} technique=counter held=9 target_wrestling_master=yes blunt=yes target_dice=5d10", "at most 48"),
        (f"{INSTANT} cp=5", "cp: Instant Conditions count steps"),
        (f"{INSTANT} technique=strangle", "technique: Under Instant Conditions, choose from grapple"),
        (f"{TABLE} grips=2,x", "grips: Enter up to 20"),
        (f"{TABLE} rolls=3,4", "rolls: Too many dice"),
    ],
)
def test_impossible_states_are_refused_by_field(gripbook, line, message):
    result = gripbook("calc", *line.split())
    assert result.exit_code == 2
    assert message in result.stderr


def test_the_menu_opens_with_grapple_and_keeps_monsters_moves_for_last():
    keys = list(TECHNIQUE.options)
    assert keys[0] == "grapple"
    assert keys.index("shove") < min(map(keys.index, ("attack", "each-turn", "hurl", "spit-out")))


PAIR = "technique system=osr mutual=no attack=5 dice=1d10+3 own_cm=20 dc=10 cm=40"


@pytest.mark.parametrize(
    ("choices", "rolls", "damage", "left"),
    [
        ("spend=12", "12", 12, 8),
        ("spend=12 injury_dice=2d6", "6,5", 11, 8),
        ("injury_dice=1d8+1d5+1d4", "8,5,4", 17, 3),
    ],
)
def test_an_injury_buys_any_mix_of_dice(calc, choices, rolls, damage, left):
    """Page 24. The hold is 14, and the hit adds 3 + 3."""
    answer = calc(f"{PAIR} cp=14 technique=injure-grappling {choices} rolls=15,3,{rolls}")
    assert (answer["damage"], answer["cp"]) == (damage, left)


def test_a_strike_buys_a_mix_of_dice_up_to_the_weapons_own(calc):
    answer = calc(f"{PAIR} cp=14 ac=10 damage=1d12 technique=injure-striking injury_dice=3d4 rolls=15,7,1,2,3")
    assert (answer["damage"], answer["cp"]) == (13, 2)


@pytest.mark.parametrize(("dice", "why"), [("8d1", "at least 4 sides"), ("1d6+2", "only dice"), ("6d20", "cost 120")])
def test_a_mix_that_control_cannot_buy_is_refused(gripbook, dice, why):
    refused = gripbook("calc", *f"{PAIR} cp=14 technique=injure-grappling injury_dice={dice}".split())
    assert (refused.exit_code, "injury_dice" in refused.stderr, why in refused.stderr) == (2, True, True)


@pytest.mark.parametrize(
    ("choices", "held", "cp", "condition"),
    [
        ("", 0, 6, "grappled"),
        ("loosen=9", 0, 0, "grabbed"),
        ("loosen=7 others_first=yes", 3, 2, "grabbed"),
        ("target_spell=yes", 0, 0, "grabbed"),
    ],
)
def test_a_counter_may_lower_several_grips(calc, choices, held, cp, condition):
    """Page 24. It rolls 9 against grips of 3, 2 and 5, and up to 4 of 20 is grabbed."""
    answer = calc(f"{PAIR} held=3 grips=2,5 technique=counter {choices} rolls=19,6")
    assert (answer["held"], answer["cp"], answer["own_condition"]) == (held, cp, condition)


@pytest.mark.parametrize(("held", "start"), [(8, ""), (6, "the hold on you ends, ")])
def test_the_headline_names_the_condition_that_the_result_shows(held, start):
    """Applying 12 of 20 grapples the holder, which is worse than the 2 or less left on them."""
    fields = dict(word.split("=") for word in f"{PAIR} mutual=yes cp=12 held={held} rolls=19,3".split()[1:])
    answer = CALCULATOR.answer(Inputs(CALCULATOR, fields | {"technique": "counter"}))
    assert answer.headline == f"Counter-grapple: {start}your own hold leaves you grappled"
    assert answer.data["own_condition"] == "grappled"


def test_a_flung_holder_keeps_hold_within_the_reach_that_its_block_gives(calc):
    """Both are Large, and are flung 6 ft. The ogre reaches 5 ft, and the roper 50."""
    line = "technique attack=3 dice=1d8 contest=3 own_cm=40 held=3 resist=3 technique=fling rolls=12,1"
    assert [calc(f"{line} target=5e/{name}")["held"] for name in ("ogre", "roper")] == [0, 3]


def test_a_holder_who_sheds_a_grip_is_not_called_free():
    fields = dict(word.split("=") for word in f"{PAIR} mutual=yes cp=3 held=1 rolls=6".split()[1:])
    answer = CALCULATOR.answer(Inputs(CALCULATOR, fields | {"technique": "brute-defense"}))
    assert (answer.headline, answer.data["own_condition"]) == ("Brute defense: the hold on you ends", "grabbed")


@pytest.mark.parametrize(("hold", "chance"), [("", "3/5"), ("held=1", "9/25"), ("cp=1", "9/25")])
def test_a_sword_is_as_awkward_for_the_holder_as_for_the_held(calc, hold, chance):
    """Pages 17 and 23. With +3 against AC 12, 9 to 20 hit, and disadvantage squares that chance."""
    line = "technique system=5e technique=strike attack=3 dice=1d8 own_cm=20 dc=12 cm=20 ac=12 damage=1d8"
    assert calc(f"{line} weapon=ordinary {hold}")["odds"]["success"] == chance


@pytest.mark.parametrize(
    ("state", "chance"), [("", "3/10"), ("allies=6", "51/100"), ("allies=11", "1"), ("stunned=1", "1")]
)
def test_5e_saves_have_disadvantage_when_restrained_and_fail_when_incapacitated_or_stunned(calc, state, chance):
    """Pages 17 and 19. Against the cube's DC 12, +5 succeeds 7 times in 10, or 49 in 100 with disadvantage."""
    line = "technique actor=5e/gelatinous-cube technique=engulf dc=10 cm=10 dex_save=5"
    assert calc(f"{line} {state}")["odds"]["success"] == chance


@pytest.mark.parametrize("effects", ["5e", "table", "pf1"])
def test_an_incapacitated_target_cannot_make_a_save_that_needs_movement(calc, effects):
    """Page 17. The cube's Engulf allows a Dexterity save, which +20 would always make."""
    line = f"technique effects={effects} actor=5e/gelatinous-cube technique=engulf dc=10 cm=10 dex_save=20"
    assert [calc(f"{line} allies={control}")["odds"]["success"] for control in (10, 11)] == ["0", "1"]


def test_instant_conditions_change_dexterity_saves(calc):
    """Against the cube's DC 12, +5 fails on 1 to 6, and on 1 to 11 when hindered. Pinned, it always fails."""
    line = "technique effects=instant actor=5e/gelatinous-cube technique=engulf dc=10 dex_save=5"
    assert [calc(f"{line} allies={steps}")["odds"]["success"] for steps in (1, 2, 3)] == ["3/10", "11/20", "1"]
