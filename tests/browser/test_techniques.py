"""Every technique, picked from the list and resolved with tapped dice. The actor has +4 and 1d8+2 against 15 and 20."""

from playwright.sync_api import expect

from gripbook.engine.control.technique import techniques
from tests.browser.calculators import enter, output, press, settled, tap_dice

FIGURES = "calculators/technique/?mutual=no&attack=4&dice=1d8%2B2&own_cm=20&dc=15&cm=20"
NAMES = {technique.key: technique.name for technique in techniques() if technique.order >= 10}

# Each step is: fields to change first, the technique, its dice, and a sentence of the result.
BOUT = [
    ({}, "grapple", (11, 7), "has 9 control on the foe"),
    ({}, "strangle", (1, 14), "has 1 of the 3 strangle points"),
    ({}, "injure-grappling", (9, 6, 5), "takes 5 damage"),
    ({}, "inflict-pain", (7, 2), "stunned for 1 turn"),
    ({}, "take-item", (7,), "takes the item"),
    ({}, "takedown", (7,), "has 7 control on the foe, down from 11"),
    ({}, "injure-striking", (10, 1, 2), "takes 3 damage"),
    ({}, "strike", (10, 4), "takes 4 damage"),
    ({}, "weapon-grapple", (10, 4), "has 7 control"),
    ({}, "strike-and-hold", (10, 4), "has 11 control"),
    ({}, "bonus-grapple", (10, 1), "has 14 control"),
    ({}, "stunning-throw", (10, 3), "stunned for 3 turns"),
    ({}, "coil", (10, 6), "counts as restrained"),
    ({}, "constrict", (5,), "takes 2 damage"),
    ({}, "drag", (6,), "moved 10 ft"),
    ({"target_size": "tiny"}, "carry", (), "carries the foe off"),
    ({"target_size": "medium"}, "let-go", (), "no longer holds the foe"),
    ({}, "shove", (2,), "moved 5 ft"),
    ({"cp": 1}, "fling", (16,), "moved 15 ft"),
    ({"stunned": 0, "prone": "no", "held": 10, "strangled": 1}, "escape-strangle", (6,), "can breathe again"),
    ({}, "escape-artist", (6, 1), "has 7 control on your grappler"),
    ({}, "counter", (11, 2), "has 3 control on your grappler"),
    ({}, "brute-defense", (6,), "no longer holds your grappler"),
    ({"own_prone": "yes"}, "stand", (), "stands up"),
    ({"cp": 21}, "coup-de-grace", (4, 4, 1), "out of the fight"),
    ({"system": "5e", "own_stunned": 1}, "recover", (15,), "no longer stunned"),
]
INSTANT_BOUT = [
    ({"cp": 2}, "injure-grappling", (6, 4), "takes 4 damage"),
    ({}, "grapple", (6,), "has the foe pinned"),
    ({}, "takedown", (6,), "has the foe hindered"),
    ({"prone": "no"}, "stunning-throw", (6, 5), "stunned for 5 turns"),
    ({"stunned": 0, "held": 2}, "counter", (15,), "has your grappler clinched"),
]


def pick(page, key):
    settled(page)
    page.locator(f'.moves button[aria-label^="{NAMES[key]},"]').tap()
    settled(page)


def fight(page, bout):
    for fields, key, faces, sentence in bout:
        enter(page, **fields)
        pick(page, key)
        tap_dice(page, *faces)
        assert sentence in page.locator("#attempt .story").inner_text(), key
        press(page, "Next action")
    expect(page.locator(".history li").filter(has_not_text="was set to")).to_have_count(len(bout))


