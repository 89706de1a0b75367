"""The files in format-1/ and format-2/ are frozen: every later release must open them, so never change them."""

import json
import re
import zlib
from base64 import urlsafe_b64encode
from pathlib import Path

import pytest

from gripbook.app.kit.saves.documents import Party
from gripbook.app.kit.saves.entries import read_member
from gripbook.engine.control.ability import abilities
from gripbook.engine.creatures.attack import ATTACK_ENTRIES
from gripbook.engine.creatures.codec import ENTRIES, GIVEN_ENTRIES, read_creature
from gripbook.engine.creatures.feature import FEATURE_ENTRIES
from gripbook.engine.creatures.figures import combatant_of
from gripbook.engine.creatures.flat import FIGURES
from tests.app.fight.desk import Desk, ask

FOLDER = Path(__file__).parent / "format-1"
FIGHT, PARTY = ((FOLDER / name).read_text(encoding="utf-8") for name in ("fight.json", "party.json"))


def changed(text, **changes):
    return json.dumps(json.loads(text) | changes)


def with_fact(*fact):
    return changed(FIGHT, log=[*json.loads(FIGHT)["log"], {"text": "?", "facts": [fact]}])


def with_member(**member):
    return changed(PARTY, members=[member])


def assert_has_figures(member, saved):
    """Format 1 listed a combatant's figures by name."""
    it = combatant_of(member.creature)
    now = {"side": member.side, "attacks": it.attacks_per_round, "constrict": it.creature.dice_of("constrict")}
    for name, value in saved.items():
        if name != "traits":
            assert str(now[name] if name in now else getattr(it, name)) == str(value), name
    assert {each.formerly or each.key for each in it.abilities} - {"constrict"} == set(saved.get("traits", ()))


def test_a_party_of_format_1_keeps_every_figure():
    opened = ask(file=PARTY)
    assert ask(link=(FOLDER / "link.txt").read_text()) == opened
    party, saved = Party.read(opened["document"]), json.loads(PARTY)
    assert (opened["document"]["format"], party.name, party.game) == (2, saved["name"], saved["game"])
    for member, figures in zip(party.members, saved["members"], strict=True):
        assert_has_figures(member, figures)


def test_every_figure_and_trait_of_format_1_is_kept():
    saved = {"name": "A", "dc": -20, "cm": 9999, "attack": 99, "dice": "2d6+4", "attacks": 99, "side": "party"}
    saved |= {"size": "huge", "hp": 9999, "ac": 200, "weapon": "reach", "weapon_attack": -99, "damage": "1d8+1"}
    saved |= {"extra_damage": "1d6", "constrict": "2d4", "str_bonus": 1, "dex_bonus": 2, "con_bonus": 3, "save": -4}
    saved |= {"contest": 5, "dodge": 6, "held_dc": 7, "escape_artist": 8}
    traits = "grappler dungeon-sprawl weapon-grappler wrestling-master swift-grapple monk natural grappling-weapon"
    saved["traits"] = f"{traits} dual-weapon reel bloodless no-criticals spell".split()
    for game in ("5e", "pf1", "osr"):
        (member,) = Party.read(ask(file=changed(PARTY, game=game, members=[saved]))["document"]).members
        assert_has_figures(member, saved)


def test_a_fight_of_format_1_keeps_every_entry_and_figure():
    saved, opened = json.loads(FIGHT), ask(file=FIGHT)["document"]
    assert opened | {"log": []} == saved | {"log": [], "format": 2}
    for was, now in zip(saved["log"], opened["log"], strict=True):
        assert now | {"facts": []} == was | {"facts": []}
        for old, new in zip(was.get("facts", ()), now.get("facts", ()), strict=True):
            if old[0] == "figures":
                assert new[:2] == ["creature", old[1]]
                assert_has_figures(read_member(new[2], None), old[2])
            else:
                assert new == old


@pytest.mark.parametrize("name", ["fight.json", "tracked-fight.json", "party.json", "characters.json"])
def test_the_files_of_format_2_read_as_they_were_written(name):
    text = (FOLDER.with_name("format-2") / name).read_text(encoding="utf-8")
    assert ask(file=text) == {"document": json.loads(text)}


def test_the_frozen_fight_of_format_2_keeps_its_wounds_tags_and_spells():
    text = Desk(log=json.loads((FOLDER.with_name("format-2") / "tracked-fight.json").read_bytes())["log"]).text
    kept = ("27 +5 hp", "1 death save made, 1 failed", "poisoned until Rat 1’s turn ends", "concentrating on Web")
    assert [each for each in kept if each not in text] == []


def test_a_house_rule_that_this_site_lacks_is_kept_and_idle():
    ogre = {"name": "Ogre", "system": "5e", "typed": {"dc": 14}, "abilities": [{"key": "greased"}], "side": "foes"}
    log = [{"text": "Ogre joins.", "facts": [["creature", "1", ogre]]}]
    opened = ask(file=changed(FIGHT, format=2, options={"muddy": "yes"}, log=log, undone=0))["document"]
    desk = Desk(log=opened["log"], **opened["options"]).pick("Ogre").tap("edit", {"hp": "30"})
    assert desk.log[-1]["facts"] == [["creature", "1", ogre | {"hp": 30}]]


