"""The rules as they are published."""

import re

import pytest

from gripbook.engine.control import citations


def read(site, address):
    return (site / address / "index.html").read_text(encoding="utf-8")


def sections(page, rank):
    """The markup under each heading of this rank, by its id."""
    article = page[: page.index("</article>")]
    return dict(re.findall(rf'<h{rank} id="([^"]+)">(.*?)(?=<h[2-{rank}]|\Z)', article, re.DOTALL))


def test_everything_that_working_cites_exists(site):
    cited = [address.partition("#") for name, address in vars(citations).items() if name.isupper()]
    assert len(cited) > 80
    assert [
        page + "#" + anchor for page, _, anchor in cited if f'id="{anchor or "main"}"' not in read(site, page)
    ] == []


@pytest.mark.parametrize(
    "name", ["core", "conditions", "techniques", "movement", "monsters", "feats", "weapons", "magic", "instant"]
)
def test_a_page_has_three_lines_then_an_example_then_a_calculator(site, name):
    page = read(site, f"rules/{name}")
    summary = re.search(r'class="box summary">(.*?)</div>', page, re.DOTALL)
    assert summary[1].count("<li>") == 3
    assert summary.end() < page.rindex("box example") < page.rindex("to-tool")


def test_every_term_links_to_its_full_rule(site):
    terms = sections(read(site, "rules/glossary"), 2)
    assert {"control-points", "control-maximum", "grapple-dc", "hold", "brute-defense"} <= set(terms)
    assert [term for term, text in terms.items() if ">Full rule</a>" not in text] == []


def test_every_ruling_says_who_decided_it(site):
    rulings = sections(read(site, "rulings"), 3)
    assert len(rulings) > 40
    assert [anchor for anchor, text in rulings.items() if 'class="tag' not in text] == []


def test_the_open_game_license_is_whole(site):
    page = read(site, "legal")
    assert re.findall(r"<strong>(\d+)\.</strong>", page) == [str(section) for section in range(1, 15)]
    notice = sections(page, 3)["section-15"]
    assert all(holder in notice for holder in ("Gaming Ballistic", "Paizo", "Finch", "Gavin Norman", "Gripbook"))


@pytest.mark.parametrize(
    ("address", "reading"),
    [
        ("rules/core", "any other bonus to melee damage"),
        ("rules/conditions", "always hit"),
        ("sheets/how-to-grapple", "Always hit” is our reading"),
        ("systems/toss", "only the weapon that made the grab"),
    ],
)
def test_a_reading_of_ours_follows_its_badge(site, address, reading):
    assert re.search(rf">Ours</span>(?:(?!</p>).)*{reading}", read(site, address), re.DOTALL)
