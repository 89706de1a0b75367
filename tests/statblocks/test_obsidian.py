"""Fantasy Statblocks YAML, as it stands in Obsidian notes."""

import textwrap

import pytest

from gripbook.engine.errors import InputError
from gripbook.statblocks.reading import NOTHING_FOUND, read
from tests.statblocks.blocks import APE, EEL, FIFTH, GRIPPER, OLD_SCHOOL, YAML, notes, only, summaries, summary

PATHFINDER = """\
layout: Basic Pathfinder 1e Layout
Monster_CR: 4
name: Gorge Eel
size: Huge
type: magical beast
AC: 16, touch 9, flat-footed 15
HP: 42
HD: 5d10+15
saves: Fort +7, Ref +5, Will -1
melee: bite +9 (2d6+6 plus grab and poison)
special_attacks: constrict (1d8+9)
tactics:
  - name: Base Statistics
    desc: When calm it has Str 19, Dex 10; CMB +11; CMD 21.
pf1e_stats: [23, 12, None, None, 7, 6]
BAB: 5
CMB: 13 (+17 grapple)
CMD: 24
racial_modifiers:
- Escape Artist 8
special_abilities:
  - name: Poison (Ex)
    desc: Bite-injury; save Fort DC 15; effect 1d2 Dex.
"""


def fenced(block):
    return f"```statblock\n{block}```\n"


def front_matter(block):
    return f"---\nstatblock: true\n{block}---\n"


@pytest.mark.parametrize(
    "note",
    [
        fenced(YAML),
        YAML,
        front_matter(YAML),
        front_matter(YAML) + fenced("monster: Fen Gripper\n"),
        front_matter(YAML.replace("size: Large\n", "")) + fenced(YAML),
        f"---\nname: Fen Gripper\nac: 14\nhp: 68\nstatblock: inline\n---\n# Notes\n{fenced(YAML)}It lurks (AC 12).",
        fenced(YAML) + FIFTH + "```encounter\nname: Ambush\ncreatures:\n  - 2: Fen Gripper\n```",
        "> [!note] Figures\n" + textwrap.indent(fenced(YAML), "> "),
        f"```yaml\n{YAML}```",
        "monsters:\n  - " + textwrap.indent(YAML, "    ").lstrip(),
        fenced(YAML).replace("\n  ", "\n\t"),
        fenced(YAML.replace("[19, 8, 16, 3, 12, 5]", "".join(f'\n- !!int "{n}"' for n in (19, 8, 16, 3, 12, 5)))),
        fenced(YAML.replace("- athletics: 7", '- name: "[Athletics](rules/skills.md#Athletics)"\n    desc: "+7"')),
        fenced(YAML.replace("- athletics: 7", "Athletics: 7")),
        fenced(YAML.replace("name: Fen Gripper", "name: [[Fen Gripper]]")),
        fenced(YAML.replace("- name: Arm\n    desc: ", "- - Arm\n    - ")),
        fenced(YAML.replace("actions:\n  - name:", "'bonus actions':\n  0:\n    name:")),
        fenced(YAML.replace("- name: Arm", "- !!some.tools.Trait\n    name: Arm")),
        fenced(f"usual: &usual {{size: Large}}\n<<: *usual\n{YAML.replace('size: Large', '')}"),
    ],
)
def test_a_fifth_edition_block_wherever_it_stands(note):
    creature = only(note)
    assert summary(creature) == GRIPPER
    assert [(each.name, each.bonus, str(each.damage), each.grabs) for each in creature.attacks] == [
        ("Arm", 8, "1d6+4", True)
    ]
    assert creature.notes == ()


def test_pathfinder_keeps_its_own_figures_and_those_beside_a_missing_score():
    eel = only(fenced(PATHFINDER))
    assert summary(eel) == EEL
    assert (eel.cmb, eel.cmb_grapple, eel.constitution, eel.con_save, eel.notes) == (13, 17, None, 7, ())
    assert (eel.attacks[0].grabs, eel.attacks[0].save.dc) == (True, 15)
    assert eel.has("constrict")
    assert eel.has("slippery")
    assert only(fenced(PATHFINDER.replace("[23,", "[None,"))).no_strength


def test_old_school_layouts():
    ape = "name: Barrow Ape\nlayout: OSE\nac: 4(15)\nhit_dice: 5D8+2\nthaco: 14 (+5)\nstats: [10, 11, 12, 13, 14]\n"
    creature = only(fenced(f"{ape}actions:\n  - name: Fist\n    desc: D20 to hit, 1d6 damage\n"))
    assert (summary(creature), creature.ac) == (APE, 15)
    assert (creature.attacks[0].bonus, str(creature.attacks[0].damage)) == (5, "1d6")
    slug = only(
        fenced(
            "name: Slug\nlayout: Shadowdark Monster\nac: 8\nhp: 14\nstats: [+2,-2,+1,-4,+0,-3]\nlevel: 3\n"
            "actions:\n  - name: Feeler x2\n    desc: (near) +3 (1d4 + grab)\n"
        )
    )
    assert (slug.system, slug.hit_dice, slug.ac, slug.attacks_per_round) == ("osr", "3", 8, 2)
    assert (slug.attacks[0].name, slug.attacks[0].bonus, slug.attacks[0].grabs) == ("Feeler", 3, True)


