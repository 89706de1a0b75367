"""What comes with a hit in each game: drained scores, and the parts of a hold that are left to the GM."""

import pytest

from gripbook.engine.creatures.codec import WORKED_OUT, read_creature, spelled_out
from gripbook.engine.creatures.index import row
from gripbook.statblocks.block import Action, Block
from gripbook.statblocks.games import fifth, old_school, pathfinder
from gripbook.statblocks.games.draft import Draft

HIT = "Melee Weapon Attack: +4 to hit, reach 5 ft., one creature. Hit: 6 (1d8 + 2) cold damage"


def read(game, passages=(), **fields):
    draft = Draft(Block("", game, {"name": "Murk", **fields}, [Action(*each) for each in passages]))
    {"5e": fifth, "pf1": pathfinder, "osr": old_school}[game].fill(draft)
    return draft.creature()


@pytest.mark.parametrize(
    ("creature", "expected"),
    [
        (read("5e", [("Chill", f"{HIT}, and its Strength score is reduced by 1d4.")]), ("1d4", "Strength", None)),
        (read("5e", [("Chill", f"{HIT}, and its Dexterity score decreases by 2.")]), ("2", "Dexterity", None)),
        (read("pf1", melee="touch +4 (1d6 Strength damage)"), ("1d6", "Strength", None)),
        (read("pf1", melee="bite +4 (1d8+2 plus 1 Con)"), ("1", "Constitution", None)),
        (
            read("pf1", [("Lash (Ex)", "A DC 16 Fortitude save negates it.")], melee="lash +4 (1d4 Dex)"),
            ("1d4", "Dexterity", 16),
        ),
        (
            read("osr", [("Chill", "A hit drains 1 point of Strength.")], melee="touch (1d4)"),
            ("1", "Strength", None),
        ),
    ],
)
def test_a_drained_score_is_read(creature, expected):
    (attack,) = creature.attacks
    assert (str(attack.drain), attack.drains, attack.save and attack.save.dc) == expected
    assert not (attack.save and attack.save.condition)


def test_a_5e_constrict_is_only_an_attack_but_is_still_reported():
    snake = read("5e", [("Constrict", f"{HIT}, and the target is grappled (escape DC 12).")])
    assert (snake.has("constrict"), spelled_out(snake)["constrict"], row(snake)["constrict"]) == (
        False,
        "1d8+2",
        "1d8+2",
    )
    assert not read_creature(spelled_out(snake), WORKED_OUT).has("constrict")
    assert read_creature(spelled_out(snake.with_ability("constrict", snake.attacks[0].damage))).has("constrict")


def test_a_plain_weapon_is_a_move_of_its_own():
    orc = read("osr", melee="1 weapon (1d8) or 1 weapon (1d6)")
    assert [each.name for each in orc.named_attacks] == ["Weapon attack"]


def test_the_parts_of_a_hold_that_are_not_played_are_listed():
    wrap = ("Wrap", f"{HIT}, and it attaches to the target, which is blinded and can't breathe.")
    vines = ("Vines", "Each vine can be attacked (AC 12; 5 hit points).")
    assert read("5e", [wrap, vines]).unread == ("Wrap (blinding and suffocation)", "Vines")
