"""The smaller control-point calculators. Figures are the book's, or worked out beside them."""

import pytest


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        (
            "attack system=5e class=barbarian str=18 proficiency=2 athletics=yes extra_control=2",
            {"attack": 6, "dice": "1d12+6"},
        ),
        (
            "attack system=5e class=monk str=12 martial_arts=1d4 add_martial_arts=yes",
            {"attack": 1, "dice": "1d8+1d4+1"},
        ),
        ("attack system=5e size=huge str=25 proficiency=4 athletics=yes", {"attack": 11, "dice": "3d8+7"}),
        ("attack system=5e size=tiny str=2", {"attack": -4, "dice": "1d2-1"}),
        ("attack system=pf1 die=d8 str=8 dex=18 cmb=2 agile=yes extra=2", {"attack": 9, "dice": "1d8+4"}),
        ("attack system=pf1 class=fighter str=16 cmb=5 larger=1", {"dice": "1d12+3"}),
        ("attack system=osr class=monk attack=1 str_bonus=1 martial_arts=1d8", {"attack": 2, "dice": "1d8+1"}),
        ("attack system=osr class=bystander", {"dice": "1d4"}),
        ("attack system=osr hd=8 size=huge", {"attack": 8, "dice": "2d8"}),
        ("control-maximum system=5e str=18 dex=8 melee_attack=7 size=large", {"control_maximum": 34}),
        ("control-maximum system=5e str=25 dex=9 level=9 size=huge", {"control_maximum": 64}),
        ("forced-movement size=gargantuan target_size=tiny", {"distances": [30, 60, 90]}),
        ("forced-movement size=huge hard_landing=yes softened=5 contest=1 rolls=20,1,4", {"moved": 30, "damage": 4}),
        ("forced-movement technique=drag contest=7 resist=2 reel=yes rolls=13,1", {"moved": 20}),
        ("forced-movement technique=drag helpless=yes movement=5 rolls=10", {"moved": 5}),
        ("forced-movement technique=shove dodge=2 rolls=5,3", {"success": False}),
        ("forced-movement technique=shove target_size=huge", {"legal": False}),
        ("forced-movement system=5e technique=shove target_size=huge wrestling_master=yes rolls=2,1", {"prone": True}),
        ("carrying size=huge str=21 target_str=16", {"carries": True, "pace": "freely"}),
        ("carrying size=gargantuan str=10 weight=240", {"capacity": 1200, "free_load": 240, "pace": "freely"}),
        ("carrying capacity=300 weight=200 gear=101 condition=incapacitated", {"carries": False}),
        ("spell spell=web cm=20 rolls=3,4,5", {"dice": "3d10", "cp": 12, "condition": "restrained"}),
        ("spell spell=black-tentacles cm=20 rolls=1,1,1,1,2,3,4", {"cp": 4, "damage": 9}),
        ("spell spell=black-tentacles black_tentacles=turn cm=20 cp=4 rolls=7,1,1,1", {"cp": 11, "damage": 3}),
        ("spell spell=entangle entangle=2d6 slot=8 cm=60", {"dice": "16d6"}),
        ("spell spell=freedom-of-movement cm=30 cp=25 rolls=4,4,4,4,2,2", {"cp": 5, "condition": "grabbed"}),
        ("spell spell=imprisonment", {"absolute": True, "condition": "restrained"}),
        ("spell spell=imprisonment imprisonment=10d10 cm=96", {"odds": {"incapacitated": "1"}}),
        ("spell spell=prismatic-spray prismatic_spray=20d6 cm=60", {"dice": "20d6"}),
        ("spell spell=telekinesis slot=6 cm=60", {"dice": "10d10"}),
        ("spell spell=by-condition cm=30", {"control": 22, "condition": "restrained"}),
        (
            "spell spell=by-dice caster_level=1 cm=10",
            {"odds": {"grabbed": "1/5", "grappled": "3/10", "restrained": "1/2"}},
        ),
        ("casting system=osr condition=restrained rolls=6", {"odds": {"success": "1/6"}, "success": True}),
        ("casting system=pf1 condition=grappled level=2 cmb=9 bonus=6 rolls=14", {"dc": 21, "success": False}),
        ("casting system=pf1 condition=restrained", {"legal": False}),
        ("casting system=5e condition=grabbed effects=table", {"dc": 10}),
    ],
)
def test_answers(calc, line, expected):
    answer = calc(line)
    assert {key: answer[key] for key in expected} == expected


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("attack system=osr class=wizard", "class: In Old-school play, choose from"),
        ("control-maximum system=5e str=18 melee_attack=3", "melee_attack: That is too low"),
        ("spell spell=telekinesis slot=4 cm=20", "slot: Telekinesis needs a slot of level 5 to 9"),
        ("spell spell=black-tentacles black_tentacles=turn cm=20", "cp: Black tentacles tightens only"),
        ("casting system=5e effects=pf1", "system: Your table uses PF1's conditions"),
    ],
)
def test_refusals(gripbook, line, message):
    result = gripbook("calc", *line.split())
    assert result.exit_code == 2
    assert message in result.stderr


def test_improved_bull_rush_raises_the_storm_giants_dice(calc):
    """Page 32: Huge rolls as Gargantuan, 3d8, here with Strength 39. Page 25 gives its Control Maximum."""
    assert calc("attack creature=pf1/storm-giant")["dice"] == "3d8+14"
    assert calc("control-maximum creature=pf1/storm-giant")["control_maximum"] == 96


def test_a_restrained_5e_caster_is_told_why_the_spell_is_safe_and_what_the_table_would_ask(gripbook):
    """With +2 against DC 10, 8 to 20 succeed."""
    said = " ".join(gripbook("calc", "casting", "system=5e", "condition=restrained", "bonus=2").stdout.split())
    assert all(words in said for words in ("100%", "no such limit on casting", "65% chance", "DC 10 concentration"))


def test_a_higher_slot_adds_dice_to_any_spell_or_says_why_not(calc, gripbook):
    assert calc("spell spell=web slot=4 cm=20")["dice"] == "5d10"
    assert calc("spell spell=by-dice caster_level=5 per_level=2d6 spell_level=2 slot=3 cm=20")["dice"] == "12d6"
    outright = gripbook("calc", "spell", "spell=telekinesis", "telekinesis=absolute", "slot=7", "cm=20")
    assert "A higher slot changes nothing" in outright.stdout
    assert "slot of level 2 to 9" in gripbook("calc", "spell", "spell=web", "slot=1", "cm=20").stderr
