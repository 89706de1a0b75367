"""The players' view: on a second screen, as a snapshot, and live through relays on loopback."""

import json
import time
from itertools import pairwise

import pytest
from filelock import FileLock
from playwright.sync_api import expect

from gripbook.app.kit.stored import from_link, to_link
from tests.app.fight.desk import Desk
from tests.browser.access import all_faults
from tests.browser.fights import ANA, LAPTOP, Screen, table
from tests.browser.live import Player, decrypted, encrypted, go_live, new_link, signed
from tests.relays import running

NAME = "<img src=x>"


@pytest.fixture
def relays(site):
    # The build names their ports, so one test has them at a time.
    with FileLock(f"{site}.relays"), running(site) as started:
        yield started


def ambush(page):
    """Ana, an ogre and a lurker who is hidden. The foes' figures are numbers that appear nowhere else."""
    gm = table(page, "5e", ANA | {"side": "party"}).tap("Delvers…")
    gm.tap("Fight")
    for name in ("Ogre", "Lurker"):
        gm.tap("Add", "By name…").fill(name=name, dc=87, cm=973)
        page.locator('[name="side"][value="foes"]').check()
        page.locator('[name="hp"]').evaluate("input => { input.value = 761; }")
        gm.tap("Add")
    return gm.tap("Fight menu", "Players’ view…", "What it hides", "Hide Lurker", "Fight")


def test_two_players_follow_a_fight_through_every_kind_of_trouble(page, new_context, relays):
    sockets = []
    page.on("websocket", sockets.append)
    gm = ambush(page)
    assert not sockets
    link, chip = go_live(gm), page.locator("#on-air")

    first = new_context(reduced_motion="reduce", is_mobile=False).new_page()
    fetched = []
    first.on("request", lambda request: fetched.append(request.url))
    ana = Player(first, link)
    expect(first.get_by_text("Joining connects this device")).to_contain_text(relays[0].address.removeprefix("ws://"))
    assert not any("nostr" in url for url in fetched)
    ana.join().shows("Ogre", "free")
    expect(ana.state).to_contain_text("Live.")
    gm.tap("Ogre", "Ana", 7)
    ana.shows("Ana", "Held by Ogre (7 control).")
    expect(ana.latest).to_contain_text("Ana is now grappled.")
    assert not any("worker.js" in url for url in fetched)
    ana.tap("That’s me: Ana")
    gm.tap("Undo")
    ana.shows("Ana", "free")

    # A burst of taps, of which the last must arrive, and then a late joiner.
    gm.tap(*["Redo", "Undo"] * 4, "Ogre", "Ana", 12)
    ana.shows("Ana", "(12 control)")
    late = Player(new_context().new_page(), link).join()
    late.shows("Ana", "restrained")
    expect(ana.card).to_contain_text("What frees me 12 control")
    gm.tap("Initiative", "Start round 1")
    expect(ana.turn).to_contain_text("It’s your turn, Ana")
    expect(late.turn).to_contain_text("Now: Ana")
    assert not (faults := all_faults(first)), "\n".join(faults)

    (event,) = relays[0].stored()
    assert not any(word in json.dumps(event | {"content": ""}) for word in ("Ana", "Ogre", "Lurker", "Delvers"))
    message = decrypted(link, event)
    assert not any(word in event["content"] for word in ("Ogre", "Lurker", message["view"][:12]))
    sent = from_link(message["view"])
    assert "Ogre" in sent
    assert not any(secret in sent for secret in ("Lurker", "87", "973", "761"))

    late.page.context.set_offline(True)
    expect(late.state).to_contain_text("Not live")
    gm.tap("Ogre", "Ana", 1)
    ana.shows("Ana", "(13 control)")
    late.shows("Ana", "(12 control)")
    late.page.context.set_offline(False)
    late.shows("Ana", "(13 control)")

    relays[0].stop()
    gm.tap("Ogre", "Ana", 1)
    ana.shows("Ana", "(14 control)")
    expect(chip).to_have_class("on-air live")

    # With both down the fight goes on, and a relay that comes back empty is given the latest.
    relays[1].stop()
    gm.tap("Ogre", "Ana", 1).shows("Ana", "restrained", 15)
    expect(chip).to_contain_text("Not live")
    expect(ana.state).to_contain_text("no relay can be reached")
    late.page.reload()
    late.shows("Ana", "(14 control)")
    page.reload()
    gm.settled()
    relays[1].start()
    for player in (ana, late):
        player.shows("Ana", "(15 control)")
    relays[1].stop()
    relays[1].start()
    expect(Player(new_context().new_page(), link).join().row("Ana")).to_contain_text("(15 control)")

    # A tap that is still waiting its turn isn't lost with its page, and any other page keeps the link alive.
    gm.tap("Undo", "Undo")
    page.get_by_role("link", name="Rules", exact=True).tap()
    page.wait_for_url("**/rules/")
    page.reload()
    ana.shows("Ana", "(13 control)")
    expect(page.locator("html")).to_have_attribute("data-live", "yes")
    gm = Screen(page).tap("Live…", "What it hides", "Keep this fight to myself…")
    expect(ana.state).to_contain_text("paused")
    expect(ana.turn).to_be_hidden()

    gm.tap("Fight menu", "New fight with Delvers…")
    ana.shows("Ana", "free")
    expect(ana.card).to_contain_text("Nothing has hold of me")
    page.once("dialog", lambda question: question.accept())
    gm.tap("Live…", "End the live view")
    expect(ana.state).to_contain_text("has ended this live view")
    expect(chip).to_be_hidden()
    assert [decrypted(link, event).keys() for event in relays[1].stored()] == [{"format", "ended", "changed", "sent"}]


