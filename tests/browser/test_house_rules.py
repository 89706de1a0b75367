"""One site built with the manual's examples and some more house rules, and the same address without them."""

import gzip
import lzma
import os
from contextlib import ExitStack
from urllib.parse import urlsplit

import pytest
from filelock import FileLock
from playwright.sync_api import expect

from gripbook.publish.house.portability import LIBRARY
from gripbook.publish.server import serving
from tests.browser.calculators import enter, output, settled, tap_dice
from tests.browser.fights import Screen
from tests.house.running import BEAR_HUG, OILED_AND_MUD, SAMPLE, gripbook

# All that a house file may import, used as it loads and again in play.
WELL_READ = f"""from __future__ import annotations
from gripbook.house import Ability
def two(scene=None, swing=None):
    if True: import {", ".join(LIBRARY[1:])}
    @dataclasses.dataclass
    class Box:
        held: typing.Any
    ones = [
        bisect.bisect([0], 1), collections.Counter("a").most_common(1)[0][1], copy.deepcopy(Box(1)).held,
        decimal.Decimal("1.0"), enum.IntEnum("E", "A").A, fractions.Fraction("2/2"), heapq.nsmallest(1, [1])[0],
        functools.reduce(operator.mul, itertools.repeat(1, 2)), json.loads("1"), math.isqrt(1), statistics.mean([1, 1]),
        len(re.findall("a", string.ascii_lowercase)), len(textwrap.wrap("a")), isinstance([], collections.abc.Sized),
    ]
    return sum(map(int, ones)) - len(ones) + 2
WELL_READ = Ability("well-read", "Well read", f"It has +{{two()}}.", text="It has read a book.", attacking=two)
"""
FIGURES = "system=5e&attack=5&dice=1d8&own_cm=40&cp=6&dc=13&cm=20"


@pytest.fixture(scope="module")
def house_site(tmp_path_factory):
    base = tmp_path_factory.getbasetemp()
    folder = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "house"
    with FileLock(f"{folder}.lock"):
        if not (folder / "site").exists():
            folder.mkdir(exist_ok=True)
            for name, text in {"Bear Hug.py": BEAR_HUG, "bear-hug.py": OILED_AND_MUD, "books.py": WELL_READ}.items():
                (folder / name).write_text(text, encoding="utf-8-sig", newline="\r\n")
            built = gripbook("build", "--out", folder / "site", "--house", folder, "--house", SAMPLE)
            assert built.returncode == 0, built.stderr
    return folder / "site"


class Host:
    """Serves one site after another at the same address, so that the phone's saves stay."""

    def __init__(self):
        self.running, self.url = ExitStack(), ""

    def serve(self, folder):
        self.running.close()
        self.url = self.running.enter_context(serving(folder, "/gripbook/", urlsplit(self.url).port or 0))


@pytest.fixture
def host(house_site):
    host = Host()
    with host.running:
        host.serve(house_site)
        yield host


@pytest.fixture
def page(new_context, host):
    return new_context(base_url=host.url).new_page()


def add(screen, name, **fields):
    screen.tap("By name and figures…")
    enter(screen.page, name=name, dc=13, cm=40, attack=5, dice="1d8", **fields)
    screen.tap("Add")


def chance_of(page, key):
    return page.locator(f':is(li, button):has(> [data-move="{key}"])')


def unpacked(pack):
    return (lzma if pack.startswith(b"\xfd7zXZ") else gzip).decompress(pack)


def test_only_a_site_with_house_rules_has_their_page_and_it_has_no_path_of_the_builders(house_site, site):
    assert not (site / "rules/house").exists()
    assert "House rules" not in (site / "sheets/techniques/index.html").read_text(encoding="utf-8")
    for address in ("rules", "rules/core", "sheets/techniques"):
        assert "rules/house/" in (house_site / address / "index.html").read_text(encoding="utf-8")
    files = [path for path in house_site.rglob("*") if path.is_file()]
    contents = [unpacked(path.read_bytes()) if path.suffix == ".pack" else path.read_bytes() for path in files]
    for folder in (house_site.parent, SAMPLE.parent):
        assert not any(bytes(folder) in content for content in contents)


def test_they_are_in_the_rules_the_sheet_and_search_even_offline(new_context, host):
    page = new_context(base_url=host.url, service_workers="allow").new_page()
    page.goto("sheets/techniques/")
    for name in ("Bear hug", "Giant swing", "Oiled", "Fighting in mud"):
        expect(page.get_by_role("link", name=name)).to_be_visible()
    page.goto(f"calculators/technique/?{FIGURES}&technique=giant-swing")
    settled(page)
    page.wait_for_selector('[data-offline="ready"]', state="attached")
    host.running.close()
    page.reload()
    settled(page)
    page.get_by_role("link", name="The rule", exact=True).tap()
    expect(page.locator(".rule-sheet")).to_contain_text("a thrown foe flies 15 ft")
    expect(page.locator(".rule-sheet").get_by_role("heading", name="A run-up")).to_be_visible()
    expect(page.locator(".rule-sheet")).not_to_contain_text("Ogre blood")
    page.goto("rules/house/")
    page.keyboard.press("/")
    page.get_by_role("searchbox").fill("bear hug")
    expect(page.locator('dialog a[href$="rules/house/#bear-hug"]')).to_be_visible()


