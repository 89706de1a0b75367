import json
from pathlib import Path

import pytest

from gripbook.app.bridge import handle
from gripbook.app.kit.saves.documents import Party
from gripbook.app.kit.sheet import character_form
from gripbook.app.tools.card.card import Card
from gripbook.engine.creatures.codec import read_creature
from gripbook.engine.creatures.figures import combatant_of
from tests.app.fight.desk import text_of

FROZEN = Path(__file__).parents[1] / "fight/format-1"
BARBARIAN = {"class": "barbarian", "level": "2", "str": "18", "dex": "17", "con": "17", "athletics": "yes"}
WIZARD = {"class": "wizard", "level": "3", "str": "8", "dex": "14", "con": "12"}
ROPER = {"name": "Roper", "dc": "14", "cm": "34", "attack": "7", "dice": "2d6+4", "ac": "20"}


def ask(**request):
    return json.loads(handle(json.dumps({"to": "card", "root": "../", "options": {}, **request})))


def tapped(*taps, sheet=BARBARIAN, **options):
    reply = {"card": None, "others": [], "screen": None}
    for tap in (("save", {"name": "Kesh", **sheet}), *taps):
        reply = ask(card=reply["card"], others=reply["others"], screen=reply["screen"], tap=tap, options=options)
    return reply | {"text": text_of(reply["html"])}


def changed(total, by):
    return ("step", total, 1 if by > 0 else -1), ("number", abs(by))


# The book's barbarian, Pathfinder fighter and monk, the fighter's Control Maximum being by the formula.
@pytest.mark.parametrize(
    ("sheet", "expected"),
    [
        (BARBARIAN, (19, 25, 6, "1d12+4")),
        (
            {"system": "pf1", "class": "fighter", "level": "2", "str": "16", "dex": "11"},
            (15, 17, 5, "1d10+3"),
        ),
        (
            {"system": "osr", "class": "monk", "level": "4", "str": "13", "dex": "17", "hp": "14"},
            (15, 14, 2, "1d8+1"),
        ),
        (
            {**BARBARIAN, "dc": "12", "cm": "30", "attack": "−1", "dice": "2D6"},
            (12, 30, -1, "2d6"),
        ),
    ],
)
def test_a_character_sheet_gives_the_four_figures(sheet, expected):
    assert four_figures(tapped(sheet=sheet)["card"]) == expected


def four_figures(card):
    it = combatant_of(read_creature(card["character"]))
    return it.dc, it.cm, it.attack, str(it.dice)


@pytest.mark.parametrize(
    ("sheet", "field"),
    [
        ({"str": "18", "dex": "12"}, "class"),
        ({"dc": "12"}, "cm"),
        ({"system": "pf1", "hit_die": "8", "cmb": "3"}, "cmd"),
        ({"system": "osr", "class": "wizard"}, "class"),
        ({"system": "osr", "class": "fighter"}, "hp"),
        ({**BARBARIAN, "dex": "nimble"}, "dex"),
    ],
)
def test_a_sheet_that_lacks_something_names_the_field(sheet, field):
    reply = tapped(sheet=sheet)
    assert (reply["card"], reply["field"]) == (None, field)


def test_every_field_at_fault_gets_its_message():
    assert tapped(sheet=BARBARIAN | {"dex": "nimble", "level": "0"})["errors"].keys() == {"dex", "level"}


def test_enhanced_dexterity_reaches_the_card():
    thief = {"system": "osr", "class": "thief", "level_bonus": "1", "dex_bonus": "1", "dex": "18", "hp": "9"}
    # 10 + 1 for level + its own 1, or the 3 that Strength 18 would give.
    assert "DC 12 " in tapped(sheet=thief)["text"]
    assert "DC 14 " in tapped(sheet=thief, enhanced_dex="yes")["text"]


def test_a_change_of_game_drops_what_that_game_lacks():
    again = {"name": "Kesh", "system": "osr", "class": "fighter", "hp": "14"}
    character = tapped(("save", again), sheet=BARBARIAN | {"grappler": "yes"})["card"]["character"]
    assert character.keys().isdisjoint({"athletics_trained"})


