"""What the players may see of a fight, and the card that follows it."""

import json
import re
from itertools import pairwise
from random import Random, SystemRandom
from string import ascii_letters

import pytest

from gripbook.app.bridge import handle
from gripbook.app.kit.stored import from_link
from gripbook.app.tools.fight.players import LONGEST_VIEW
from tests.app.fight.desk import Desk, ask, text_of
from tests.app.fight.test_any_taps import TABLES, walk
from tests.app.fight.test_screen import with_monster

ANA = {"dc": 14, "cm": 20, "hp": 30, "ac": 15, "attack": 5, "dice": "1d10+3", "side": "party"}


@pytest.fixture(autouse=True)
def seeded_dice(monkeypatch):
    monkeypatch.setattr(SystemRandom, "getrandbits", staticmethod(Random(0).getrandbits))


def ambush(lurker="Lurker", **ogre):
    desk = Desk(mutual="no").add("Ana", **ANA).add("Ogre", **{"dc": 12, "cm": 31, "hp": 59, "ac": 11} | ogre)
    return hide(desk.add(lurker, 17, 44, hp=77), lurker) if lurker else desk


def hide(desk, name, hidden=True):
    return desk.tap("hide", [who for who, each in desk.fight.members.items() if each.name == name], hidden)


def rows(desk):
    return {row["name"]: row for row in desk.players_view["rows"]}


def latest(desk):
    return " ".join(desk.players_view["news"][0])


def hurt(desk, name, damage):
    return desk.pick(name).tap("amount", "damage").tap("number", damage)


def card(desk, name="Ana", facing=""):
    request = {"to": "card", "root": "../", "seats": desk.players_view["seats"], "facing": facing}
    reply = json.loads(handle(json.dumps(request | {"seat": rows(desk)[name]["seat"]})))
    return text_of(reply["html"])


def test_players_see_the_order_the_holds_and_only_their_own_figures():
    desk = ambush().tap("next_turn").grapple("Ogre", "Ana", 7)
    ana, ogre = desk.players_view["rows"]
    assert (ana["label"], ana["turn"], ana["holds"]) == ("grappled", "now", ["Held by Ogre (7 control)."])
    assert ana["figures"] == ["30 hp", "7 control, against a maximum of 20", "Grapple DC 14"]
    assert (ogre["label"], ogre["turn"], ogre["figures"], ogre["seat"]) == ("holding 1", "next", [], "")
    assert latest(desk) == "Ogre → Ana: grapple. Ogre has 7 control on Ana. Ana is now grappled."
    assert latest(desk.pick("Ana", "Ogre").press("…misses")) == "Ana → Ogre: counter-grapple, failed."
    assert latest(hurt(desk, "Ogre", 9)) == "Ogre is hurt."
    assert latest(hurt(desk, "Ana", 9)) == "Ana has 21 of 30 hit points."
    assert latest(desk.tap("undo")) == "Ogre is hurt."
    desk.data["audience"] = {"figures_shown": True}
    assert rows(desk)["Ogre"]["figures"] == ["50/59 hp", "Grapple DC 12"]
    assert "Lurker" not in json.dumps(desk.players_view)


def test_fights_that_differ_only_in_secrets_send_the_same_bytes():
    def played(desk):
        yield desk.tap("settle", {"title": str(desk.fight.members)[:40]}).players_code
        yield desk.tap("next_turn").grapple("Ogre", "Ana", 7).players_code
        yield hurt(desk, "Ogre", 9).players_code
        yield desk.pick("Ogre").tap("edit", {"ac": "19", "strangle_2_1": "1"}).players_code
        yield desk.pick("Ogre").tap("amount", "temporary").tap("number", 5).players_code
        yield desk.pick("Ana").tap("add_tag", {"word": "poisoned", "rounds": "2"}).players_code

    tougher = ambush(None, dc=19, cm=90, hp=200, ac=3, attack=11, dice="3d8+9", con=20)
    assert list(played(ambush())) == list(played(tougher)) == list(played(ambush("Vampire")))