def test_one_bout_resolves_every_technique_between_two(page):
    assert {key for _, key, _, _ in BOUT} == NAMES.keys() - {"take-hold", "free-ally"}
    gifts = "natural=yes&swift_grapple=yes&damage=1d4&constrict=1d6&escape_artist=9"
    page.goto(f"{FIGURES}&system=pf1&ac=14&con=2&{gifts}")
    fight(page, BOUT)
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_a_turn_on_a_phone_needs_no_scrolling(page):
    def in_reach(locator):
        """Clear of the bars at the top and bottom of the screen."""
        settled(page)
        box, bar = locator.bounding_box(), page.locator(".answer-bar").bounding_box()
        assert bar["y"] + bar["height"] <= box["y"] <= page.locator(".places").bounding_box()["y"] - box["height"]
        return locator

    page.goto("calculators/technique/")
    settled(page)
    stops = page.locator(".answer-bar nav")
    stops.get_by_text("Moves").tap()
    in_reach(page.locator('.moves button[aria-label^="Injure by grappling"]')).tap()
    in_reach(page.locator('[name="odds.success"]'))
    in_reach(page.locator("#result [data-roll]"))
    for face in (20, 10, 10, 1):
        in_reach(page.locator(f'[data-die="{face}"]')).tap()
    in_reach(page.locator("#attempt .verdict"))
    in_reach(page.get_by_role("button", name="Next action")).tap()
    in_reach(page.locator(".moves li").first)
    stops.get_by_text("Figures").tap()
    in_reach(page.locator("#field-held"))


def test_your_figures_are_there_when_you_come_back(page):
    for address, attack in (("calculators/technique/", 9), (f"{FIGURES}&system=5e", 1)):
        page.goto(address)
        settled(page)
        enter(page, attack=attack)
    page.goto("calculators/technique/")
    expect(page.locator("#field-attack")).to_have_value("9")
    expect(output(page, "odds.success")).to_have_text("17/20")


def test_instant_conditions_are_a_remembered_option(page):
    page.goto(f"{FIGURES}&system=osr")
    enter(page, effects="instant")
    fight(page, INSTANT_BOUT)
    expect(page.locator('[data-field="dice"]')).to_be_hidden()


def test_hints_options_and_choices_are_beside_the_dice(page):
    page.goto(f"{FIGURES}&system=5e&cp=8&held=6")
    settled(page)
    expect(page.locator(".locked-moves")).to_contain_text("3 more control for a stunning throw")

    pick(page, "counter")
    expect(page.locator("#attempt .pad")).to_be_in_viewport(ratio=1)
    expect(page.locator("#attempt")).to_contain_text("assume this: Control goes to breaking the grip first")
    press(page, "Advantage")
    expect(output(page, "odds.success")).to_have_text("3/4")
    tap_dice(page, 2, 11, 7)
    expect(output(page, "cp")).to_have_text("11")
    page.get_by_label("Change: Split the control").select_option("2")
    expect(output(page, "cp")).to_have_text("15")
    expect(output(page, "held")).to_have_text("4")
    press(page, "Next action")

    pick(page, "take-item")
    page.get_by_label("Change: The item").select_option("tiny")
    expect(output(page, "odds.success")).to_have_text("19/100")

    pick(page, "stunning-throw")
    tap_dice(page, 1, 20, 2)
    press(page, "Next round")
    expect(page.locator("#field-stunned")).to_have_value("1")
    press(page, "The foe stands up")
    expect(page.locator("#field-prone")).not_to_be_checked()

    page.locator("#moves").get_by_role("link", name="the foe's contest bonus").tap()
    expect(page.locator("#field-resist")).to_be_focused()
    expect(page.locator("#field-resist")).to_be_in_viewport()


def test_a_monsters_page_and_a_spell_lead_into_it(page):
    page.goto("monsters/5e/roper/")
    page.get_by_role("link", name="As attacker").first.tap()
    settled(page)
    enter(page, dc=13, cm=21, cp=10)
    press(page, "Reel,")
    tap_dice(page, 13, 3)
    expect(page.locator("#attempt .story")).to_contain_text("moved 20 ft")

    page.locator('nav a[href$="calculators/"]:visible').first.tap()
    page.locator('main a[href$="spell/"]').first.tap()
    expect(output(page, "dice")).to_have_text("3d10")
    tap_dice(page, 3, 4, 5)
    page.get_by_role("link", name="Try to break free").tap()
    expect(page.locator("#field-held")).to_have_value("12")
    settled(page)
    tap_dice(page, 15, 4)
    expect(output(page, "held")).to_have_text("5")
