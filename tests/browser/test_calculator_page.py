"""What every calculator page does, tried on the Grapple DC and Control Maximum calculators."""

from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from tests.browser.calculators import enter, output, settled

WASM = "**/*.wasm*"


def query(page):
    return {name: values[0] for name, values in parse_qs(urlsplit(page.url).query).items()}


def test_both_calculators_answer_as_you_type_with_one_python(page):
    workers = []
    page.on("worker", lambda worker: workers.append(worker))
    page.goto("calculators/grapple-dc/")
    settled(page)
    enter(page, str=18, dex=17, proficiency=2, athletics="yes", extra=" +3 ")
    expect(output(page, "grapple_dc")).to_have_text("19")
    expect(page.locator("#result")).to_contain_text("Proficiency in Athletics")
    expect(page.locator("[data-headline]")).to_be_in_viewport()
    assert query(page).items() >= {"system": "5e", "str": "18", "athletics": "yes"}.items()
    expect(page.locator("[name=cmd]")).to_be_hidden()

    enter(page, system="osr", attack=4, str_bonus="−1", dex_bonus=2, extra="")
    expect(output(page, "grapple_dc")).to_have_text("16")
    expect(output(page, "descending_dc")).to_have_text("7")
    expect(page.locator("[name=str]")).to_be_hidden()
    assert "str" not in query(page)
    for _ in range(3):
        page.get_by_label("Dexterity bonus: one less").tap()
    expect(output(page, "grapple_dc")).to_have_text("13")

    page.get_by_role("link", name="Calculate", exact=True).tap()
    page.get_by_role("link", name="Control Maximum").first.tap()
    settled(page)
    expect(page.locator("[name=system][value=osr]")).to_be_checked()
    enter(page, hd="4+1", size="large", cp=18)
    expect(output(page, "control_maximum")).to_have_text("34")
    expect(output(page, "condition")).to_have_text("restrained")

    page.go_back()
    expect(page.locator("h1")).to_have_text("Calculators")
    page.go_back()
    expect(output(page, "grapple_dc")).to_have_text("13")
    assert len(workers) == 1


def test_a_link_fills_the_form_and_bad_input_is_named_and_kept(page):
    page.goto("calculators/control-maximum/?system=pf1&str=21&dex=8&bab=3&size=Large")
    expect(output(page, "control_maximum")).to_have_text("31")
    expect(output(page, "condition")).to_have_text("free")

    enter(page, str="<b>strong</b>")
    expect(page.locator("[data-field=str] .error")).to_have_text("Enter a whole number from 0 to 99.")
    expect(output(page, "control_maximum")).to_have_count(0)
    expect(page.locator("[name=dex]")).to_have_value("8")
    page.reload()
    expect(page.locator("[name=str]")).to_have_value("<b>strong</b>")
    expect(page.locator("[name=str]")).to_have_attribute("aria-invalid", "true")
    enter(page, str=21)
    expect(output(page, "control_maximum")).to_have_text("31")
    expect(page.locator("[data-field=str] .error")).to_be_empty()

    page.locator("#result").get_by_role("link", name="Strength score").tap()
    expect(page.get_by_role("dialog")).to_contain_text("Control Maximum")
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_an_address_may_be_typed_like_a_command(page):
    page.goto("calculators/control-maximum/?system=Old-school&hd=4+1")
    expect(output(page, "control_maximum")).to_have_text("31")
    page.goto("calculators/technique/?system=Pathfinder&dice=1d8+1d4+2&dc=10&cm=40&rolls=13+6+3")
    expect(output(page, "cp")).to_have_text("11")


def test_typing_while_python_loads_is_kept_and_no_stale_answer_shows(first_visit):
    page = first_visit
    held = []
    page.context.route(WASM, lambda route: held.append(route))
    with page.context.expect_event("request", lambda request: ".wasm" in request.url):
        page.goto("calculators/grapple-dc/")
    expect(output(page, "grapple_dc")).to_have_text("15")
    expect(page.locator("[data-status]")).to_contain_text("Loading")
    enter(page, str=20)
    expect(output(page, "grapple_dc")).to_be_empty()
    expect(page.locator("[data-headline]")).not_to_contain_text("15")

    held[0].continue_()
    expect(output(page, "grapple_dc")).to_have_text("17")
    expect(page.locator("[data-status]")).to_be_hidden()


def test_a_failed_download_offers_a_retry(first_visit):
    page = first_visit
    page.context.route(WASM, lambda route: route.abort())
    page.goto("calculators/grapple-dc/?system=osr&hd=15")
    expect(page.locator("[data-status]")).to_contain_text("could not be downloaded")
    expect(page.locator("[name=hd]")).to_be_visible()
    expect(output(page, "grapple_dc")).to_be_empty()
    page.context.unroute(WASM)
    page.get_by_role("button", name="Try again").tap()
    expect(output(page, "grapple_dc")).to_have_text("17")


def test_table_options_apply_to_a_tool_and_travel_with_its_address(page, new_context):
    page.goto("options/")
    page.wait_for_selector("main[data-mounted]")
    page.get_by_role("checkbox", name="Limited Acrobatics").check()
    page.goto("calculators/grapple-dc/?system=5e&str=8&dex=18")
    expect(output(page, "held_dc")).to_have_text("9")
    enter(page, str=10)
    expect(output(page, "held_dc")).to_have_text("10")

    friend = new_context().new_page()
    friend.goto(page.url)
    expect(output(friend, "held_dc")).to_have_text("10")
    friend.get_by_role("button", name="Use mine").tap()
    expect(output(friend, "held_dc")).to_have_count(0)

    page.goto(friend.url)
    settled(page)
    expect(output(page, "held_dc")).to_have_count(0)
    expect(page.locator("[data-own-options]")).to_be_visible()


def test_without_javascript_the_example_and_its_working_show(new_context):
    page = new_context(java_script_enabled=False).new_page()
    page.goto("calculators/control-maximum/")
    expect(output(page, "control_maximum")).to_have_text("21")
    expect(page.locator("#result")).to_contain_text("Strength score")