def test_one_who_is_hidden_is_felt_but_never_named_and_leaves_the_news_too():
    desk = ambush(None).add("Vampire", 17, 44).grapple("Vampire", "Ogre", 2).tap("next_turn")
    assert "Vampire" in latest(desk)
    hide(desk, "Vampire").grapple("Vampire", "Ana", 12)
    assert latest(desk) == "Something unseen has 12 control on Ana. Ana is now restrained."
    assert rows(desk)["Ana"]["holds"] == ["Held by something unseen (12 control)."]
    desk.pick("Ana").tap("add_tag", {"word": "charmed by the vampire", "rounds": "1", "caster": "3"})
    assert rows(desk)["Ana"]["marks"] == []
    desk.tap("next_turn")
    assert [row["turn"] for row in rows(desk).values()] == ["next", "now"]
    assert [row["turn"] for row in rows(desk.tap("next_turn")).values()] == ["next", ""]
    assert "vampire" not in json.dumps(desk.players_view).lower()
    assert "Vampire" not in json.dumps(desk.pick("Vampire").tap("remove").players_view)
    assert "Something unseen no longer holds Ana." in latest(desk)
    assert latest(hide(desk.tap("undo"), "Vampire", False)) == "Vampire appears."
    assert "Vampire" not in json.dumps(desk.players_view["news"][1:])


def test_an_earlier_name_is_not_given_away():
    desk = ambush(None).add("Doppelganger", 14, 25).grapple("Ana", "Doppelganger", 2)
    desk.pick("Doppelganger").tap("edit", {"name": "Merchant"})
    assert "Doppelganger" not in json.dumps(desk.players_view)
    assert "Merchant" in latest(desk)


def test_foes_can_arrive_hidden_and_lie_in_wait_in_an_encounter():
    desk = Desk()
    desk.data["audience"] = {"foes_arrive_hidden": True}
    desk.add("Ana", **ANA).add("Rat", 9, 4, count=3)
    assert list(rows(desk)) == ["Ana"]
    assert "hidden from the players" in desk.text
    desk.pick("Rat 2").press("Show to the players").tap("cancel").pick("Rat 1").tap("edit", {"hp": "2"})
    assert list(rows(desk.reload())) == ["Ana", "Rat 2"]
    ticks = {f"member_{who}": "yes" for who in "234"}
    encounter = desk.tap("save_encounter", {"encounter": "Rats", **ticks}).reply["made"]
    assert list(rows(Desk().tap("add_encounter", encounter))) == ["Rat 2"]
    wrong = encounter | {"members": [encounter["members"][0] | {"hidden": "no"}]}
    assert "“hidden” is wrong" in ask(file=json.dumps(wrong))["error"]


def test_a_mobs_attack_counts_only_those_in_sight():
    desk = hide(Desk(mutual="no").add("Ana", **ANA).add("Rat", 9, 4, count=3), "Rat 3")
    desk.pick("Rat 1", "Ana").tap("several", "group").tap("number", 2).press("…misses").press("…misses")
    assert latest(desk).startswith("Rat ×2 → Ana: grapple, 1 of 2 succeeded. Rat 1 has 2 control on Ana.")


def test_the_snapshot_is_the_same_view():
    desk = ambush().grapple("Ogre", "Ana", 7).tap("show", "share-players")
    page, code = re.search(r'id="share-link" readonly value="(.*)#share=(.*?)"', desk.html).groups()
    shared = json.loads(from_link(code))
    assert shared.pop("taken") > 0
    assert (page, shared) == ("https://example.org/table/", desk.players_view)


def test_a_card_follows_the_fight_without_the_foes_figures():
    desk = ambush().add("Bran", **ANA)
    assert "Nothing has hold of me" in card(desk)
    told = card(desk.grapple("Ogre", "Ana", 7).grapple("Lurker", "Ana", 1))
    # A maximum of 20 is grabbed up to 4 control, and the lurker's 1 would stay.
    for words in (
        "Grappled",
        "d20+5",
        "against the foe’s Grapple DC",
        "1d10+3",
        "Ogre has 7 of that",
        "Break 4 to be only grabbed",
    ):
        assert words in told
    assert "Something unseen has 1 of that" in card(desk, facing="Something unseen")
    assert "Nothing has hold of me" in card(desk, "Bran")
    assert "until someone helps" in card(desk.pick("Bran").tap("toggle", "stunned"), "Bran")
    desk.data["audience"] = {"figures_shown": True}
    assert "against DC 12" in card(desk)


