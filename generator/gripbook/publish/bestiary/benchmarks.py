"""The typical characters that a monster's threat is measured against, with figures by the usual formulas."""

from typing import Any, NamedTuple

from gripbook.app.kit.matchup.threat import Foe
from gripbook.engine.control import attack_bonus, control_dice, control_maximum, grapple_dc
from gripbook.engine.control.hit_dice import HitDice
from gripbook.engine.games import Game
from gripbook.engine.games.fifth import FIFTH
from gripbook.engine.games.old_school import OLD_SCHOOL
from gripbook.engine.games.pathfinder import PATHFINDER
from gripbook.engine.scores import modifier
from gripbook.engine.sizes import Size
from gripbook.engine.working import DiceFigure, Figure
from gripbook.publish.bestiary.examples import read_toml
from gripbook.publish.errors import BuildError
from gripbook.publish.site import Site

ROLES = ("warrior", "caster")
TIERS = ("low", "middle", "high")
SAVES = {"str_save": "str", "dex_save": "dex", "save": "con"}


class Benchmark(NamedTuple):
    role: str
    level: int
    attack: Figure
    dice: DiceFigure
    dc: Figure
    cm: Figure
    attacks: int
    ac: int
    saves: dict[str, int]

    @property
    def name(self) -> str:
        return f"Level {self.level} {self.role}"

    @property
    def foe(self) -> Foe:
        figures = {"name": self.name, "attack": self.attack.value, "dice": str(self.dice.value), "dc": self.dc.value}
        more = {"cm": self.cm.value, "attacks": self.attacks, "ac": self.ac, **self.saves}
        return Foe(self.role, self.level, figures | more)


def benchmarks(site: Site) -> dict[Game, list[Benchmark]]:
    """For each game, its warriors from low level to high, and then its casters."""
    data = read_toml(path := site.settings.content / "monsters" / "benchmarks.toml")
    try:
        return {
            game: [_benchmark(game, role, data[game][role][tier]) for role in ROLES for tier in range(len(TIERS))]
            for game in Game.all()
        }
    except (LookupError, TypeError, ValueError) as error:
        raise BuildError(f"{path}: each game needs three warriors and three casters, in full: {error!r}") from None


def foes(site: Site) -> dict[str, list[Foe]]:
    return {str(game): [each.foe for each in listed] for game, listed in site.shared(benchmarks).items()}


def _benchmark(game: Game, role: str, given: dict[str, Any]) -> Benchmark:
    level, strength, dexterity = given["level"], given["str"], given["dex"]
    if game == FIFTH:
        proficiency, trained = control_maximum.proficiency_by_challenge(level), given.get("athletics", False)
        attack = attack_bonus.fifth_edition(strength, proficiency, athletics=trained)
        dc = grapple_dc.fifth_edition(strength, dexterity, proficiency, athletics=trained)
        cm = control_maximum.fifth_edition(strength, dexterity, proficiency)
    elif game == PATHFINDER:
        attack, dc = attack_bonus.pathfinder(given["cmb"]), grapple_dc.pathfinder(given["cmd"])
        cm = control_maximum.pathfinder(strength, dexterity, given["attack"])
    else:
        attack = attack_bonus.old_school(given["attack"], strength)
        dc = grapple_dc.old_school(given["attack"], strength, dexterity)
        cm = control_maximum.by_hit_dice(HitDice.parse(str(level)), Size.MEDIUM)
    bonus = strength if game == OLD_SCHOOL else modifier(strength)
    dice = control_dice.for_character(control_dice.class_die(game, given["class"]), bonus)
    saves = {key: given[key] for key in SAVES if key in given}
    return Benchmark(role, level, attack, dice, dc, cm, given.get("attacks", 1), given["ac"], saves)
