"""The ways that play in a calculator could be lost. The example has 3 control, and +5 for 1d10+3 against 13."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.bouts import earlier, follow, steps, turning, use, value
from tests.browser.calculators import enter, output, press, settled, tap_dice
from tests.browser.scripts import REFUSE_WRITES, script

TECHNIQUE = "calculators/technique/"
RELEASED = json.loads(Path(__file__).with_name("released-bouts.json").read_text(encoding="utf-8"))


def begin(page):
    """Against a foe so big that no hold here gives advantage."""
    page.goto(TECHNIQUE)
    enter(page, cm=90)


def grapple(page, control_die):
    tap_dice(page, 12, control_die)
    press(page, "Next action")


def pick(page, slot, creature):
    page.locator(f'[data-field="{slot}"] [data-fill]').tap()
    page.get_by_role("searchbox").fill(creature)
    page.get_by_role("dialog").get_by_role("button", name=creature).first.tap()
    expect(page.locator(f'[data-field="{slot}"]')).to_contain_text(creature)


def test_back_finds_the_bout_as_it_stands_and_a_copied_address_starts_another(page):
    begin(page)
    grapple(page, 1)
    copied = page.url.split("/gripbook/")[1]
    follow(page, "rules/core/")
    follow(page, TECHNIQUE)
    grapple(page, 2)
    for _ in range(2):
        turning(page, page.go_back)
    assert (value(page, "cp"), len(steps(page))) == ("12", 2)

    follow(page, copied)
    assert (value(page, "cp"), steps(page)) == ("7", [])
    grapple(page, 3)
    turning(page, earlier(page).tap)
    assert (value(page, "cp"), len(steps(page))) == ("12", 2)
    turning(page, page.go_back)
    assert (value(page, "cp"), len(steps(page))) == ("13", 1)


def test_a_result_that_was_shown_counts_and_can_be_undone(page):
    begin(page)
    tap_dice(page, 12, 9)
    press(page, "Back one die")
    tap_dice(page, 5)
    press(page, "Let go,")
    press(page, "Grapple,")
    assert (value(page, "cp"), len(steps(page))) == ("10", 2)
    for key, control in (("Undo", "11"), ("Undo", "3"), ("Redo", "11")):
        use(page, key)
        assert value(page, "cp") == control

    follow(page, "calculators/wrestling/?wab=8&defender_wab=5&to=dominant")
    tap_dice(page, 11)
    press(page, "Attacker")
    assert (value(page, "from"), len(steps(page))) == ("dominant", 1)


def test_dice_advantage_and_holds_do_not_outlast_what_they_were_for(page):
    begin(page)
    press(page, "Advantage")
    tap_dice(page, 2, 12, 5)
    enter(page, cp=9)
    assert (value(page, "cp"), value(page, "rolls"), value(page, "edge")) == ("9", "", "none")
    expect(output(page, "cp")).to_have_count(0)
    tap_dice(page, 12, 1)
    page.get_by_label("Your control: one more").tap()
    assert value(page, "cp") == "14"
    tap_dice(page, 12, 1)
    enter(page, dc=30)
    assert (value(page, "cp"), page.locator(".refusal").count()) == ("18", 0)

    enter(page, prone="yes")
    pick(page, "target", "Lion")
    assert (value(page, "cp"), page.locator("#field-prone").is_checked()) == ("", False)
    use(page, "Undo")
    assert (value(page, "cp"), value(page, "dc"), page.locator("#field-prone").is_checked()) == ("18", "30", True)

    follow(page, "calculators/casting/?system=pf1&bonus=6&level=2&cmb=5&rolls=12")
    expect(page.locator("[data-headline]")).to_have_text("The spell is cast")
    enter(page, bonus=2)
    expect(page.locator("[data-headline]")).to_have_text("30% to cast")
    assert steps(page) == ["The spell is cast"]


def test_undo_and_start_over_keep_figures_and_only_a_reset_drops_them(page):
    page.goto("calculators/toss/")
    press(page, "Already held")
    press(page, "Let go")
    press(page, "Swap roles")
    enter(page, name="Maren", str=18)
    use(page, "Undo")
    use(page, "Undo")
    assert [value(page, name) for name in ("victim_name", "victim_str", "hold")] == ["Maren", "18", "held"]
    use(page, "Start over")
    assert ([value(page, name) for name in ("victim_name", "hold")], steps(page)) == (["Maren", ""], [])
    use(page, "Reset the form")
    assert value(page, "victim_name") == "Scout"
    expect(earlier(page).locator("b")).to_have_text(["Troll against Maren"] * 2)

    follow(page, "calculators/grapple-dc/")
    enter(page, str=20)
    use(page, "Reset the form")
    assert value(page, "str") == "16"
    page.locator(".toast").get_by_role("button", name="Undo").tap()
    assert value(page, "str") == "20"


def test_breaking_free_of_a_spell_uses_my_game_and_figures_and_leaves_them_alone(page):
    page.goto(TECHNIQUE)
    enter(page, system="pf1", attack=9, dc=21)
    follow(page, "calculators/spell/")
    tap_dice(page, 3, 4, 5)
    turning(page, page.get_by_role("link", name="Try to break free").tap)
    expect(page.locator("[data-headline]")).to_contain_text("Counter")
    assert [value(page, name) for name in ("attack", "dc", "held")] == ["9", "13", "12"]
    expect(page.locator("[name=system][value=pf1]")).to_be_checked()
    tap_dice(page, 15, 1)
    expect(output(page, "held")).to_have_text("8")

    follow(page, TECHNIQUE)
    assert [value(page, name) for name in ("attack", "dc", "own_cm")] == ["9", "21", "21"]
    expect(page.locator("#field-target_spell")).not_to_be_checked()


def test_a_missing_figure_is_asked_for_in_place(page):
    def answer(label, text):
        page.get_by_label(label).fill(text)
        page.keyboard.press("Enter")
        settled(page)

    page.goto("calculators/climb/?monster_str=7&zone=head&action=strike")
    expect(page.locator("#scene")).to_be_visible()
    answer("Enter it here: Weapon damage", "1d6")
    expect(page.locator("#roll h2")).to_have_text("Climber 1 strikes the head")
    page.reload()
    press(page, "Add a climber")
    assert (value(page, "athletics_2"), value(page, "dice_2")) == ("7", "1d6+4")

    follow(page, "calculators/unarmed/")
    enter(page, fist="cestus")
    expect(page.locator(".outdated")).to_contain_text("28 of 28 hp")
    answer("Enter it here: Cestus damage", "1d4")
    enter(page, fist="bare")
    tap_dice(page, 18)
    answer("The face of your d100", "101")
    assert value(page, "rolls") == "18"
    answer("The face of your d100", "00")
    expect(page.locator(".thrown")).to_contain_text("= 100")


def test_full_storage_keeps_the_saved_bout_and_offers_the_rest_as_a_file(page):
    begin(page)
    grapple(page, 1)
    page.evaluate(REFUSE_WRITES % "QuotaExceededError")
    grapple(page, 2)
    notice = page.locator("[data-bout-notice]")
    expect(notice).to_contain_text("storage is full")
    expect(notice).to_be_in_viewport(ratio=1)
    with page.expect_download() as exported:
        notice.get_by_role("button", name="Export").tap()

    other = page.context.new_page()
    other.goto(TECHNIQUE)
    assert (value(other, "cp"), len(steps(other))) == ("7", 1)
    follow(other, "backup/")
    with other.expect_file_chooser() as chooser:
        other.get_by_role("button", name="Choose a backup").tap()
    chooser.value.set_files(exported.value.path())
    other.get_by_role("button", name="Restore", exact=True).tap()
    expect(other.locator(".toast")).to_contain_text("restored")
    follow(other, TECHNIQUE)
    assert (value(other, "cp"), len(steps(other))) == ("12", 2)

    older = earlier(other)
    other.get_by_role("button", name="Delete").tap()
    expect(older).to_have_count(0)
    other.locator(".toast").get_by_role("button", name="Undo").tap()
    expect(older).to_have_count(1)


def test_bouts_in_progress_in_the_first_release_still_open(page):
    page.goto(TECHNIQUE)
    settled(page)
    for sample in RELEASED.values():
        page.evaluate("({ key, stored }) => localStorage.setItem(key, JSON.stringify(stored))", sample)

    follow(page, RELEASED["technique"]["address"])
    assert (value(page, "cp"), len(steps(page))) == ("15", 2)
    use(page, "Undo")
    use(page, "Undo")
    assert (value(page, "cp"), value(page, "attack")) == ("3", "9")

    follow(page, "calculators/toss/")
    expect(page.locator("#scene")).to_contain_text("Maren free 9 damage Troll free")
    use(page, "Undo")
    use(page, "Undo")
    expect(page.locator("#scene")).to_contain_text("Maren grappled 9 damage")
    titles = page.evaluate(f"async () => {script('bouts.js')}.bouts.list().map(({{ data }}) => data.title)")
    assert titles == ["Troll against Maren", "Your grappler against the foe"]
