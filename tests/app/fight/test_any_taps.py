"""Seeded walks over whatever buttons the screen shows."""

import json
from random import Random, SystemRandom

import pytest

from gripbook.app.kit.stored import to_link
from gripbook.app.tools.fight import ledger
from tests.app.fight.desk import Desk, ask

TABLES = {
    "5e": ("5e", {"sweeping_up": "yes", "morale": "yes"}),
    "pathfinder": ("pf1", {"confirm_criticals": "yes"}),
    "old-school": ("osr", {"osr_opportunity": "yes", "mutual": "no"}),
    "instant": ("osr", {"effects": "instant"}),
}
GIFTS = ("grappler", "dungeon-sprawl", "wrestling-master", "swift-grapple", "dual-weapon", "grappling-weapon", "reel")
# How often each kind of button is chosen, so that a walk gets somewhere.
WEIGHTS = {"technique": 5, "roll": 4, "force": 4, "choose": 4, "finish": 4, "number": 2}
WEIGHTS |= dict.fromkeys(("undo", "show", "cancel", "rewind", "remove", "toggle", "shift", "amount", "next_turn"), 0.2)
WEIGHTS |= dict.fromkeys(("several", "trial", "catch", "area_number"), 4)
WEIGHTS |= dict.fromkeys(("add_tag", "hurt_area", "change"), 0.15)
WEIGHTS |= dict.fromkeys(("move_up", "group_turns", "stop_turns", "more_log"), 0.02)


@pytest.fixture(autouse=True)
def seeded_dice(monkeypatch):
    monkeypatch.setattr(SystemRandom, "getrandbits", staticmethod(Random(0).getrandbits))


def forms(desk, random):
    """Taps that send a form, which a walk can't find as buttons."""
    if desk.data["screen"]["pane"] == "order" and not desk.reply["entry"]:
        yield from (["roll_each", {}], ["roll_groups", {}])
    elif desk.data["screen"]["draft"]["actor"]:
        word = random.choice(("poisoned", "paralysed", "invisible", "on fire"))
        span = {"rounds": random.choice(("", "1", "2")), "caster": random.choice(("", "2")), "group": "yes"}
        yield ["add_tag", {"word": word, **span}]


def walk(table, seed, entries):
    """Yields the desk after each tap, until the log has so many entries."""
    random, (game, options) = Random(seed), TABLES[table]
    desk = Desk(game, **options)
    desk.add(
        "Ogre",
        12,
        31,
        attack=7,
        dice="2d6+4",
        size="large",
        constrict="2d4",
        hp=60,
        ac=14,
        **{"attacks.0.damage": "1d8+4"},
    )
    gifts = dict.fromkeys(random.sample(GIFTS, 3), "yes")
    desk.add("Thief", 14, 16, attack=3, dice="1d8", escape_artist=7, hp=20, side="party", **gifts)
    desk.add("Rat", 9, 4, attack=-2, dice="1d3-1", size="tiny", count=2, hp=3, ac=12, natural="yes")
    desk.tap("add_spell", {"spell": "web", "dc": "13", "caster": "2"})
    if seed % 2:
        desk.tap("roll_groups", {}).tap("next_turn")
    while len(desk.log) < entries:
        offered = [*(tap for tap, _ in desk.buttons), *forms(desk, random)]
        kinds = sorted({tap[0] for tap in offered})
        (kind,) = random.choices(kinds, [WEIGHTS.get(kind, 1) for kind in kinds])
        yield desk.tap(*random.choice([tap for tap in offered if tap[0] == kind]))


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("table", TABLES)
def test_undo_retraces_every_step_to_the_start_and_redo_comes_back(table, seed):
    seen = {}
    for desk in walk(table, seed, 18):
        if desk.reply["entry"]:
            seen[len(desk.log)] = desk.reply["about"], desk.fight
    desk.tap("rewind", len(desk.log)).tap("show", "")
    screens = {len(desk.log): desk.html}
    for done in reversed(range(len(desk.log))):
        screens[done] = desk.tap("undo").html
        assert desk.data["undone"] == len(desk.log) - done
        assert done not in seen or (desk.reply["about"], desk.fight) == seen[done]
    assert desk.reply["about"]["combatants"] == 0
    assert "Who is in this fight?" in desk.text
    for done in range(1, len(desk.log) + 1):
        assert desk.tap("redo").html == screens[done]


@pytest.mark.parametrize("seed", range(2, 4))
@pytest.mark.parametrize("table", TABLES)
def test_saving_and_loading_changes_nothing(table, seed):
    for desk in walk(table, seed, 12):
        before = desk.html
        ledger._rows.clear()  # A reload forgets the rows that were drawn.
        assert desk.reload().html == before
    file = {"gripbook": "fight", "format": 2, "id": "test", "log": desk.log}
    file |= {"options": desk.data["options"], "undone": desk.data["undone"]}
    assert ask(file=json.dumps(file)) == {"document": file}
    assert ask(link=to_link(file)) == {"document": file}
    fight = desk.fight
    assert Desk(log=desk.tap("carry_on").reply["made"]["log"]).fight == fight


@pytest.mark.parametrize("table", ["5e", "pathfinder"])
def test_every_way_of_tracking_a_fight_survives_undo_and_a_reload(table):
    unseen = {"several", "again", "trial", "area_number", "add_tag", "untag", "roll_each", "roll_groups"}
    for desk in walk(table, 2, 150):
        if desk.tapped[0] in unseen and "refused" not in desk.reply:
            unseen.remove(desk.tapped[0])
            if desk.tapped[0] in ("several", "again"):
                desk.tap("roll")
            screen, fight, done = desk.html, desk.fight, len(desk.log) - desk.data["undone"]
            ledger._rows.clear()
            assert desk.reload().html == screen
            assert desk.tap("rewind", done - 1).tap("redo").fight == fight
        if not unseen:
            break
    assert not unseen