def test_the_frozen_fight_stands_where_it_was_left():
    desk = Desk(log=json.loads(FIGHT)["log"], mutual="no").tap("undo")
    fight = desk.fight
    assert desk.holds == {
        ("Maren", "Kobold 2"): 3,
        ("Zoë ✦", "Snake"): 8,
        ("Zoë ✦", "Kobold 1"): 3,
        ("Snake", "Maren"): 6,
        ("Web", "Zoë ✦"): 3,
    }
    assert [member.name for member in fight.members.values()][:3] == ["Zoë ✦", "Maren", "Snake"]
    for said in ("Under the mill PF1 · round 1", "14/17 hp", "prone stunned, 3 turns", "strangled: 1 of the 3 points"):
        assert said in desk.text
    assert "reaction spent" in desk.text


def test_what_a_figure_means_when_left_out_never_changes():
    member = read_member({"name": "A", "dc": 10}, "5e")
    it = combatant_of(member.creature)
    assert (it.cm, it.attack, str(it.dice), it.size, it.weapon) == (None, 0, "1d4", "medium", "unarmed")
    assert (member.side, it.hp, it.attacks_per_round, it.con_bonus, it.assumed) == (
        "foes",
        None,
        1,
        0,
        ("attack", "dice"),
    )


@pytest.mark.parametrize(
    "saved",
    ["\ufeff" + PARTY, PARTY.replace("\n", "\r\n"), json.dumps(json.loads(PARTY), sort_keys=True), PARTY + "\n\n"],
)
def test_a_file_reads_the_same_however_it_was_saved(saved):
    assert ask(file=saved)["document"] == ask(file=PARTY)["document"]


def test_a_member_may_be_written_loosely():
    loose = with_member(name="A", dc=10.0, side=" Party", size="Large", dice="")
    assert ask(file=loose)["document"]["members"] == [
        {"name": "A", "system": "pf1", "size": "large", "typed": {"dc": 10}, "side": "party"}
    ]


def test_what_is_taken_in_can_be_read_again():
    taken = ask(file=changed(FIGHT, format=1.0, undone=0.0, log=[{"text": ""}]))
    assert ask(file=json.dumps(taken["document"])) == taken


REFUSED = {
    "is empty": " \n",
    "stops being JSON on line 3": "\n".join(FIGHT.splitlines()[:3])[:-9],
    "isn't a fight, a party or an encounter": "[" * 100_000,
    "larger than 10 MB": " " * 10_000_001,
    "newer version": changed(FIGHT, format=3),
    "a key, “logs”": changed(FIGHT, logs=[]),
    "option “flying”": changed(FIGHT, options={"flying": "yes"}),
    "from 0 to 26": changed(FIGHT, undone=27),
    "has 10,001 entries": changed(FIGHT, log=[{"text": ""}] * 10_001),
    "Entry 27 of its log is wrong. Nobody in this fight is called “99”": with_fact("control", "99", 1, "1"),
    "from 0 to 99,999": with_fact("control", "2", -1, "1"),
    "could not have happened": with_fact("control", "1", 1, "1"),
    "1 to 100 members": changed(PARTY, members=[{"name": "A", "dc": 1}] * 101),
    "“cm” is wrong": with_member(name="A", dc=10, cm=0),
    "“dice” is wrong": with_member(name="A", dc=10, dice="many"),
    "“name” is wrong. Enter up to 100": with_member(name="A" * 101, dc=10),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_bad_file_is_refused_with_its_cause(cause):
    assert cause in ask(file=REFUSED[cause])["error"]


def test_a_link_that_is_cut_short_too_long_or_too_much_unpacked_is_refused():
    link = (FOLDER / "link.txt").read_text().strip()
    assert "cut short" in ask(link=link[:-10])["error"]
    assert "longer than 30,000" in ask(link="A" * 30_001)["error"]
    assert "damaged" in ask(link=urlsafe_b64encode(zlib.compress(b" " * 20_000_000, 9)).decode())["error"]


def test_the_manual_gives_examples_that_open_and_names_every_figure():
    manual = (Path(__file__).parents[3] / "docs/file-formats.md").read_text(encoding="utf-8")
    examples = re.findall(r"```json\n(.*?)```", manual, re.DOTALL)
    assert [ask(file=example)["document"]["gripbook"] for example in examples] == ["party", "fight"]
    assert [name for name in FIGURES if f"`{name}`" not in manual] == []


def test_the_manual_of_creatures_names_every_key_and_ability():
    manual = (Path(__file__).parents[3] / "docs/creatures.md").read_text(encoding="utf-8")
    keys = (*ENTRIES, *GIVEN_ENTRIES, *ATTACK_ENTRIES, *FEATURE_ENTRIES, *abilities())
    assert [name for name in keys if f"`{name}`" not in manual] == []
    (example,) = re.findall(r"```json\n(.*?)```", manual, re.DOTALL)
    # DC 10 + 3, CM (17 + 2 + 4) x 1.5.
    lion = combatant_of(read_creature(json.loads(example)))
    assert (lion.dc, lion.cm, lion.attack) == (13, 34, 6)


def test_a_fight_that_arrives_is_compared_by_where_it_stands():
    desk = Desk().add("Ana").add("Bo").grapple("Ana", "Bo", 3)
    then, arrived = list(desk.log), desk.tap("carry_on").reply["made"]
    later, other = list(desk.grapple("Ana", "Bo", 1).log), desk.tap("rewind", 2).grapple("Ana", "Bo", 9).log
    likeness = ask(compare=arrived, logs=[then, later, other, [{"facts": 1}]])["likeness"]
    assert likeness == ["same", "earlier", "different", "different"]


@pytest.mark.parametrize("file", [{"gripbook": "backup", "items": {}}, {"gripbook:fight:a": "{}"}])
def test_a_backup_is_sent_to_its_own_page(file):
    assert "Backup page" in ask(file=json.dumps(file))["error"]
