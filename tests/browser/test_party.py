"""A GM enters a party, and a player sends a character."""

from playwright.sync_api import expect

from tests.browser.fights import Screen, visit

PARTY = (
    ("Kesh", "barbarian", "Athletics", {"level": 5, "str": 18, "dex": 14, "con": 16, "hp": 55}),
    ("Ilsa", "monk", "Acrobatics", {"str": 10, "dex": 18, "con": 12, "wis": 16, "hp": 33}),
    ("Odo", "rogue", "Acrobatics", {"str": 10, "dex": 18, "con": 12, "wis": 16, "hp": 33}),
    ("Wren", "wizard", None, {"str": 8, "dex": 14, "con": 12, "hp": 27}),
)


def enter(screen, name, calling, skill, typed):
    """A list takes one tap to open and one to choose from."""
    screen.page.locator("[name=class]").select_option(calling)
    screen.fill(name=name, **typed).taps += 2
    if skill:
        screen.page.get_by_role("radiogroup", name=skill).get_by_text("Proficient").tap()
        screen.taps += 1


def test_four_characters_take_at_most_twenty_taps_and_start_a_fight(page):
    screen = Screen(page, "party/")
    enter(screen, *PARTY[0])
    expect(page.locator("[data-so-far]")).to_contain_text("Grapple DC 20")
    screen.fill(dex="nimble", con=200).tap("Save and add another").taps -= 1
    expect(page.locator(".error:not(:empty)")).to_have_count(2)
    page.reload()
    screen.settled()
    expect(page.locator("[name=str]")).to_have_value("18")
    screen.fill(dex=14, con=16)
    for member in PARTY[1:]:
        enter(screen.tap("Save and add another"), *member)
    screen.tap("Save and finish")
    assert screen.taps <= 20
    expect(page.locator(".member .four-figures > :first-child b")).to_have_text(["20", "20", "17", "12"])

    other_tab = Screen(page.context.new_page(), "party/")
    screen.tap("Level up: Wren")
    expect(other_tab.page.locator(".member").last).to_contain_text("Wizard 6 · 32 hit points")

    page.get_by_role("link", name="Start a fight").tap()
    page.wait_for_selector("#pane-add")
    page.reload()
    screen.settled()
    screen.tap("A new character…").fill(name="Tam", str=14)
    page.locator("[name=class]").select_option("fighter")
    screen.tap("Add", "Kesh", "Rage")
    expect(page.locator(".ledger li")).to_have_count(5)
    expect(screen.latest).to_contain_text("1d12+4 → 1d12+6")


def test_a_character_has_the_same_figures_everywhere_and_reaches_the_gm_by_link(page, new_context):
    page.goto("")
    page.get_by_role("link", name="I’ve been grabbed").tap()
    page.wait_for_url("**/card/?grabbed")
    card = Screen(page, page.url)
    expect(page.locator("[name=wis]")).to_be_hidden()
    enter(card, "Ilsa", "monk", "Acrobatics", {"level": 5, "str": 10, "dex": 18, "wis": 16})
    card.tap("Make my card", 9)
    expect(page.locator(".stage-bar h2")).to_contain_text("DC 20 · maximum 20")
    expect(page.get_by_role("region", name="What I roll")).to_contain_text("1d8+1d6")
    expect(page.get_by_role("region", name="Other ways out")).to_contain_text("Teleport")
    link = card.tap("Send to my GM").page.locator("#share-link").input_value()
    expect(page.get_by_role("img", name="A QR code")).to_be_visible()

    for calculator, key, value in (
        ("grapple-dc", "grapple_dc", "20"),
        ("control-maximum", "control_maximum", "20"),
        ("attack", "dice", "1d8+1d6"),
    ):
        visit(page, f"calculators/{calculator}/")
        expect(page.locator("main")).to_contain_text("Ilsa")
        expect(page.locator(f"#result output[name={key}]")).to_have_text(value)

    gm = Screen(new_context().new_page(), link).tap("Start a new party…")
    card = Screen(page, "card/").tap("Back to my card", "Send, level up…", "Level up…", "Send to my GM")
    gm.page.goto(page.locator("#share-link").input_value())
    expect(gm.page.locator("#arrival")).to_contain_text("monk 5 → monk 6")
    gm.tap("Update Ilsa…")
    expect(gm.page.locator(".member")).to_have_count(1)
    gm.page.get_by_role("link", name="Start a fight").tap()
    gm.tap("Fight", "Ilsa")
    expect(gm.row("Ilsa")).to_contain_text("DC 20")
    expect(gm.row("Ilsa")).to_contain_text("0/20")
    expect(gm.page.locator(".about")).to_contain_text("d20+0 to grapple, and on a hit scores 1d8+1d6 control")


def test_the_save_key_stays_put_as_the_figures_above_it_change(page):
    screen, so_far = Screen(page, "party/"), page.locator("[data-so-far]")
    page.locator("[name=class]").select_option("barbarian")
    heights = set()
    for typed, shown in (
        ({}, "Strength 10"),
        ({"str": 18, "dex": 14, "con": 16}, "+4 control"),
        ({"con": ""}, "assumes"),
    ):
        screen.fill(**typed)
        expect(so_far).to_contain_text(shown)
        heights.add(so_far.bounding_box()["height"])
    assert len(heights) == 1
