"""Monsters' own moves on the fight screen."""

from random import Random

import pytest

from gripbook.app.kit.creature_form import texts_of
from gripbook.app.kit.moves import endings, moves
from gripbook.app.kit.saves.entries import check_readable
from gripbook.engine.control.option import Options
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.state import Fact, Kind
from gripbook.engine.control.telling import tell
from gripbook.engine.creatures.flat import from_figures
from gripbook.engine.dice import Dice
from gripbook.engine.fight.acting import Move, decide, still_open
from gripbook.engine.fight.fight import Fight, Member, Setting
from gripbook.engine.fight.health import health_of
from gripbook.engine.games import Game
from gripbook.engine.sizes import Size
from gripbook.folders import CONTENT
from gripbook.publish.bestiary.entries import shelved_entries
from tests.app.fight.desk import Desk
from tests.app.fight.test_screen import with_monster

CRAB = {"name": "Crab", "system": "5e", "ac": 12, "hp": 20, "typed": {"dc": 12, "cm": 30, "attack": 4, "dice": "1d8"}}
CLAW = {"name": "Claw", "bonus": 5, "damage": "1d6+3", "count": 2, "grabs": True}


def facing(**monster):
    return with_monster(Desk(mutual="no").add("Ana", 12, 20, ac=14, hp=30), **CRAB | monster)


def test_a_multiattack_is_counted_off_and_locked_only_when_turns_are_kept():
    desk = facing(attacks=[CLAW], attacks_per_round=2)
    assert "Crab has made 1 of 2 attacks" in desk.pick("Crab", "Ana").tap("number", 4).text
    assert "Crab has made 2 of 2 attacks" in desk.pick("Crab", "Ana").press("…misses").text
    assert "Crab has made 1 of 2 attacks" in desk.pick("Crab", "Ana").press("…misses").text
    desk.tap("next_turn").tap("next_turn").pick("Crab", "Ana").press("…misses").pick("Crab", "Ana").press("…misses")
    assert "Has already made 2 attacks this turn" in desk.pick("Crab", "Ana").press("Claw").text
    assert desk.press("Force it").tap("number", 5).holds == {("Crab", "Ana"): 9}


def test_a_printed_count_of_grabs_leaves_room_for_the_bite():
    bite = {"name": "Bite", "bonus": 5, "damage": "1d8"}
    desk = facing(attacks=[CLAW, bite], attacks_per_round=2, printed={"dc": 9}).tap("next_turn").tap("next_turn")
    desk.pick("Crab", "Ana").press("…misses").pick("Crab", "Ana").press("…misses")
    desk.pick("Crab", "Ana").press("Bite").press("…misses")
    assert "Already done this turn" in desk.pick("Crab", "Ana").text


def test_damage_at_the_start_of_a_turn_is_offered_once():
    desk = facing(attacks=[CLAW], abilities=[{"key": "attach", "dice": "1d4"}]).pick("Crab", "Ana").tap("number", 4)
    assert "turn starts" not in desk.text
    desk.pick("Ana", "Crab").press("…misses").press("As Crab’s turn starts, Ana takes 1d4").tap("number", 3)
    assert (health_of(desk.fight, "1").left, "turn starts" in desk.text) == (30 - 4 - 3, False)


def test_a_web_joins_the_fight_as_a_holder_with_its_own_dc():
    desk = facing(abilities=[{"key": "web", "bonus": 5, "dc": 13}]).pick("Crab", "Ana").press("Web").press("…hits")
    assert desk.holds == {("Web", "Ana"): 15}
    assert "against 13" in desk.pick("Ana", "Web").text
    assert len(desk.tap("cancel").tap("undo").fight.members) == 2


def test_a_condition_is_a_tag_until_the_gm_takes_it_off():
    sting = {"name": "Sting", "save": {"dc": 13, "condition": "poisoned"}}
    desk = facing(attacks=[sting]).pick("Crab", "Ana").press("Sting").press("…fails")
    assert desk.reload().fight.ledger.status("1").tags == ("poisoned",)
    assert desk.pick("Ana").press("No longer poisoned").fight.ledger.status("1").tags == ()


