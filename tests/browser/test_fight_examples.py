"""The book's kobold and roper fights, to their printed totals, with reloads along the way; and a tutorial."""

from itertools import count

from playwright.sync_api import expect

from tests.browser.fights import Screen, table, visit


def stepper(screen):
    steps = count()

    def step(*taps):
        counted = screen.counted(*taps)
        if next(steps) % 4 == 0:
            screen.reload()
        screen.fits()
        return counted

    return step


def test_the_kobold_fight(page):
    fighter = {"name": "Maren", "dc": 15, "cm": 18, "attack": 5, "dice": "1d10+3", "ac": 16, "side": "party"}
    screen = table(page, "pf1", fighter | {"damage": "1d3+3"})
    step = stepper(screen)
    assert step("Delvers…", "From the bestiary…", *["Kobold…"] * 4, "Done") <= 8
    expect(page.locator(".ledger .name")).to_have_text(["Maren", "Kobold 1", "Kobold 2", "Kobold 3", "Kobold 4"])

    step("Kobold 1", "Maren", "This is a new grip…", "Strike…", 6)
    expect(screen.latest).to_contain_text("Maren → Kobold 1: strike (opportunity attack)")
    screen.shows("Kobold 1", "dying", 0)
    for kobold, control in (("Kobold 2", 2), ("Kobold 3", 2), ("Kobold 4", 6)):
        assert step(kobold, "Maren", control) <= 4
    screen.shows("Maren", "pinned", 10)
    expect(screen.row("Maren")).to_contain_text("DC 11")

    assert screen.counted("Undo") == 1
    screen.shows("Maren", "grappled", 4)
    expect(page.locator("[data-say]")).to_contain_text("Maren is now grappled")
    screen.tap("Redo")

    assert step("Maren", "Kobold 4", 9, "break 6, apply 3…") <= 4
    screen.shows("Kobold 4", "grappled", 3)
    assert step("Maren", "Kobold 3", 4, "break 2, apply 2…") <= 4
    screen.shows("Kobold 3", "grappled", 2)
    screen.shows("Maren", "grabbed", 2)

    # Half of 5 only ties the last grip, which the book lets succeed.
    screen.tap("Maren may try to shrug the grip off…", 5)
    screen.shows("Maren", "grabbed", 2)
    step("Kobold 2", "Maren", "Set control…", 0)
    screen.shows("Maren", "holding 2", 0)
    expect(page.locator(".warning")).to_have_text("Set by the GM, not by a roll.")

    step("Kobold 2", "Maren", "Spear…", "Dice", 14)
    expect(screen.latest).to_contain_text("spear, failed")
    step("Kobold 3", "Maren", "Dice", 15)
    step("Kobold 4", "Maren", "…misses")
    screen.shows("Maren", "holding 2", 0)
    for kobold in ("Kobold 4", "Kobold 3"):
        screen.tap("Maren", kobold, "Injure by striking…", "…hits")
        page.locator(".split.usual").tap()
        step(7)
        expect(screen.row(kobold)).to_contain_text("−2/5 hp")
    step("Kobold 2", "Hurt", 9)
    expect(page.locator(".ledger .condition")).to_have_text(["free", "dying", "dying", "dying", "dying"])


def test_the_roper_fight(page):
    screen = table(
        page,
        "5e",
        {"name": "Kesh", "dc": 19, "cm": 25, "attack": 6, "dice": "1d12+6", "ac": 18, "hp": 25},
        {"name": "Odo", "dc": 13, "cm": 20, "attack": 2, "dice": "1d10+3", "ac": 16, "hp": 16},
        {"name": "Wren", "dc": 13, "cm": 21, "attack": 2, "dice": "1d10+2", "ac": 15, "hp": 25},
    )
    step = stepper(screen)
    screen.tap("Delvers…", "From the bestiary…", "Roper…", "Done")
    step("Kesh", "Roper", "Strike…", "Dice", 9)
    step("Odo", "Roper", "Strike…", 4)
    expect(screen.row("Roper")).to_contain_text("89/93 hp")

    step("Roper", "Kesh", "…misses")
    for victim, control in (("Kesh", 9), ("Wren", 10), ("Odo", 10)):
        assert step("Roper", victim, control) <= 4
        screen.shows(victim, "grappled", control)
    step("Roper", "Kesh", "Bite 50%", 11)
    expect(screen.row("Kesh")).to_contain_text("14/25 hp")
    step("Roper", "Wren", "Reel…", "Dice", 13, 1)
    expect(screen.latest).to_contain_text("Wren is moved 20 ft.")
    assert step("Wren", "Roper", 7, "break 7, apply 0…") <= 4
    screen.shows("Wren", "grabbed", 3)

    # A half-entered action outlasts a reload too.
    screen.tap("Kesh", "Roper", 17)
    page.reload()
    expect(page.locator(".split.usual")).to_have_text("break 9, apply 8 Kesh free Roper grappled")
    expect(page.locator(".advice")).to_contain_text("Loosen their grip by 9 and add 8 to yours: your best way")
    step("Do that")
    screen.shows("Roper", "grappled", 8)

    # The book spends these 11 points twice: on the roper, and on getting free.
    assert step("Odo", "Roper", 11, "break 0, apply 11…") <= 4
    screen.shows("Roper", "restrained", 19)
    step("Roper", "Odo", "Set control…", 0)

    assert step("Kesh", "Roper", 13) <= 4
    assert step("Odo", "Roper", 7) <= 4
    screen.shows("Roper", "incapacitated", 39)
    expect(page.locator(".ledger")).to_contain_text("Held by Kesh with 21 control, Odo with 18. 39 control is past")

    # The book forgets that its last grip has just ended, and has her shrug it off.
    screen.shows("Wren", "free", 0)
    step("Wren", "Roper", "Brute defense…", "Force it", 8)
    screen.tap("Log:…")
    expect(page.locator(".log li").first).to_contain_text("Forced against the rules.")


def test_a_tutorial_is_played_by_following_its_hints_and_rules_open_over_it(page):
    screen = Screen(page, "fight/?tutorial=kobold-ambush")
    while "Step 5 of" not in screen.text:
        page.locator("li.hinted .who, button.hinted").first.tap()
        screen.settled()
    screen.shows("Maren", "pinned", 10)
    screen.fits()

    screen.row("Maren").locator(".condition").tap()
    expect(page.get_by_role("dialog", name="PF1")).to_be_visible()
    screen.tap("Close", "Maren", "Mote")
    expect(page.locator(".advice")).to_contain_text("Counter:")
    screen.tap("Change goal…")
    expect(page.locator(".advice")).to_contain_text("to make your foe helpless")
    # Drawing the same pair again must not leave the advice blank.
    screen.tap("Dice")
    expect(page.locator(".advice")).to_contain_text("to make your foe helpless")

    # The reader's game is 5e, but a rule opens with the part for the fight's.
    visit(page, "fight/?tutorial=ferry-brawl")
    screen.tap("Isaude", "Brannoch", "Inflict pain…")
    page.get_by_role("link", name="Inflict pain").tap()
    expect(page.get_by_role("dialog", name="Inflict pain").locator(".game")).to_be_visible()