def test_taps_are_merged_and_a_view_that_is_refused_is_sent_again(page):
    offered, taken, refusal = [], [], [""]

    def relay(socket):
        def written(text):
            kind, event, *_ = json.loads(text)
            if kind == "EVENT":
                (offered if refusal[0] else taken).append(event)
                socket.send(json.dumps(["OK", event["id"], not refusal[0], refusal[0]]))

        socket.on_message(written)

    page.route_web_socket("ws://127.0.0.1:*/", relay)
    gm = table(page, "5e", ANA | {"side": "party"}).tap("Delvers…")
    link = go_live(gm)
    refusal[0] = "rate-limited: <b>slow</b> down"
    gm.tap("Ana", "Hurt", 3, *["Undo", "Redo"] * 6, "Fight menu", "Players’ view…")
    expect(page.locator(".relays li")).to_contain_text([refusal[0]] * 2)
    refusal[0] = ""
    expect(page.locator(".relays li")).to_contain_text(["has the latest view"] * 2)
    assert "57/60 hp" in from_link(decrypted(link, taken[-1])["view"])
    sealed = sorted({(decrypted(link, event)["sent"], event["created_at"]) for event in (*offered, *taken)})
    assert all(last < second for (_, last), (_, second) in pairwise(sealed))
    # More than one event a second would have pushed their times into the future.
    assert sealed[-1][1] <= time.time() + 1


def test_nothing_but_a_newer_whole_event_from_the_gm_changes_the_view(page):
    (keys, link), (stranger, other_link), now = new_link(), new_link(), int(time.time())

    def content(name, under=link, view=None, **message):
        code = to_link(Desk().add(name).players_view | (view or {}))
        return encrypted(under, {"format": 2, "view": code, "changed": now * 1000, "sent": now * 1000} | message)

    good, older = signed(keys, content(NAME), now), signed(keys, content("Older"), now - 5)
    bad = [
        older,
        signed(keys, content("Same second"), now),
        good | {"content": content("Forged"), "created_at": now + 9},
        signed(stranger, content("Stranger"), now + 9),
        signed(stranger, content("Impostor"), now + 9) | {"pubkey": good["pubkey"]},
        signed(keys, content("Undecryptable", other_link), now + 9),
        signed(keys, content("Oversized", padding="x" * 50_000), now + 9),
        signed(keys, content("Swollen", view={"padding": "x" * 3_000_000}), now + 9),
        signed(keys, content("Misshapen", view={"news": [7]}), now + 9),
        signed(keys, content("Newer view", view={"format": 3}), now + 9),
        signed(keys, content("Newer message", format=3), now + 9),
        {"content": 7},
    ]
    subscriptions = []

    def relay(socket):
        def asked(text):
            kind, name, *_ = json.loads(text)
            if kind == "REQ":
                subscriptions.append((socket, name))
                for message in (["EVENT", name, older], ["EVENT", name, good], ["EOSE", name]):
                    socket.send(json.dumps(message))

        socket.on_message(asked)

    def send(events):
        socket, name = subscriptions[-1]
        for event in events:
            socket.send(json.dumps(["EVENT", name, event]))

    page.route_web_socket("ws://127.0.0.1:*/", relay)
    player = Player(page, f"table/{link}").join()
    names = page.locator("[data-rows] .name")
    expect(names).to_have_text([NAME])
    send(bad)
    # Events are opened in order, so this shows once all that could be opened have been.
    expect(player.state).to_contain_text("newer version")
    expect(names).to_have_text([NAME])
    assert page.locator("main img").count() == 0
    send([signed(keys, content("Later"), now + 1)])
    expect(names).to_have_text(["Later"])
    page.reload()
    expect(player.state).to_contain_text("Live.")
    expect(names).to_have_text(["Later"])

    player.tap("Leave this live view")
    page.goto(f"table/{link[:-9]}")
    expect(player.state).to_contain_text("cut short")


def test_a_second_screen_and_a_snapshot_need_no_relay(page, new_context):
    sockets = []
    page.on("websocket", sockets.append)
    gm = ambush(page).tap("Fight menu", "Players’ view…")
    with page.expect_popup() as opened:
        gm.tap("Open the second screen")
    opened.value.on("websocket", sockets.append)
    opened.value.set_viewport_size(LAPTOP)
    screen = Player(opened.value, "table/?screen")
    gm.tap("Fight", "Lurker", "Ana", 7)
    screen.shows("Ana", "Held by something unseen (7 control).")
    expect(screen.state).to_contain_text("Following the fight")
    expect(page.locator("#on-air")).to_contain_text("On screen")
    assert screen.row("Ana").evaluate("row => parseFloat(getComputedStyle(row).fontSize)") >= 32
    assert "Lurker" not in screen.page.content()

    snapshot = gm.tap("Fight menu", "Share…", "For players").page.locator("#share-link").input_value()
    friend = Player(new_context().new_page(), snapshot)
    friend.shows("Ana", "(7 control)")
    expect(friend.state).to_contain_text("This is a snapshot")

    gm.tap("Fight menu", "Encounters…", "Prepare…", "By name…").fill(name="Dragon", dc=20, cm=99).tap("Add")
    expect(page.locator("#on-air")).to_contain_text("Private")
    screen.page.reload()
    expect(screen.state).to_contain_text("paused")
    expect(screen.page.locator("[data-rows] .name")).to_have_text(["Ana", "Ogre"])
    gm.tap("Private…", "What it hides", "Keep this fight to myself…")
    expect(screen.page.locator("[data-rows] .name")).to_have_text(["Dragon"])
    assert not sockets
