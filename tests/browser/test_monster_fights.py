"""Five monsters of the bestiary, played on a phone. Each figure is worked by hand from the stat block."""

from playwright.sync_api import expect

from tests.browser.fights import Screen, table

WREN = {"name": "Wren", "dc": 12, "cm": 20, "ac": 13, "hp": 40, "attack": 3, "dice": "1d6", "side": "party"}
WREN |= {"weapon_attack": 4, "damage": "1d4+1", "save": 1, "dex_save": 2}


def against(page, monster, **figures):
    table(page, monster.partition("/")[0], WREN | figures).tap("Delvers…")
    screen = Screen(page, f"fight/?add={monster}")
    expect(page.locator(".ledger li")).to_have_count(2)
    screen.settled()
    return screen


def wren_is(screen, *words):
    for each in words:
        expect(screen.row("Wren")).to_contain_text(each)


def test_a_giant_toad_bites_swallows_and_is_killed(page):
    screen = against(page, "5e/giant-toad")
    screen.tap("Giant Toad", "Wren")
    # +4 against AC 13 needs a 9.
    expect(page.locator(".techniques > button").first).to_have_text("Bite 60%")
    screen.tap(8, 3)
    screen.shows("Wren", "grappled", 8)
    wren_is(screen, "29/40 hp")
    screen.tap("Giant Toad may swallow Wren.", "…hits", 11)
    wren_is(screen, "swallowed", "18/40 hp", "takes 3d6 acid damage each turn", "comes out when the monster dies")
    screen.reload()
    screen.fits()
    screen.tap("Wren", "Giant Toad", 5, "As Giant Toad’s turn starts…", 10)
    wren_is(screen, "8/40 hp")
    expect(screen.row("Giant Toad")).to_contain_text("34/39 hp")
    screen.tap("Giant Toad", "Stat block")
    expect(page.locator(".deeds")).to_contain_text("There is room for 1.")
    screen.tap("Fight", "Hurt", "+20", 34)
    screen.shows("Wren", "free", 0)
    wren_is(screen, "prone")


def test_a_gelatinous_cube_engulfs_until_the_hold_is_less_than_grappled(page):
    screen = against(page, "5e/gelatinous-cube")
    # 9 + 2 misses DC 12. Three quarters of 20 is 15.
    screen.tap("Gelatinous Cube", "Wren", "Engulf…", "Dice", 9, 1, 2, 3)
    screen.shows("Wren", "engulfed", 15)
    wren_is(screen, "34/40 hp", "6d6 acid")
    screen.tap("Wren", "Gelatinous Cube", 6, "break 6, apply 0…", "As Gelatinous Cube’s turn starts…", 20)
    screen.shows("Wren", "engulfed", 9)
    wren_is(screen, "14/40 hp")
    screen.tap("Wren", "Gelatinous Cube", 5, "break 5, apply 0…")
    screen.shows("Wren", "grabbed", 4)


def test_a_chuul_pinches_twice_and_then_paralyses(page):
    screen = against(page, "5e/chuul")
    screen.tap("Chuul", "Wren", 9)
    expect(page.locator(".routine")).to_have_text("Chuul has made 1 of 2 attacks.")
    # 11 + 1 misses DC 13.
    screen.tap("Chuul", "Wren", "…misses", "Chuul may use its tentacles on Wren.", "Dice", 11)
    screen.shows("Wren", "grappled", 9)
    wren_is(screen, "31/40 hp", "paralysed")


def test_a_stirge_drains_until_it_is_pulled_off(page):
    screen = against(page, "5e/stirge")
    screen.tap("Stirge", "Wren", 5, "Wren", "Stirge", "…misses", "As Stirge’s turn starts…", 6)
    wren_is(screen, "29/40 hp", "takes 1d4+3 damage each turn")
    screen.tap("Wren", "Stirge", 5, "break 5, apply 0…")
    screen.shows("Wren", "free", 0)
    expect(page.get_by_role("button", name="turn starts")).to_have_count(0)


def test_a_behir_constricts_rakes_and_swallows_and_is_cut_open(page):
    screen = against(page, "pf1/behir", cm=40, hp=90)
    # 16 of 40 is grappled. Constriction deals half of 16.
    screen.page.set_viewport_size({"width": 360, "height": 740})
    screen.tap("Behir", "Wren", 16)
    offers = page.locator(".reminders button")
    expect(offers).to_have_count(4)
    for offer in offers.all():
        expect(offer).to_be_in_viewport(ratio=1)
    screen.tap("Behir may constrict Wren for damage.", 16, "Behir may use its rake on Wren.", 8)
    screen.shows("Wren", "grappled", 16)
    screen.tap("Behir may swallow Wren.", "…hits", 15)
    wren_is(screen, "swallowed", "43/90 hp", "10 damage from inside, against AC 16")
    screen.tap("Wren", "Behir")
    # +4, less 2 for being grappled, against AC 16 needs a 14.
    expect(page.locator(".techniques > button").first).to_have_text("Strike from inside 35%")
    screen.tap(5, "Wren", "Behir", 5)
    screen.shows("Wren", "free", 0)
    wren_is(screen, "prone")
    expect(screen.row("Behir")).to_contain_text("95/105 hp")


def test_a_bite_asks_for_an_ac_that_is_not_known(page):
    screen = against(page, "5e/giant-toad", ac=None)
    screen.tap("Giant Toad", "Wren")
    expect(page.locator(".techniques > button").first).to_have_text("Bite against AC")
    screen.tap(13)
    expect(page.locator(".techniques > button").first).to_have_text("Bite 60%")
    page.goto("calculators/technique/?system=5e&actor=5e/giant-toad&dc=12&cm=20")
    page.get_by_role("button", name="Bite, AC?").tap()
    page.get_by_role("group", name="The foe’s AC").get_by_role("button", name="15").tap()
    expect(page.get_by_role("button", name="Bite, 50%")).to_be_visible()
