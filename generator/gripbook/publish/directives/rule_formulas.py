"""`{{ formula NAME... }}`: the control-point formulas in words, for the rules and the sheets alike."""

from functools import cache

from markupsafe import Markup

from gripbook.engine.control import control_maximum, grapple_dc
from gripbook.engine.control.hit_dice import HitDice
from gripbook.engine.sizes import Size
from gripbook.publish.directive import Place, directive
from gripbook.publish.directives.rule_figures import ROUND_NUMBER, share

_FORMULA = Markup('<p class="formula"><b>{}</b> = {}</p>\n')


@directive("formula")
def formula(place: Place, name: str, /, *more: str) -> Markup:
    return Markup().join(_FORMULA.format(*_formulas()[each]) for each in (name, *more))


@cache
def _formulas() -> dict[str, tuple[str, str]]:
    better = "the better of Strength and Dexterity bonus"
    fifth = grapple_dc.from_skills(0, 0).value
    by_hit_dice = grapple_dc.by_hit_dice(HitDice(1)).steps[0].total
    per_proficiency = control_maximum.fifth_edition(10, 10, 1).value - 10
    of_bab = share(control_maximum.pathfinder(0, 10, ROUND_NUMBER).value)
    return {
        "attack-5e": ("Attack", "d20 + Strength modifier + proficiency in Athletics"),
        "attack-pf1": ("Attack", "d20 + CMB"),
        "attack-osr": ("Attack", "d20 + attack bonus + Strength bonus"),
        "monster-attack-5e": ("Attack", "d20 + Strength (Athletics), or its own grabbing attack"),
        "monster-attack-osr": ("Attack", "d20 + Hit Dice"),
        "dc-5e": ("Grapple DC", f"{fifth} + Athletics or Acrobatics + class features"),
        "dc-pf1": ("Grapple DC", "CMD + special abilities"),
        "dc-osr": ("Grapple DC", f"{grapple_dc.old_school(0, 0, 0).value} + attack bonus + {better} + class features"),
        "dc-descending": ("Descending DC", f"{grapple_dc.descending(0, 0).value} − {better} − class features"),
        "monster-dc-5e": (
            "Grapple DC",
            f"{fifth} + Strength (Athletics) or Dexterity (Acrobatics) + special abilities",
        ),
        "monster-dc-osr": ("Grapple DC", f"{by_hit_dice} + half its Hit Dice, rounded up"),
        "control-dice": ("Control", "your class's hit die + Strength bonus"),
        "monster-dice": ("Control", "the dice for its size + Strength bonus"),
        "cm-5e": ("CM", f"(Strength score + Dexterity modifier + {per_proficiency} × proficiency) × size"),
        "cm-pf1": ("CM", f"(Strength score + Dexterity modifier + {of_bab} BAB) × size"),
        "cm-agile": ("CM, agile", f"(Dexterity score + Strength modifier + {of_bab} BAB) × size"),
        "cm-hit-points": ("CM", "maximum hit points"),
        "cm-hit-dice": ("CM, size unknown", _per_hit_die(None)),
        "cm-hit-dice-size": ("CM, size known", f"({_per_hit_die(Size.MEDIUM)}) × size"),
    }


def _per_hit_die(size: Size | None) -> str:
    one, two = (control_maximum.by_hit_dice(HitDice(count), size).value for count in (1, 2))
    return f"{2 * one - two} + {two - one} × Hit Dice"