def test_the_gm_can_add_and_correct_an_attack_or_an_ability():
    desk = facing(attacks=[CLAW])
    typed = {
        "attacks.0.save.kind": "str",
        "attacks.0.save.dc": "12",
        "attacks.1.name": "Bite",
        "attacks.1.damage": "1d4",
    }
    typed |= {"swallow": "yes", "swallow.attack": "Bite", "swallow.dice": "2d6", "swallow.largest": "small"}
    crab = desk.pick("Crab").tap("edit", texts_of(desk.fight["2"].creature) | typed).fight["2"].creature
    assert (crab.attacks[0].save.dc, crab.attacks[1].name, crab.feature("swallow").largest) == (12, "Bite", Size.SMALL)
    assert "swallows a grappled foe of Small size" in desk.pick("Crab").press("Stat block").text
    desk.tap("show", "edit").tap("edit", {"attacks.0.save.kind": "", "swallow": "no"})
    assert (desk.fight["2"].creature.attacks[0].save, desk.fight["2"].creature.features) == (None, ())


def test_a_pasted_block_shows_on_the_creatures_card_as_text():
    desk = facing(text="Crab\n<b>Pinch</b>", unread=["Drown"]).pick("Crab").press("Stat block")
    assert "Crab\n&lt;b&gt;Pinch" in desk.html
    assert "weren't understood" in desk.text


def _play_out(fight, actor, target, random, *, only_own):
    """Plays each legal move once, and gives the fights that follow."""
    scene = Scene(fight.ledger, actor, target)
    for move in moves(scene):
        if not move.locked and (move.technique.own or move.technique.inside or not only_own):
            assert move.likely
            assert sum(ending.chance for ending in endings(scene, move.prospect)) == 1
            entry = decide(fight, Move(actor, move.technique.address, target), random, ask_choices=False).entry
            check_readable(entry, fight)
            list(still_open(fight.after(entry.facts), actor))
            yield fight.after(entry.facts)


@pytest.mark.parametrize("part", range(2))
@pytest.mark.parametrize("game", Game.all())
def test_every_move_of_every_creature_can_be_played(game, part):
    figures = {"name": "Ana", "dc": 12, "cm": 40, "ac": 5, "attack": 20, "dice": Dice.of(1, 4), "size": Size.TINY}
    found = shelved_entries(CONTENT / "monsters", lambda name: len(name) % 2 == part)
    random, count = Random(part), 0
    for creature in (variant.creature for entry in found if entry.game == game for variant in entry.variants):
        assert all(
            deed.text and "None" not in deed.text for deed in (*tell(creature).attacks, *tell(creature).abilities)
        )
        instant = random.random() < 0.2
        cast = [Setting(game, instant), Member("m", creature), Member("a", from_figures(game, figures))]
        start = Fight().after([*cast, Fact(Kind.CONTROL, "a", 2 if instant else 9, "m")]).under(Options(mutual=False))
        for after in _play_out(start, "m", "a", random, only_own=random.random() > 0.03):
            count += 1
            if after.ledger.status("a").inside or after.ledger.hold("m", "a").engulfed:
                for actor, target in ("ma", "am"):
                    count += len(list(_play_out(after, actor, target, random, only_own=True)))
    assert count > 30


BITE = {"name": "Bite", "bonus": 4, "damage": "1d10+2", "grabs": True}
GULP = {"key": "swallow", "attack": "Bite", "dice": "3d6", "damage_type": "acid"}


def unarmoured(**monster):
    return with_monster(Desk(mutual="no").add("Ana", 12, 20, hp=30), **CRAB | monster).pick("Crab", "Ana")


def test_an_unknown_ac_is_asked_for_and_kept():
    desk = unarmoured(attacks=[BITE])
    assert "Tap the target’s AC" in desk.text
    assert len(desk.tap("roll").log) == 2
    # +4 against AC 15 needs an 11.
    assert "Bite 50%" in desk.tap("number", 15).text
    assert (desk.tap("number", 8).holds, desk.reload().fight["1"].creature.ac) == ({("Crab", "Ana"): 8}, 15)


def test_a_hit_or_a_miss_can_be_called_with_no_ac():
    desk = unarmoured(attacks=[BITE], abilities=[GULP]).press("…hits")
    assert "Tap the damage, which is control too" in desk.text
    desk.tap("number", 8)
    assert (desk.holds, health_of(desk.fight, "1").left) == ({("Crab", "Ana"): 8}, 22)
    assert "failed" in desk.press("Crab may swallow Ana").press("…misses").text
    assert desk.fight["1"].creature.ac is None


