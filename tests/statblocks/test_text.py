import re

import pytest

from gripbook.engine.creatures.attack import Attack
from gripbook.engine.dice import Dice
from gripbook.engine.errors import InputError
from gripbook.statblocks.checks import review
from gripbook.statblocks.reading import read
from tests.statblocks.blocks import APE, EEL, FIFTH, GRIPPER, OLD_SCHOOL, PATHFINDER, SAMPLES, notes, only, summaries

TABLE = "STR DEX CON INT WIS CHA\n19 (+4) 8 (-1) 16 (+3) 3 (-4) 12 (+1) 5 (-3)"
SCORES = list(
    zip(("Str", "Dex", "Con", "Int", "Wis", "Cha"), (19, 8, 16, 3, 12, 5), (4, -1, 3, -4, 1, -3), strict=True)
)


def each(layout, between="\n"):
    return between.join(layout.format(name, score, f"{bonus:+d}") for name, score, bonus in SCORES)


@pytest.mark.parametrize("block", SAMPLES)
def test_a_good_block_needs_no_attention(block):
    assert summaries(block) == [SAMPLES[block]]
    assert [note for note in review(only(block)) if note.kind != "guess"] == []


def test_fifth_edition_details():
    gripper = only(FIFTH)
    assert (gripper.ac, gripper.hp, gripper.con_save, gripper.challenge, gripper.has("immune")) == (
        14,
        68,
        6,
        "5",
        False,
    )
    assert gripper.attacks_per_round == 3
    assert gripper.attacks == (
        Attack("Beak", 7, Dice.of(2, 8, 4), reach=5, needs_hold=True),
        Attack("Arm", 8, Dice.of(1, 6, 4), count=2, reach=15, grabs=True),
    )


def test_pathfinder_details():
    eel = only(PATHFINDER)
    assert (eel.cmb, eel.cmb_grapple, eel.cmd_grapple, eel.escape_artist) == (13, 17, None, 9)
    assert (eel.challenge, eel.ac, eel.hp, eel.con_save, eel.wis_save) == ("4", 16, 42, 7, -1)
    assert eel.feats == ("Power Attack", "Skill Focus (Perception, Stealth)")
    assert (eel.dice_of("constrict"), eel.attacks_per_round) == (Dice.of(1, 8, 9), 3)
    assert eel.attacks == (
        Attack("Bite", 9, Dice.of(2, 6, 6), reach=10, grabs=True, largest=eel.size),
        Attack("Fins", 4, Dice.of(1, 4, 3), count=2, reach=10),
        Attack("Tail", 9, Dice.of(1, 8, 9), reach=20),
    )


def test_old_school_details():
    ape = only(OLD_SCHOOL)
    assert (ape.hit_dice, ape.ac, ape.save, ape.attacks_per_round) == ("5+2", 15, 12, 3)
    assert [(attack.name, str(attack.damage)) for attack in ape.attacks] == [("Fists", "1d6"), ("Bite", "1d8")]
    assert "Hug" in notes(ape, "guess")["attacks"]


@pytest.mark.parametrize(
    "table",
    [
        each("{0}\n{1}\n({2})"),
        each("{0} {1} ({2})", " "),
        each("{0}: {1}", ", "),
        each("{0}{1}({2})", ""),
        each("{0}\n{2}\n{1}"),
        "Mod Save\n" + each("{0}\t{1}\t{2}\t{2}", "\nMOD SAVE\n"),
        each("{0} {1} {2} {2}", " ").replace("Str", "S tr").replace("Dex", "D ex"),
        each("{0}") + "\n" + each("{1}") + "\n" + each("({2})"),
        "STRDEXCONINTWISCHA\n" + each("{1}({2})", ""),
        "STR DEX CON\n19 (+4) 8 (-1) 16 (+3)\nINT WIS CHA\n3 (-4) 12 (+1) 5 (-3)",
        f"| | {each('{0}', '|')} |\n|-|-|\n|Score|{each('{1}', '|')}|\n|Mod|{each('{2}', '|')}|",
        "| Ability | Score | Mod | Save |\n" + each("| {0} | {1} | {2} | {2} |"),
        "DEX STR CON INT WIS CHA\n8 19 16 3 12 5",
        TABLE + "\n214",
        TABLE.replace("(-", "(--"),
        TABLE.replace("(", "[").replace(")", "]"),
        each("{0}", " ") + "\n" + each("{2} ({1})", " "),
        "Saving Throws Str +7, Dex +2\n" + TABLE,
        TABLE.partition("\n")[2],
    ],
)
def test_ability_tables(table):
    assert summaries(FIFTH.replace(TABLE, table)) == [GRIPPER]
    assert notes(only(FIFTH.replace(TABLE, table)), "warning") == {}