def test_a_foe_that_cannot_be_held_offers_no_roll():
    ghost = {"game": "pf1", "creature": {"name": "Wisp", "system": "pf1", "incorporeal": True}}
    text = tapped(("monster", ghost))["text"]
    assert "No grapple. It is incorporeal" in text
    assert "Wisp, DC –" in text


def test_the_four_answers_follow_the_control():
    text = tapped(*changed("held", 14), ("foe", {"dc": "9"}))["text"]
    assert "My condition Restrained" in text
    assert "I have disadvantage on attacks. I have disadvantage on Strength and Dexterity saves." in text
    assert "Melee attackers have advantage. I cannot move." in text
    # Both of two d20s must show 3 or more.
    assert "d20+6 with disadvantage, against DC 9 (81%)" in text
    assert "14 control" in text
    assert "Break 2 to be only grappled, 9 to be only grabbed." in text


def test_a_technique_that_depends_on_an_unknown_foe_is_not_promised():
    assert "Takedown: Needs a strong enough hold, so ask your GM" in tapped(*changed("applied", 7))["text"]
    assert "Takedown:" not in tapped(*changed("applied", 7), ("foe", {"dc": "9", "cm": "34"}))["text"]


def test_several_changes_can_be_undone_and_redone():
    def held(*more):
        return tapped(*changed("held", 3), *changed("held", 4), *more)["card"]["foes"][0]["held"]

    undo, redo = ("undo",), ("redo",)
    assert [held(undo), held(undo, undo), held(undo, undo, undo), held(undo, undo, redo, redo)] == [3, 0, 0, 7]
    assert held(undo, *changed("held", 1), redo) == 4
    assert len(tapped(*[("prone", True)] * 40)["screen"]["past"]) == 30


def test_naming_a_stranger_keeps_its_hold_but_another_monster_has_none():
    sheets = ({"name": name, "system": "5e", "typed": {"dc": 12, "cm": 30}} for name in ("Ogre", "Lion"))
    ogre, lion = (("monster", {"game": "5e", "creature": sheet}) for sheet in sheets)
    assert tapped(*changed("held", 5), ogre)["card"]["foes"][0]["held"] == 5
    assert tapped(*changed("held", 5), ogre, lion)["card"]["foes"][0]["held"] == 0


def test_being_incapacitated_ends_my_grip_and_undo_brings_it_back():
    taps = (*changed("applied", 5), *changed("held", 26))
    assert tapped(*taps)["card"]["foes"][0]["applied"] == 0
    assert tapped(*taps, ("undo",))["card"]["foes"] == tapped(*taps[:2])["card"]["foes"]


def test_instant_conditions_move_a_step_a_tap():
    text = tapped(*[("step", "held", 1)] * 2, effects="instant")["text"]
    assert "My condition Hindered" in text
    assert "2 steps" in text


def test_the_frozen_card_opens_and_a_damaged_one_is_reported():
    card = json.loads(json.loads((FROZEN / "storage.json").read_bytes())["gripbook:card:mine"])["data"]["card"]
    opened, was = ask(card=card, screen=None, tap=None)["card"], card["character"]
    assert four_figures(opened) == (was["dc"], was["cm"], was["attack"], was["dice"])
    assert all((opened | opened["foes"][0])[key] == card[key] for key in ("game", "held", "applied", "prone"))
    assert ask(card=opened, screen=None, tap=None)["card"] == opened
    assert "damaged" in ask(card=card | {"held": "ten"}, screen=None, tap=None)


# Cards as the first release saved them: its form's text, and the figures that it worked out from that.
_OLD_CARDS = json.loads((FROZEN / "cards.json").read_bytes())


@pytest.mark.parametrize("card", _OLD_CARDS, ids=lambda card: card["character"]["name"])
def test_a_card_of_format_1_becomes_a_sheet_with_the_same_figures(card):
    opened, was = ask(card=card, screen=None, tap=None)["card"], card["character"]
    it = combatant_of(read_creature(opened["character"]))
    kept = was.keys() - {"side", "traits", "attacks"}
    assert {name: str(getattr(it, name)) for name in kept} == {name: str(was[name]) for name in kept}
    assert set(was.get("traits", ())) <= {each.key for each in it.abilities}
    assert ("typed" in opened["character"]) == (card["sheet"].get("method") == "figures")


