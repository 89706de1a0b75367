"""Directives for the rulings: where a reading comes from, and printed figures beside the engine's."""

from functools import cache

from markupsafe import Markup

from gripbook.app.kit.formats import minus
from gripbook.engine.control import attack_bonus, control_maximum, grapple_dc
from gripbook.engine.control.conditions import Condition
from gripbook.engine.control.control_dice import for_monster
from gripbook.engine.control.effect_lists import EFFECTS
from gripbook.engine.control.effects import Mode
from gripbook.engine.control.hit_dice import HitDice
from gripbook.engine.sizes import Size
from gripbook.publish.directive import Place, directive, table
from gripbook.publish.directives.rule_figures import figures, multiplier

_BASES = {"book": "The book", "source": "The source", "found": "Found elsewhere", "ours": "Ours"}

Row = tuple[str, str, object]


@directive("basis")
def basis(place: Place, kind: str, page: str = "") -> Markup:
    """A badge that says who decided a point."""
    label = f"{_BASES[kind]}, p. {int(page)}" if page else _BASES[kind]
    return Markup('<span class="tag {}">{}</span>').format("good" if kind == "ours" else "plain", label)


@directive("misprint")
def misprint(place: Place, name: str) -> Markup:
    rows = [(label, minus(printed), minus(worked)) for label, printed, worked in _misprints()[name]]
    return table(["Figure", "Printed", "By the rules"], rows)


@cache
def _misprints() -> dict[str, list[Row]]:
    """What each figure is, what the book prints, and what the engine makes of the same creature."""
    return {
        "red-dragon-cm": [("Control Maximum", "66", control_maximum.fifth_edition(27, 10, 6, Size.HUGE).value)],
        "dexterity-only-dc": [
            ("Adult red dragon", "10", grapple_dc.fifth_edition(27, 10).value),
            ("Otyugh", "10", grapple_dc.fifth_edition(16, 11).value),
            ("Roper", "9", grapple_dc.fifth_edition(18, 8).value),
        ],
        "huge-dice": [
            ("Adult red dragon", "3d8+8", for_monster(Size.HUGE, 27).value),
            ("Fire demon", "3d8", for_monster(Size.HUGE).value),
        ],
        "fire-demon-cm": [
            ("Size unknown", "60", control_maximum.by_hit_dice(HitDice(10)).value),
            ("Huge", "–", control_maximum.by_hit_dice(HitDice(10), Size.HUGE).value),
        ],
        "constrictor-figures": [
            ("Control Maximum", "25", control_maximum.pathfinder(17, 17, 2).value),
            ("Coils", "1d8+4", for_monster(Size.MEDIUM, 17).value),
        ],
        "darkmantle-cm": [("Control Maximum", "9", control_maximum.pathfinder(11, 15, 2, Size.SMALL).value)],
        "ogre-dice": [("Control dice", "2d6+10", for_monster(Size.LARGE, 21).value)],
        "gargantuan-ratio": [
            ("Gargantuan multiplier", "×4", multiplier(Size.GARGANTUAN)),
            ("Against Tiny", "×8", f"×{figures()['gargantuan-on-tiny']}"),
            ("Longest fling", "120 ft", f"{figures()['longest-fling']} ft"),
        ],
        "storm-giant-cm": [
            ("PF1", "96", control_maximum.pathfinder(39, 14, 14, Size.HUGE).value),
            ("5e", "–", control_maximum.fifth_edition(29, 14, 5, Size.HUGE).value),
        ],
        "descending-dc": [
            (f"Fighter, ascending DC {grapple_dc.old_school(4, 2, 1).value}", "7", grapple_dc.descending(2, 1).value),
            (
                f"Monk, ascending DC {grapple_dc.old_school(3, 0, 1, 6).value}",
                "2",
                grapple_dc.descending(0, 1, 6).value,
            ),
        ],
        "fight-figures": [
            ("PF1 fighter's CM", "18", control_maximum.pathfinder(16, 11, 2).value),
            ("Kobold's grapple bonus", "+1", f"{attack_bonus.pathfinder(-1).value:+d}"),
            ("Grappled kobold's AC", "11", 15 + EFFECTS[Mode.PATHFINDER][Condition.GRAPPLED].defence),
            ("5e fighter's grapple bonus", "+2", f"{attack_bonus.fifth_edition(16).value:+d}"),
            ("Half of a bite of 21", "11", 21 // 2),
        ],
    }