def test_the_2024_layout():
    creature = only("""\
## Reed Boa
*Medium or Small Beast, Unaligned*
**AC** 13 **Initiative** +2 (12) <br>
**HP** 19 (3d8 + 6)
<table><tr><td><b>Str</b></td><td>15</td><td>+2</td><td>+4</td><td>Dex</td><td>14</td><td>+2</td><td>+2</td></tr>
<tr><td>Con</td><td>14</td><td>+2</td><td>2</td><td>Int</td><td>1</td><td>&minus;5</td><td>&minus;5</td></tr></table>
**Immunities** Poison; Grappled, Prone
**CR** 1/4 (XP 50; PB +2)
### Actions
**_Constrict._** _Strength Saving Throw:_ DC 12, _Failure:_ 7 (3d4) damage, and it has the Grappled condition.
""")
    assert (creature.edition, creature.size, creature.str_save, creature.proficiency) == ("2024", "medium", 4, 2)
    assert (creature.has("immune"), creature.has("constrict"), creature.attacks[0].damage) == (
        True,
        False,
        Dice.of(3, 4),
    )
    assert "Medium or Small" in notes(creature, "guess")["size"]


@pytest.mark.parametrize(
    "block",
    [
        FIFTH.replace("Fen Gripper", "Monsters of the Fens\n12\nFen Gripper\nLegacy\nLearn More"),
        FIFTH.replace("Fen Gripper\n", "Fen Gripper CR 5 Brute\n"),
        FIFTH.replace("monstrosity, unaligned", "bog horror, typically neutral evil"),
        FIFTH.replace(", unaligned", ""),
        FIFTH.replace("Large monstrosity, unaligned", "Legendary monstrosity (Large)"),
        FIFTH.replace("Large monstrosity", "Large Celestial or Fiend (Titan)"),
        FIFTH.replace("Fen Gripper\n", "fEn griPPer\nFens p. 261\n"),
        FIFTH.replace("Athletics +7", "Ath letics (Str) +7"),
        FIFTH.replace("Athletics +7", "Atheltics, +7"),
        FIFTH.replace("Athletics +7, Stealth +2", "+7 Athletics, +2 Stealth"),
        FIFTH.replace("Athletics +7", "Athletics"),
        FIFTH.replace("Athletics +7, Stealth +2", "Stealth +2\nSkills [Athletics][1] - +7"),
        FIFTH.replace("Fen Gripper", "== Fen Gripper ==").replace("Challenge", "[b]Challenge[/b] ......"),
        f'"{FIFTH}"',
        FIFTH + "Shift. It becomes a\nSmall beast, any\nkind that it likes, with AC 12.",
        FIFTH.replace("Large monstrosity, unaligned", "Large\nmonstrosity\nunaligned"),
        FIFTH.replace("Large monstrosity, unaligned", "Size: Large\nType: monstrosity\nAlignment: unaligned"),
        FIFTH.replace("Large monstrosity, unaligned", "Size\nLarge\nType\nMonstrosity"),
        FIFTH.replace("Hit Points 68 (8d10 + 24)", "Hit Points 68\nHit Dice 8d10"),
        FIFTH.replace("Athletics", "[Athletics](https://example.org/skills_(5e)#Athletics)"),
        FIFTH.replace("Athletics", "Ath-\nletics"),
        FIFTH.replace("Armor Class 14 (natural armor)\n", ""),
        re.sub(r"Armor.*\n.*\n.*\n", "Armor Class\nHit Points\nSpeed\n14\n68 (8d10 + 24)\n20 ft.\n", FIFTH),
        "".join(f"> - {line}\n" for line in FIFTH.splitlines()),
        "{{monster,frame\n" + FIFTH.replace("Class", "Class ::") + "}}\n\\page",
        "".join(f"<p>{line}</p>" for line in FIFTH.splitlines()),
        FIFTH.replace("\n", " "),
        FIFTH.replace("\n", ""),
        FIFTH.replace(" ", "\t\r \xa0"),
        "name: Fen Gripper\nsize: Large\nac: 14\nhp: 68\nstats: [19, 8, 16, 3, 12, 5]\n"
        "skillsaves:\n  - athletics: 7\ncr: 5",
    ],
)
def test_fifth_edition_layouts(block):
    assert summaries(block) == [GRIPPER]


