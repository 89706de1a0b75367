"""Hit points in each game. The expected figures come from that game's own rules."""

import pytest

from gripbook.engine.creatures.codec import read_creature
from gripbook.engine.fight import trials, turns
from gripbook.engine.fight.fight import Count, Counted, Fight, Member, Setting, Side
from gripbook.engine.fight.health import health_of, life_of
from gripbook.engine.fight.overrides import override
from gripbook.engine.fight.roster import join
from gripbook.engine.fight.wounds import healed, hurt, hurt_several, shielded
from gripbook.engine.games import Game
from tests.engine.fight.fights import after, grappled

HERO, ORC = "1", "2"


def fight_in(game, **orc):
    sheet = {"system": game, "con": 12, "typed": {"dc": 10, "cm": 20}}
    hero, foe = (read_creature(sheet | own) for own in ({"name": "Odo", "hp": 27}, {"name": "Orc", "hp": 15, **orc}))
    return after(Fight(), join(Fight(), [Member("", hero, Side.PARTY), Member("", foe)], Setting(Game.named(game))))


def wounded(fight, who, *amounts):
    for amount in amounts:
        fight = after(fight, (hurt if amount >= 0 else healed)(fight, who, abs(amount)))
    return fight


def state(fight, who=HERO):
    return health_of(fight, who).left, life_of(fight, who), fight.ledger.status(who).out


def tried(fight, *verdicts):
    for verdict in verdicts:
        (trial,) = trials.due(fight, HERO)
        fight = after(fight, trial.entry(verdict))
    return fight


@pytest.mark.parametrize(
    ("game", "who", "amounts", "expected"),
    [
        ("5e", HERO, [41], (0, "dying", True)),
        ("5e", HERO, [41, -7], (7, "well", False)),
        ("5e", HERO, [53], (0, "dying", True)),
        ("5e", HERO, [54], (0, "dead", True)),
        ("5e", HERO, [27, 1, 1], (0, "dying", True)),
        ("5e", HERO, [27, 1, 1, 1], (0, "dead", True)),
        ("5e", HERO, [5, -50], (27, "well", False)),
        ("5e", ORC, [15], (0, "dead", True)),
        ("pf1", HERO, [27], (0, "disabled", False)),
        ("pf1", HERO, [38], (-11, "dying", True)),
        ("pf1", HERO, [39], (-12, "dead", True)),
        ("pf1", HERO, [35, -7], (-1, "stable", True)),
        ("pf1", HERO, [35, -7, 1], (-2, "dying", True)),
        ("pf1", HERO, [35, -8], (0, "disabled", False)),
        ("pf1", ORC, [16], (-1, "dying", True)),
        ("osr", HERO, [40], (0, "out", True)),
        ("osr", HERO, [40, -3], (3, "well", False)),
        ("osr", ORC, [15], (0, "dead", True)),
    ],
)
def test_damage_and_healing(game, who, amounts, expected):
    assert state(wounded(fight_in(game), who, *amounts), who) == expected


def test_pathfinder_undead_are_destroyed_at_0():
    assert state(wounded(fight_in("pf1", type="undead"), ORC, 15), ORC) == (0, "dead", True)


def test_healing_says_that_it_wakes():
    notes = healed(wounded(fight_in("5e"), HERO, 41), HERO, 7).notes
    assert "Odo has 7 of 27 hit points, and is back in the fight." in notes


@pytest.mark.parametrize(
    ("game", "verdicts", "expected"),
    [
        ("5e", ["yes", "no", "yes", "no"], (0, "dying", True)),
        ("5e", ["yes", "no", "yes", "yes"], (0, "stable", True)),
        ("5e", ["no", "1"], (0, "dead", True)),
        ("5e", ["no", "no", "20"], (1, "well", False)),
        ("pf1", ["no", "no"], (-11, "dying", True)),
        ("pf1", ["no", "no", "no"], (-12, "dead", True)),
        ("pf1", ["no", "yes"], (-10, "stable", True)),
    ],
)
def test_the_rolls_of_the_dying(game, verdicts, expected):
    assert state(tried(wounded(fight_in(game), HERO, 36), *verdicts)) == expected


def test_pathfinders_check_to_stabilise_is_harder_the_further_below_0():
    (trial,) = trials.due(wounded(fight_in("pf1"), HERO, 31), HERO)
    assert (trial.question.bonus.value, trial.question.target.value) == (1 - 4, 10)


def test_waking_forgets_death_saves():
    health = health_of(wounded(tried(wounded(fight_in("5e"), HERO, 27), "no", "yes"), HERO, -1, 1), HERO)
    assert (health.saved, health.failed) == (0, 0)


def test_a_dying_hero_keeps_a_turn_and_is_asked_once_in_it():
    fight = wounded(fight_in("5e"), HERO, 27)
    fight = after(fight, turns.next_turn(fight))
    assert (fight.turn.who, [each.key for each in trials.due(fight)]) == (HERO, ["dying"])
    assert list(trials.due(tried(fight, "yes"))) == []
    stable = tried(fight, "yes", "yes", "yes")
    stable = after(stable, turns.next_turn(stable))
    assert turns.turn_after(stable) == (2, ORC)


def test_temporary_hit_points_go_first_and_never_add_up():
    fight = fight_in("5e")
    for points in (9, 5):
        fight = after(fight, shielded(fight, HERO, points))
    healths = [health_of(wounded(fight, HERO, damage), HERO) for damage in (3, 8)]
    assert [(each.left, each.temporary) for each in healths] == [(27, 2), (24, 0)]


def test_editing_damage_fells_and_wakes_and_the_log_agrees():
    fight = grappled(fight_in("5e"), HERO, ORC, 6)
    felling = override(fight, fight[HERO], [Counted(Count.WOUNDS, HERO, 39)])
    down = after(fight, felling)
    assert (state(down), down.ledger.holds) == ((0, "dying", True), ())
    assert "Odo has 0 of 27 hit points, and is dying." in felling.notes
    assert state(after(down, override(down, down[HERO], [Counted(Count.WOUNDS, HERO, 0)]))) == (27, "well", False)


def test_half_damage_rounds_down():
    fight = fight_in("5e")
    fight = after(fight, hurt_several(fight, 13, {HERO: True, ORC: False}))
    assert [health_of(fight, who).left for who in (HERO, ORC)] == [21, 2]
