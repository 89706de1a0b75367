"""Whole creatures on a calculator's page: picked, typed over, kept and shared."""

from urllib.parse import parse_qsl, urlsplit

from playwright.sync_api import expect

from tests.browser.calculators import enter, output, settled
from tests.browser.scripts import script

# Attack 4 + 3, DC 17, CM 26 and 1d10+4.
ILSA = {"name": "<b>Ilsa</b>", "system": "5e", "hit_die": 10, "str": 18, "dex": 14, "proficiency": 3}
ILSA |= {"athletics_trained": True, "feats": ["Grappler"]}


def query(page):
    return dict(parse_qsl(urlsplit(page.url).query))


def slot(page, name):
    return page.locator(f'[data-field="{name}"]')


def pick(page, name, creature):
    slot(page, name).get_by_role("button", name="Bestiary or party").tap()
    page.get_by_role("searchbox").fill(creature)
    page.get_by_role("dialog").get_by_role("button", name=creature).first.tap()
    expect(slot(page, name)).to_contain_text(creature)
    settled(page)


def test_a_creature_is_picked_typed_over_and_kept(page):
    chance, dc = output(page, "odds.success"), page.locator("#field-dc")
    page.goto("calculators/technique/")
    enter(page, cp=0)
    pick(page, "actor", "Ogre")
    pick(page, "target", "Lion")
    expect(chance).to_have_text("3/5")
    expect(dc).to_have_value("13")
    assert query(page) == {"system": "5e", "actor": "5e/ogre", "target": "5e/lion", "options": "given"}

    dc.fill("")
    settled(page)
    expect(dc).to_have_value("")
    dc.press_sequentially("19")
    page.get_by_label("Grapple DC: one more", exact=True).tap()
    expect(chance).to_have_text("1/4")
    # A bonus of 0 is the field's default, but not the ogre's.
    enter(page, attack=0)
    expect(chance).to_have_text("1/20")
    page.wait_for_url("**attack=0**")
    for come_back in (page.reload, lambda: page.goto("calculators/technique/")):
        come_back()
        expect(chance).to_have_text("1/20")
        expect(slot(page, "target")).to_contain_text("Lion")
        expect(page.locator("#field-cm")).to_have_value("34")

    enter(page, attack="")
    dc.focus()
    expect(page.locator("#field-attack")).to_have_value("4")
    pick(page, "target", "Skeleton")
    expect(dc).to_have_value("12")
    expect(page.locator("#field-target_bloodless")).to_be_checked()
    enter(page, target_bloodless="no", cp=6)
    expect(page.locator('.moves button[aria-label^="Strangle,"]')).to_be_visible()
    page.get_by_role("link", name="Calculate", exact=True).tap()
    expect(page.locator("h1")).to_have_text("Calculators")
    page.go_back()
    expect(page.locator('.moves button[aria-label^="Strangle,"]')).to_be_visible()
    assert query(page).items() >= {"target": "5e/skeleton", "target_bloodless": "no"}.items()

    enter(page, system="osr")
    expect(slot(page, "actor")).to_contain_text("Ogre, with 5e figures")
    slot(page, "target").get_by_role("button", name="Clear").tap()
    expect(dc).to_have_value("")
    expect(page.locator("[data-headline]")).to_have_text("Check “Grapple DC”")
    assert "target" not in query(page)


def test_a_link_to_my_character_works_on_another_phone(page, new_context):
    page.goto("calculators/technique/?system=5e&mutual=no&dc=18&cm=40")
    card = {"card": {"game": "5e", "character": ILSA, "held": 0, "applied": 0, "prone": False}}
    page.evaluate(f"async (card) => {script('party.js')}.cards.open('mine').save(card)", card)
    pick(page, "actor", "<b>Ilsa</b>")
    enter(page, cp=1)
    # An 11 is needed, and the Grappler feat gives advantage.
    expect(output(page, "odds.success")).to_have_text("3/4")
    page.wait_for_url("**cp=1**")
    assert "party" not in page.url

    friend = new_context().new_page()
    friend.goto(page.url)
    expect(output(friend, "odds.success")).to_have_text("3/4")
    expect(slot(friend, "actor")).to_contain_text("<b>Ilsa</b>")
    expect(friend.locator("#field-grappler")).to_be_checked()


def test_a_link_gives_its_game_and_outlasts_a_failed_index(page):
    page.route("**/osr.json", lambda route: route.abort(), times=1)
    page.goto("calculators/control-maximum/?creature=osr/ogre/large&hd=5")
    expect(page.locator("[data-headline]")).to_have_text("The bestiary didn't load")
    expect(output(page, "control_maximum")).to_be_empty()
    assert query(page) == {"creature": "osr/ogre/large", "hd": "5"}
    slot(page, "creature").get_by_role("button", name="Try again").tap()
    # (10 + 3 × 5) × 3/2.
    expect(output(page, "control_maximum")).to_have_text("37")
    expect(page.locator("[name=system][value=osr]")).to_be_checked()
    expect(slot(page, "creature").locator(".error")).to_be_empty()

    slot(page, "creature").get_by_role("button", name="Clear").tap()
    expect(output(page, "control_maximum")).to_have_text("35")

    page.goto("calculators/control-maximum/?creature=osr/no-such-beast")
    expect(slot(page, "creature").locator(".error")).to_contain_text("No creature here has the id")


def test_swapping_roles_swaps_whole_creatures(page):
    page.goto("calculators/toss/?creature=pf1/hill-giant&str=20&victim_creature=pf1/kobold")
    settled(page)
    page.get_by_role("button", name="Swap roles").tap()
    expect(slot(page, "creature")).to_contain_text("Kobold")
    expect(page.locator("#field-str")).to_have_value("9")
    expect(page.locator("#field-victim_str")).to_have_value("20")
    assert {"creature", "victim_creature", "victim_str"} == set(query(page))
