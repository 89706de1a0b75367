"""The calculator for a grappling attack bonus and control dice."""

from gripbook.app.kit import Answer, Calculator, DiceField, Group, Inputs, Number, Pick, Switch, size_field
from gripbook.app.kit.games import SYSTEM
from gripbook.app.kit.sheet_fields import bonus, hit_dice, proficiency, score
from gripbook.engine.control import attack_bonus, citations, control_dice
from gripbook.engine.control.control_dice import NPC_DICE
from gripbook.engine.games import Game
from gripbook.engine.games.fifth import FIFTH
from gripbook.engine.games.old_school import OLD_SCHOOL
from gripbook.engine.games.pathfinder import PATHFINDER
from gripbook.engine.notation import signed
from gripbook.engine.scores import modifier
from gripbook.engine.sizes import Size
from gripbook.engine.working import DiceFigure, Figure

_FIFTH, _PATHFINDER, _OLD_SCHOOL = ({"system": (game,)} for game in Game.all())
_CHARACTER, _MONSTER = {"kind": ("character",)}, {"kind": ("monster",)}
_MONK = _CHARACTER | {"class": ("monk",)}
_CLASSES = sorted({name for game in Game.all() for names in game.class_dice.values() for name in names})

KIND = Pick(
    "kind",
    "For a",
    {"character": "Character", "monster": "Monster"},
    default="character",
    implied_by={"class": "character", "die": "character", "size": "monster", "hd": "monster"},
)
CLASS = Pick(
    "class",
    "Class",
    {name: name.capitalize() for name in _CLASSES} | {name: f"No class: {name}" for name in NPC_DICE},
    example="fighter",
    blank="Another",
    when=_CHARACTER,
)
DIE = Pick(
    "die",
    "Its hit die",
    {f"d{sides}": f"d{sides}" for sides in control_dice.DIE_TYPES},
    when=_CHARACTER | {"class": ("",)},
)
SIZE = size_field("size", "Size", when=_MONSTER)
HD = hit_dice(_OLD_SCHOOL | _MONSTER)
STR = score("str", "Strength", "16", {"system": ("5e", "pf1")})
PROFICIENCY = proficiency(_FIFTH)
ATHLETICS = Switch("athletics", "Proficient in Athletics", example="yes", when=_FIFTH)
CMB = bonus("cmb", "CMB", "6", _PATHFINDER, "To grapple, by Strength")
AGILE = Switch("agile", "Agile Maneuvers", when=_PATHFINDER)
DEX = score("dex", "Dexterity", "18", _PATHFINDER | {"agile": ("yes",)})
LEVEL_BONUS = bonus("attack", "Attack bonus", "2", _OLD_SCHOOL | _CHARACTER, "For level alone")
STR_BONUS = bonus("str_bonus", "Strength bonus", "1", _OLD_SCHOOL | _CHARACTER)
MARTIAL_ARTS = DiceField("martial_arts", "Martial arts dice", when=_MONK)
ADD_MARTIAL_ARTS = Switch("add_martial_arts", "Add them to the hit die, not in its place", when=_MONK)
TRAINED = Switch("trained", "Has a grappling feat, or the like", when=_MONSTER)
LARGER = Number("larger", "Sizes up, from feats", 0, 4, default="0", when=_PATHFINDER | _CHARACTER)
EXTRA = bonus("extra", "Other bonuses to hit")
EXTRA_CONTROL = bonus("extra_control", "Other bonuses to control", hint="Such as rage")


def answer(inputs: Inputs) -> Answer:
    game = Game.named(inputs[SYSTEM])
    attack = _attack(inputs, game)
    dice = _monster_dice(inputs, game) if inputs[KIND] == "monster" else _character_dice(inputs, game)
    data = {"attack": attack.value, "dice": str(dice.value)}
    return Answer(f"{signed(attack.value)} to hit, {dice.value} control", data, {"attack": attack, "dice": dice})


def _attack(inputs: Inputs, game: Game) -> Figure:
    extra = inputs[EXTRA]
    if game == FIFTH:
        return attack_bonus.fifth_edition(inputs[STR], inputs[PROFICIENCY], athletics=inputs[ATHLETICS], extra=extra)
    if game == PATHFINDER:
        return attack_bonus.pathfinder(inputs[CMB], extra, agile=(inputs[STR], inputs[DEX]) if inputs[AGILE] else None)
    if inputs[KIND] == "monster":
        return attack_bonus.by_hit_dice(inputs[HD], extra)
    return attack_bonus.old_school(inputs[LEVEL_BONUS], inputs[STR_BONUS], extra)


def _character_dice(inputs: Inputs, game: Game) -> DiceFigure:
    ability, score = ("Dexterity", inputs[DEX]) if inputs[AGILE] else ("Strength", inputs[STR])
    return control_dice.for_character(
        control_dice.class_die(game, inputs[CLASS]) if inputs.given(CLASS) else int(inputs[DIE].removeprefix("d")),
        inputs[STR_BONUS] if game == OLD_SCHOOL else modifier(score),
        ability=ability,
        martial_arts=inputs.get(MARTIAL_ARTS),
        add_martial_arts=inputs[ADD_MARTIAL_ARTS],
        larger=inputs[LARGER],
        extra=inputs[EXTRA_CONTROL],
    )


def _monster_dice(inputs: Inputs, game: Game) -> DiceFigure:
    return control_dice.for_monster(
        Size(inputs[SIZE]),
        None if game == OLD_SCHOOL else inputs[STR],
        trained=inputs[TRAINED] or inputs[ATHLETICS],
        agile_dexterity=inputs[DEX] if inputs[AGILE] else None,
        extra=inputs[EXTRA_CONTROL],
    )


_FIGURES = (CLASS, DIE, SIZE, HD, STR, PROFICIENCY, CMB, DEX, LEVEL_BONUS, STR_BONUS, MARTIAL_ARTS)
CALCULATOR = Calculator(
    "attack",
    "Attack bonus and control dice",
    "What to roll to grapple, and what to roll when it hits.",
    (
        Group("", (SYSTEM, KIND)),
        Group("The grappler", (*_FIGURES, ADD_MARTIAL_ARTS, ATHLETICS, AGILE, TRAINED)),
        Group("Feats, rage and other bonuses", (EXTRA, EXTRA_CONTROL, LARGER), folded=True),
    ),
    answer,
    rule=citations.ATTACK_ROLL,
    order=12,
    keywords=("to hit", "damage", "hit die", "monk", "tiny"),
)