def test_a_fight_prints_one_card_for_each_kind_of_creature():
    fight, party = (json.loads((FROZEN / name).read_bytes()) for name in ("fight.json", "party.json"))
    cards = ask(print={"fight": fight, "parties": [party], "monsters": []})["html"].split("<article")[1:]
    assert [text_of(card.split("<bdi>")[1].split("</bdi>")[0]) for card in cards] == [
        "Zoë ✦",
        "Maren",
        "Snake",
        "Kobold",
    ]
    assert all(band in text_of(cards[3]) for band in ("Grabbed 1", "Grappled 2–3", "Pinned 4–7", "Helpless 8+"))


def test_advice_owns_up_to_a_foes_rolls_that_nobody_entered():
    ogre = {"name": "Ogre", "dc": "14", "cm": "30"}
    assert "assumes +0 to hit and 1d4 control for Ogre." in tapped(("foe", ogre))["text"]
    assert "assumes" not in tapped(("foe", ogre | {"attack": "6", "dice": "1d10+4"}))["text"]


def test_the_printed_card_of_a_ghost_says_that_it_takes_no_control():
    ghost = {"game": "5e", "creature": {"name": "Wisp", "system": "5e", "typed": {"dc": 11, "cm": 12}, "immune": True}}
    text = text_of(ask(print={"parties": [], "monsters": [ghost]})["html"])
    assert "No control can be scored on Wisp" in text
    assert "To get free" not in text


def test_the_card_says_what_being_swallowed_or_engulfed_costs_and_how_to_get_out():
    gulp = {"key": "swallow", "dice": "3d6", "damage_type": "acid", "threshold": 10, "dc": 14}
    sheet = {"name": "Maw", "system": "5e", "ac": 12, "typed": {"dc": 11}, "abilities": [gulp, {"key": "engulf"}]}
    foe = ("monster", {"game": "5e", "creature": sheet})
    swallowed = tapped(foe, *changed("held", 9), ("inside", "swallowed"))
    assert (swallowed["card"]["foes"][0]["held"], swallowed["card"]["foes"][0]["inside"]) == (0, "swallowed")
    for said in ("My condition Swallowed", "Kesh takes 3d6 acid damage each turn", "After 10 damage from inside"):
        assert said in swallowed["text"]
    # Three quarters of 25 is 18, and 5 is only grabbed.
    assert tapped(foe, ("inside", "engulfed"))["card"]["foes"][0]["held"] == 18
    assert tapped(foe, ("inside", "engulfed"), *changed("held", -13))["card"]["foes"][0]["inside"] == ""


def test_a_card_of_format_1_can_be_given_a_class_and_then_follows_its_level():
    card = next(each for each in _OLD_CARDS if each["game"] == "5e" and each["sheet"].get("die"))
    form = character_form.texts_of(Card.from_json(card).character) | {"class": "fighter", "level": "9"}
    opened = ask(card=card, screen={"pane": "edit"}, tap=["save", form])["card"]
    assert combatant_of(read_creature(opened["character"])).creature.proficiency == 4


def test_rage_and_drain_change_the_figures_and_end_in_one_tap():
    raging = tapped(("change", "rage", True))
    assert (four_figures(raging["card"]), raging["say"][:29]) == (
        (19, 25, 6, "1d12+6"),
        "Control dice 1d12+4 → 1d12+6.",
    )
    assert four_figures(tapped(("change", "rage", True), ("change", "rage", False))["card"])[3] == "1d12+4"
    # Strength 14: Athletics +4, and CM 14 + 3 + 4.
    assert four_figures(tapped(("drain", "str", 4))["card"]) == (17, 21, 4, "1d12+2")
    assert "str_lost" not in tapped(("drain", "str", 4), ("drain", "str", -4))["card"]["character"]
    assert (
        "The control dice stayed as typed"
        in tapped(("change", "rage", True), sheet=BARBARIAN | {"dice": "2d6"})["text"]
    )


def test_each_holder_is_listed_apart_and_their_control_adds_up():
    taps = (*changed("held", 4), ("foe", ROPER), ("another_foe",), ("number", 3))
    both = tapped(*taps)
    assert [foe["held"] for foe in both["card"]["foes"]] == [4, 3]
    for said in ("My condition Grappled", "Roper − 4 on me", "Foe 2 − 3 on me", "7 control Foe 2 has 3 of that"):
        assert said in both["text"]
    assert "Roper has 4 of that" in tapped(*taps, ("face", 0))["text"]
    assert "My condition Grabbed" in tapped(*taps, ("forget_foe",))["text"]


