"""Folders and zips, read as one."""

import json
import struct
from io import BytesIO
from random import Random
from zipfile import ZIP_BZIP2, ZIP_STORED

import pytest

from gripbook.engine.errors import InputError
from gripbook.statblocks.checks import review
from gripbook.statblocks.collection import members, walk
from gripbook.statblocks.collection.credit import Credit
from gripbook.statblocks.collection.on_disk import at_path, in_stream
from gripbook.statblocks.decoding import MOST_BYTES
from tests.statblocks.blocks import FIFTH, OLD_SCHOOL, PATHFINDER, XML, YAML
from tests.statblocks.test_other_tools import GRAB, V2
from tests.statblocks.zips import PICTURE, zipped

VAULT = {
    "Monsters/gripper.md": FIFTH.replace("Fen", "Fén").encode("cp1252"),
    "Monsters/deep/eel.txt": PATHFINDER.encode("utf-16"),
    "Monsters/torn.json": b'[{"name": "Mite",\n "str": }]',
    "ape": OLD_SCHOOL.encode(),
    "README.md": b"# My vault",
    "empty.md": b"",
    "map.PNG": PICTURE,
    "portrait": PICTURE,
    ".obsidian/template.md": FIFTH.encode(),
    ".git/HEAD": b"ref: refs/heads/main",
    "Monsters/.DS_Store": bytes(9),
}
# Where a file's flags and its unpacked size are, in the zip's list of its files.
FLAGS, SIZE = 8, 24


def walked(found):
    while found.waiting:
        found.step()
    return found


def through(data, name="vault.zip"):
    return walked(in_stream(name, BytesIO(data)))


def relabelled(data, place, value):
    at = data.index(b"PK\x01\x02") + place
    return data[:at] + value + data[at + len(value) :]


def assert_is_the_vault(found):
    assert [creature.name for creature in found.creatures] == ["Gorge Eel", "Fén Gripper", "Barrow Ape"]
    assert found.places[0].startswith("Monsters/deep/eel.txt, Line ")
    assert [problem.place for problem in found.problems] == ["Monsters/torn.json, Line 2"]
    assert found.summary() == (
        "Found 3 creatures in 3 files. 4 files hold no stat block: README.md, empty.md, map.PNG and portrait."
    )
    assert found.credit == Credit("vault")


def test_a_folder(tmp_path):
    for path, content in VAULT.items():
        (file := tmp_path / "vault" / path).parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content)
    assert_is_the_vault(walked(at_path(tmp_path / "vault")))


@pytest.mark.parametrize(
    ("name", "paths"),
    [
        ("vault.zip", lambda path: [path]),
        ("vault (2).ZIP", lambda path: [f"./{path}"]),
        ("vault-main.zip", lambda path: [f"vault-main/{path}"]),
        ("vault.zip", lambda path: [f"vault/{path}", f"__MACOSX/vault/{path}"]),
        ("vault.zip", lambda path: ["vault\\" + path.replace("/", "\\")]),
    ],
    ids=["bare", "a second download", "GitHub", "macOS", "Windows"],
)
def test_a_zip_however_it_was_made(name, paths):
    files = {each: content for path, content in VAULT.items() for each in paths(path)}
    assert_is_the_vault(through(zipped({"vault/": b"", **files}), name))


def test_a_vaults_notes_may_name_blocks_in_other_notes():
    blocks = {
        "Elder.md": "extends: Fen Gripper\nname: Elder\nsize: Huge\n",
        "Evening 1.md": "monster: Fen Gripper\n",
        "Evening 2.md": "monster: Lost Newt\n",
        "Monsters/Gripper.md": YAML,
    }
    found = through(zipped({path: f"Notes\n```statblock\n{block}```\n" for path, block in blocks.items()}))
    gripper, elder = found.creatures
    assert (elder.name, elder.size, elder.attacks, review(elder)) == ("Elder", "huge", gripper.attacks, ())
    assert (found.others, [place for place, _ in found.problems]) == (["Evening 1.md"], ["Evening 2.md, Line 3"])


def test_an_open5e_books_tables_are_joined():
    def table(model, fields):
        return json.dumps([{"model": f"api_v2.{model}", "pk": "fens_newt", "fields": fields}])

    files = {
        "Document.json": table("document", {"name": "Fen Folio", "author": "Ana", "licenses": ["ogl-10a"]}),
        "CharacterClass.json": table("characterclass", {"name": "Monk", "hit_dice": "D8"}),
        "Creature.json": table("creature", V2),
        "CreatureAction.json": table("creatureaction", GRAB | {"parent": "fens_newt"}),
        "CreatureTrait.json": '[{"model": }]',
        "other/Creature.json": table("creature", V2),
    }
    found = through(zipped(files))
    joined, alone = found.creatures
    assert (joined.attacks[0].grabs, joined.notes, alone.attacks) == (True, (), ())
    assert "CreatureAction.json" in alone.notes[0].text
    assert [place for place, _ in found.problems] == ["CreatureTrait.json, Line 1"]
    assert (found.others, found.credit) == (["CharacterClass.json"], Credit("Fen Folio", "Ana", "OGL-10A"))