def test_the_calculator_plays_them(page):
    page.goto(f"calculators/technique/?{FIGURES}&technique=bear-hug")
    settled(page)
    expect(chance_of(page, "bear-hug")).to_contain_text("65%")
    tap_dice(page, 12, 3, 4)
    expect(page.locator(".story")).to_contain_text("The foe takes 7 damage.")
    expect(output(page, "cp")).to_have_text("4")

    enter(page, technique="giant-swing", run_up="yes", target_oiled="yes", underfoot="ice", well_read="yes")
    expect(chance_of(page, "giant-swing")).to_contain_text("60%")
    tap_dice(page, 15)
    expect(page.locator(".story")).to_contain_text("The foe is moved 15 ft.")
    page.get_by_label("Change: How the spin ends").select_option("daze")
    expect(page.locator(".story")).to_contain_text("The foe is stunned for 1 turn.")

    enter(page, jinxed="yes", cp=19)
    expect(page.locator("#result")).to_contain_text("The house rule in “sample_rules.py” went wrong at line")
    enter(page, cp=18)
    expect(chance_of(page, "giant-swing")).to_be_visible()


def test_my_card_follows_an_ability_and_the_options_page(page):
    card = Screen(page, "card/")
    page.check("[name=whole_sheet]")
    enter(page, name="Ilsa", str=16, ogre_blood="yes", **{"class": "fighter"})
    card.tap("Make my card")
    expect(page.locator("[data-stage]")).to_contain_text("d20+6")
    card.tap("Add a foe…").fill(dc=13, cm=20).tap("Save")
    my_roll = page.get_by_role("region", name="What I roll")
    expect(my_roll).to_contain_text("70%")
    page.goto("options/")
    enter(page, mud="yes")
    card = Screen(page, "card/")
    expect(my_roll).to_contain_text("49%")
    card.tap("More: on my foe", 6)
    expect(page.get_by_role("link", name="Bear hug")).to_be_visible()


def test_a_fight_plays_them_and_survives_a_fault(page):
    screen = Screen(page)
    add(screen, "Ilsa", jinxed="yes", **{"ogre-blood": "yes"})
    add(screen.tap("Add"), "Eel", oiled="yes")
    screen.tap("Ilsa", "Eel", 12, "Ilsa", "Eel")
    expect(chance_of(page, "bear-hug")).to_contain_text("55%")
    screen.tap("Bear hug…")
    screen.tap("…hits", 7)
    expect(screen.latest).to_contain_text("Eel takes 7 damage.")
    assert "Ilsa roars." in screen.text
    screen.tap("Ilsa", "Eel", "Giant swing…", "Adjust", "Yes")
    screen.tap("Done", "…hits")
    screen.tap("throw it down…")
    expect(screen.latest).to_contain_text("Eel is moved 15 ft.")

    screen.tap("Ilsa", "Eel", 10, "Ilsa", "Eel")
    line = SAMPLE.read_text(encoding="utf-8").partition("0 //")[0].count("\n") + 1
    expect(page.locator(".toast")).to_contain_text(f"“sample_rules.py” went wrong at line {line} (ZeroDivisionError")
    screen.shows("Eel", "grappled", 19)
    screen.tap("OK", "Undo", "Ilsa", "Eel")
    expect(chance_of(page, "bear-hug")).to_be_visible()


def test_saves_open_without_the_rules_and_keep_them(page, new_context, host, site, house_site):
    page.goto("options/")
    enter(page, underfoot="ice")
    page.goto("calculators/technique/")
    enter(page, technique="giant-swing", run_up="yes", target_oiled="yes")
    settled(page)
    screen = Screen(page)
    add(screen, "Ilsa")
    add(screen.tap("Add"), "Eel", oiled="yes")
    screen.tap("Ilsa", "Eel", 12, "Fight menu")
    exported = screen.exported("Export…")
    link = screen.tap("Share…").page.locator("#share-link").input_value()
    screen.tap("Fight", "Ilsa", "Eel", "Giant swing…", "Adjust", "Yes", "Done", "…hits")

    def grapples_at(screen, chance):
        screen.shows("Eel", "grappled", 12)
        screen.tap("Ilsa", "Eel")
        expect(chance_of(screen.page, "grapple")).to_contain_text(chance)
        return screen.tap("Cancel")

    host.serve(site)
    page.goto("calculators/technique/")
    settled(page)
    expect(chance_of(page, "grapple")).to_be_visible()
    grapples_at(Screen(page), "65%").tap("Eel", "Edit").fill(dice="1d6").tap("Save")
    guest = Screen(new_context(base_url=host.url).new_page(), link)
    grapples_at(guest, "65%").tap("Fight menu", "Fights and parties…").choose_file(exported)
    expect(guest.latest).to_contain_text("12 control")
    passed_on = grapples_at(guest, "65%").tap("Fight menu", "Share…").page.locator("#share-link").input_value()
    guest.tap("Fight")

    host.serve(house_site)
    grapples_at(Screen(page), "50%")
    grapples_at(Screen(guest.page), "50%")
    grapples_at(Screen(new_context(base_url=host.url).new_page(), passed_on), "50%")
