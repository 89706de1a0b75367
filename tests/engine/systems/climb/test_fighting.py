from dataclasses import replace
from fractions import Fraction

import pytest

from gripbook.engine.dice import Dice
from gripbook.engine.errors import InputError
from gripbook.engine.odds import odds
from gripbook.engine.play import play
from gripbook.engine.sizes import Size
from gripbook.engine.systems.climb import retaliation
from gripbook.engine.systems.climb.creatures import Climber, Monster
from gripbook.engine.systems.climb.injuries import Injuries
from gripbook.engine.systems.climb.striking import Blow, Critical, Hit, Weapon, damage_dice, strike
from gripbook.engine.systems.climb.zones import Zone

GIANT = Monster(strength=7, ac=16, fortitude=6, attack=9)
DAGGER = Blow(5, Dice.parse("1d4+3"))
ABOARD = Climber(fortitude=4, reflex=2, ac=15, zone=Zone.BODY)
CLUB = Dice.parse("2d8+11")


def struck(zone, faces, attack=DAGGER):
    hit, damage, injures = play(lambda table: strike(GIANT, zone, attack, table), faces).result
    return hit, damage.value, injures


def hurt(*zones):
    return replace(GIANT, injuries=Injuries(zones))


def plain(suffered):
    return suffered.damage.value, suffered.falls


def endured(hazard, victims, faces):
    return [plain(each) for each in play(lambda table: retaliation.endure(hazard, victims, table), faces).result]


@pytest.mark.parametrize(("weapon", "faces"), [(Weapon.LIGHT, 10), (Weapon.ONE_HANDED, 9), (Weapon.TWO_HANDED, 8)])
def test_bigger_weapons_are_harder_to_use(weapon, faces):
    outcomes = odds(lambda table: strike(GIANT, Zone.LEFT_LEG, replace(DAGGER, weapon=weapon), table))
    assert outcomes.chance(lambda blow: blow.hit is not Hit.MISS) == Fraction(faces, 20)


def test_a_two_handed_weapon_drops_a_die_size_and_the_body_adds_one_die():
    greatsword = Blow(5, Dice.parse("2d8+1d4+3"), Weapon.TWO_HANDED)
    assert str(damage_dice(greatsword, Zone.LEFT_LEG)) == "2d6+1d4+3"
    assert str(damage_dice(greatsword, Zone.BODY)) == "3d6+1d4+3"
    assert str(damage_dice(replace(greatsword, smaller_die=False), Zone.HEAD)) == "2d8+1d4+3"


def test_a_hit_forces_a_save_against_ten_plus_the_attack_bonus():
    assert struck(Zone.LEFT_ARM, [11, 2, 8]) == ("hit", 5, True)
    assert struck(Zone.LEFT_ARM, [11, 2, 9]) == ("hit", 5, False)
    assert struck(Zone.LEFT_ARM, [11, 2], replace(DAGGER, injuring=False)) == ("hit", 5, False)


def test_the_body_has_no_save_and_a_wider_critical_range():
    assert struck(Zone.BODY, [18, 1, 2]) == ("hit", 6, False)
    assert struck(Zone.BODY, [19]) == ("critical", 11, False)
    assert struck(Zone.BODY, [19, 1, 1, 1, 2], replace(DAGGER, critical=Critical.DOUBLE_DICE)) == ("critical", 8, False)


def test_the_head_takes_double_or_triple_the_maximum():
    assert struck(Zone.HEAD, [19, 2, 1]) == ("hit", 10, True)
    assert struck(Zone.HEAD, [20, 20]) == ("critical", 21, False)


def test_a_spell_with_a_save_dc_uses_it_and_makes_no_attack_roll():
    spell = Blow(0, Dice.parse("1d6"), Weapon.SPELL, save_dc=18)
    assert struck(Zone.TAIL, [4, 11], spell) == ("hit", 4, True)


def test_a_limb_gets_worse_three_times():
    injuries, penalties = Injuries(), []
    for _ in range(4):
        injuries = injuries.worsened(Zone.LEFT_ARM)
        penalties.append(injuries.limb_penalty(Zone.LEFT_ARM))
    assert penalties == [-2, -5, None, None]
    assert injuries.limb_penalty(Zone.RIGHT_ARM) == 0


