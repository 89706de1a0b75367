from dataclasses import replace

import pytest

from gripbook.engine.control.details import Details, Hit
from gripbook.engine.control.state import Fact, Kind
from gripbook.engine.creatures.flat import with_figures
from gripbook.engine.errors import InputError
from gripbook.engine.fight.acting import Move, decide
from gripbook.engine.fight.fight import Fight
from gripbook.engine.fight.health import health_of
from gripbook.engine.fight.log import Entry, Log
from gripbook.engine.fight.overrides import override
from gripbook.engine.fight.roster import join
from gripbook.engine.fight.wounds import healed, hurt
from tests.engine.fight.fights import after, fight_of, grappled, member


def test_a_new_entry_replaces_what_was_undone():
    log = Log([Entry("one"), Entry("two"), Entry("three")])
    log.go_to(1)
    log.record(Entry("four"))
    assert ([entry.text for entry in log.entries], log.done) == (["one", "four"], 2)


def test_past_a_limit_nothing_changes():
    log = Log([join(Fight(), [member("Rat")] * 100)])
    with pytest.raises(InputError, match="room for 100 combatants"):
        log.record(join(log.fight, [member("Rat")]))
    with pytest.raises(InputError, match="stop at 99,999"):
        log.record(hurt(log.fight, "1", 100_000))
    assert len(log.entries) == 1
    with pytest.raises(InputError, match="full, at 10,000 entries"):
        Log([Entry("")] * 10_000).record(Entry(""))
    with pytest.raises(InputError, match="full, at 100,000 facts"):
        log.record(Entry("", (Fact(Kind.PRONE, "1", 1),) * 99_901))


def test_a_locked_technique_is_refused_until_it_is_forced_and_then_the_log_says_so():
    fight = grappled(fight_of("A", "B"), "1", "2", 1)
    move = Move("1", "takedown", "2", Details(verdict=Hit.HIT))
    with pytest.raises(InputError, match="4 more control"):
        decide(fight, move)
    entry = decide(fight, replace(move, forced=True)).entry
    assert entry.warning.startswith("Forced against the rules. 4 more control")
    assert after(fight, entry).ledger.status("2").prone


def test_strength_drain_changes_the_condition_and_ends_the_drained_ones_grip():
    fight = grappled(grappled(fight_of("A", "B", "C"), "1", "2", 10), "2", "3", 2)
    drained = fight["2"]._replace(creature=with_figures(fight["2"].creature, {"cm": 9}))
    entry = override(fight, drained)
    assert (entry.text, entry.warning) == ("B: CM 20 → 9.", "")
    assert entry.notes == ("B no longer holds C.", "B is now incapacitated.", "C is now free.")


def test_an_override_is_marked_and_one_that_changes_nothing_is_not_logged():
    fight = fight_of("A", "B")
    assert override(fight, fight["2"], [Fact(Kind.CONTROL, "2", 7, "1")]).warning
    assert override(fight, fight["2"], [Fact(Kind.PRONE, "2", 0)]) is None


def test_damage_puts_out_only_those_with_hit_points_and_healing_brings_them_back():
    fight = grappled(fight_of(member("A", hp=5), "B"), "1", "2", 3)
    assert not after(fight, hurt(fight, "2", 500)).ledger.status("2").out
    fight = after(fight, hurt(fight, "1", 5))
    assert (fight.ledger.status("1").out, fight.ledger.holds) == (True, ())
    fight = after(fight, healed(fight, "1", 99))
    assert (fight.ledger.status("1").out, health_of(fight, "1").left) == (False, 5)
