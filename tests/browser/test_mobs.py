"""How many taps a mob takes on a phone, and what a laptop shows at once."""

from playwright.sync_api import expect

from tests.browser.fights import LAPTOP, table

MAREN = {"name": "Maren", "system": "5e", "typed": {"dc": 10, "cm": 200}, "ac": 18, "hp": 49, "side": "party"}
MONK = {"name": "Ilsa", "system": "5e", "dex": 18, "classes": [{"name": "monk", "level": 5}], "side": "party"}


def against_zombies(page, *party):
    screen = table(page, "5e", *party, format=2).tap("Delvers…", "From the bestiary…")
    page.get_by_role("searchbox").fill("zombie")
    return screen.tap(*["Zombie…"] * 8, "Done")


def wounds(screen):
    return screen.page.locator(".ledger .foes .health").all_text_contents()


def test_a_mob_a_fireball_and_a_flurry_each_take_few_taps_and_one_undo(page):
    screen = against_zombies(page, MAREN, MONK)
    untouched = screen.page.locator(".ledger").inner_text()

    def undone():
        screen.reload()
        screen.tap("Undo")
        expect(page.locator(".ledger")).to_have_text(untouched, use_inner_text=True)
        expect(screen.latest).to_contain_text("Zombie 8 joins")

    assert screen.counted("Zombie 1", "Maren", "All 8 together", "Roll all 8") <= 6
    expect(screen.latest).to_contain_text("of 8 succeeded")
    undone()

    assert screen.counted("Hurt several", "Every Zombie", "Zombie 2…", "Zombie 5…", "Zombie 7…", "+20", 21) <= 8
    assert wounds(screen) == [f"{22 - (10 if number in (2, 5, 7) else 21)}/22 hp" for number in range(1, 9)]
    undone()

    assert screen.counted("Hurt several", "Every Zombie", "Dexterity", 15, "+20", 28) <= 8
    assert set(wounds(screen)) <= {"0/22 hp", "8/22 hp"}
    undone()

    assert screen.counted("Ilsa", "Zombie 1", "Unarmed strike ×4", 5, "Ilsa misses", 6, 7) <= 7
    assert wounds(screen)[0] == "4/22 hp"
    undone()


def test_a_laptop_shows_14_combatants_the_stat_card_and_the_log(page):
    page.set_viewport_size(LAPTOP)
    screen = against_zombies(page, *(MAREN | {"name": name} for name in "ABCDEF"))
    for number in range(1, 5):
        screen.tap(f"Zombie {number}", "A", 3)
    screen.tap("Zombie 5", "A").fits()
    for part in (".ledger li:last-child", ".stat-card h3", ".lately p:first-child", ".numbers"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    expect(page.locator(".ledger li")).to_have_count(14)
    expect(page.locator(".stat-card")).to_contain_text("Slam")