def test_a_forced_attack_is_never_rolled_against_the_grapple_dc():
    desk = unarmoured(attacks=[BITE | {"needs_hold": True}]).press("Bite").press("Force it")
    assert "Tap the target’s AC" in desk.text
    assert "against 12" not in desk.text


def test_reel_and_a_swallow_by_save_are_not_among_its_attacks():
    gulp = {"key": "swallow", "save": {"kind": "dex", "dc": 19}}
    desk = facing(attacks=[CLAW], attacks_per_round=2, abilities=[{"key": "reel"}, gulp])
    desk.pick("Crab", "Ana").tap("number", 9).press("Crab may swallow").press("…saves")
    assert "has made 1 of 2" in desk.text
    desk.pick("Crab", "Ana").press("…misses").pick("Crab", "Ana").press("Reel").press("Roll")
    assert "reel" in desk.text
    assert "has made 2 of 2" in desk.text


@pytest.mark.parametrize("turns", [0, 3])
def test_damage_at_the_start_of_a_turn_outlasts_an_attack_made_first(turns):
    desk = facing(attacks=[BITE], abilities=[GULP]).add("Bo", 12, 20, ac=14)
    desk.pick("Crab", "Ana").tap("number", 8).press("Crab may swallow").press("…hits").tap("number", 3)
    assert "turn starts" not in desk.text
    for _ in range(turns and 2):
        desk.tap("next_turn")
    desk.pick("Crab", "Bo").press("…misses").pick("Crab").press("As Crab’s turn starts").tap("number", 10)
    assert "Crab → Ana: this turn’s acid damage." in desk.text
    assert (health_of(desk.fight, "1").left, "turn starts" in desk.pick("Crab").text) == (30 - 8 - 3 - 10, False)


def test_offers_come_back_after_undo():
    desk = facing(attacks=[BITE], abilities=[GULP]).pick("Crab", "Ana").tap("number", 8)
    assert "may swallow" not in desk.press("Crab may swallow").press("…misses").text
    assert "Crab may swallow Ana" in desk.tap("undo").text


def test_a_swallow_on_a_high_roll_comes_only_from_the_bite():
    bite = {"name": "Bite", "bonus": 4, "damage": "2d8"}
    desk = facing(attacks=[bite], abilities=[GULP | {"on_roll": 20, "margin": 4}]).pick("Crab", "Ana")
    assert desk.data["screen"]["draft"]["technique"] == "attack:bite"
    assert "Swallow Only if its bite rolls a natural 20 or hits by 4 or more" in desk.text
    desk.tap("number", 9).press("If its bite rolls").press("Record it")
    assert "Ana takes 3d6 acid damage each turn, and is blinded." in desk.text
    details = desk.pick("Ana").text
    assert (details.count("Makes no opportunity attacks"), "on it have advantage" in details) == (1, False)


@pytest.mark.parametrize(
    ("save", "face", "lost"),
    [(None, 0, 3), ({"dc": 15}, 14, 3), ({"dc": 15}, 15, 0), ({"dc": 15, "damage": "1"}, 15, 3)],
)
def test_a_hit_drains_a_score_unless_a_save_is_against_that(save, face, lost):
    touch = {"name": "Touch", "bonus": 4, "drain": "1d6", "drains": "Constitution", "save": save}
    fight = facing(attacks=[touch]).fight
    move = Move("2", "attack:touch", "1", faces=(18, *[face] * bool(save), 3))
    after = fight.after(decide(fight, move).entry.facts)
    assert (after["1"].creature.con_lost, after.ledger.status("1").tags) == (lost, ())


def test_the_pad_names_the_damage_that_it_asks_for():
    desk = facing(attacks=[BITE | {"extra_damage": "1d10", "extra_type": "poison"}]).pick("Crab", "Ana")
    assert "Tap the damage, which is control too" in desk.text
    assert "Poison damage: 1d10" in desk.tap("number", 5).text
    assert "Tap the control scored" in desk.tap("cancel").pick("Crab", "Ana").press("Grapple").text