def test_each_character_keeps_its_own_card():
    taps = (*changed("held", 4), ("show", "new"), ("save", {"name": "Wren", **WIZARD}))
    wren = tapped(*taps)
    assert (wren["card"]["character"]["name"], wren["card"]["foes"][0]["held"]) == ("Wren", 0)
    assert tapped(*taps, ("play", 1))["card"]["foes"][0]["held"] == 4
    assert tapped(*taps, ("discard",))["others"] == []
    assert len(tapped(*taps, ("discard",), ("undo",))["others"]) == 1


def test_one_who_is_grabbed_is_asked_for_the_control_once_there_is_a_card():
    assert "Make your card" in ask(card=None, screen=None, tap=None, grabbed=True)["html"]
    made = ask(card=None, screen=None, tap=["save", WIZARD], grabbed=True)
    assert "How much control did the foe roll on me?" in made["html"]
    held = tapped(*changed("held", 4))
    assert "What frees me" in ask(card=held["card"], screen=held["screen"], tap=None, grabbed=True)["html"]


def test_the_card_names_every_way_out_and_says_when_wrestling_is_hopeless():
    dagger = WIZARD | {"weapon": "dagger"}
    text = tapped(*changed("held", 7), ("foe", ROPER), sheet=dagger)["text"]
    # A counter at -1 hits on 15 to 19 for 1d6-1, 2.5 on average, and on a 20 for 2d6-1: 0.625 + 0.3 a turn.
    assert "Wrestling free is hopeless. I would break about 0.9 of the 7 control each turn" in text
    assert "dagger: d20+4 against AC 20 (25%), for 1d4+2 damage" in text
    assert all(way in text for way in ("Strike the holder", "Cast a spell", "Teleport", "Get help"))
    assert "hopeless" not in tapped(*changed("held", 7), ("foe", ROPER))["text"]
    assert "only my friends can free me" in tapped(*changed("held", 20), sheet=WIZARD)["text"]


def test_a_pathfinder_caster_gets_the_check_and_its_odds():
    caster = WIZARD | {"system": "pf1", "concentration_bonus": "9"}
    # Grappled, so 10 + its CMB of 7 + the spell's level.
    assert (
        "level 1, DC 18 (60%); level 2, DC 19 (55%)"
        in tapped(*changed("held", 4), ("foe", ROPER), sheet=caster)["text"]
    )
    assert "enter the foe’s grappling attack" in tapped(*changed("held", 4), sheet=caster)["text"]
    pinned = tapped(*changed("held", 9), ("foe", ROPER), sheet=caster)["text"]
    assert "A spell of words alone can be tried" in pinned
    assert "I can’t strike while I am pinned" in pinned


@pytest.mark.parametrize("name", ["card.json", "card-counted.json"])
def test_the_frozen_cards_of_format_2_read_alike_with_or_without_their_counting(name):
    card, counted = (
        json.loads((FROZEN.with_name("format-2") / each).read_bytes()) for each in (name, "card-counted.json")
    )
    assert ask(card=card, screen=None, tap=None)["card"] == counted


def test_what_eases_a_condition_counts_the_other_holders():
    # Of a CM of 25, 13 is restrained and 6 grappled. A counter may go on to loosen the first foe's 9.
    text = tapped(*changed("held", 9), ("another_foe",), ("number", 7))["text"]
    assert "Foe 2 has 7 of that. Break 4 to be only grappled, 11 to be only grabbed." in text


def test_the_card_says_that_the_incapacitated_fail_saves():
    text = tapped(*changed("held", 26))["text"]
    assert "I fail Strength and Dexterity saves" in text
    assert "disadvantage on Strength" not in text


def test_wrestling_is_not_called_hopeless_while_one_turn_might_do_it():
    kraken = {"name": "Kraken", "dc": "20", "cm": "99", "attack": "17", "dice": "3d10+10"}
    # A counter hits on 14 or more, and then 1d12+4 is at least 9 two times in three.
    assert "hopeless" not in tapped(*changed("held", 9), ("foe", kraken))["text"]
    assert "hopeless" in tapped(*changed("held", 20), ("foe", kraken))["text"]


