"""A monster's threat: the chance that it restrains each of its game's benchmarks within a few rounds."""

import json
from collections.abc import Iterable
from typing import NamedTuple

from gripbook.engine.control.ability import Ability, abilities, ability_key
from gripbook.engine.control.conditions import Condition
from gripbook.engine.control.effects import Mode
from gripbook.engine.control.option import USUAL, Options
from gripbook.engine.creatures.codec import read_creature
from gripbook.engine.creatures.figures import combatant_of
from gripbook.engine.creatures.index import Row
from gripbook.engine.creatures.limits import MOST_ATTACKS
from gripbook.engine.dice import Dice
from gripbook.engine.games import Game
from gripbook.engine.matchup.attempts import Fighter, Policy
from gripbook.engine.matchup.duel import MOST_CONTROL_ROLLED, MOST_STEPS, Duel
from gripbook.engine.matchup.forecast import first_wins
from gripbook.engine.matchup.work import finish
from gripbook.folders import PACKAGE
from gripbook.publish.bestiary.benchmarks import Benchmark, benchmarks
from gripbook.publish.bestiary.entries import entries
from gripbook.publish.bestiary.panels import Panel, calculator_address
from gripbook.publish.house.loading import cache_key
from gripbook.publish.runtime import cache
from gripbook.publish.site import Site

ROUNDS = 3
AIM = Condition.RESTRAINED


class Threat(NamedTuple):
    """`address` opens the same duel in the matchup calculator."""

    benchmark: Benchmark
    chance: float
    address: str


class Threats:
    """Chances are kept on disk, for as long as the engine, the house rules and the benchmarks stay the same."""

    rounds = ROUNDS

    def __init__(self, site: Site) -> None:
        self.benchmarks = site.shared(benchmarks)
        engine = [path.read_bytes() for path in sorted((PACKAGE / "engine").glob("**/*.py"))]
        fighters = repr([each.fighter for listed in self.benchmarks.values() for each in listed])
        self._file = cache.entry("threats", [*engine, *self._house_rules(site), fighters, f"{ROUNDS} {AIM}"])
        self._known: dict[str, list[float]] = json.loads(self._file.read_bytes()) if self._file.exists() else {}

    def learn(self, rows: Iterable[Row]) -> None:
        if new := {key: row for row in rows if (key := _key(row)) not in self._known}:
            self._known |= {key: self._chances(row) for key, row in new.items()}
            cache.store(self._file, json.dumps(self._known).encode())

    def of(self, panel: Panel) -> list[Threat]:
        """Empty for a creature that can't wrestle."""
        listed = zip(self.benchmarks[panel.creature.game], self._known[_key(panel.row)], strict=False)
        return [Threat(benchmark, chance, _address(panel, benchmark)) for benchmark, chance in listed]

    def overall(self, row: Row) -> float | None:
        chances = self._known[_key(row)]
        return sum(chances) / len(chances) if chances else None

    def _house_rules(self, site: Site) -> list[bytes]:
        """These duels use no option or house technique, so only an ability that someone in them has can count."""
        if not (key := cache_key()):
            return []
        monsters = [variant.creature.abilities for entry in site.shared(entries) for variant in entry.variants]
        foes = [each.fighter.combatant.abilities for listed in self.benchmarks.values() for each in listed]
        return key if any(ability.is_house_rule for held in monsters + foes for ability in held) else []

    def _chances(self, row: Row) -> list[float]:
        if not (monster := _monster(row)):
            return []
        game, until = Game.named(row["game"]), (AIM, Condition.INCAPACITATED)
        duels = [Duel(game, Options(), (monster, each.fighter), ROUNDS, until=until) for each in self.benchmarks[game]]
        if any(duel.steps > MOST_STEPS for duel in duels):
            return []
        return [finish(first_wins(duel)) for duel in duels]


_FIGURES = ("attack", "dice", "dc", "cm", "attacks")


def _key(row: Row) -> str:
    """Creatures that wrestle alike share their chances."""
    gifts = [key for key in row["traits"] if _may_matter(abilities()[ability_key(key)])]
    pinned = row["dex_modifier"] if USUAL.mode(Game.named(row["game"])) is Mode.PATHFINDER else None
    return " ".join(map(str, (*(row[name] for name in ("game", *_FIGURES)), pinned, *gifts)))


def _may_matter(ability: Ability) -> bool:
    hooks = (ability.rewrites, ability.bars, ability.protects, ability.attacking, ability.defending)
    return "duel" in ability.matters_to or any(hooks)


def _monster(row: Row) -> Fighter | None:
    if any(row[name] is None for name in _FIGURES):
        return None
    dice = Dice.parse(row["dice"])
    if dice.maximum > MOST_CONTROL_ROLLED or not 1 <= row["attacks"] <= MOST_ATTACKS:
        return None
    return Fighter(combatant_of(read_creature(row["creature"]), "a"), Policy.PRESS, row["attacks"])


def _address(panel: Panel, benchmark: Benchmark) -> str:
    foe = benchmark.fighter.combatant
    fields: dict[str, object] = {"a": panel.id, "a_until": AIM}
    fields |= {f"b_{name}": getattr(foe, name) for name in ("name", "attack", "dice", "dc", "cm")}
    fields |= {"b_attacks": benchmark.attacks, "b_policy": Policy.ESCAPE, "rounds": ROUNDS}
    return calculator_address("matchup", fields)