def test_it_takes_both_legs_to_bring_the_monster_down():
    one = Injuries().worsened(Zone.LEFT_LEG).worsened(Zone.LEFT_LEG)
    both = one.worsened(Zone.RIGHT_LEG)
    assert (one.movement_penalty, one.prone) == (-2, False)
    assert (both.movement_penalty, both.prone) == (-5, True)


def test_a_swimmers_tail_is_also_a_leg():
    assert Injuries((Zone.TAIL,)).movement_penalty == 0
    assert Injuries((Zone.TAIL,), swims_by_tail=True).movement_penalty == -2


def test_two_failed_saves_on_the_wings_end_flight():
    assert Injuries((Zone.LEFT_WING,)).effects(Zone.LEFT_WING) == ("flies at half speed",)
    assert Injuries((Zone.LEFT_WING, Zone.RIGHT_WING)).effects(Zone.LEFT_WING) == ("cannot fly",)
    assert "−2" in Injuries((Zone.LEFT_WING,), fights_with_wings=True).effects(Zone.LEFT_WING)[1]


def test_the_head_is_dazed_then_stunned_and_clears():
    dazed = Injuries((Zone.TAIL,)).worsened(Zone.HEAD)
    assert dazed.effects(Zone.HEAD)[0].startswith("dazed")
    assert dazed.worsened(Zone.HEAD).effects(Zone.HEAD)[0].startswith("stunned")
    assert dazed.after_turn() == Injuries((Zone.TAIL,))


def test_the_monster_has_two_more_to_hit_a_climber_and_may_knock_it_off():
    def swatted(faces, monster=GIANT):
        return plain(play(lambda table: retaliation.swat(monster, ABOARD, CLUB, table, Zone.LEFT_ARM), faces).result)

    assert swatted([3]) == (0, False)
    assert swatted([4, 1, 2, 14]) == (14, True)
    assert swatted([4, 1, 2, 15]) == (14, False)
    assert swatted([5], hurt(Zone.LEFT_ARM)) == (0, False)
    assert swatted([6, 1, 2, 13], hurt(Zone.LEFT_ARM)) == (12, False)
    with pytest.raises(InputError, match="useless"):
        swatted([], hurt(*[Zone.LEFT_ARM] * 3))


def test_a_crush_is_2d10_and_strength_against_the_attack_bonus():
    assert endured(retaliation.crush(GIANT), [ABOARD], [14, 5, 5]) == [(17, True)]
    assert endured(retaliation.crush(GIANT), [ABOARD], [15, 5, 5]) == [(8, False)]


def test_a_shake_reaches_everyone_and_evasion_does_not_help():
    rogue = replace(ABOARD, evasion=True)
    assert endured(retaliation.shake(GIANT), [ABOARD, rogue], [12, 13, 4]) == [(11, True), (5, False)]


def test_a_save_negates_a_stride_but_only_halves_a_trample():
    walker, rogue = Climber(), Climber(evasion=True)
    assert endured(retaliation.trample(GIANT, False), [walker], [17]) == [(0, False)]
    assert endured(retaliation.trample(GIANT, False), [walker], [16, 3]) == [(10, False)]
    assert endured(retaliation.trample(GIANT, True), [walker, rogue], [17, 17, 3, 4]) == [(7, False), (0, False)]


def test_a_lame_monster_tramples_less_well():
    hazard = retaliation.trample(hurt(Zone.LEFT_LEG), True)
    assert (hazard.dc.value, str(hazard.damage)) == (15, "2d10+5")


def test_the_stone_giants_club_as_a_save():
    club = retaliation.big_attack(GIANT, CLUB, 18)

    def dodged(victim, faces):
        return plain(play(lambda table: retaliation.dodge(GIANT, victim, club, table), faces).result)

    assert dodged(Climber(), [17, 4, 4]) == (19, False)
    assert dodged(Climber(), [18, 4, 4]) == (9, False)
    assert dodged(Climber(evasion=True), [18]) == (0, False)
    assert dodged(ABOARD, [15, 4, 4, 1]) == (19, True)
    assert retaliation.endangers(club, Climber())
    assert not retaliation.endangers(club, Climber(size=Size.LARGE))
