import json
from base64 import b64encode
from dataclasses import replace
from pathlib import Path

from gripbook.app.bridge import handle
from gripbook.app.kit.saves.documents import Party
from gripbook.app.kit.sheet import character_form
from gripbook.engine.creatures.figures import combatant_of
from tests.app.fight.desk import Desk, text_of

RELEASED = json.loads((Path(__file__).parents[1] / "fight/format-1/party.json").read_bytes())
KESH = {"name": "Kesh", "class": "barbarian", "level": "4", "str": "18", "dex": "14", "con": "16", "hp": "45"}
ILSA = {"name": "Ilsa", "class": "monk", "level": "4", "dex": "18", "wis": "16", "acrobatics": "yes"}


def ask(to, **request):
    return json.loads(handle(json.dumps({"to": to, "root": "../", "site": "/", "options": {}, **request})))


class Page:
    """Keeps the parties as js/tools/party.js does."""

    def __init__(self, **parties):
        self.parties, self.screen = parties, None
        self.tap()

    def tap(self, *tap):
        self.reply = ask("party", parties=self.parties, screen=self.screen, tap=tap or None)
        self.parties = {key: party for key, party in (self.parties | self.reply["writes"]).items() if party}
        self.screen, self.text = self.reply["screen"], text_of(self.reply["html"])
        return self

    @property
    def id(self):
        (key,) = self.parties
        return key

    @property
    def members(self):
        return [member.creature for party in self.parties.values() for member in Party.read(party).members]

    @property
    def names(self):
        return [each.name for each in self.members]

    def sent(self, place=0):
        return Party.of_one(self.members[place]).document()


def two():
    return Page().tap("save_and_add", KESH).tap("save", ILSA)


def test_characters_join_one_party_and_show_their_figures():
    page = two()
    assert (len(page.parties), page.names) == (1, ["Kesh", "Ilsa"])
    assert (
        "Barbarian 4 · 45 hit points · AC 15 Grapple DC 17 Control Maximum 24 +4 to grapple 1d12+4 control" in page.text
    )
    assert "this assumes Strength 10." in page.text


def test_a_level_a_copy_and_a_removal_can_each_be_undone():
    page = two()
    before = page.parties
    for tap, names in (
        (("level_up", page.id, 0, "Kesh", "barbarian"), ["Kesh", "Ilsa"]),
        (("duplicate", page.id, 1, "Ilsa"), ["Kesh", "Ilsa", "Copy of Ilsa"]),
        (("remove", page.id, 0, "Kesh"), ["Ilsa"]),
        (("disband", page.id), []),
    ):
        assert (page.tap(*tap).names, page.parties == before) == (names, False)
        assert page.tap("undo").parties == before
    kesh = combatant_of(page.tap("level_up", page.id, 0, "Kesh", "barbarian").members[0])
    assert (kesh.hp, kesh.cm, kesh.attacks_per_round) == (45 + 7 + 3, 26, 2)


def test_a_tap_on_someone_whom_another_tab_has_moved_changes_nobody():
    page = two()
    page.tap("remove", page.id, 0, "Kesh").tap("remove", page.id, 0, "Kesh")
    assert (page.names, "another tab" in page.reply["refused"]) == (["Ilsa"], True)


def test_a_second_copy_offers_to_update_the_first_even_under_a_new_name():
    player, gm = Page().tap("save", KESH), Page().tap("save", ILSA)
    gm.tap("arrive", player.sent()).tap("accept", False, gm.id)
    player.tap("show", "edit", player.id, 0, "Kesh").tap("save", {"name": "Kesh the Bold", "str": "20"})
    assert (
        "Kesh is already in “The party”. An update would change: Name Kesh → Kesh the Bold, Strength 18 → 20"
        in gm.tap("arrive", player.sent()).text
    )
    assert gm.tap("accept", True, gm.id).names == ["Ilsa", "Kesh the Bold"]
    assert "is just the same" in gm.tap("arrive", player.sent()).text
    _, first, second = gm.tap("accept", False, gm.id).members
    assert first.id != second.id


def test_a_released_party_appears_and_an_edit_changes_only_what_was_edited():
    page = Page(old=RELEASED)
    assert all(member["name"] in page.text for member in RELEASED["members"])
    for place, was in enumerate(page.members):
        form = character_form.texts_of(was) | {"hp": "33"}
        now = page.tap("show", "edit", "old", place, was.name).tap("save", form).members[place]
        assert now == replace(was, hp=33, id=now.id)


def test_a_released_member_can_be_worked_out_afresh_and_until_then_says_what_is_typed():
    page = Page(old=RELEASED)
    place = page.names.index("Maren")
    was = page.members[place]
    form = character_form.texts_of(was) | {"class": "fighter", "level": "9", "str": "20", "dex": "12"}
    page.tap("show", "edit", "old", place, "Maren").tap("save", form)
    assert ("Typed in, and so not following the sheet" in page.text, page.members[place].ac) == (True, was.ac)
    maren = combatant_of(page.tap("show", "edit", "old", place, "Maren").tap("save", {"afresh": "yes"}).members[place])
    # CMD 10 + 9 + 5 + 1, and CM 20 + 1 + 4.
    assert (maren.dc, maren.cm, maren.attack, str(maren.dice), maren.str_bonus) == (25, 25, 14, "1d10+5", 5)


def test_an_update_keeps_what_only_the_gm_entered_and_warns_of_an_older_copy():
    page = Page().tap("save", ILSA)
    sent = page.sent()
    page.tap("show", "edit", page.id, 0, "Ilsa").tap("save", {"con": "14", "hp": "31", "level": "5"})
    assert "may be an older copy" in page.tap("arrive", sent).text
    (ilsa,) = page.tap("accept", True, page.id).members
    assert (ilsa.level, ilsa.constitution, ilsa.hp) == (4, 14, 31)