@pytest.mark.parametrize(
    "block",
    [
        PATHFINDER.replace("XP 1,200", "Source Tales of the Deep pg. 12\nXP 1,200\nMale eel fighter 1"),
        PATHFINDER.replace("Gorge Eel CR 4", "Eel, Gorge\nIt is long and grey.\nGorge Eel\nCR 4"),
        PATHFINDER.replace("CR 4", "CR 4/MR 1"),
        PATHFINDER.replace("N Huge", "Any alignment Huge"),
        PATHFINDER.replace("constrict", "web (CMB +10, CMD 15), draught (Str 4, Dex 2), constrict"),
        PATHFINDER.replace("Str 23", "Str 23 (19 when calm)"),
        PATHFINDER.replace("STATISTICS", "Base Statistics It has AC 18;\nStr 19, Dex 10; CMB +9; CMD 20\nSTATISTICS"),
        PATHFINDER.replace("CMD", "Combat Manoeuvre Defence"),
        re.sub("Base Atk.*", "BAB/CMB/CMD +5/+13/24", PATHFINDER),
        PATHFINDER.replace(" CR 4", ""),
        PATHFINDER.replace("N Huge", "Huge"),
        PATHFINDER.replace("N Huge", "Always N Huge"),
        PATHFINDER.replace("STATISTICS", "Base Statistics AC 18; hp 30; Str 19, Dex 10; CMB +9; CMD 20\nSTATISTICS"),
        PATHFINDER + "Eel Companions\nSize Medium; Speed 20 ft.; AC +2 natural; Ability Scores Str 12, Dex 15\n",
        PATHFINDER.replace("CMD 24", "CMD24").replace("Atk +5", "Atk+5"),
        PATHFINDER.replace("\n", " "),
        PATHFINDER.replace("\n", ""),
    ],
)
def test_pathfinder_layouts(block):
    assert summaries(block) == [EEL]


