"""Good blocks, garbled at random. Harmless mess must change nothing, and damage must never crash the reader."""

import json
import re
import textwrap
from contextlib import suppress
from random import Random

import pytest

from gripbook.engine.creatures.codec import read_creature, write_creature
from gripbook.engine.creatures.figures import combatant_of
from gripbook.engine.errors import InputError
from gripbook.statblocks.checks import review
from gripbook.statblocks.decoding import MOST_BYTES
from gripbook.statblocks.reading import read
from tests.statblocks.blocks import FIFTH, GRIPPER, PATHFINDER, SAMPLES, summaries, summary
from tests.statblocks.records import RECORDS

LABELS = r"\b(Armor Class|Hit Points|Hit Dice|Skills|Challenge|Base Atk|CMB|CMD|Str|Dex|AC)\b(?! Level)"


def sometimes(pattern, *replacements):
    return lambda text, random: re.sub(
        pattern, lambda found: found.expand(random.choice([r"\g<0>", *replacements])), text
    )


def rewrapped(text, random):
    name, *lines = text.splitlines()
    width = random.randint(12, 70)
    return "\n".join([name, *(textwrap.fill(line, width, break_long_words=False) for line in lines)])


MESSES = [
    rewrapped,
    sometimes(LABELS, r"**\1**", r"<b>\1</b>", r"[\1](/rules/a_b)"),
    sometimes(r"(?<=[a-zBD]) (?=[+-]?[0-9])", ""),
    sometimes(r"(?<=Class|oints|lenge) (?=[0-9])", ": ", "\n", ":\n"),
    sometimes("Armor", "Armour", "ARMOUR"),
    sometimes(r"-(?=[0-9])", "−", "–", "‑"),
    sometimes(" ", "\xa0", "\u202f", "  ", "\t", " \u200b"),
    sometimes("\n", "\n\n", " \n", "\n   "),
    lambda text, random: text.upper(),
    lambda text, random: f"My Monsters\n=====\n\n{text}",
]
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]


def assert_usable(data):
    """Whatever is read can be worked out, checked, saved and loaded again."""
    try:
        creatures = read(data).creatures
    except InputError:
        return
    for creature in creatures:
        combatant_of(creature)
        review(creature)
        assert read_creature(json.loads(json.dumps(write_creature(creature)))) == creature


@pytest.mark.parametrize("block", SAMPLES)
def test_harmless_mess_changes_nothing(block):
    for seed in range(150):
        random, text = Random(seed), block
        for mess in MESSES:
            text = mess(text, random) if random.random() < 0.4 else text
        data = text.replace("\n", random.choice(["\n", "\r\n", "\r"])).encode(random.choice(ENCODINGS))
        assert summaries(data) == [SAMPLES[block]], text


@pytest.mark.parametrize(
    "entry",
    [
        "{0}: HD {1}; hp 9; AC 4[15]; Atk bite (1d6); Move 9; Save 12; CL/XP 6/400; Special: none.",
        "{0}: AC 4 [15], HD {1} (9hp), Att 1 x bite (1d6), THAC0 14 [+5], MV 90' (30'), ML 8, XP 25",
    ],
)
def test_a_list_of_entries_wraps_anywhere(entry):
    wanted = [("Imp", "2"), ("Ape", "5+2"), ("Orc", "1")]
    for width in range(12, 90):
        text = "\n".join(textwrap.fill(entry.format(*each), width, break_long_words=False) for each in wanted)
        assert [(each.name, each.hit_dice) for each in read(text).creatures] == wanted, text


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.encode("cp1252"),
        lambda text: text.encode("mac-roman"),
        lambda text: text.encode().decode("cp1252").encode(),
        lambda text: text.encode("cp1252") + b"\x1a" + bytes(3000),
        lambda text: text.encode() + "\nCopied from Ana’s notes".encode("cp1252"),
        lambda text: f"{text}\n“Run.”".replace("–", "−").encode() + "\nAna’s notes".encode("cp1252"),
        lambda text: text.encode().decode("mac-roman").encode(),
        lambda text: text.replace("–", "−").encode("cp1252", "replace"),
    ],
)
def test_older_encodings(saved):
    text = FIFTH.replace("Fen", "Fén").replace("(-", "(–").replace("Challenge ", "Challenge\xa0")
    assert summaries(saved(text)) == [("Fén Gripper", *GRIPPER[1:])]


@pytest.mark.parametrize("encoding", [*ENCODINGS, "utf-32-be", "cp1252", "mac-roman"])
def test_a_lone_dash_in_a_tiny_file_keeps_its_meaning(encoding):
    (imp,) = read("Name,AC,HD\nImp,7,1–1".encode(encoding)).creatures
    assert imp.hit_dice == "1-1"


@pytest.mark.parametrize("block", SAMPLES)
def test_a_lost_line_never_gives_a_wrong_figure_in_silence(block):
    lines = block.splitlines()
    for lost in range(1, len(lines)):
        # Nothing else in a block shows that it had skills.
        if "Athletics" in lines[lost]:
            continue
        with suppress(InputError):
            for creature in read("\n".join(lines[:lost] + lines[lost + 1 :])).creatures:
                asked = any(note.kind == "question" for note in review(creature))
                assert asked or summary(creature) == SAMPLES[block], lines[lost]


@pytest.mark.parametrize(
    ("block", "number"), [(FIFTH, "19 ("), (FIFTH, "8 (-"), (PATHFINDER, "23,"), (PATHFINDER, "24 (")]
)
def test_a_doubled_digit_is_noticed(block, number):
    (creature,) = read(block.replace(f"{number}", number[0] + number, 1)).creatures
    assert any(note.kind != "guess" for note in review(creature))


@pytest.mark.parametrize("source", [*SAMPLES, "Name,Size,CR,Str,Dex,HD,CMD\nMite,Tiny,1/2,3,12,,\nApe,,,,,5+2,\n"])
def test_damaged_text_never_crashes(source):
    for seed in range(200):
        random, text = Random(seed), source
        for _ in range(random.randint(1, 12)):
            start = random.randrange(len(text))
            junk = random.choice([*'\n\0()[]|,;:"-+/0d ', "9" * 5000, "\ud800", "٣", source[start // 2 : start]])
            text = text[:start] + junk + text[start + random.randint(0, 6) :]
        assert_usable(text)


def spoiled(value, random):
    if random.random() < 0.12:
        return random.choice([None, True, -1, 0, 1e400, 10**30, "", "x", "9" * 5000, [], [[]], {}, [{"name": []}]])
    if isinstance(value, dict):
        return {key: spoiled(item, random) for key, item in value.items()}
    return [spoiled(item, random) for item in value] if isinstance(value, list) else value


@pytest.mark.parametrize("form", RECORDS)
def test_json_with_values_of_the_wrong_type_never_crashes(form):
    for seed in range(150):
        assert_usable(json.dumps([spoiled(RECORDS[form], Random(seed))]))


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"x" * (MOST_BYTES + 1), "over 10 MB"),
        (b"%PDF-1.7", "PDF"),
        (b"PK\x03\x04", "Excel"),
        (bytes(99) + b"x", "text"),
    ],
    ids=["large", "pdf", "zip", "binary"],
)
def test_what_is_refused_outright(data, words):
    with pytest.raises(InputError, match=words):
        read(data)
