"""The threat of every creature in the bestiary."""

import json
from collections.abc import Iterable
from functools import cache as remembering

from gripbook.app.kit.matchup import threat
from gripbook.engine.control.ability import Ability
from gripbook.engine.control.effects import Mode
from gripbook.engine.control.option import USUAL
from gripbook.engine.creatures.creature import Creature
from gripbook.engine.creatures.figures import combatant_of
from gripbook.engine.matchup.grabs import grabbing
from gripbook.engine.matchup.work import finish
from gripbook.folders import PACKAGE
from gripbook.publish.bestiary.benchmarks import foes
from gripbook.publish.bestiary.entries import entries
from gripbook.publish.bestiary.panels import Panel
from gripbook.publish.house.loading import cache_key
from gripbook.publish.runtime import cache
from gripbook.publish.site import Site


class Threats:
    """Chances are kept on disk, for as long as the engine, the house rules and the benchmarks stay the same."""

    def __init__(self, site: Site) -> None:
        self._foes = site.shared(foes)
        self._fighters = {game: [foe.fighter(game) for foe in listed] for game, listed in self._foes.items()}
        sources = [*sorted((PACKAGE / "engine").glob("**/*.py")), PACKAGE / "app/kit/matchup/threat.py"]
        code = [path.read_bytes() for path in sources]
        self._file = cache.entry("threats", [*code, *self._house_rules(site), json.dumps(self._foes)])
        self._known: dict[str, list[float]] = json.loads(cache.recall(self._file) or "{}")
        self._key = remembering(_key)

    def learn(self, creatures: Iterable[Creature]) -> None:
        if new := {key: each for each in creatures if (key := self._key(each)) not in self._known}:
            self._known |= {key: finish(threat.chances(each, self._fighters[each.system])) for key, each in new.items()}
            cache.store(self._file, json.dumps(self._known).encode())

    def of(self, panel: Panel) -> threat.Table | None:
        """None for a creature that can't wrestle."""
        creature, game = panel.creature, panel.creature.system
        return threat.table(
            creature, panel.id, self._foes[game], self._fighters[game][0], self._known[self._key(creature)]
        )

    def overall(self, creature: Creature) -> float | None:
        chances = self._known[self._key(creature)]
        return sum(chances) / len(chances) if chances else None

    def _house_rules(self, site: Site) -> list[bytes]:
        """These duels use no option or house technique, so only an ability that someone in them has can count."""
        if not (key := cache_key()):
            return []
        monsters = [variant.creature.abilities for entry in site.shared(entries) for variant in entry.variants]
        others = [each.combatant.abilities for listed in self._fighters.values() for each in listed]
        return key if any(ability.is_house_rule for held in monsters + others for ability in held) else []


def _key(creature: Creature) -> str:
    """Creatures that wrestle alike share their chances."""
    it = combatant_of(creature, "a")
    gifts = [ability.key for ability in it.abilities if _may_matter(ability)]
    pinned = it.dex_bonus if USUAL.mode(creature.game) is Mode.PATHFINDER else None
    figures = (creature.system, it.attack, it.dice, it.dc, it.cm, it.attacks_per_round, it.assumed, pinned)
    return " ".join(map(str, (*figures, *gifts, *grabbing(creature))))


def _may_matter(ability: Ability) -> bool:
    hooks = (ability.rewrites, ability.bars, ability.protects, ability.attacking, ability.defending)
    return "duel" in ability.matters_to or any(hooks)