@pytest.mark.parametrize(
    "block",
    [
        "Barrow Ape: HD 5+2; AC 4[15]; Atk 2 fists (1d6); Move 9; Save 12; AL C; CL/XP 6/400; Special: none.",
        "3 Barrow Ape (AC 4, MV 9, HD 5 + 2, hp 20, 24, 31, #AT 2, D 1d6)",
        "Barrow Ape (2): AC 15, HD 5+2*, #At 2 fists, Dam 1d6, Mv 30', Sv F5, Ml 8",
        "Barrow Ape\nGrey, stooping brutes that dig up old\ngraves and sleep in them.\n"
        "AC 4 [15], HD 5+2** (24hp), Att 2 × fist (1d6), THAC0 14 [+5], MV 90' (30'), SV D10 W11 P12 B13 S14 (5)",
        "# Apes\n## Barrow Ape\nLarge humanoid, grey with dust.\n\n| Armour Class | 4 [15] |\n|---|---|\n"
        "| Hit Dice | 5+2* (24hp) |\n| Attacks | 2 × fist (1d6) |\n\n- **Leader:** Has 7 HD and AC 3.",
        "Barrow Ape*\nArmor Class:\t15 (11)\nHit Dice:\t5+2 (+5)\nNo. of Attacks:\t2 fists\nSave As:\tFighter: 5",
        "BARROW APE\nNo. Enc.: 1d4\nAlignment: Chaotic\nMovement: 90'\nArmor Class: 4\nHit Dice: 5 + 2\nMorale: 8",
        "Barrow Ape\n| AC | HD | Move |\n|--|--|--|\n| 4 [15] | 5+2 | 9 |",
        "| Name | HD | AC |\n|--|--|--|\n| Barrow Ape | 5+2 | 4 [15] |",
        "Barrow Ape: 5+2 HD; AC 4 [15]; Atk fist (1d6)",
        "Barrow Ape\nHit Dice: 5+2",
    ],
)
def test_old_school_layouts(block):
    assert summaries(block) == [APE]


def test_games_mixed_in_one_text_in_any_order():
    for first in SAMPLES:
        for second in SAMPLES:
            assert summaries(f"{first}\n{second}") == [SAMPLES[first], SAMPLES[second]]


@pytest.mark.parametrize(
    ("printed", "meant"),
    [("1-1", "1-1"), ("3–1", "3-1"), ("½", "1/2"), ("1d4 hp", "1/2"), ("1hp", "1/2"), ("2d8+1", "2+1"), ("8+1d4", "8")],
)
def test_hit_dice_as_printed(printed, meant):
    assert only(OLD_SCHOOL.replace("5+2", printed)).hit_dice == meant


@pytest.mark.parametrize(
    "printed",
    ["3-7", "3 to 7", "8 / 12 / 16*", "5, 6 or 7", "9+", "1½", "2 4", "6 or more", "3 (+3) 5 (+5)", "1 per head"],
)
def test_a_range_of_hit_dice_is_asked_about(printed):
    ape = only(OLD_SCHOOL.replace("5+2", printed))
    assert ape.hit_dice is None
    assert "range or a choice" in notes(ape, "question")["hit_dice"]


@pytest.mark.parametrize(("printed", "ascending"), [("-2 [21]", 21), ("15 [4]", 15), ("6", 13), ("16 (11)", 16)])
def test_armour_class_is_kept_ascending(printed, ascending):
    assert only(OLD_SCHOOL.replace("4 [15]", printed)).ac == ascending


def test_swapped_cmb_and_cmd_are_asked_about():
    eel = only(re.sub("CMB.*", "CMB +24; CMD 13", PATHFINDER))
    assert (eel.cmb, eel.cmd) == (None, None)
    assert "swapped" in notes(eel, "question")["cmd"]


@pytest.mark.parametrize(
    ("block", "key", "words"),
    [
        (PATHFINDER.replace("CMD 24", "CMD 42"), "cmd", "far from the 24"),
        (PATHFINDER.replace("can't be tripped", "2 vs. grapple"), "cmd_grapple", "usual CMD of 24"),
        (OLD_SCHOOL.replace("4 [15]", "6 [15]"), "ac", "disagree"),
        (FIFTH.replace("68 (", "6 8 ("), "hp", "can't roll"),
        (FIFTH.replace("19 (+4)", "10 (+4)"), "str", "the block prints +4"),
        (FIFTH.replace("5 (1,800 XP)", "12 (100 XP)"), "challenge", "100 XP"),
        (FIFTH.replace("Athletics +7", "Athletics +1"), "athletics", "Strength 19"),
        (FIFTH.replace("Athletics +7", "Athletics +4 plus PB"), "athletics", "Only the first number"),
        (FIFTH.replace("Actions", "Proficiency Bonus +5"), "proficiency", "+3"),
    ],
)
def test_figures_that_disagree_get_a_warning(block, key, words):
    assert words in notes(only(block), "warning")[key]