def test_a_nameless_creature_says_which_file_it_is_from():
    found = through(zipped({"a.xml": f"<compendium>{XML}</compendium>", "b.txt": FIFTH.replace("Fen Gripper", "")}))
    assert review(found.creatures[1])[0].text.startswith("No name was found in b.txt, Line ")
    named = found.reading().named(["Mire Hound"]).creatures
    assert [(each.name, each.notes) for each in named] == [("Fen Gripper", ()), ("Mire Hound", ())]


def test_what_may_hide_creatures_is_a_problem_and_not_merely_counted():
    large = bytes(MOST_BYTES + 1)
    found = through(zipped({"all.json": large, "map.jpg": large, "more.zip": zipped({}), "ape.txt": OLD_SCHOOL}))
    too_large, nested = map(str, found.problems)
    assert (too_large[:28], nested[:29]) == ("all.json: This is over 10 MB", "more.zip: This is another zip")
    assert (len(found.creatures), found.others) == (1, ["map.jpg"])


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (relabelled(zipped({"a": "b"}), SIZE, struct.pack("<I", members.MOST_UNPACKED + 1)), "more than 200 MB"),
        (zipped({"a": FIFTH})[:-30], "damaged or cut short"),
        (b"<h1>Not found</h1>", "not a zip"),
        (zipped({"[Content_Types].xml": "", "word/document.xml": FIFTH}), "Word or Excel"),
    ],
    ids=["swollen", "cut", "misnamed", "Word"],
)
def test_a_zip_that_is_refused_before_any_of_it_is_read(data, words):
    with pytest.raises(InputError, match=words):
        in_stream("vault.zip", BytesIO(data))


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (relabelled(zipped({"a": FIFTH * 999}), SIZE, struct.pack("<I", 9)), "damaged"),
        (relabelled(zipped({"a": FIFTH}), FLAGS, b"\x01"), "password"),
        (zipped({"a": FIFTH}, ZIP_BZIP2), "unusual"),
        (zipped({"a": FIFTH}, ZIP_STORED).replace(b"Fen", b"Fan"), "damaged"),
    ],
    ids=["larger than it says", "locked", "bzip2", "changed"],
)
def test_a_file_that_cannot_be_unpacked_is_named(data, words):
    found = through(data)
    assert [(place, words in cause) for place, cause in found.problems] == [("a", True)]
    assert found.summary() == "No creature could be read."


def test_there_are_limits_to_files_and_creatures(monkeypatch):
    monkeypatch.setattr(members, "MOST_ZIPPED_FILES", 2)
    monkeypatch.setattr(walk, "MOST_CREATURES", 2)
    with pytest.raises(InputError, match="more than 2 files"):
        through(zipped(dict.fromkeys("abc", "")))
    with pytest.raises(InputError, match="more than 2 creatures"):
        through(zipped({"a": OLD_SCHOOL, "b": FIFTH + PATHFINDER}))


def test_a_damaged_zip_gives_only_right_creatures_or_a_refusal():
    whole = zipped({"a.txt": OLD_SCHOOL, "é/b.txt": "Notes"})
    for seed in range(600):
        random, data = Random(seed), bytearray(whole)
        for _ in range(3):
            data[random.randrange(len(data))] = random.randrange(256)
        try:
            assert [creature.name for creature in through(bytes(data)).creatures] in ([], ["Barrow Ape"])
        except InputError as error:
            assert "zip" in error.message


def test_a_collection_names_and_credits_itself():
    book = [{"model": "api.document", "fields": {"title": "Fen Folio", "copyright": "By Ana.", "license": "OGL"}}]
    files = {"Document.json": json.dumps(book), "OGL.txt": "Terms.\r\n", "ogler.txt": FIFTH, "art/LICENSE": "Other."}
    found = through(zipped(files))
    assert (found.credit, len(found.creatures)) == (Credit("Fen Folio", "By Ana.", "OGL", ("Terms.",)), 1)
    files["collection.toml"] = 'name = "Ana’s monsters"\nlicense = "OGL 1.0a"'.encode("utf-8-sig")
    assert through(zipped(files)).credit == Credit("Ana’s monsters", "By Ana.", "OGL 1.0a", ("Terms.",))


@pytest.mark.parametrize(("text", "words"), [("name = Fen", "line 1"), ('author = "Ana"', "Check author")])
def test_a_slip_in_its_credit_is_named(text, words):
    found = through(zipped({"collection.toml": text, "ape.txt": OLD_SCHOOL}))
    assert [(place, words in cause) for place, cause in found.problems] == [("collection.toml", True)]
    assert len(found.creatures) == 1
