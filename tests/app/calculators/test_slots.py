"""A whole creature in a calculator. Expected figures are worked by hand from the stat blocks."""

import json
from fractions import Fraction
from random import Random

import pytest

from gripbook.app.bridge import handle
from gripbook.app.kit import Inputs, Number
from gripbook.app.kit.slots import code_of, decoded
from gripbook.app.tools import forced_movement, matchup
from gripbook.app.tools.technique.two_sides import read_state
from gripbook.engine.control.option import Options
from gripbook.engine.creatures.codec import read_creature
from gripbook.engine.creatures.figures import combatant_of
from gripbook.engine.errors import InputError
from gripbook.engine.matchup.attempts import Fighter
from gripbook.engine.matchup.duel import Duel
from gripbook.engine.matchup.forecast import forecast
from gripbook.engine.matchup.work import finish
from gripbook.publish.bestiary.entries import entries
from gripbook.publish.catalogue import all_calculators, calculator_named
from gripbook.publish.site import Settings, Site

# Attack 4 + 3 + 1, DC 10 + 4 + 3, CM 18 + 2 + 2 × 3, and 1d10+4 for control.
ILSA = {"name": "Ilsa", "system": "5e", "hit_die": 10, "str": 18, "dex": 14, "con": 14, "proficiency": 3}
ILSA |= {"athletics_trained": True, "more_attack": 1, "con_save": 5, "ac": 17, "hp": 44, "attacks_per_round": 2}
ILSA |= {
    "feats": ["Grappler", "Dungeon Sprawl"],
    "attacks": [{"name": "Maul", "bonus": 7, "damage": "2d6+4", "weapon": "heavy"}, {"name": "Dagger", "bonus": 7}],
    "abilities": [{"key": "monk"}],
}
WITH_SLOTS = [each for each in all_calculators() if any(group.slot for group in each.groups)]


def page(name, creatures=None, **values):
    """What a page gets back."""
    request = {"to": "calculator", "name": name, "values": values, "root": "/", "creatures": creatures or {}}
    return json.loads(handle(json.dumps(request)))


def code(**sheet):
    return code_of(read_creature(sheet))


def test_a_saved_character_keeps_the_grappler_feat(calc):
    # +8 against 19 needs an 11, and with the feat's advantage either of two dice will do.
    line = f"technique mutual=no actor={code(**ILSA)} dc=19 cm=40 cp=1"
    assert calc(line)["odds"]["success"] == "3/4"
    assert calc(f"{line} grappler=no")["odds"]["success"] == "1/2"


def test_nobody_subdues_what_cannot_be_held(calc):
    assert calc(f"matchup a={code(**ILSA)} b=5e/ghost rounds=3")["a_wins"] == 0
    assert calc(f"matchup a={code(**ILSA)} b=5e/ghost b_incorporeal=no b_immune=no rounds=3")["a_wins"] > 0.9
    # This swarm has no CMB, CMD or CM at all.
    assert calc("matchup a=pf1/ogre b=pf1/bat-swarm b_policy=best")["verdict"] == "Neither can win within 10 rounds."
    assert calc("dogpile count=3 a=pf1/bat-swarm b=pf1/ogre")["enough"] is None
    assert calc("technique actor=pf1/ogre target=pf1/bat-swarm")["legal"] is False
    assert calc("forced-movement actor=5e/ogre target=5e/ghost technique=drag")["legal"] is False
    assert calc("carrying actor=5e/roc target=5e/ghost")["carries"] is False
    assert calc("control-maximum creature=5e/ghost cp=9")["condition"] == "free"
    assert "incorporeal" in page("spell", spell="web", target=code(**ILSA, incorporeal=True))["errors"]["target"]


@pytest.mark.parametrize("line", ["matchup rounds=2", "dogpile count=2 rounds=1"])
def test_a_forecast_says_why_a_ghost_cannot_be_beaten(gripbook, line):
    said = " ".join(gripbook("calc", *line.split(), "a=5e/ogre", "b=5e/ghost").stdout.split())
    assert "It is incorporeal" in said
    assert "held too tightly to do anything" not in said


def test_a_hold_typed_for_the_last_foe_does_not_stay_on_a_ghost(calc):
    assert calc("technique actor=5e/ogre target=5e/ghost cp=9 technique=strike rolls=1")["cp"] == 0


@pytest.mark.parametrize("game", ["5e", "osr"])
def test_a_skeleton_cannot_be_strangled(calc, game):
    line = f"technique actor={game}/ogre target={game}/skeleton cp=6 technique=strangle"
    assert calc(line)["locked"] == "The target has no breath or blood to stop"
    assert calc(f"{line} target_bloodless=no")["legal"]


def test_a_renamed_skeleton_still_has_no_breath(calc):
    assert "a_strangle" in calc("matchup a=osr/ogre b=osr/orc rounds=1")
    assert "a_strangle" not in calc("matchup a=osr/ogre b=osr/skeleton b_name=Bob rounds=1")


