"""`{{ figure NAME }}`: a number from the control-point rules, as the text prints it.

Where the engine keeps a number inside a formula, it is read back by running that formula on plain inputs.
"""

from collections.abc import Iterable
from dataclasses import replace
from fractions import Fraction
from functools import cache

from gripbook.app.kit.formats import average, minus
from gripbook.engine import health
from gripbook.engine.control import carrying, control_dice, forced_movement, grapple_dc, spells
from gripbook.engine.control.abilities import improved_grapple, reduce, wrestling_master
from gripbook.engine.control.advantage import with_edges
from gripbook.engine.control.casting import casting
from gripbook.engine.control.conditions import Condition, control_for
from gripbook.engine.control.effect_lists import COUP_DE_GRACE_DC, EFFECTS
from gripbook.engine.control.effects import Mode
from gripbook.engine.control.injury import LEAST_SPENT
from gripbook.engine.control.option import Options
from gripbook.engine.control.options.advantage import ADVANTAGE
from gripbook.engine.control.reach import LEAST_REACH
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.size_table import SIZE_TABLE
from gripbook.engine.control.special_rule import Source
from gripbook.engine.control.state import Hold, State
from gripbook.engine.control.technique import Technique
from gripbook.engine.control.techniques import (
    bonus_grapple,
    escape_strangle,
    inflict_pain,
    instant_injury,
    instant_takedown,
    instant_throw,
    strangle,
    stunning_throw,
    takedown,
)
from gripbook.engine.creatures.combatant import Combatant
from gripbook.engine.dice import Dice
from gripbook.engine.games import Game
from gripbook.engine.games.fifth import FIFTH
from gripbook.engine.games.old_school import OLD_SCHOOL
from gripbook.engine.games.pathfinder import PATHFINDER
from gripbook.engine.notation import counted, signed
from gripbook.engine.play import DiceTable
from gripbook.engine.sizes import Size
from gripbook.engine.table import Check, Edge
from gripbook.engine.working import Figure
from gripbook.publish.directive import Place, directive

# No share of this is rounded.
ROUND_NUMBER = 600

_SHARES = {"1": "all", "1/2": "half", "1/4": "a quarter", "3/4": "three quarters", "1/5": "a fifth"}
_PLAIN = Combatant("a", "A", dc=0, cm=ROUND_NUMBER)
_SCENE = Scene(State(PATHFINDER, combatants=(_PLAIN, replace(_PLAIN, id="b"))), "a", "b")


@directive("figure")
def figure(place: Place, name: str) -> str:
    return figures()[name]


@cache
def figures() -> dict[str, str]:
    found = _core() | _conditions() | _techniques() | _movement() | _monsters() | _magic() | _instant()
    return {name: minus(value) for name, value in found.items()}


def share(amount: int, whole: int = ROUND_NUMBER) -> str:
    """In words, if there are everyday ones."""
    fraction = str(Fraction(amount, whole))
    return _SHARES.get(fraction, fraction)


def multiplier(size: Size) -> str:
    return f"×{mixed(SIZE_TABLE[size].modifier)}"


def mixed(number: Fraction) -> str:
    """1½, not 3/2."""
    whole, part = divmod(number, 1)
    return f"{whole or ''}" + {"0": "", "1/2": "½", "1/3": "⅓", "1/4": "¼", "3/4": "¾"}[str(part)]


def _either(things: Iterable[object]) -> str:
    *rest, last = map(str, things)
    return f"{', '.join(rest)} or {last}" if rest else last


def _core() -> dict[str, object]:
    favoured = with_edges(Check("", Figure(0)), [Source(Edge.ADVANTAGE, "")], _SCENE.state)
    stacking, small, _ = sorted(value for value in ADVANTAGE.choices or () if value.isdecimal())
    bonuses = reversed(grapple_dc.ENHANCED_DEXTERITY)
    return {
        "improved-grapple": improved_grapple.BONUS,
        "reduce-damage": reduce.LESS_DAMAGE,
        "osr-critical": OLD_SCHOOL.critical.extra,
        "enhanced-dexterity": ", ".join(f"{signed(bonus)} from a score of {score}" for score, bonus in bonuses),
        "flat-advantage": favoured.bonus.value,
        "small-advantage": small,
        "stacking-advantage": stacking,
        "medium-multiplier": multiplier(Size.MEDIUM),
        "small-multiplier": multiplier(Size.SMALL),
        "master-strength": wrestling_master.LEAST_STRENGTH,
        "second-swift": bonus_grapple.SECOND_SWIFT_PENALTY,
        **{f"{person}-die": Dice.of(1, sides) for person, sides in control_dice.NPC_DICE.items()},
    }


def _conditions() -> dict[str, object]:
    def concentration(game: Game, condition: Condition) -> object:
        check = casting(game, Options(effects=Mode.TABLE), condition, level=0).check
        return check and check.target and check.target.value

    return {
        "grabbed-share": share(control_for(Condition.GRAPPLED, ROUND_NUMBER) - 1),
        "grappled-share": share(control_for(Condition.RESTRAINED, ROUND_NUMBER) - 1),
        "coup-base": COUP_DE_GRACE_DC,
        "grabbed-concentration": concentration(PATHFINDER, Condition.GRABBED),
        "fifth-concentration": concentration(FIFTH, Condition.GRABBED),
        "least-concentration": FIFTH.concentration_after(0, 0),
        "hurt-concentration": PATHFINDER.concentration_after(0, 0),
        "death-save-dc": health.SAVE_DC,
        "death-saves": health.SAVES_TO_SETTLE,
        "held-concentration": concentration(PATHFINDER, Condition.GRAPPLED),
        **{
            f"miscast-{held}": f"1–{effects.miscast}"
            for held, effects in EFFECTS[Mode.TABLE].items()
            if effects.miscast
        },
    }


