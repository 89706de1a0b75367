"""The site's own creatures. Expected figures are the book's, or worked by hand from the stat blocks."""

import shutil
from collections import Counter
from urllib.parse import parse_qsl, urlsplit

import pytest

from gripbook.app.kit.inputs import Inputs
from gripbook.folders import CONTENT
from gripbook.publish.bestiary.entries import entries
from gripbook.publish.bestiary.lookup import among, find_shelved
from gripbook.publish.bestiary.panels import panels
from gripbook.publish.bestiary.shelves import SHELVES, shelved
from gripbook.publish.bestiary.threats import Threats
from gripbook.publish.catalogue import calculator_named
from gripbook.publish.directive import Place, call
from gripbook.publish.documents import Document
from gripbook.publish.errors import BuildError
from gripbook.publish.site import Settings, Site


@pytest.fixture(scope="module")
def bestiary():
    return {f"{entry.game}/{entry.slug}": entry for entry in entries(Site(Settings(), [], ""))}


def four_figures(variant):
    return tuple(variant.row[key] for key in ("dc", "attack", "dice", "cm"))


@pytest.mark.parametrize(
    ("name", "printed", "by_formula"),
    [
        ("5e/adult-red-dragon", (10, 8, "3d8+8", 66), (18, 8, "2d8+8", 78)),
        ("5e/fire-giant", (21, 11, "3d8+7", 64), (21, 11, "3d8+7", 64)),
        ("5e/otyugh", (10, 6, "1d8+3", 33), (13, 6, "2d6+3", 33)),
        ("5e/roper", (9, 7, "2d6+4", 34), (14, 7, "2d6+4", 34)),
        ("pf1/constrictor-snake", (18, 9, "1d8+4", 25), (18, 9, "1d8+3", 21)),
        ("pf1/darkmantle", (13, 5, "1d4+4", 9), (13, 5, "1d6", 10)),
        ("pf1/kobold", (10, -1, "1d6-1", 7), (10, -1, "1d6-1", 7)),
        ("pf1/ogre", (18, 9, "2d6+10", 31), (18, 9, "2d6+5", 31)),
        ("osr/fire-demon", (17, 10, "3d8", 60), (14, 10, "2d8", 80)),
        ("osr/hill-giant", (13, 8, "2d8", 50), (13, 8, "2d6", 51)),
        ("osr/lion", (13, 5, "1d8", 37), (12, 5, "1d8", 37)),
    ],
)
def test_the_books_monsters_lead_with_their_printed_figures(bestiary, name, printed, by_formula):
    entry = bestiary[name]
    assert [four_figures(variant) for variant in entry.variants[:2]] == [printed, by_formula]
    assert entry.id_of(entry.variants[0]) == name
    beside = [str(difference.formula.value) for difference in entry.variants[0].differences.values()]
    assert beside == [str(formula) for figure, formula in zip(printed, by_formula, strict=True) if figure != formula]


def test_each_source_is_whole(bestiary):
    counts = {shelf.key: len(list(shelved(CONTENT / "monsters", shelf))) for shelf in SHELVES}
    assert counts.pop("pathfinder") >= 40
    assert counts == {"srd-5.1": 334, "srd-5.2": 330, "old-school": 233}
    assert Counter(entry.game for entry in bestiary.values() if entry.example) == {"5e": 4, "pf1": 4, "osr": 3}
    assert all(entry.tactics for entry in bestiary.values() if entry.game == "pf1")


@pytest.mark.parametrize(
    ("name", "key", "value"),
    [
        ("basilisk", "ac", 15),
        ("cult-fanatic", "hp", 33),
        ("horned-devil", "hp", 148),
        ("half-red-dragon-veteran", "dc", 15),
        ("kraken", "attack", 17),
    ],
)
def test_the_packages_slips_are_corrected(bestiary, name, key, value):
    assert bestiary[f"5e/{name}"].variants[0].row[key] == value


def test_editions_share_a_page_and_are_told_apart_only_where_they_differ(bestiary):
    assert [variant.label for variant in bestiary["5e/ettin"].variants] == ["SRD 5.1 and 5.2"]
    assert [(variant.label, variant.row["hp"]) for variant in bestiary["5e/aboleth"].variants] == [
        ("SRD 5.1", 135),
        ("SRD 5.2", 150),
    ]


def test_only_swarms_and_the_bodiless_lack_figures(bestiary):
    variants = [variant for entry in bestiary.values() for variant in entry.variants]
    assert {variant.row["special"] for variant in variants if None in four_figures(variant)} == {"swarm", "incorporeal"}


def opened(address, bestiary):
    """The answer that a link opens on."""
    calculator = calculator_named(address.split("/")[1])
    fields = dict(parse_qsl(urlsplit(address).query))
    inputs = Inputs(calculator, fields, find=lambda wanted: among([bestiary["/".join(wanted.split("/")[:2])]], wanted))
    assert inputs.errors == {}, address
    return calculator.answer(inputs).data