def test_a_party_does_not_join_a_fight_twice():
    page = two()
    desk = Desk().tap("add_party", page.sent()).tap("add_party", page.parties[page.id])
    assert [member.name for member in desk.fight.members.values()] == ["Kesh", "Ilsa"]
    assert "in this fight already" in desk.tap("add_party", page.parties[page.id]).reply["refused"]


def test_a_damaged_party_is_named_and_left_alone():
    page = Page(old=RELEASED, bad={"gripbook": "party", "format": 2, "name": "Lost", "game": "5e", "members": [7]})
    assert (list(page.reply["unreadable"]), page.reply["writes"]) == (["bad"], {})


def test_a_file_or_a_link_that_holds_no_character_says_why():
    fight = (Path(__file__).parents[1] / "fight/format-1/fight.json").read_bytes()
    assert "whole fight" in ask("receiving", file=b64encode(fight).decode())["error"]
    assert "No character was found" in ask("receiving", file=b64encode(b"milk, eggs").decode())["error"]
    assert "cut short" in ask("receiving", link="eNqrVg")["error"]
    party = json.dumps(RELEASED).encode("utf-16")
    assert ask("receiving", file=b64encode(party).decode())["document"]["name"] == RELEASED["name"]


def test_an_export_shows_what_was_read_and_guessed_and_later_updates_its_copy():
    def export(level):
        scores = {key: {"value": value} for key, value in (("str", 16), ("dex", 12), ("con", 14))}
        system = {"abilities": scores, "attributes": {"cmd": {"strAbility": "str"}}, "traits": {"size": "med"}}
        items = [{"name": "Fighter", "type": "class", "system": {"level": level, "bab": "high"}}]
        actor = {"name": "Maren", "type": "character", "system": system, "items": items, "_stats": {"systemId": "pf1"}}
        return ask("receiving", file=b64encode(json.dumps(actor).encode()).decode())["document"]

    page = Page().tap("arrive", export(2))
    assert all(said in page.text for said in ("Fighter 2 · PF1", "Grapple DC 16", "Strength 16", "Guessed:"))
    assert "to check, under Edit" in page.tap("accept", False, "").text
    assert "fighter 2 → fighter 3" in page.tap("arrive", export(3)).text
    (maren,) = page.tap("accept", True, page.id).members
    saved = page.tap("show", "edit", page.id, 0, "Maren").tap("save", character_form.texts_of(maren))
    assert saved.members == [replace(maren, notes=())]


def test_the_grey_figures_follow_the_form_as_it_is_typed():
    blank = json.dumps({"name": "?", "system": "5e"})
    form = {"system": "osr", "class": "fighter", "level": "7", "str": "17", "dex": "1x"}
    blanks = ask("sheet", sheet=blank, character=True, form=form)["blanks"]
    assert (blanks["level_bonus"], blanks["str_bonus"], blanks["dc"]) == ("4", "2", "16")


def test_a_character_is_made_raged_drained_and_edited_inside_a_fight():
    desk = Desk("pf1").tap("add_character", KESH | {"system": "pf1"}).pick("Kesh")

    def figures():
        kesh = desk.reload().fight.ledger["1"]
        return kesh.dc, kesh.cm, kesh.attack, str(kesh.dice), kesh.hp

    assert figures() == (20, 22, 8, "1d12+4", 45)
    desk.press("Rage")
    assert figures() == (20, 26, 10, "1d12+6", 53)
    desk.press("Drain").press("3")
    assert (figures(), "3 Strength drained" in desk.text) == ((18, 23, 8, "1d12+4", 53), True)
    desk.pick("Kesh").press("Edit").tap("edit", {"level": "5"}).pick("Kesh").press("Rage")
    assert figures() == (19, 19, 7, "1d12+2", 45)
    saved = desk.tap("save_party", {"party": "Us", "member_1": "yes"}).reply["made"]
    assert "str_lost" not in saved["members"][0]


def test_a_stirge_drains_the_score_itself():
    stirge = {"name": "Stirge", "system": "pf1", "typed": {"dc": 9, "cm": 5}}
    stirge["abilities"] = [{"key": "attach", "dice": "2", "drains": "Constitution"}]
    desk = Desk("pf1").tap("add_character", KESH | {"system": "pf1"})
    desk.tap("add_monster", {"game": "pf1", "creature": stirge}).grapple("Stirge", "Kesh", 2)
    kesh = desk.tap("follow", "each-turn:attach", "2", "1").tap("finish").fight.ledger["1"]
    assert (kesh.creature.constitution, kesh.hp) == (14, 45 - 4)


def test_one_with_no_control_maximum_says_so_when_held():
    desk = Desk().add("Ana").add("Bo").pick("Bo").tap("edit", {"cm": ""}).grapple("Ana", "Bo", 19)
    assert "has no Control Maximum" in desk.text


def test_a_strangle_owns_up_to_a_constitution_that_nobody_entered():
    def strangling(desk):
        return (
            desk.add("Ana").grapple("Ana", desk.fight["1"].name, 12).pick("Ana", desk.fight["1"].name).press("Strangle")
        )

    assert "assumes Constitution 10 for Ilsa" in strangling(Desk().tap("add_character", ILSA)).text
    assert "for Kesh" not in strangling(Desk().tap("add_character", KESH)).text
    assert "assumes Constitution 10 for Bo" in strangling(Desk().add("Bo")).text