def _techniques() -> dict[str, object]:
    return {
        "injure-minimum": LEAST_SPENT,
        "takedown-cost": share(takedown.cost(_SCENE).value),
        "throw-cost": share(stunning_throw.cost(_SCENE).value),
        "throw-stun": stunning_throw.STUN_TURNS,
        "pain-base": inflict_pain.save_dc(_SCENE).value,
        "strangle-base": strangle.points_to_black_out(_PLAIN),
        "strangle-margin": strangle.MARGIN_PER_POINT,
        "escape-margin": escape_strangle.MARGIN_PER_POINT,
    }


def _movement() -> dict[str, object]:
    feet = sorted(feet for _, feet in forced_movement.DISTANCES)
    slight = forced_movement.size_ratio(Size.TINY, Size.HUGE)
    return {
        "first-distance": feet[0],
        "distances": f"{_either(feet)} feet",
        "tiny-on-huge": share(slight.numerator, slight.denominator),
        "gargantuan-on-tiny": forced_movement.size_ratio(Size.GARGANTUAN, Size.TINY),
        "longest-fling": forced_movement.thrown_distance(feet[-1], Size.GARGANTUAN, Size.TINY).value,
        "splat-share": share(forced_movement.equivalent_fall(ROUND_NUMBER).value),
        "fall-step": forced_movement.FEET_PER_DIE,
        "fall-dice": next(filter(None, map(forced_movement.splat, range(ROUND_NUMBER)))),
        "carry-share": share(carrying.free_load(Figure(ROUND_NUMBER)).value),
        "light-load": carrying.free_load(Figure(1200)).value,
    }


def _monsters() -> dict[str, object]:
    return {
        "ogre-dice": control_dice.for_monster(Size.LARGE, 18).value,
        "storm-giant-dice": control_dice.for_monster(Size.HUGE, 28, trained=True).value,
        "colossal-trained": control_dice.for_monster(Size.COLOSSAL, trained=True).value,
        "pixie-dice": control_dice.for_monster(Size.TINY, 2).value,
    }


def _magic() -> dict[str, object]:
    def dice(spell: str) -> list[Dice]:
        return [version.dice for version in spells.SPELLS[spell].versions.values() if version.dice]

    def restraining(maximum: int) -> int:
        return spells.by_condition(Condition.RESTRAINED, maximum).value

    def pair(first: str, second: str, values: Iterable[object]) -> dict[str, object]:
        return dict(zip((first, second), values, strict=True))

    return {
        "mid-restrained": share(restraining(ROUND_NUMBER)),
        "mid-restrained-10": restraining(10),
        "mid-restrained-30": restraining(30),
        **pair("spell-die", "spell-other-die", spells.PER_CASTER_LEVEL.values()),
        **pair("tentacles-control", "tentacles-each-turn", dice("black-tentacles")),
        "tentacles-damage": spells.SPELLS["black-tentacles"].damage,
        **pair("entangle", "entangle-variant", dice("entangle")),
        "great-entangle-mean": average(dice("entangle")[1].repeated(8).mean),
        "freedom-feet": spells.FEET_TO_SLIP_BONDS,
        "freedom": dice("freedom-of-movement")[0],
        **pair("imprisonment", "imprisonment-variant", dice("imprisonment")),
        "prismatic": dice("prismatic-spray")[0],
        "prismatic-variants": _either(dice("prismatic-spray")[1:]),
        "telekinesis": dice("telekinesis")[0],
        "least-reach": LEAST_REACH,
        "telekinesis-upcast": next(iter(spells.SPELLS["telekinesis"].versions.values())).per_slot,
        "web": dice("web")[0],
    }


def _instant() -> dict[str, object]:
    ladder = [Dice(bonus=1)]
    while (larger := control_dice.stepped_up(ladder[-1])).pools != ladder[-1].pools:
        ladder.append(larger)
    return {
        "die-steps": " → ".join(map(str, ladder)),
        "stepped-d12": control_dice.stepped_up(Dice.of(2, 12)),
        "instant-injury": instant_injury.INJURY,
        "instant-stun": instant_throw.STUN_TURNS,
        "instant-takedown-slip": _steps_lost(instant_takedown.INSTANT_TAKEDOWN, "stand"),
        "instant-throw-slip": _steps_lost(instant_throw.INSTANT_THROW, "stand"),
        "instant-throw-down-slip": _steps_lost(instant_throw.INSTANT_THROW, "follow"),
    }


def _steps_lost(technique: Technique, fall: str) -> str:
    pin = Hold("a", "b", Condition.RESTRAINED)
    state = replace(_SCENE.state, options=Options(effects=Mode.INSTANT), holds=(pin,))
    outcome = technique.resolve(Scene(state, "a", "b"), DiceTable([20, 1], {"fall": fall}))
    return counted(pin.control - state.after(outcome.facts).hold("a", "b").control, "step")