def test_every_calculator_link_gives_the_figures_on_the_page(bestiary):
    shown = {"Grapple DC": ("grapple_dc", "dc"), "Control Maximum": ("control_maximum", "cm")}
    links = [
        (address, shown[label][0], panel.row[shown[label][1]])
        for entry in bestiary.values()
        for variant in entry.variants
        for panel in panels(entry, variant)
        for label, address in panel.calculators
        if label in shown and panel.creature.size in (variant.creature.size, "large")
    ]
    for address, key, figure in links:
        assert opened(address, bestiary)[key] == figure, address
    assert len(links) > 1000


@pytest.mark.parametrize(
    ("name", "attacks", "is_held"),
    [("5e/roper", True, True), ("pf1/kobold", True, True), ("5e/ghost", True, False), ("pf1/bat-swarm", False, False)],
)
def test_technique_links_are_short_and_open_on_an_answer(bestiary, name, attacks, is_held):
    links = dict(panels(bestiary[name], bestiary[name].variants[0])[0].calculators)
    assert list(links) == ["As attacker"] * attacks + ["As target"] + ["Control Maximum", "Grapple DC"] * is_held
    assert opened(links["As target"], bestiary)["legal"] is is_held
    if attacks:
        assert links["As attacker"] == f"calculators/technique/?actor={name}&dc=13&cm=14"
        assert "/" in opened(links["As attacker"], bestiary)["odds"]["success"]


GRABBERS = ["5e/giant-scorpion", "5e/constrictor-snake", "5e/bugbear-stalker", "pf1/tiger", "osr/owl-bear"]


@pytest.mark.parametrize(
    "name", ["5e/ogre", "5e/roper", "5e/ghost", "pf1/kobold", "pf1/ogre", "osr/skeleton", *GRABBERS]
)
def test_a_threat_is_the_chance_that_its_link_gives(bestiary, name):
    threats, entry = Threats(Site(Settings(), [], "")), bestiary[name]
    panel = panels(entry, entry.variants[-1])[0]
    threats.learn([panel.creature])
    found = threats.of(panel).threats
    assert len(found) == 6
    for threat in found[::2]:
        assert threat.address.startswith(f"calculators/matchup/?a={panel.id}&")
        assert opened(threat.address, bestiary)["a_wins"] == pytest.approx(threat.chance, abs=1e-9)


@pytest.mark.parametrize(
    "wanted", ["5e/roper", "5e/roper/srd-5.2", "osr/ogre/unsized", "osr/lion/old-school/huge", "osr/fire-demon/formula"]
)
def test_the_command_line_finds_the_creature_that_the_page_has(bestiary, wanted):
    entry = bestiary["/".join(wanted.split("/")[:2])]
    on_pages = {panel.id: panel.creature for variant in entry.variants for panel in panels(entry, variant)}
    assert find_shelved(wanted.upper()) == on_pages[wanted]


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("pathfinder.jsonl", '"size":"huge"', '"size":"vast"', r"pathfinder.jsonl:1: size: "),
        ("pathfinder.jsonl", '{"name":"Ankheg"', '{name:"Ankheg"', r"pathfinder.jsonl:3: "),
        ("tactics.toml", "\nbehir = ", "\nbeheer = ", "pf1/beheer, but no such creature"),
        ("examples.toml", "cm = 64", "cm = 65", "Fire Giant: cm is 65, and 64 by formula"),
        ("examples.toml", "cm = 66", "cm = 78", "Adult Red Dragon: cm is 78, and 78 by formula"),
        ("examples.toml", 'name = "Kobold"', 'name = "Cobalt"', "Cobalt: no data file has this creature"),
    ],
)
def test_a_fault_in_the_data_stops_the_build_and_says_where(tmp_path, file, old, new, message):
    folder = shutil.copytree(CONTENT / "monsters", tmp_path / "monsters")
    (folder / file).write_text((folder / file).read_text("utf-8").replace(old, new, 1), "utf-8")
    with pytest.raises(BuildError, match=message):
        entries(Site(Settings(content=tmp_path), [], ""))


def test_a_case_in_the_rules_may_name_a_creature(tmp_path):
    shutil.copytree(CONTENT / "monsters", tmp_path / "monsters")
    (tmp_path / "examples").mkdir()
    (tmp_path / "examples/cases.txt").write_text("hug: technique actor=5e/ogre target=5e/lion rolls=9,1,2")
    place = Place(Site(Settings(content=tmp_path), [], ""), Document(tmp_path / "page.md", "page/", "", 1, "Page"))
    # A 9 and the ogre's +4 meet the lion's 13, for 1 + 2 + 4 control against a maximum of 34.
    assert call("case hug cp", place) == "7"
    assert "35+" in call("case-meter hug", place)
