"""Going live, joining, and reading or forging events with other libraries than the site's."""

import json
import os
from base64 import b64decode, b64encode, urlsafe_b64decode

from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from nostr_sdk import EventBuilder, Keys, Kind, Tag, Timestamp
from playwright.sync_api import expect


def on_loopback(page):
    relays = page.evaluate("document.documentElement.dataset.relays").split()
    assert all(each.startswith("ws://127.0.0.1:") for each in relays), relays


def go_live(gm):
    """The link. The GM's screen is left on the fight."""
    on_loopback(gm.page)
    gm.tap("Fight menu", "Players’ view…", "Go live")
    expect(gm.page.locator("#live-state")).to_contain_text("You are live")
    link = gm.page.locator("#share-link").input_value()
    expect(gm.page.get_by_role("img", name="A QR code")).to_be_visible()
    gm.tap("Fight")
    return link


class Player:
    def __init__(self, page, address):
        self.page = page
        page.goto(address)
        page.wait_for_selector("main[data-mounted]")
        self.state, self.turn, self.card = (page.locator(f"[data-{name}]") for name in ("state", "turn", "card"))
        self.latest = page.locator("[data-latest]")

    def join(self):
        on_loopback(self.page)
        return self.tap("Join")

    def tap(self, name):
        self.page.get_by_role("button", name=name).click()
        return self

    def row(self, name):
        return self.page.locator("[data-rows] li").filter(has=self.page.get_by_text(name, exact=True))

    def shows(self, name, words):
        expect(self.row(name)).to_contain_text(words)


def _cipher(link):
    return AESGCM(urlsafe_b64decode(link.partition("#live=")[2] + "==")[32:])


def decrypted(link, event):
    content = b64decode(event["content"])
    return json.loads(_cipher(link).decrypt(content[:12], content[12:], None))


def encrypted(link, message):
    nonce = os.urandom(12)
    return b64encode(nonce + _cipher(link).encrypt(nonce, json.dumps(message).encode(), None)).decode()


def new_link():
    """A GM's keys, and the part of a link after "table/"."""
    keys = Keys.generate()
    code = b64encode(bytes.fromhex(keys.public_key().to_hex()) + os.urandom(32), b"-_").decode().rstrip("=")
    return keys, f"#live={code}"


def signed(keys, content, second):
    builder = EventBuilder(Kind(30078), content).tags([Tag.parse(["d", "gripbook-table"])])
    return json.loads(builder.custom_created_at(Timestamp.from_secs(second)).finalize(keys).as_json())