@pytest.mark.parametrize(
    ("block", "asked"),
    [
        (FIFTH.replace("Challenge 5 (1,800 XP)", ""), {"challenge"}),
        (FIFTH.replace("19 (+4) ", ""), {"str", "dex"}),
        (FIFTH.replace(TABLE, each("{0} {2}")), {"str", "dex"}),
        (FIFTH.replace(TABLE, each("{1} ({2})\n{0}")), {"str", "dex"}),
        (FIFTH.replace("19 (+4)", "1 9 (+4)"), {"str", "dex"}),
        (FIFTH.replace("Large monstrosity, unaligned\n", ""), {"size"}),
        (PATHFINDER.replace("; CMD 24", ""), {"cmd"}),
        (PATHFINDER.replace("Str 23", "Str 2O"), {"str"}),
        (OLD_SCHOOL.replace("5+2", "special"), {"hit_dice"}),
    ],
)
def test_only_what_is_missing_is_asked(block, asked):
    assert notes(only(block), "question").keys() == asked


@pytest.mark.parametrize(
    ("rider", "against_grapples", "immune"),
    [("26 vs. grapple, 28 vs. trip", 26, False), ("28 vs. trip, can't be grappled", None, True)],
)
def test_cmd_riders(rider, against_grapples, immune):
    eel = only(PATHFINDER.replace("can't be tripped", rider))
    assert (eel.cmd_grapple, eel.has("immune")) == (against_grapples, immune)


@pytest.mark.parametrize(
    "riders",
    [
        "CMB +13 (trip +15, grapple +17); CMD 24 (vs. trip 30, vs. grapple 26)",
        "CMB +13, +17 grapple; CMD 24, 26 vs. grapple",
        "CMB +13 [+17 grab]; CMD 24 (30 vs. trip) (26 vs. grapple)",
        "CMB +13 (+17 to start or maintain a grapple); CMD 24 (26 vs. bull rush, grapple, or trip)",
        "CMB +13 (+17 grapple, +21 to maintain a grapple); CMD 24 (26 vs. grapple, can't be tripped)",
    ],
)
def test_riders_in_other_words(riders):
    eel = only(re.sub("CMB.*", riders, PATHFINDER))
    assert (eel.cmb, eel.cmb_grapple, eel.cmd, eel.cmd_grapple) == (13, 17, 24, 26)


def test_figures_in_brackets_and_prose_end_no_field():
    eel = only(
        PATHFINDER.replace("constrict", "swallow whole (2d6, AC 16, 4 hp), constrict").replace(
            "Skills Escape Artist +9, Swim +14", "It lurks in gorges, and likes grappling."
        )
    )
    assert (eel.dice_of("constrict"), len(eel.feats)) == (Dice.of(1, 8, 9), 2)


@pytest.mark.parametrize(
    ("action", "grabs"),
    [
        ("Arm - Melee Weapon Attack: +8 to hit. Hit: it is grap- pled.", True),
        ("### Arm\nMelee Attack Roll: +8. Hit: 7 (1d6 + 4)\nBludgeoning damage. It has the Grappled condition.", True),
        ("Arm. Ranged Weapon Attack: +8 to hit. Hit: The target is grappled (escape DC 12).", True),
        ("Arm. Melee Weapon Attack: +8 to hit. Hit: 5 damage. If the target is grappled, it is swallowed.", False),
    ],
)
def test_whether_an_attack_grabs(action, grabs):
    (arm,) = only(FIFTH.partition("Multiattack")[0] + action).attacks
    assert (arm.name, arm.bonus, arm.grabs) == ("Arm", 8, grabs)


