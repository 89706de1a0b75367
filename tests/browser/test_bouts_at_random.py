"""Play, edits, Back, Forward, reloads and second tabs, in a seeded order. Nothing shown or typed may disappear."""

import os
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.bouts import follow, steps, turning, use, value
from tests.browser.calculators import enter, settled

SEED = os.environ.get("GRIPBOOK_SEED", "1")
# What picks an action, and some figures to type in.
TOOLS = {
    "technique": (".moves button", ("attack", "ac")),
    "wrestling": ("#chart [data-set]", ("bab", "defender_dex")),
    "toss": ("#scene [data-picks] [aria-pressed]", ("bab", "victim_ac")),
    "climb": ("[data-zone]", ("athletics", "monster_str")),
    "unarmed": (".corners button", ("thac0", "foe_ac")),
}
DEEDS = [*["play"] * 3, *["edit"] * 2, "undo_and_redo", "back_and_forward", "reload", "second_tab"]

_FORM = "[...new FormData(document.querySelector('form.inputs'))]"
_RESULT = "#result :is(.upshot, .settled)"


class Player:
    """Notes each result that it is shown and each figure that it types."""

    def __init__(self, page, tool, random):
        self.page, self.random = page, random
        self.address = f"calculators/{tool}/"
        self.picks, self.figures = TOOLS[tool]
        self.results, self.typed = [], {}
        page.goto(self.address)
        self.edit()

    def check(self):
        assert steps(self.page) == self.results
        assert {name: value(self.page, name) for name in self.typed} == self.typed

    def play(self):
        """Never taps Carry on, so that whatever it does next comes straight after a result."""
        page = self.page
        self._tap(page.locator(f"#result {self.picks}"))
        while (keys := page.locator("#result [data-die]")).count() or page.locator("[data-die-form]").count():
            if keys.count():
                self._tap(keys)
            else:
                page.locator("[data-die-form] input").fill(str(self.random.randint(1, 100)))
                page.keyboard.press("Enter")
                settled(page)
        if page.locator(_RESULT).count():
            # The technique calculator has more to say in its result than in its log.
            summary = page.locator('#result output[name="summary"]').all_text_contents()
            self.results.append(summary[0] if summary else steps(page)[-1])

    def edit(self):
        name = self.random.choice(self.figures)
        self.typed[name] = str(self.random.randint(5, 10))
        enter(self.page, **{name: self.typed[name]})

    def undo_and_redo(self):
        if self.results:
            use(self.page, "Undo")
            last = self.results.pop()
            self.edit()
            self.check()
            use(self.page, "Redo")
            self.results.append(last)

    def leave_and_return(self):
        before = self._seen()
        follow(self.page, "rules/core/")
        follow(self.page, self.address)
        assert self._seen() == before

    def back_and_forward(self):
        """Back leads to an entry whose address is from before the last action."""
        self.leave_and_return()
        self.play()
        before = self._seen()
        for move in (self.page.go_back, self.page.go_forward):
            turning(self.page, move)
            turning(self.page, move)
            assert self._seen() == before

    def reload(self):
        before = self._seen()
        self.page.reload()
        assert self._seen() == before

    def second_tab(self):
        """It plays on in the new tab, and then goes back to the first."""
        before, first = self._seen(), self.page
        self.page = first.context.new_page()
        self.page.goto(self.address)
        assert self._seen() == before
        self.edit()
        self.play()
        after = self._seen()
        self.page.close()
        self.page = first
        expect(first.locator(".history li")).to_have_count(len(self.results))
        expect(first.locator("[data-headline]")).to_have_text(after[0])
        assert self._seen() == after

    def _tap(self, choices):
        choices.nth(self.random.randrange(choices.count())).dispatch_event("click")
        settled(self.page)

    def _seen(self):
        settled(self.page)
        return self.page.locator("[data-headline]").text_content(), self.page.evaluate(_FORM)


@pytest.mark.parametrize("tool", TOOLS)
def test_nothing_shown_or_typed_disappears(page, tool):
    random = Random(f"{tool} {SEED}")
    player = Player(page, tool, random)
    for deed in random.sample(DEEDS, len(DEEDS)):
        getattr(player, deed)()
        player.check()
    assert player.results
