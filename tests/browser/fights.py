"""Plays the fight screen and My card by touch, and counts the taps."""

import json

from playwright.sync_api import expect

from tests.browser.scripts import script

ANA = {"name": "Ana", "dc": 14, "cm": 20, "hp": 60}
BRAN = {"name": "Bran", "dc": 12, "cm": 30, "hp": 60}
LAPTOP = {"width": 1280, "height": 720}


def visit(page, address):
    """Goes there as a link would, so that Python keeps running."""
    page.evaluate(f"async (address) => {script('navigation.js')}.visit(address)", address)


class Screen:
    def __init__(self, page, address="fight/"):
        self.page, self.taps = page, 0
        page.goto(address)
        self.settled()

    def settled(self):
        self.page.wait_for_selector('[data-stage][aria-busy="false"]', state="attached")
        # Closing a pane moves back through the history, which would cancel a reload.
        self.page.evaluate(f"async () => {script('layers.js')}.historyMatched()")

    def tap(self, *names):
        """Each is a number on the pad, a button's whole name, or a part of one with "…" for the rest."""
        for name in names:
            within = ".numbers" if isinstance(name, int) else "dialog, body:not(:has(dialog))"
            exact = "…" not in str(name)
            self.page.locator(within).get_by_role("button", name=str(name).strip("…"), exact=exact).first.tap()
            self.taps += 1
            self.settled()
        return self

    def counted(self, *names):
        before = self.taps
        return self.tap(*names).taps - before

    def fill(self, **values):
        for name, value in values.items():
            self.page.locator(f'[name="{name}"]').fill(str(value))
        return self

    def reload(self):
        """What is on the screen must come back as it was."""
        before = self.text
        self.page.reload()
        self.settled()
        assert self.text == before

    def row(self, name):
        return self.page.locator(".ledger li").filter(has=self.page.get_by_role("button", name=name, exact=True))

    def shows(self, name, condition, control):
        expect(self.row(name).locator(".condition")).to_have_text(condition)
        expect(self.row(name).locator(".measure b")).to_have_text(str(control))

    def fits(self):
        """Nothing needs scrolling to, down or across."""
        overflows = (
            "parts => parts.map(part => part.scrollHeight - part.clientHeight + part.scrollWidth - part.clientWidth)"
        )
        assert self.page.locator("html, .ledger").evaluate_all(overflows) == [0, 0]

    def choose_file(self, content, key="Import a fight or party"):
        with self.page.expect_file_chooser() as chooser:
            self.tap(key)
        chooser.value.set_files({"name": "fight.json", "mimeType": "application/json", "buffer": content})

    def exported(self, *names):
        with self.page.expect_download() as download:
            self.tap(*names)
        return download.value.path().read_bytes()

    @property
    def text(self):
        return self.page.locator("[data-stage]").inner_text()

    @property
    def latest(self):
        return self.page.locator(".latest")

    @property
    def notices(self):
        return self.page.locator("[data-notices]")


def table(page, game, *members, format=1):
    """A GM's phone with the Attacking Grappler table off, as in the book's fights, and a saved party."""
    party = {"gripbook": "party", "format": format, "name": "Delvers", "game": game, "members": members}
    page.goto("legal/")
    page.evaluate(
        f"""async () => {{
            {script("party.js")}.parties.open().save({json.dumps(party)});
            {script("options.js")}.setTableOptions({{ mutual: "no" }});
        }}"""
    )
    return Screen(page)


def two_wrestlers(page):
    return table(page, "5e", ANA, BRAN).tap("Delvers…", "Fight")


def card(page):
    screen = Screen(page, "card/").fill(name="Odo", str=16)
    page.locator("[name=class]").select_option("fighter")
    return screen.tap("Make my card")
