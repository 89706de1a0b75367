"""What is a creature's name, and what only stands where one would."""

import json

import pytest

from gripbook.engine.errors import InputError
from gripbook.statblocks.reading import read
from tests.statblocks.blocks import APE, EEL, FIFTH, GRIPPER, OLD_SCHOOL, PATHFINDER, notes, only, summaries, summary


@pytest.mark.parametrize(
    ("block", "figures", "ending"),
    [
        (PATHFINDER, EEL, "SQ amphibious, slick"),
        (PATHFINDER, EEL, "Languages Aquan,\nUndercommon"),
        (PATHFINDER, EEL, "Gear rusty hook"),
        (PATHFINDER, EEL, "ECOLOGY\nEnvironment cold rivers"),
        (PATHFINDER, EEL, "SPECIAL ABILITIES\nSlick (Ex) It is hard to hold."),
        (FIFTH, GRIPPER, "Sink. It stays below until\nthe tide turns"),
        (FIFTH, GRIPPER, "1/Day: Fog Cloud"),
        (OLD_SCHOOL, APE, "Treasure Type C"),
        (OLD_SCHOOL, APE, "Infravision: 60'"),
    ],
)
def test_a_missing_name_is_asked_for_and_not_taken_from_the_block_above(block, figures, ending):
    first, second = read(f"{block}{ending}\n{block.replace(figures[0], '')}").creatures
    assert (summary(first), summary(second)[1:]) == (figures, figures[1:])
    assert notes(second, "question") == {"name": "No name was found. What is this creature called?"}
    assert second.challenge == first.challenge


def test_names_are_given_in_order_to_those_without():
    nameless = OLD_SCHOOL.replace("Barrow Ape\n", "")
    reading = read(nameless + FIFTH + nameless)
    named = reading.named(["Tor", "Mor"]).creatures
    assert [(each.name, notes(each, "question")) for each in named] == [("Tor", {}), ("Fen Gripper", {}), ("Mor", {})]
    with pytest.raises(InputError, match="“Nor”"):
        reading.named(["Tor", "Mor", "Nor"])


@pytest.mark.parametrize("name", ["Gear Golem", "Melee Master", "Hoard of Eels", "Orc Warrior 2"])
def test_a_name_may_begin_like_a_field(name):
    assert read(PATHFINDER + PATHFINDER.replace("Gorge Eel", name)).creatures[1].name == name


@pytest.mark.parametrize("between", ["XP 1,200\nEel barbarian 2/rogue 1", "Awakened eel druid 3", "XP 800\nGiant eel"])
def test_a_class_line_is_no_name(between):
    assert summaries(PATHFINDER.replace(" CR 4\nXP 1,200", f"\n{between}")) == [EEL]


@pytest.mark.parametrize(
    "title",
    [
        '<h2>Fen Gripper<a class="headerlink" href="#fen">Link</a></h2>',
        '## Fen Gripper[¶](#fen "Permalink")',
        "Fen Gripper¶",
        "\x1b[1;32mFen Gripper\x1b[0m",
        "Fen Gripper §",
        "Fen Gripper[edit]",
    ],
)
def test_a_mark_beside_a_heading_is_no_part_of_the_name(title):
    assert summaries(FIFTH.replace("Fen Gripper", title)) == [GRIPPER]


@pytest.mark.parametrize("kind", ["Large Troll", "Large half-orc (sailor)", "Large Hill Dwarf"])
def test_a_size_and_a_people_are_no_name(kind):
    assert summaries(FIFTH.replace("Large monstrosity, unaligned", kind) * 2) == [GRIPPER] * 2


def test_a_name_may_begin_with_a_size():
    crab = FIFTH.replace("Fen Gripper\nLarge monstrosity, unaligned", "Huge Crab")
    assert [each.name for each in read(crab * 2).creatures] == ["Huge Crab"] * 2
    assert notes(only(crab.replace("Huge Crab", "Medium Elf")), "question").keys() == {"name"}


@pytest.mark.parametrize(
    ("given", "kept"),
    [("Bog\xadwight", "Bogwight"), ("Bog\u200cwight", "Bogwight"), ("غول\u200cها",) * 2, ("Ogre 🧟\u200d♂️",) * 2],
)
def test_a_joiner_stays_in_a_name_where_it_means_something(given, kept):
    creature = only(json.dumps({"name": given, "size": "Large", "strength": 19, "dexterity": 8, "cr": 2}))
    assert (creature.name, creature.notes) == (kept, ())
