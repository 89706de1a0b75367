"""Seeded walks over whatever buttons the screen shows."""

import json
from random import Random

import pytest

from gripbook.app.kit.stored import to_link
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
    desk.add("Thief", 14, 16, attack=3, dice="1d8", escape_artist=7, **dict.fromkeys(random.sample(GIFTS, 3), "yes"))
    desk.add("Rat", 9, 4, attack=-2, dice="1d3-1", size="tiny", count=2, hp=3, ac=12, natural="yes")
    desk.tap("add_spell", {"spell": "web", "dc": "13"})
    if seed % 2:
        desk.tap("next_turn")
    while len(desk.log) < entries:
        offered = [tap for tap, _ in desk.buttons]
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
        assert desk.reload().html == before
    file = {"gripbook": "fight", "format": 2, "id": "test", "log": desk.log}
    file |= {"options": desk.data["options"], "undone": desk.data["undone"]}
    assert ask(file=json.dumps(file)) == {"document": file}
    assert ask(link=to_link(file)) == {"document": file}
    fight = desk.fight
    assert Desk(log=desk.tap("carry_on").reply["made"]["log"]).fight == fight