def test_a_lions_bite_is_natural(calc):
    # Its bite is +5 for 1d8+3, and a 10 meets both the AC and the DC.
    line = "technique mutual=no actor=5e/lion dc=12 ac=12 cm=20 technique=strike-and-hold"
    assert calc(f"{line} rolls=10,4").items() >= {"cp": 7, "damage": 7}.items()
    assert calc(f"{line} natural=no")["legal"] is False


def test_what_is_typed_wins_and_the_rest_is_inherited(calc):
    # The ogre's +4 against the lion's 10 + 3 for Strength.
    assert calc("technique actor=5e/ogre target=5e/lion")["odds"]["success"] == "3/5"
    assert calc("technique actor=5e/ogre target=5e/lion dc=20")["odds"]["success"] == "1/4"
    assert calc("technique actor=5e/ogre target=5e/lion attack=0")["odds"]["success"] == "2/5"
    snake = "technique actor=pf1/constrictor-snake dc=10 cm=10 cp=5 technique=constrict"
    assert (calc(snake)["legal"], calc(f"{snake} constrict=no")["legal"]) == (True, False)


def test_a_contest_is_the_creatures_own_or_else_nothing(calc):
    # The ogre must beat the other roll: by 4 points, 264 of 400 pairs; against a lion's +3, 210.
    line = "technique actor=5e/ogre technique=shove attack=9"
    assert Fraction(calc(f"{line} dc=13 cm=20 target_attack=5")["odds"]["success"]) == Fraction(264, 400)
    assert Fraction(calc(f"{line} target=5e/lion")["odds"]["success"]) == Fraction(210, 400)
    moved = calc("forced-movement actor=5e/ogre target=5e/lion technique=shove")
    assert Fraction(moved["odds"]["success"]) == Fraction(210, 400)


def test_table_options_reach_a_character(calc):
    # 10 + 2 for level + 1 for Dexterity, which at 18 is 3 on the Strength table.
    thief = code(name="Tam", system="osr", hit_die=4, level_bonus=2, dex=18, dex_bonus=1, hp=14)
    for option, dc, chance in (("no", 13, "2/5"), ("yes", 15, "3/10")):
        assert calc(f"grapple-dc creature={thief} enhanced_dex={option}")["grapple_dc"] == dc
        assert calc(f"grapple-dc creature={thief} enhanced_dex={option} attack=3")["grapple_dc"] == dc + 1
        assert calc(f"technique target={thief} dice=1d4 enhanced_dex={option}")["odds"]["success"] == chance
    assert calc(f"control-maximum creature={thief}")["control_maximum"] == 14


def test_a_formula_can_be_typed_over(calc):
    # The dragon's 66 is printed. By formula it is (Strength + 0 + 2 × 6) × 2.
    line = "control-maximum creature=5e/adult-red-dragon"
    assert [calc(f"{line} {typed}")["control_maximum"] for typed in ("", "str=20", "cm=9")] == [66, 64, 9]
    assert calc("control-maximum creature=osr/ogre/large")["control_maximum"] == 34
    assert calc(f"grapple-dc creature={code(**ILSA)} athletics=no")["grapple_dc"] == 14


def test_the_other_systems_read_the_same_creatures(calc):
    # The hill giant has base attack +7, Strength 25, Dexterity 8 and hide armour, and is Large.
    assert calc("wrestling creature=pf1/hill-giant")["wab"] == 7 + 7 - 3
    toss = calc("toss creature=pf1/hill-giant victim_creature=pf1/hill-giant victim_bab=0")
    assert (toss["mab"], toss["victim_mad"]) == (7 + 7 + 1, 10 + 7 - 1 + 1)
    # Ilsa's Athletics is +7, against 10 + 8 for the dragon's Strength.
    climb = calc(f"climb monster_creature=5e/adult-red-dragon creature={code(**ILSA)}")
    assert (climb["dc"], climb["odds"]["climbs"]) == (18, "1/2")
    inherited = page("climb", creature=code(**ILSA))["inherited"]
    assert inherited.items() >= {"fort": "5", "reflex": "2", "dice": "2d6+4", "weapon": "two-handed"}.items()
    tam = code(name="Tam", system="osr", hit_die=8, level_bonus=2, str_bonus=1, ac=15, hp=20)
    assert page("unarmed", foe_creature=tam)["inherited"].items() >= {"foe_thac0": "16", "foe_ac": "4"}.items()


def test_a_page_is_told_what_is_inherited_and_how_to_share_it():
    first_format = {"name": "Tam", "dc": 13, "cm": 19, "attack": 4, "dice": "1d8+2", "traits": ["grappler"]}
    creatures = {"party/a/0": {"game": "5e", "creature": first_format}, "5e/ilsa": {"game": "5e", "creature": ILSA}}
    reply = page("technique", creatures, actor="party/a/0", target="5e/ilsa")
    assert reply["names"] == {"actor": "Tam", "target": "Ilsa"}
    assert reply["inherited"].items() >= {"system": "5e", "grappler": "yes", "dc": "17", "cm": "26"}.items()
    assert list(reply["set"]) == ["actor"]
    assert page("technique", actor=reply["set"]["actor"], target=code(**ILSA))["html"] == reply["html"]
    assert page("technique", creatures, system="osr", actor="5e/ilsa")["names"] == {"actor": "Ilsa, with 5e figures"}