def test_several_blocks_and_text_in_one_note():
    assert summaries(fenced(YAML) + fenced(PATHFINDER) + OLD_SCHOOL) == [GRIPPER, EEL, APE]
    assert summaries(f"{YAML}\n{YAML}") == [GRIPPER] * 2


def test_a_block_may_extend_another_in_its_file():
    _, elder = read(fenced(YAML) + fenced("extends: Fen Gripper\nname: Elder\nsize: Huge\n")).creatures
    # CM (19 - 1 + 2 x 3) x 2.
    assert summary(elder) == ("Elder", "5e", "huge", 19, 8, 17, 48)
    (problem,) = read(fenced("monster: Fen Gripper\n")).problems
    assert "“Fen Gripper”, which wasn't found" in problem.text


def test_another_games_layout_is_refused_by_name():
    (problem,) = read(fenced("layout: Basic Pathfinder 2e Layout\nname: Eel\nsize: Huge\nac: 20\n")).problems
    assert str(problem).startswith("Line 2 (Eel): This looks like PF2.")


def test_a_list_of_five_scores_is_asked_about():
    assert notes(only(fenced(YAML.replace("19, 8", "8"))), "question").keys() == {"str", "dex"}


def test_words_that_lack_their_quotation_marks_are_read_with_a_note():
    creature = only(fenced(YAML.replace('"', "")))
    assert (summary(creature), creature.attacks[0].grabs) == (GRIPPER, True)
    assert notes(creature, "guess")["yaml"].startswith("Line 14 needs quotation marks")


def test_a_broken_key_that_is_not_needed_costs_nothing():
    assert only(fenced(f"{PATHFINDER}sources:\n  - name: No. 4: Eels\n")) == only(fenced(PATHFINDER))


@pytest.mark.parametrize(
    ("right", "wrong", "told"),
    [
        ("12, 5]", "12, 5", "line 8, so “stats” was left out. Check the brackets"),
        ('grappled."', "grappled.", "line 14, so “actions” was left out. Check the quotation marks"),
        ("skillsaves:", "speed: 20 ft.\n skillsaves:", "line 10, so “speed” was left out. Check the indentation"),
    ],
)
def test_what_is_broken_is_named_with_its_line(right, wrong, told):
    assert told in notes(only(fenced(YAML.replace(right, wrong))), "warning")["yaml"]


def test_a_key_given_twice_is_asked_about():
    assert "given twice" in notes(only(fenced(f"{YAML}size: Huge\n")), "question")["size"]


@pytest.mark.parametrize(
    ("block", "cause"),
    [
        ("a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12)), "aliases"),
        ("name: &me [*me]\n", "aliases"),
        ("name: " + "[" * 5000 + "\n", "nested more than 64"),
    ],
)
def test_yaml_that_would_grow_without_end_is_refused(block, cause):
    reading = read(fenced(block) + fenced(YAML))
    assert cause in reading.problems[0].text
    assert list(map(summary, reading.creatures)) == [GRIPPER]


def test_a_note_without_a_creature_holds_no_stat_block():
    with pytest.raises(InputError) as refusal:
        read("---\nname: The Mill\ntags: [place]\n---\nIt is damp.")
    assert refusal.value.message == NOTHING_FOUND


@pytest.mark.parametrize(
    ("bonus", "first", "second"),
    [
        (
            "`dice:1d20+6|noform|noparens|text(+6)`",
            "`dice:2d6+4|noform|avg|text(11)` (`2d6 + 4`)",
            "`dice:1d4|text(2)` (`d4`)",
        ),
        ("`dice: d20+6` (+6)", "`dice: 2d6 + 4|avg` (`2d6 + 4`)", "`dice: 1d4|avg|noform` (`1d4`)"),
        ("dice: 1d20 + 6", "dice: 2d6+4", "dice: 1d4"),
    ],
)
def test_rolls_for_the_dice_roller_plugin(bonus, first, second):
    horn = f"Melee Weapon Attack: {bonus} to hit, reach 5 ft. Hit: {first} piercing damage plus {second} fire damage."
    fenced = f'name: Ox\nsize: Large\ncr: 2\nstats: [18, 10, 14, 2, 10, 5]\nactions:\n- [Horn, "{horn}"]'
    for note in (f"```statblock\n{fenced}\n```", f"{FIFTH}Horn. {horn}"):
        last = only(note).attacks[-1]
        assert (last.bonus, str(last.damage), str(last.extra_damage)) == (6, "2d6+4", "1d4")


def test_a_shadowdark_attack_with_fixed_damage():
    rat = "layout: Shadowdark\nname: Mill Rat\nac: 10\nlevel: 1\nactions:\n- name: Nip x2\n  desc: +1 (1 + disease)"
    (nip,) = only(f"```statblock\n{rat}\n```").attacks
    assert (nip.name, nip.count, nip.bonus, str(nip.damage)) == ("Nip", 2, 1, "1")
