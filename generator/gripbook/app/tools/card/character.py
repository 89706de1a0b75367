"""The form that a player fills in once: the scores from a character sheet, or the four figures themselves."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from gripbook.app.kit.fields import Field, Number, Pick, Switch, When
from gripbook.app.kit.games import GAME_NAMES
from gripbook.app.tools.fight import figures
from gripbook.app.tools.fight.figures import FIELDS, Form, required, value_of
from gripbook.engine.control import attack_bonus, control_dice, control_maximum, grapple_dc
from gripbook.engine.control.control_dice import CLASS_DICE, DIE_TYPES, DiceFigure
from gripbook.engine.fight.fight import Member, Side
from gripbook.engine.games import Game
from gripbook.engine.scores import modifier
from gripbook.engine.sizes import Size
from gripbook.engine.working import Figure


def _scores(*games: Game) -> When:
    return {"method": ("scores",), "system": tuple(game.value for game in games or Game)}


def _bonus(name: str, label: str, when: When, hint: str = "") -> Number:
    return Number(name, label, -30, 30, default="0", when=when, hint=hint)


def _die(name: str, *games: Game) -> Pick:
    classes = CLASS_DICE[games[0]]
    options = {
        f"d{sides}": ": ".join(filter(None, (f"d{sides}", ", ".join(classes.get(sides, ()))))) for sides in DIE_TYPES
    }
    return Pick(name, "Class", options, blank="Choose, by hit die", when=_scores(*games))


_FIFTH, _PATHFINDER, _OLD_SCHOOL = map(_scores, Game)
_D20 = _scores(Game.FIFTH, Game.PATHFINDER)

SYSTEM = Pick("system", "Game", GAME_NAMES, default=Game.FIFTH.value)
METHOD = Pick("method", "Start from", {"scores": "My scores", "figures": "My DC and CM"}, default="scores")
_DIE, _OLD_DIE = _die("die", Game.FIFTH, Game.PATHFINDER), _die("osr_die", Game.OLD_SCHOOL)
_STR = Number("str", "Strength", 1, 50, default="10", when=_D20)
_DEX = Number("dex", "Dexterity", 1, 50, default="10", when=_D20)
_PROFICIENCY = Number("proficiency", "Proficiency bonus", 0, 20, default="2", when=_FIFTH)
_ATHLETICS = Switch("athletics", "Proficient in Athletics", when=_FIFTH)
_ACROBATICS = Switch("acrobatics", "Proficient in Acrobatics", when=_FIFTH)
_BAB = Number("bab", "Base attack bonus", 0, 40, default="0", when=_PATHFINDER)
_CMB = Number("cmb", "CMB", -20, 60, when=_PATHFINDER)
_CMD = Number("cmd", "CMD", 0, 99, when=_PATHFINDER)
_AGILE = Switch("agile", "Agile Maneuvers", hint="Give the CMB that uses Dexterity.", when=_PATHFINDER)
_LEVEL_BONUS = _bonus("level_bonus", "Attack bonus", _OLD_SCHOOL, "For level alone")
_STR_BONUS = _bonus("str_bonus", "Strength bonus", _OLD_SCHOOL)
_DEX_BONUS = _bonus("dex_bonus", "Dexterity bonus", _OLD_SCHOOL)
_MORE_DC = _bonus("more_dc", "More Grapple DC", _scores(), "Such as a monk's defence")
_MORE_ATTACK = _bonus("more_attack", "More to hit", _scores(), "Such as expertise")
_MORE_CONTROL = _bonus("more_control", "More control", _scores(), "Such as rage")

_OWN: list[Field[Any]] = [
    replace(field, when={"method": ("figures",)}) for field in (figures.DC, figures.CM, *figures.ROLLS)
]
MAIN = (
    *(figures.NAME, SYSTEM, METHOD, _DIE, _OLD_DIE, _STR, _DEX, _PROFICIENCY, _BAB, _CMB, _CMD),
    *(_LEVEL_BONUS, _STR_BONUS, _DEX_BONUS, *_OWN, FIELDS["hp"], _ATHLETICS, _ACROBATICS, _AGILE),
)
_BODY = tuple(FIELDS[name] for name in ("size", "attacks", "ac", "weapon", "weapon_attack", "damage"))
FOLDS = {
    "Bonuses, size and weapon": (_MORE_DC, _MORE_ATTACK, _MORE_CONTROL, *_BODY),
    "Feats and gifts": figures.CREATURE_TRAITS,
}
FOE = (figures.DC, figures.CM, *figures.ROLLS, figures.NAME)


class Working(NamedTuple):
    """`besides` is the lesser figures that the same scores give."""

    dc: Figure
    cm: Figure
    attack: Figure
    dice: DiceFigure
    besides: Mapping[str, int]


def sheet_from(form: Form) -> dict[str, str]:
    """Only what counts for the game and method chosen."""
    picks = {pick.name: value_of(pick, form) for pick in (SYSTEM, METHOD)}
    fields = (*MAIN, *(field for fold in FOLDS.values() for field in fold))
    counted = (field for field in fields if all(picks[name] in values for name, values in field.when.items()))
    return {field.name: text for field in counted if (text := form.get(field.name, "").strip()) not in ("", "no")}


def character(sheet: Form) -> Member:
    given = {**sheet, "side": Side.PARTY.value}
    if found := working(sheet):
        derived = {name: getattr(found, name).value for name in ("dc", "cm", "attack", "dice")}
        given |= {name: str(value) for name, value in {**derived, **found.besides}.items()}
    required(figures.NAME, given), required(figures.DC, given), required(figures.CM, given)
    return figures.from_form(given)


def working(sheet: Form) -> Working | None:
    """None where the figures were typed in."""
    return _BY_GAME[Game(value_of(SYSTEM, sheet))](sheet) if value_of(METHOD, sheet) == "scores" else None


def _fifth_edition(sheet: Form) -> Working:
    strength, dexterity, proficiency, athletics, acrobatics, more_dc, more_attack = (
        value_of(field, sheet) for field in (_STR, _DEX, _PROFICIENCY, _ATHLETICS, _ACROBATICS, _MORE_DC, _MORE_ATTACK)
    )
    skills = {"athletics": athletics, "acrobatics": acrobatics, "extra": more_dc}
    held_dc = grapple_dc.fifth_edition(strength, dexterity, proficiency, **skills, athletics_only=True)
    return Working(
        grapple_dc.fifth_edition(strength, dexterity, proficiency, **skills),
        control_maximum.fifth_edition(strength, dexterity, proficiency, _size(sheet)),
        attack_bonus.fifth_edition(strength, proficiency, athletics=athletics, extra=more_attack),
        _dice(sheet, _DIE, modifier(strength)),
        {**_modifiers(strength, dexterity), "held_dc": held_dc.value},
    )


def _pathfinder(sheet: Form) -> Working:
    strength, dexterity, bab, agile = (value_of(field, sheet) for field in (_STR, _DEX, _BAB, _AGILE))
    dice = _dice(sheet, _DIE, modifier(dexterity), "Dexterity") if agile else _dice(sheet, _DIE, modifier(strength))
    attack = attack_bonus.pathfinder(required(_CMB, sheet), value_of(_MORE_ATTACK, sheet))
    dc = grapple_dc.pathfinder(required(_CMD, sheet), value_of(_MORE_DC, sheet))
    maximum = control_maximum.pathfinder(strength, dexterity, bab, _size(sheet), agile=agile)
    return Working(dc, maximum, attack, dice, _modifiers(strength, dexterity))


def _old_school(sheet: Form) -> Working:
    level, strength, dexterity = (value_of(field, sheet) for field in (_LEVEL_BONUS, _STR_BONUS, _DEX_BONUS))
    dice = _dice(sheet, _OLD_DIE, strength)
    return Working(
        grapple_dc.old_school(level, strength, dexterity, value_of(_MORE_DC, sheet)),
        control_maximum.by_hit_points(required(FIELDS["hp"], sheet)),
        attack_bonus.old_school(level, strength, value_of(_MORE_ATTACK, sheet)),
        dice,
        {},
    )


def _dice(sheet: Form, die: Pick, bonus: int, ability: str = "Strength") -> DiceFigure:
    sides = int(required(die, sheet).removeprefix("d"))
    return control_dice.for_character(sides, bonus, ability=ability, extra=value_of(_MORE_CONTROL, sheet))


def _size(sheet: Form) -> Size:
    return Size(value_of(FIELDS["size"], sheet))


def _modifiers(strength: int, dexterity: int) -> dict[str, int]:
    return {"str_bonus": modifier(strength), "dex_bonus": modifier(dexterity)}


_BY_GAME = {Game.FIFTH: _fifth_edition, Game.PATHFINDER: _pathfinder, Game.OLD_SCHOOL: _old_school}
