"""Fight Club 5e's XML."""

import pytest

from gripbook.engine.errors import InputError
from gripbook.statblocks.reading import NOTHING_FOUND, read
from tests.statblocks.blocks import GRIPPER, XML, only, summaries, summary

OTHERS = "<item><name>Hide</name><ac>12</ac></item>\n<spell><name>Snare</name><text>AC 10, HD 2</text></spell>\n"


def compendium(body, prologue=""):
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{prologue}<compendium version="5">\n{body}</compendium>\n'


def test_a_monster_is_read_whole():
    gripper = only(compendium(XML))
    assert (summary(gripper), gripper.type, gripper.con_save, gripper.notes) == (GRIPPER, "monstrosity", 6, ())
    assert gripper.has("immune-to-prone")
    (arm,) = gripper.attacks
    assert (arm.bonus, str(arm.damage), arm.reach, arm.grabs) == (8, "1d6+4", 15, True)


@pytest.mark.parametrize(
    "source",
    [
        compendium(OTHERS + XML + OTHERS + XML),
        compendium(XML * 2).encode("utf-16"),
        XML * 2,
        compendium(f"<!-- {XML} -->" + XML.replace("damage.", "damage &mdash; D&D.") * 2),
        compendium(XML.replace("Fen", "&place;") * 2, '<!DOCTYPE compendium [<!ENTITY place "Fen">]>'),
    ],
)
def test_only_the_monsters_are_read(source):
    assert summaries(source) == [GRIPPER] * 2


def test_a_compendium_without_monsters_holds_no_stat_block():
    with pytest.raises(InputError) as refusal:
        read(compendium(OTHERS))
    assert refusal.value.message == NOTHING_FOUND


def test_one_broken_monster_costs_no_other():
    reading = read(compendium(XML + XML.replace("</dex>", "</dx>") + XML))
    assert list(map(summary, reading.creatures)) == [GRIPPER] * 2
    assert list(map(str, reading.problems)) == ["Line 13 (Fen Gripper): The XML is broken here: mismatched tag."]


def test_a_file_that_is_cut_short_says_so():
    reading = read(compendium(XML).removesuffix("</compendium>\n"))
    assert (len(reading.creatures), reading.problems[0].text) == (1, "The XML is broken here: it stops before its end.")


@pytest.mark.parametrize(
    ("entities", "body", "cause"),
    [
        (
            '<!ENTITY e0 "ha">' + "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9)),
            "<a>&e9;</a>",
            "past 10 MB",
        ),
        (f'<!ENTITY e "{"a" * 4000}">', f'<a b="{"&e;" * 4000}"/>', "past 10 MB"),
        ('<!ENTITY e SYSTEM "other.xml">', "&e;", "defined elsewhere"),
        ("", "<a>" * 100, "nested more than 64"),
    ],
    ids=["nested entities", "one entity often", "another file", "depth"],
)
def test_xml_beyond_its_limits_is_refused(entities, body, cause):
    with pytest.raises(InputError, match=cause):
        read(compendium(body + XML, f"<!DOCTYPE compendium [{entities}]>"))
