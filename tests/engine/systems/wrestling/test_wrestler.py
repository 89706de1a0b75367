import pytest

from gripbook.engine.sizes import Size
from gripbook.engine.systems.wrestling.attempts import wrestling_dc
from gripbook.engine.systems.wrestling.bout import Bout, Harm, Position, Seat
from gripbook.engine.systems.wrestling.chart import Stage
from gripbook.engine.systems.wrestling.wrestler import Style, Wrestler, size_term

OTHER = Wrestler("Other")


@pytest.mark.parametrize(("style", "wab"), [(Style.FORCE, 5), (Style.LEVERAGE, 2), (Style.MIXED, 3)])
def test_each_style_takes_its_ability_and_the_armour_penalty(style, wab):
    assert Wrestler("A", strength=18, dexterity=12, bab=4, style=style, armour_penalty=-3).fresh_wab().value == wab


def test_a_mixed_wrestler_gets_half_of_a_boost_to_either_score():
    def wab(strength, dexterity):
        return Wrestler("Sorcerer", strength=strength, dexterity=dexterity, style=Style.MIXED).fresh_wab().value

    assert (wab(8, 8), wab(12, 8), wab(8, 12)) == (-1, 0, 0)


@pytest.mark.parametrize(
    ("style", "harm", "change"),
    [
        *[(style, Harm(strength_damage=4), -2) for style in Style],
        (Style.FORCE, Harm(dexterity_damage=4), 0),
        (Style.LEVERAGE, Harm(dexterity_damage=4), -2),
        (Style.MIXED, Harm(dexterity_damage=4), -1),
    ],
)
def test_ability_damage(style, harm, change):
    bout = Bout((Wrestler("A", strength=14, dexterity=14, style=style), OTHER)).with_harm(Seat.ATTACKER, harm)
    assert bout.wab(Seat.ATTACKER).value == 2 + change


@pytest.mark.parametrize(
    ("strength", "stage", "wab"),
    [(21, Stage.DOMINANT, 2), (21, Stage.VERY_DOMINANT, 0), (4, Stage.DOMINANT, -3), (4, Stage.VERY_DOMINANT, -3)],
)
def test_being_underneath_cuts_a_bonus_but_not_a_penalty(strength, stage, wab):
    assert Bout((OTHER, Wrestler("B", strength=strength)), Position(stage)).wab(Seat.DEFENDER).value == wab


def test_being_grappled_costs_a_leverage_wrestler_dexterity():
    bout = Bout((OTHER, Wrestler("B", dexterity=18, style=Style.LEVERAGE)), Position(Stage.GRAB))
    assert bout.wab(Seat.DEFENDER).value == 2


@pytest.mark.parametrize(("larger", "smaller", "step"), [(Size.LARGE, Size.SMALL, 1), (Size.SMALL, Size.DIMINUTIVE, 2)])
def test_the_published_size_examples(larger, smaller, step):
    bout = Bout((Wrestler("Larger", larger, wab=5), Wrestler("Smaller", smaller, wab=1)))
    assert wrestling_dc(bout, Seat.DEFENDER).value == 10 + 5 + step
    assert wrestling_dc(bout, Seat.ATTACKER).value == 10 + 1 - step


def test_the_size_term_is_one_step_and_not_a_sum():
    assert [size_term(size, size.shifted(1)) for size in Size] == [4, 2, 1, 1, 1, 1, 2, 4, 0]
    assert size_term(Size.FINE, Size.COLOSSAL) == 4
    assert size_term(Size.GARGANTUAN, Size.TINY) == -2


@pytest.mark.parametrize(
    ("worn", "own", "gorget"), [(0, None, False), (-1, None, False), (-2, None, True), (0, -2, True), (-3, -1, False)]
)
def test_the_gorget_goes_by_the_armours_own_penalty(worn, own, gorget):
    assert Wrestler("A", armour_penalty=worn, own_armour_penalty=own).has_gorget is gorget
