import pytest

from gripbook.engine.control.state import Fact, Kind
from gripbook.engine.errors import InputError
from gripbook.engine.fight import turns
from gripbook.engine.fight.acting import Move, decide
from gripbook.engine.fight.fight import Turn
from tests.engine.fight.fights import after, fight_of, grappled, member


def advanced(fight, times=1):
    for _ in range(times):
        fight = after(fight, turns.next_turn(fight))
    return fight


def test_spells_and_the_fallen_have_no_turn():
    fight = fight_of("A", member("Web", traits=["spell"]), "B", "C").after([Fact(Kind.OUT, "3", 1)])
    assert [advanced(fight, times).turn for times in (1, 2, 3)] == [Turn(1, "1"), Turn(1, "4"), Turn(2, "1")]


@pytest.mark.parametrize(("victim", "left"), [("3", [2, 1, 1, 1, 0]), ("1", [2, 2, 1, 1, 1, 0])])
def test_a_stun_runs_down_only_as_its_victims_turns_end(victim, left):
    fight = advanced(fight_of("A", "B", "C"), 2).after([Fact(Kind.STUNNED, victim, 2, "2")])
    assert [advanced(fight, times).ledger.status(victim).stunned for times in range(1, len(left) + 1)] == left


def test_a_stun_can_be_counted_off_without_keeping_turns():
    fight = fight_of("A", "B").after([Fact(Kind.STUNNED, "2", 1, "1")])
    assert turns.pass_turn(fight, "2").notes == ("B is no longer stunned.",)


def test_a_reaction_is_spent_until_its_owners_turn_but_only_while_turns_are_kept():
    shrug = Move("3", "brute-defense", faces=(1,))
    loose = grappled(fight_of("A", "B", "C"), "1", "3", 3)
    assert decide(after(loose, decide(loose, shrug).entry), shrug).entry
    kept = advanced(loose)
    spent = after(kept, decide(kept, shrug).entry)
    with pytest.raises(InputError, match="No reaction is left"):
        decide(advanced(spent), shrug)
    assert decide(advanced(spent, 2), shrug).entry
    assert decide(after(spent, turns.stop_turns(spent)), shrug).entry


def test_initiative_sorts_highest_first_and_ties_keep_their_order():
    fight = fight_of("A", "B", "C", "D")
    fight = after(fight, turns.sort_by_initiative(fight, {"1": -1, "2": 12, "3": 20, "4": 12}))
    assert list(fight.members) == ["3", "2", "4", "1"]
    assert list(after(fight, turns.move_up(fight, "3")).members) == ["2", "4", "1", "3"]
