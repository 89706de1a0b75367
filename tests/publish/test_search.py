import json
import zlib

import pytest

from gripbook.publish.documents import collect
from gripbook.publish.errors import BuildError
from gripbook.publish.search.pagefind import index
from gripbook.publish.search.records import Record, records
from gripbook.publish.site import Settings, Site

HOUSE = """<title>House &amp; home · Gripbook</title>
<meta name="description" content="Ours.">
<article class="prose"><h1>House</h1><p>First words.</p>
<h2 id="mud">Mud</h2><p>Both fall.</p><p>1 &lt; 2</p><a class="button to-tool" href="x">Calculator</a>
<h2 id="empty">Empty</h2><h3 id="ice">Ice</h3><p>Slide.</p><nav>Next</nav></article>"""


@pytest.fixture
def house_records(tmp_path):
    def make(words, html=HOUSE):
        (tmp_path / "rules").mkdir()
        (tmp_path / "rules/house.md").write_text('+++\ntitle = "House"\nkeywords = ["ours"]\n+++\n')
        (tmp_path / "search.toml").write_text(words)
        site = Site(Settings(content=tmp_path), collect(tmp_path), "assets/")
        return records(site, {"rules/house/index.html": html.encode(), "rules/data.json": b"{}"})

    return make


def test_a_new_page_is_found_whole_and_by_section(house_records):
    assert house_records('"rules/house/#mud" = ["bog"]') == [
        Record("rules/house/", "House & home", "Rules", "Ours. First words.", ("ours",)),
        Record("rules/house/#mud", "Mud", "House & home", "Both fall. 1 < 2", ("bog",)),
        Record("rules/house/#ice", "Ice", "House & home", "Slide."),
    ]


def test_a_section_is_indexed_as_each_game_reads_it(house_records):
    boxes = """<div class="game" data-games="pf1"><p class="box-title">Title</p><div class="scrolls">Roll CMB.</div>
<p>Pinned.</p><h3 id="own">Own</h3><p>Ours alone.</p></div><h2 id="empty">"""
    found = house_records("", HOUSE.replace('<h2 id="empty">', boxes))
    assert {(record.title, record.text, record.games) for record in found[1:]} == {
        ("Mud", "Both fall. 1 < 2", ("5e", "osr")),
        ("Mud", "Both fall. 1 < 2 Roll CMB. Pinned.", ("pf1",)),
        ("Own", "Ours alone.", ("pf1",)),
        ("Ice", "Slide.", ()),
    }


@pytest.mark.parametrize(
    ("words", "fault"),
    [
        ('"rules/house/#sand" = ["beach"]', "no page or section at rules/house/#sand"),
        ('"rules/house/" = "x"', "a list"),
    ],
)
def test_wrong_search_words_fail_the_build(house_records, words, fault):
    with pytest.raises(BuildError, match=rf"search\.toml: .*{fault}"):
        house_records(words)


def test_an_index_made_afresh_has_the_same_bytes(tmp_path, monkeypatch):
    many = [Record(f"rules/{n}/", f"Rule {n}", "Rules", f"word{n % 7} and word{n % 11}", ("a", "b")) for n in range(99)]
    made = []
    for cache in ("one", "two"):
        monkeypatch.setenv("GRIPBOOK_CACHE", str(tmp_path / cache))
        made.append(index(many))
    assert made[0] == made[1]
    assert json.loads(made[0]["pagefind-entry.json"])["languages"]["en"]["page_count"] == 99


def test_the_offline_copy_holds_the_whole_index(site):
    (pack,) = site.glob("offline/search-*.pack")
    packed = {path for path, _ in json.loads(zlib.decompress(pack.read_bytes(), 31).partition(b"\n")[0])}
    assert "search/pagefind.js" in packed
    assert packed == {path.relative_to(site).as_posix() for path in site.glob("search/**/*.*")}