def test_one_figure_has_one_limit_everywhere():
    limits = {}
    for calculator in all_calculators():
        for field in calculator.fields:
            if isinstance(field, Number):
                label = field.label.removesuffix(" score").removesuffix(" bonus" * field.label.startswith("Base"))
                limits.setdefault(label, set()).add((field.low, field.high))
    assert limits["Control Maximum"] == {(1, 9999)}
    for label in ("Grapple DC", "Strength", "Dexterity", "Base attack", "Attack bonus", "Escape Artist"):
        assert len(limits[label]) == 1, label


@pytest.fixture(scope="module")
def everyone():
    found = {entry.id_of(each): each.creature for entry in entries(Site(Settings(), [], "")) for each in entry.variants}
    return found | {"party/card/0": read_creature(ILSA)}


def filled(calculator, everyone, wanted, text):
    """The calculator's example, with that creature in each slot that takes it."""
    game = everyone[wanted].system
    slots = [group.slot for group in calculator.groups if group.slot and group.slot.game in ("", game)]
    values = calculator.example(game if "system" in calculator.example() else None)
    for slot in slots:
        values |= dict.fromkeys(slot.resets, "") | {slot.name: text}
    typed = {field.name: values[field.name] for field in calculator.fields if values[field.name] != field.default}
    return Inputs(calculator, typed | {"rounds": "1", "system": ""}, find=everyone.get)


def answer(calculator, inputs):
    try:
        return calculator.answer(inputs).data
    except InputError as error:
        return error.field


@pytest.mark.parametrize("calculator", WITH_SLOTS, ids=lambda calculator: calculator.name)
def test_every_creature_is_the_same_by_id_and_by_code(everyone, calculator):
    """An answer is made from the fields and the creatures alone, so only a sample is answered both ways."""
    sample = {
        "party/card/0",
        *Random(11).sample(sorted(everyone), 2 if calculator.name in ("matchup", "dogpile") else 6),
    }
    games = {group.slot.game for group in calculator.groups if group.slot}
    for wanted, creature in everyone.items():
        if not games & {"", creature.system}:
            continue
        by_id = filled(calculator, everyone, wanted, wanted)
        assert (by_id.errors, set(by_id.creatures.values()) <= {creature}) == ({}, True), wanted
        if wanted in sample:
            by_code = filled(calculator, everyone, wanted, code_of(creature))
            assert (by_id.creatures, by_id.inherited) == (by_code.creatures, by_code.inherited), wanted
            assert answer(calculator, by_id) == answer(calculator, by_code), wanted
        for combatant in combatants(calculator.name, by_id):
            assert combatant == combatant_of(creature, combatant.id), wanted


def test_every_creature_comes_back_from_its_code(everyone):
    assert [wanted for wanted, creature in everyone.items() if decoded(code_of(creature)) != creature] == []


def combatants(name, inputs):
    if name == "technique":
        return [read_state(inputs)["actor"]] if "dice" in inputs.inherited else []
    if name == "forced-movement":
        return [side.combatant(inputs) for side in (forced_movement.MOVER, forced_movement.FOE)]
    return [side.fighter(inputs).combatant for side in matchup.SIDES] if name in ("matchup", "dogpile") else []


def test_the_formulas_give_every_creature_its_own_figures(everyone):
    for name, key, figure in (("grapple-dc", "grapple_dc", "dc"), ("control-maximum", "control_maximum", "cm")):
        calculator = calculator_named(name)
        for wanted, creature in everyone.items():
            if own := getattr(combatant_of(creature).working, figure):
                # Typing what was inherited leaves only the formula to go by.
                typed = Inputs(calculator, {"creature": wanted}, find=everyone.get).inherited
                assert calculator.answer(Inputs(calculator, typed)).data[key] == own.value, wanted


def test_matchup_odds_are_those_of_the_creatures_themselves(everyone):
    dice = Random(5)
    small = [wanted for wanted, creature in everyone.items() if (combatant_of(creature).cm or 99) < 30]
    for first in ("party/card/0", *dice.sample(small, 7)):
        game = everyone[first].game
        pair = {"a": first, "b": dice.choice([each for each in small if everyone[each].system == game])}
        sides = [combatant_of(everyone[wanted], side) for side, wanted in pair.items()]
        duel = Duel(
            game, Options(), tuple(Fighter(each, attacks=each.attacks_per_round, grabs=True) for each in sides), 2
        )
        found = answer(matchup.CALCULATOR, Inputs(matchup.CALCULATOR, pair | {"rounds": "2"}, find=everyone.get))
        assert [found["a_wins"], found["b_wins"]] == [finish(forecast(duel)).chance(side) for side in (0, 1)], pair