def test_a_card_knows_the_condition_of_a_foe_but_not_its_control_maximum():
    def held(maximum, control):
        return ambush(None, cm=maximum).grapple("Ana", "Ogre", control)

    # 25 control restrains any foe whose maximum is from 25 to 49.
    assert held(25, 25).players_code == held(49, 25).players_code != held(50, 25).players_code
    for control in (3, 10, 25):
        desk = held(31, control)
        secret = card(desk)
        desk.data["audience"] = {"figures_shown": True}
        moves = re.compile("What I can do.*d20.*?against")
        assert moves.search(secret)[0] == moves.search(card(desk))[0]
    assert "with advantage" in secret
    assert not re.search("Needs [0-9]", secret)


@pytest.mark.parametrize("game", ["5e", "pf1", "osr"])
def test_there_is_a_card_for_every_condition_down_to_death(game):
    desk = Desk(game).add("Ana", **ANA).add("Ogre", 12, 90)
    for _ in range(6):
        label = rows(desk.grapple("Ogre", "Ana", 4))["Ana"]["label"]
        assert f"My condition {label.capitalize()}" in card(desk)
    if game == "5e":
        assert "Dying What I roll d20+0 against 10" in card(hurt(desk, "Ana", 31))
        assert latest(desk).startswith("Ana is prone. Ana has 0 of 30 hit points, and is dying.")
    assert f"My condition {'Out of the fight' if game == 'osr' else 'Dead'}" in card(hurt(desk, "Ana", 90))


def test_a_hidden_twin_leaves_the_name_of_the_one_in_sight_alone():
    desk = ambush(None)
    desk.data["audience"] = {"foes_arrive_hidden": True}
    assert list(rows(desk.add("Ogre", count=2))) == ["Ana", "Ogre"]
    assert list(rows(ambush().add("Lurker"))) == ["Ana", "Ogre", "Lurker"]
    assert "Lurker" not in ambush().tap("show", "players").html


def test_a_swallowed_character_has_a_card_too():
    toad = {"name": "Toad", "system": "5e", "size": "huge", "typed": {"dc": 12, "cm": 60}}
    desk = with_monster(Desk().add("Ana", **ANA), **toad, abilities=[{"key": "swallow", "dice": "3d6", "inner_ac": 17}])
    desk = Desk(log=[*desk.log, {"text": "Gulp.", "facts": [["swallowed", "1", 1, "2"]]}])
    assert rows(desk)["Ana"]["holds"] == ["Swallowed by Toad."]
    assert "to strike it from inside" in card(desk)
    assert not re.search("3d6|17", json.dumps(desk.players_view))


@pytest.mark.parametrize("table", TABLES)
def test_whatever_is_tapped_no_secret_goes_out_and_the_card_agrees_with_the_fight(table):
    *_, played = walk(table, 5, 25)
    for fact in (fact for entry in played.log for fact in entry.get("facts", ()) if fact[0] == "creature"):
        fact[2]["hidden"] = fact[2]["name"] == "Ogre"
    desk, cards = Desk(log=played.log, **played.data["options"]), 0
    for done in range(1, len(desk.log) + 1):
        sent = json.dumps(desk.tap("rewind", done).players_view)
        assert not re.search(r"Ogre|2d6\+4|1d3|of (60|3) hit", sent), desk.log[done - 1]
        # A row says "holding 2" or "dying" where a card gives the condition.
        if (thief := rows(desk).get("Thief")) and not thief["label"].startswith(("holding", "d", "stable")):
            assert f"My condition {thief['label'].capitalize()}" in card(desk, "Thief")
            cards += 1
    assert cards


def crowd(letters, tags):
    random = Random(1)
    name = lambda: "".join(random.choices(ascii_letters, k=letters))  # noqa: E731
    ids = [str(number) for number in range(1, 101)]
    sheet = {"system": "5e", "hp": 30, "typed": {"dc": 12, "cm": 40}}
    facts = [["creature", who, sheet | {"name": name(), "side": ("party", "foes")[int(who) % 2]}] for who in ids]
    facts += [["control", who, random.randint(1, 9), by] for who, by in pairwise(ids)]
    facts += [["tag", who, 1, "", name()] for who in ids for _ in range(tags)]
    return Desk(log=[{"text": "A crowd.", "facts": facts}])


def test_a_hundred_combatants_fit_in_an_event_and_more_than_fits_is_cut_or_refused():
    desk = crowd(40, 1)
    assert len(desk.players_code) <= LONGEST_VIEW
    assert desk.players_view["seats"]
    wordy = crowd(60, 2).players_view
    assert (len(wordy["rows"]), wordy["seats"]) == (100, None)
    assert "too large to show" in ask(**crowd(60, 8)._request, for_players=True)["error"]
