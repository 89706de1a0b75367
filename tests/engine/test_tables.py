"""One small rule, answered by typed dice, by rolled dice and by every roll at once."""

from fractions import Fraction
from random import Random

import pytest

from gripbook.engine.dice import Dice
from gripbook.engine.errors import InputError
from gripbook.engine.odds import odds
from gripbook.engine.play import play
from gripbook.engine.table import Check, Choice, Edge
from gripbook.engine.working import Figure

DOUBLE = Choice("double", "Double it?", {"no": "keep it", "yes": "double it"}, "no", "It is kept.")


def check(bonus=3, target=14, edge=Edge.NONE):
    return Check("Attack", Figure(bonus), Figure(target), edge)


def blow(table):
    """Hits on 11 or more, for 2d4+1."""
    if not table.hits(check()):
        return 0
    damage = table.roll("Damage", Dice.parse("2d4+1"))
    return 2 * damage if table.choose(DOUBLE) == "yes" else damage


def test_typed_dice_are_used_in_order_and_recorded():
    played = play(blow, [11, 2, 4], {"double": "yes"})
    attack, damage, choice = played.events
    assert (played.result, attack.total, damage.faces, damage.total, choice.picked) == (14, 14, (2, 4), 7, "yes")


@pytest.mark.parametrize(
    ("faces", "label", "needed"), [([], "Attack", (20,)), ([11], "Damage", (4, 4)), ([11, 2], "Damage", (4,))]
)
def test_too_few_dice_ask_for_the_next(faces, label, needed):
    played = play(blow, faces)
    assert (played.result, played.asking.question.label, played.asking.needed) == (None, label, needed)


@pytest.mark.parametrize(
    ("faces", "message"),
    [([10, 2], "settled by 1 die, and you gave 2"), ([11, 5], "Die 2 is a d4"), ([0], "1 to 20, not 0")],
)
def test_spare_dice_and_impossible_faces_are_refused(faces, message):
    with pytest.raises(InputError, match=message) as refusal:
        play(blow, faces)
    assert refusal.value.field == "rolls"


def test_an_unknown_choice_is_refused():
    with pytest.raises(InputError, match="double: With these dice, choose from no, yes"):
        play(blow, [11, 2, 4], {"double": "treble"})


def test_rolled_dice_follow_the_typed_ones_and_replay_the_same():
    rolled = play(blow, [20], random=Random(1))
    assert (rolled.faces[0], len(rolled.faces)) == (20, 3)
    assert play(blow, rolled.faces).result == rolled.result == sum(rolled.faces[1:]) + 1


@pytest.mark.parametrize(("edge", "kept", "ways"), [(Edge.ADVANTAGE, 17, 300), (Edge.DISADVANTAGE, 5, 100)])
def test_a_second_d20(edge, kept, ways):
    assert play(lambda table: table.check(check(edge=edge), int), [17, 5]).result == kept
    assert odds(lambda table: table.passes(check(edge=edge))).chance() == Fraction(ways, 400)


@pytest.mark.parametrize(("target", "attack", "ability"), [(14, 10, 10), (40, 1, 0), (2, 19, 20)])
def test_only_attacks_heed_a_natural_1_or_20(target, attack, ability):
    assert odds(lambda table: table.hits(check(target=target))).chance() == Fraction(attack, 20)
    assert odds(lambda table: table.passes(check(target=target))).chance() == Fraction(ability, 20)


def test_odds_weigh_every_outcome():
    ways = {0: 16, 3: 1, 4: 2, 5: 3, 6: 4, 7: 3, 8: 2, 9: 1}
    assert odds(blow).chances() == {damage: Fraction(count, 32) for damage, count in ways.items()}
    assert odds(blow).map(bool).chances() == {False: Fraction(1, 2), True: Fraction(1, 2)}


def test_odds_name_the_policy_unless_the_choice_is_given():
    usual, chosen = odds(blow), odds(blow, {"double": "yes"})
    assert (usual.mean(int), usual.policies) == (3, ("It is kept.",))
    assert (chosen.mean(int), chosen.policies) == (6, ())


def test_steps_merge_equal_states():
    two = odds(blow).then(lambda dealt, table: dealt + blow(table))
    assert sorted(two.weights) == [0, *range(3, 19)]
    assert (two.chances()[0], two.chances()[18], two.mean(int)) == (Fraction(1, 4), Fraction(1, 1024), 6)
