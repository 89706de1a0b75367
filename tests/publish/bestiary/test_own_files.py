"""A GM's own creatures, from --bestiary."""

import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gripbook.publish.bestiary.addresses import Claims, slug
from gripbook.publish.bestiary.entries import entries
from gripbook.publish.errors import BuildError
from gripbook.publish.site import Settings, Site
from tests.statblocks.zips import zipped

BOG_HAG = """Bog Hag
Large fey, neutral evil
Armor Class 14
Hit Points 45 (6d10 + 12)
STR 18 (+4) DEX 12 (+1) CON 14 (+2) INT 10 (+0) WIS 10 (+0) CHA 10 (+0)
Challenge 3 (700 XP)
"""


def old_school(name, **more):
    return {"name": name, "system": "osr", "hit_dice": "3", **more}


def read_alone(folder, *paths):
    """Without the site's creatures."""
    site = Site(Settings(content=folder / "nothing", bestiaries=paths), [], "")
    return entries(site), site.warnings


def test_they_are_built_into_the_site(build, tmp_path):
    shady = '<img src="x" onerror=alert(1)> {{ 7*7 }}'
    unfinished = {"name": "Blank", "system": "5e"}
    ghost = {"name": "Wisp", "system": "pf1", "dex": 18, "cmd": 17, "incorporeal": True, "no_strength": True}
    (tmp_path / "hag.txt").write_text(BOG_HAG)
    (tmp_path / "collection.toml").write_text('name = "Fen <i>Folk"\ncredit = "By {{ Ana }}"\nlicence = "CC BY 4.0"')
    (tmp_path / "LICENSE.md").write_text("# Share <script>freely")
    (tmp_path / "mine.json").write_text(json.dumps([old_school("OGRE"), old_school(shady), unfinished, ghost]))
    files = build(Settings(bestiaries=(tmp_path,), draft=True)).files

    def text(address):
        return files[f"monsters/{address}index.html"].decode()

    assert 'data-figure="cm">34<' in text("5e/bog-hag/")  # (18 + 1 + 4) × 1.5
    assert "Add to fight" not in text("5e/blank/")
    assert "no Strength score" in text("pf1/wisp/")
    for address in ("", "osr/img-src-x-onerror-alert-1-7-7/"):
        assert "<img" not in text(address)
        assert "&lt;img src=&#34;x&#34; onerror=alert(1)&gt; {{ 7*7 }}" in text(address)

    index = json.loads(files["monsters/osr.json"])
    rows = {values[0]: dict(zip(index["columns"], values, strict=True)) for values in index["rows"]}
    assert (rows["osr/ogre"]["cm"], rows["osr/ogre/own"]["cm"]) == (34, 25)
    assert rows["osr/ogre/own"]["variant"] == rows["osr/ogre/own"]["collection"] == "Fen <i>Folk"
    assert rows["osr/ogre"]["collection"] is None
    assert text("").count('data-collection="Fen &lt;i&gt;Folk"') == 5
    assert 'monsters/osr/ogre/#own"' in text("")

    assert 'legal/#collection-fen-i-folk"' in text("5e/bog-hag/")
    legal = files["legal/index.html"].decode()
    for words in ("Fen &lt;i&gt;Folk</h3>", "By {{ Ana }}", "Licence: CC BY 4.0", "# Share &lt;script&gt;freely"):
        assert words in legal


def test_a_zip_is_a_collection_and_a_single_file_is_not(tmp_path):
    (tmp_path / "Fen Folk.zip").write_bytes(zipped({"fen/hag.txt": BOG_HAG, "fen/COPYING": "Share freely."}))
    (tmp_path / "imp.json").write_text(json.dumps([old_school("Imp")]))
    found, warnings = read_alone(tmp_path, tmp_path / "Fen Folk.zip", tmp_path / "imp.json")
    described = [(each.label, each.collection, each.licence_anchor) for entry in found for each in entry.variants]
    assert described == [("Fen Folk", "Fen Folk", "collection-fen-folk"), ("imp.json", None, None)]
    assert warnings == []


def test_names_that_collide_or_make_no_address_all_get_one(tmp_path):
    names = ["Imp", "Imp!", "Imp 2", "imp", "Imp", "../..", "鬼", "龍", "CON", "Élan's Pet"]
    (file := tmp_path / "mine.json").write_text(json.dumps([old_school(name) for name in names]))
    found, _ = read_alone(tmp_path, file)
    ids = {entry.id_of(variant) for entry in found for variant in entry.variants}
    assert len(ids) == len(names)
    assert ids > {"osr/imp", "osr/imp/own-2", "osr/imp/own-3", "osr/imp-2", "osr/con-creature", "osr/elans-pet"}


@given(st.lists(st.text(max_size=100) | st.sampled_from(["a", "A", "a 2", "a-3"])))
def test_any_names_make_safe_and_distinct_addresses(names):
    claims = Claims()
    slugs = [claims.claim(slug(name)) for name in names]
    assert len(set(slugs)) == len(names)
    assert all(re.fullmatch(r"[a-z0-9][a-z0-9-]{0,70}", each) for each in slugs)


def test_what_cannot_be_read_is_a_warning_and_loses_nothing_else(tmp_path):
    (tmp_path / "mine.json").write_text(json.dumps([old_school("Good"), old_school("Bad", hp=-4)]))
    (tmp_path / "shopping.txt").write_text("Milk, eggs and a ten-foot pole.")
    (tmp_path / ".hidden").write_text("Never read.")
    found, warnings = read_alone(tmp_path, tmp_path)
    assert [entry.name for entry in found] == ["Good"]
    others, bad = warnings
    assert others == f"{tmp_path}: 1 file holds no stat block: shopping.txt."
    assert bad.startswith(f"{tmp_path}: mine.json, Record 2 (Bad): hp")


def test_a_creature_that_lacks_its_name_or_a_figure_is_a_warning(tmp_path):
    (file := tmp_path / "hag.txt").write_text(BOG_HAG.replace("Bog Hag", "").replace("Challenge 3 (700 XP)", ""))
    nameless, unrated = read_alone(tmp_path, file)[1]
    assert "No name was found" in nameless
    assert "No challenge rating" in unrated


def test_a_path_with_no_creature_stops_the_build(tmp_path):
    (file := tmp_path / "shopping.txt").write_text("Milk, eggs and a ten-foot pole.")
    with pytest.raises(BuildError, match=r"--bestiary: no creature .*\n.*shopping.txt: No stat block"):
        read_alone(tmp_path, file)