def test_bare_hands_have_proficiency_and_rage_and_the_card_counts_attacks():
    text = tapped(*changed("held", 3), ("change", "rage", True), sheet=BARBARIAN | {"level": "5"})["text"]
    assert "Bare hands: d20+7, for 7 damage" in text
    assert "I have 2 attacks" in text


def test_a_pathfinder_casters_level_stands_in_for_the_concentration_bonus():
    text = tapped(*changed("held", 4), ("foe", ROPER), sheet=WIZARD | {"system": "pf1"})["text"]
    assert "at d20+3. By spell level: level 1, DC 18 (30%)" in text
    assert "That bonus is a guess" in text


def test_an_update_leaves_a_rage_and_a_drain_on():
    sent = Party.of_one(read_creature(tapped(sheet=BARBARIAN | {"hp": "30"})["card"]["character"])).document()
    updated = tapped(("change", "rage", True), ("drain", "str", 2), ("arrive", sent), ("accept", True))
    assert (updated["card"]["character"]["hp"], four_figures(updated["card"])[3]) == (30, "1d12+5")


def under(effects, reply, *taps):
    """The same card once the table's list of effects is changed."""
    for tap in (None, *taps):
        reply = ask(card=reply["card"], screen=reply["screen"], tap=tap, options={"effects": effects})
    return reply | {"text": text_of(reply["html"])}


def amounts(reply):
    return [(foe["held"], foe["applied"]) for foe in reply["card"]["foes"]]


def test_points_show_as_the_same_condition_in_steps_and_come_back():
    points = tapped(("foe", ROPER), *changed("held", 9), *changed("applied", 20))
    steps = under("instant", points, ("prone", True))
    assert amounts(steps) == [(2, 3)]
    assert "Helpless" not in steps["text"]
    assert amounts(under("usual", steps)) == [(9, 20)]
    assert amounts(under("5e", points)) == [(9, 20)]


def test_a_hold_that_changed_in_steps_is_recounted_and_the_rest_come_back():
    points = tapped(("foe", ROPER), *changed("held", 9), *changed("applied", 20))
    back = under("usual", under("instant", points, ("step", "held", 1)))
    assert "My condition Restrained" in back["text"]
    assert amounts(back)[0][1] == 20


def test_several_holders_and_steps_on_a_stranger_come_back():
    points = tapped(*changed("held", 9), ("another_foe",), ("number", 7))
    assert amounts(under("instant", points)) == [(3, 0), (2, 0)]
    assert amounts(under("usual", under("instant", points))) == [(9, 0), (7, 0)]
    steps = tapped(*[("step", "applied", 1)] * 3, effects="instant")
    assert amounts(under("instant", under("usual", steps))) == [(0, 3)]


def test_undo_and_an_open_pad_never_bring_points_back_as_steps():
    points = tapped(*changed("held", 9), *changed("held", 5))
    assert amounts(under("instant", points, ("undo",))) == [(2, 0)]
    assert amounts(under("instant", tapped(("step", "held", 1)), ("number", 9))) == [(0, 0)]


@pytest.mark.parametrize(("held", "effects", "shown"), [(9, "instant", 2), (3, "instant", 3), (3, "usual", 3)])
def test_a_card_of_format_1_counts_as_the_table_does_unless_it_has_too_much_for_steps(held, effects, shown):
    assert amounts(under(effects, {"card": _OLD_CARDS[0] | {"held": held}, "screen": None})) == [(shown, 0)]


@pytest.mark.parametrize("damage", [{"counting": "yards"}, {"foes": [{"held": 1, "applied": 0, "held_before": "9"}]}])
def test_a_card_with_a_damaged_count_is_reported(damage):
    assert "damaged" in ask(card=tapped()["card"] | damage, screen=None, tap=None)


def test_undoing_a_step_keeps_what_was_typed_since():
    edit = ("save", BARBARIAN | {"name": "Kesh the Bold", "str": "20"})
    card = tapped(*changed("held", 10), ("show", "edit"), edit, ("foe", ROPER), ("undo",))["card"]
    (foe,) = card["foes"]
    assert (card["character"]["name"], card["character"]["str"]) == ("Kesh the Bold", 20)
    assert (foe["held"], foe["creature"]["name"]) == (0, "Roper")
