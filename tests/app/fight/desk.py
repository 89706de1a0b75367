"""Stands in for the fight page: it keeps the save as js/fight/desk.js does, and can tap whatever is on the screen."""

import json
import re
from base64 import b64encode
from itertools import count

from gripbook.app.bridge import handle
from gripbook.app.kit.saves.entries import read_log
from gripbook.app.kit.stored import from_link

_STAMPS = count(1)


def ask(**request):
    if "file" in request:
        request["file"] = b64encode(request["file"].encode()).decode()
    return json.loads(handle(json.dumps({"to": "fight", **request})))


def text_of(html):
    return " ".join(re.sub(r"<[^>]*>", "", html).split())


class Desk:
    def __init__(self, game="5e", log=(), tutorial=None, **options):
        self.log, self.tutorial, self.stamp = list(log), tutorial, ""
        self.data = {"game": game, "options": options, "undone": 0, "screen": None}
        self.tap()

    @property
    def _request(self):
        page = {"root": "../", "address": "https://example.org/fight/", "origin": "test", "own_options": False}
        return {**self.data, **page, "stamp": self.stamp}

    @property
    def players_code(self):
        """What is sent to the players."""
        return ask(**self._request, for_players=True)["view"]

    @property
    def players_view(self):
        return json.loads(from_link(self.players_code))

    def tap(self, *tap):
        request = self._request | {"tap": tap or None, "next": str(next(_STAMPS))}
        reply = ask(**request) if self.stamp else {"unknown": True}
        if reply.get("unknown"):
            reply = ask(**request, log=self.log, tutorial=self.tutorial)
        assert "html" in reply, reply
        if reply["entry"]:
            self.log[len(self.log) - self.data["undone"] - reply["amends"] :] = [reply["entry"]]
        self.data |= {"undone": reply["undone"], "screen": reply["screen"]}
        self.tapped = tap
        self.reply, self.html, self.stamp = reply, reply["html"], request["next"]
        return self

    def reload(self):
        self.stamp = ""
        return self.tap()

    def add(self, name, dc=10, cm=20, **figures):
        form = {"name": name, "dc": dc, "cm": cm, **figures}
        self.tap("add", {key: str(value) for key, value in form.items()})
        assert "refused" not in self.reply, self.reply["refused"]
        return self

    def pick(self, *names):
        ids = {member.name: who for who, member in self.fight.members.items()}
        for name in names:
            self.tap("pick", ids[name])
        return self

    def press(self, words):
        """The first button whose text starts so, or after a "…", ends so."""
        fits = str.endswith if words.startswith("…") else str.startswith
        found = [tap for tap, text in self.buttons if fits(text, words.lstrip("…"))]
        assert found, f"No “{words}” among {[text for _, text in self.buttons]}"
        return self.tap(*found[0])

    def grapple(self, actor, target, control):
        return self.pick(actor, target).tap("technique", "grapple").tap("number", control)

    @property
    def buttons(self):
        found = re.findall(r"<button[^>]*?data-tap='([^']*)'([^>]*)>(.*?)</button>", self.html, re.DOTALL)
        return [(json.loads(tap), text_of(inside)) for tap, rest, inside in found if "disabled" not in rest]

    @property
    def text(self):
        """As a phone shows it."""
        return text_of(re.sub(r"<aside.*</aside>", "", self.html, flags=re.DOTALL))

    @property
    def fight(self):
        """As the save has it."""
        return read_log(self.log[: len(self.log) - self.data["undone"]]).fight

    @property
    def holds(self):
        fight = self.fight
        return {(fight[hold.holder].name, fight[hold.victim].name): hold.control for hold in fight.ledger.holds}