@pytest.mark.parametrize("printed", ["1/\n2", "1 /2", "½"])
def test_a_broken_fraction(printed):
    assert only(FIFTH.replace("5 (1,800 XP)", f"{printed} (100 XP)")).challenge == "1/2"


def test_a_dash_is_not_a_gap():
    wisp = only(PATHFINDER.replace("aquatic", "incorporeal").replace("Str 23", "Str —"))
    swarm = only(re.sub("CMB.*", "CMB —; CMD —", PATHFINDER.replace("aquatic", "swarm")))
    assert (wisp.has("incorporeal"), wisp.no_strength, wisp.strength, wisp.dexterity) == (True, True, None, 12)
    assert (swarm.has("swarm"), swarm.cmb, swarm.cmd) == (True, None, None)
    assert review(wisp) == review(swarm) == ()


@pytest.mark.parametrize(
    ("game", "block"),
    [
        (
            "Pathfinder 2e",
            "Mire Hound Creature 3\nN Medium Beast\nPerception +9\nSkills Athletics +11\n"
            "Str +4, Dex +2, Con +3, Int -4, Wis +1, Cha -1\nAC 18; Fort +10, Ref +9, Will +6\nHP 45\nSpeed 35 feet",
        ),
        (
            "Pathfinder 2e",
            "MIRE HOUND\nBEAST MEDIUM\nStr +4, Dex +2, Con +3\nAC 18; Fort +10, Ref +9, Will +6\nHP 45\nSpeed 35 feet",
        ),
        (
            "D&D 3.5",
            "Mire Hound\nMedium Magical Beast\nHit Dice: 3d10+6 (22 hp)\nArmor Class: 15, touch 12, flat-footed 13\n"
            "Base Attack/Grapple: +3/+6\nAbilities: Str 17, Dex 15, Con 15",
        ),
        (
            "D&D 3.5",
            "Mire Hound CR 3\nN Medium magical beast\nAC 15, touch 12, flat-footed 13\nhp 22 (3 HD)\n"
            "Base Atk +3; Grapple +6\nAbilities Str 17, Dex 15, Con 15",
        ),
        (
            "D&D 4th edition",
            "Mire Hound Level 3 Brute\nMedium natural beast XP 150\nHP 55; Bloodied 27\n"
            "AC 15; Fortitude 16, Reflex 14, Will 13\nSpeed 7\nStr 17 (+4) Dex 14 (+3)",
        ),
    ],
)
def test_another_games_block_is_named_and_the_rest_are_kept(game, block):
    reading = read(f"{FIFTH}\n{block}\n\n{OLD_SCHOOL}")
    assert [creature.name for creature in reading.creatures] == ["Fen Gripper", "Barrow Ape"]
    (problem,) = reading.problems
    assert game in problem.text
    assert problem.place.startswith("Line 2")


def test_figures_without_a_heading_are_not_passed_over():
    reading = read(PATHFINDER + "Str 10, Dex 10, Con 10\nBase Atk +1; CMB +1; CMD 11")
    assert [problem.place for problem in reading.problems] == ["Line 20"]


@pytest.mark.parametrize(
    ("text", "words"), [(" \n", "empty"), ("The party meets a Large beast, and runs. Its AC is high.", "No stat block")]
)
def test_text_with_no_block(text, words):
    with pytest.raises(InputError, match=words):
        read(text)


@pytest.mark.parametrize("between", ["Initiative -1 (9)", "Initiative −1\n(9)", "Speed 20 ft., Swim 30 ft."])
def test_other_figures_may_fall_between_the_rows_of_scores(between):
    rows = f"Str 19 +4 +4 Int 3 -4 -4\n{between}\nMOD SAVE\nDex 8 -1 -1 Wis 12 +1 +1\nCon 16 +3 +6 Cha 5 -3 -3"
    assert summaries(FIFTH.replace(TABLE, rows)) == [GRIPPER]
