"""A monster's threat: the chance that it restrains each of its game's benchmarks within a few rounds."""

import json
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple
from urllib.parse import urlencode

from gripbook.app.bridge import Json
from gripbook.app.kit.fragments import render
from gripbook.app.kit.matchup.slices import Slices
from gripbook.app.kit.slots import decoded
from gripbook.engine.control.conditions import Condition
from gripbook.engine.control.option import USUAL
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.state import State
from gripbook.engine.creatures.creature import Creature
from gripbook.engine.creatures.figures import combatant_of
from gripbook.engine.creatures.flat import from_figures, read_figures
from gripbook.engine.creatures.limits import MOST_ATTACKS
from gripbook.engine.matchup.attempts import Fighter, Policy
from gripbook.engine.matchup.duel import MOST_CONTROL_ROLLED, MOST_STEPS, Duel
from gripbook.engine.matchup.forecast import first_wins
from gripbook.engine.matchup.grabs import Turn, left_out
from gripbook.engine.matchup.work import Work

ROUNDS = 3
AIM = Condition.RESTRAINED

_CHANCES: Slices[list[float]] = Slices(seconds=0.008, kept=16)


class Foe(NamedTuple):
    """A benchmark. Its `figures` are as they would be typed into the matchup calculator."""

    role: str
    level: int
    figures: Mapping[str, Any]

    def fighter(self, game: str) -> Fighter:
        combatant = combatant_of(from_figures(game, read_figures(self.figures)), "b")
        return Fighter(combatant, Policy.ESCAPE, combatant.attacks_per_round)


class Threat(NamedTuple):
    """`address` opens the same duel in the matchup calculator."""

    foe: Foe
    chance: float
    address: str


class Table(NamedTuple):
    threats: list[Threat]
    turn: Turn
    left_out: list[str]
    rounds: int = ROUNDS


def _monster(creature: Creature) -> Fighter:
    combatant = combatant_of(creature, "a")
    return Fighter(combatant, Policy.PRESS, combatant.attacks_per_round, grabs=True)


def chances(creature: Creature, foes: Sequence[Fighter]) -> Work[list[float]]:
    """Empty for a creature that can't wrestle, or whose figures are too large."""
    monster = _monster(creature)
    if monster.combatant.assumed or monster.combatant.cm is None:
        return []
    if monster.most_rolled > MOST_CONTROL_ROLLED or monster.attacks > MOST_ATTACKS:
        return []
    duels = [Duel(creature.game, USUAL, (monster, foe), ROUNDS, until=(AIM, Condition.INCAPACITATED)) for foe in foes]
    if any(duel.steps > MOST_STEPS for duel in duels):
        return []
    found = []
    for duel in duels:
        found.append((yield from first_wins(duel)))
    return found


def table(creature: Creature, slot: str, foes: Sequence[Foe], against: Fighter, found: list[float]) -> Table | None:
    """`slot` is the creature's id or code. The benchmarks are of one size, so it attacks any as it does `against`."""
    if not found:
        return None
    monster = _monster(creature)
    scene = Scene(State(creature.game, USUAL, (monster.combatant, against.combatant)), "a", "b")
    threats = [Threat(foe, chance, _address(slot, foe)) for foe, chance in zip(foes, found, strict=True)]
    return Table(threats, monster.turn(scene), left_out(creature))


def _address(slot: str, foe: Foe) -> str:
    fields = {"a": slot, "a_until": AIM, **{f"b_{name}": value for name, value in foe.figures.items()}}
    return f"calculators/matchup/?{urlencode(fields | {'b_policy': Policy.ESCAPE, 'rounds': ROUNDS}, safe='/')}"


def respond(request: Json) -> Json:
    """Answers js/importer/threat.js, in slices short enough that typing never waits for one."""
    code = request["creature"]
    creature = decoded(code)
    foes = [Foe(*each) for each in json.loads(request["benchmarks"])[creature.system]]
    found = _CHANCES.advance(code, lambda: chances(creature, [foe.fighter(creature.system) for foe in foes]))
    if found is None:
        return {"more": True}
    shown = table(creature, code, foes, foes[0].fighter(creature.system), found)
    return {"more": False, "html": render("matchup/imported-threat", request["root"], table=shown)}
