from gripbook.engine.fight import roster, turns
from gripbook.engine.fight.fight import Count, Counted, Setting, Turn
from tests.engine.fight.fights import after, fight_of, grappled, member


def names(fight):
    return [each.name for each in fight.members.values()]


def test_those_who_share_a_name_are_numbered_and_a_gap_is_filled():
    fight = fight_of("Kobold", "Ogre")
    entry = roster.join(fight, [member("Kobold")] * 2)
    fight = after(fight, entry)
    assert entry.text == "Kobold 2 and Kobold 3 join the fight."
    assert names(fight) == ["Kobold 1", "Ogre", "Kobold 2", "Kobold 3"]
    fight = after(fight, roster.leave(fight, "3"))
    assert names(after(fight, roster.join(fight, [member("Kobold")])))[-1] == "Kobold 2"


def test_a_numbered_name_stays_within_the_limit():
    assert max(map(len, names(fight_of(*["x" * 100] * 100)))) == 100


def test_leaving_ends_its_holds_both_ways():
    fight = grappled(grappled(fight_of("A", "B", "C"), "1", "2", 5), "3", "1", 2)
    entry = roster.leave(fight, "1")
    assert after(fight, entry).ledger.holds == ()
    assert entry.notes == ("B is now free.", "C is now free.")


def test_leaving_on_its_own_turn_starts_the_next_with_its_reaction_back():
    fight = fight_of("A", "B")
    fight = after(fight, turns.next_turn(fight)).after([Counted(Count.REACTED, "2", 1)])
    fight = after(fight, roster.leave(fight, "1"))
    assert (fight.turn, fight.counts) == (Turn(1, "2"), {})
    assert after(fight, roster.leave(fight, "2")).turn == Turn()


def test_points_turn_into_the_steps_of_the_same_condition():
    # 9 of 20 is grappled, which is the second step.
    fight = grappled(fight_of("A", "B"), "1", "2", 9)
    assert after(fight, roster.reset(fight, Setting(instant=True))).ledger.hold("1", "2").control == 2
