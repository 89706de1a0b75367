"""The unarmed calculator's fields."""

from gripbook.app.kit import ROLLS, Group, Inputs, Number, Parsed, Pick, Play, Slot, Switch, Text, size_field
from gripbook.app.kit.bout import names
from gripbook.app.kit.exchange.fields import during
from gripbook.engine.creatures import limits
from gripbook.engine.creatures.creature import Creature
from gripbook.engine.dice import Dice
from gripbook.engine.errors import InputError
from gripbook.engine.games.old_school import OLD_SCHOOL
from gripbook.engine.systems.unarmed.attacks import Fist
from gripbook.engine.systems.unarmed.charts import CALLABLE_MOVES, TOP_ROW, Style
from gripbook.engine.systems.unarmed.fighters import DESCENDING_AC, EASY_TARGET, THAC0, Armour, Fighter
from gripbook.engine.systems.unarmed.manoeuvres import Action, Footing, Location, Prize
from gripbook.engine.systems.unarmed.strength import Strength
from gripbook.engine.systems.unarmed.training import Calling

MOST_DAMAGE = 9_999
MOST_ROUNDS = 999
HELMET = "helmet"
SIDES = {"you": "You", "foe": "Foe"}

_LABELS = {Action.HOLD: "Keep the hold", Action.STRUGGLE: "Struggle on"}
ACTIONS = {action.value: _LABELS.get(action, action.replace("-", " ").capitalize()) for action in Action}

CALLED_MOVES = {name.lower().replace(" ", "-"): move for name, move in CALLABLE_MOVES.items()}
HOLDS = {key: move.name for key, move in CALLED_MOVES.items() if move.hold}

# The odds try every total against every row of the chart, so bigger dice would be slow.
_CESTUS_PIPS = 12


def _cestus_dice(text: str) -> Dice:
    dice = Dice.parse(text)
    if dice.bare.maximum > _CESTUS_PIPS:
        raise InputError(f"A cestus's dice may show at most {_CESTUS_PIPS}, like 1d4 or 2d6+1.")
    return dice


ACTOR = Pick("actor", "Who acts", SIDES, default="you", hidden=True)
ACTION = Pick("action", "Action", ACTIONS, default="attack", hidden=True)
ROW = Number("row", "Row chosen", 0, TOP_ROW, hidden=True)

PULL = Pick(
    "pull",
    "Hold back",
    {
        "nothing": "Nothing",
        "strength": "Strength",
        "specialization": "Specialization",
        "both": "Both bonuses",
        "all": "All damage",
    },
    default="nothing",
    hidden=True,
    when=during("attack", "hold", "called-shot", "sap"),
)
MODIFIER = Number("modifier", "Other modifier to hit", -20, 20, default="0", resets=("row",))
LOCATION = Pick(
    "location",
    "Aim at",
    {location.value: location.capitalize() for location in Location} | {Location.OTHER.value: "Something else"},
    default=Location.OTHER.value,
    hidden=True,
    when=during("called-shot"),
)
CALLED_MOVE = Pick(
    "move",
    "Move to try",
    {key: move.name + " (hold)" * move.hold for key, move in sorted(CALLED_MOVES.items())} | {HELMET: "Helmet down"},
    default="arm-lock",
    hidden=True,
    when=during("called-shot"),
)
PRIZE = Pick(
    "grab_for",
    "Grab for",
    {Prize.ITEM.value: "An item in hand", Prize.WEAPON.value: "The weapon", Prize.ARM.value: "An arm"},
    default=Prize.ITEM.value,
    hidden=True,
    when=during("grab"),
)
ONE_HANDED = Switch("one_handed", "With one hand", when=during("grab", "struggle"))
FOOTING = Pick(
    "footing",
    "The target is",
    {footing.value: footing.capitalize() for footing in Footing},
    default=Footing.MOVING.value,
    hidden=True,
    when=during("trip"),
)
ALLIES = Number("allies", "Allies piling on", 0, 20, default="0", when=during("overbear"))

ROLL = Number("roll", "Attack roll total", -50, 70, hint="The d20 plus your modifiers", resets=("rolls", "row"))
CHART_BONUS = Number(
    "chart_bonus",
    "Chart bonus",
    0,
    TOP_ROW,
    hint="Rows that you may shift the result. Blank uses your slots.",
    resets=("row",),
)
REST = Number("rest", "Minutes of rest", 0, 9_999, hint="After the fight")
KNOCKOUTS = Pick(
    "knockouts",
    "Knockouts last",
    {"rounds": "Some rounds", "shock": "Minutes or hours"},
    hint="Minutes or hours takes a System Shock roll",
    default="rounds",
)
MARTIAL_CULTURE = Switch("martial_culture", "Martial arts is the local style")
EASY = Number(
    "easy_target", "Bonus to hit a stunned or fallen foe", 0, 20, default=str(EASY_TARGET), hint="We chose this figure"
)
CESTUS_KNOCKOUTS = Switch("cestus_knockouts", "A cestus (a fighting glove) can knock out", default="yes")


class FighterFields:
    """Your fields have plain names, and the foe's start with foe_."""

    def __init__(self, side: str, title: str, **examples: str) -> None:
        self.start = start = "" if side == "you" else f"{side}_"

        def number(name: str, label: str, low: int, high: int, default: str = "") -> Number:
            return Number(start + name, label, low, high, default=default, example=examples.get(name, ""))

        self.side, self.title = side, title
        self.name = Text(f"{start}name", "Name", default=title)
        styles = {style.value: style.label for style in Style}
        self.style = Pick(f"{start}style", "Style", styles, default=Style.PUNCHING.value, resets=("rolls", "row"))
        self.thac0 = number("thac0", "THAC0", THAC0.low, THAC0.high, "20")
        self.ac = number("ac", "AC, descending", DESCENDING_AC.low, DESCENDING_AC.high, "10")
        self.strength = Parsed(
            f"{start}str",
            "Strength",
            Strength.parse,
            "a score like 16 or 18/76",
            default="10",
            example=examples.get("str", ""),
        )
        self.hit_points = number("hp", "Full hit points", 1, limits.HIT_POINTS.high)
        armours = {armour.value: armour.label for armour in Armour}
        self.armour = Pick(f"{start}armour", "Armour worn", armours, default=Armour.NONE.value)

        self.punching = number("punching_slots", "Slots in punching", 0, 12, "0")
        self.wrestling = number("wrestling_slots", "Slots in wrestling", 0, 12, "0")
        self.martial_arts = number("martial_arts_slots", "Slots in martial arts", 0, 12, "0")
        callings = {"warrior": "Single-class warrior", "monk": "Fighting monk", "other": "Any other"}
        self.calling = Pick(f"{start}class", "Class", callings, default="warrior")
        self.level = number("level", "Level", 1, 40)

        fists = {fist.value: fist.capitalize() for fist in Fist}
        self.fist = Pick(f"{start}fist", "Fist", fists, default=Fist.BARE.value)
        cestus = {self.fist.name: (Fist.CESTUS.value,)}
        self.cestus_dice = Parsed(f"{start}cestus_dice", "Cestus damage", _cestus_dice, "dice, like 1d4", when=cestus)
        self.cestus_specialist = Switch(f"{start}cestus_specialist", "Use cestus specialization", when=cestus)
        self.armed = Switch(f"{start}armed", "Holding a weapon")
        self.dexterity = number("dex", "Dexterity", limits.SCORE.low, limits.SCORE.high, "10")
        self.size = size_field(f"{start}size", "Size")
        self.legs = number("legs", "Legs", 0, 100, "2")
        self.shock = Number(f"{start}shock", "System Shock %", 1, 100, when={KNOCKOUTS.name: ("shock",)})

        self.bruises = number("bruises", "Barehanded damage", 0, MOST_DAMAGE, "0")
        self.wounds = number("wounds", "Lasting wounds", 0, MOST_DAMAGE, "0")
        self.hold = Pick(f"{start}hold", "Hold kept", HOLDS, hidden=True)
        self.held_for = Number(f"{start}held_for", "Rounds held", 1, MOST_ROUNDS, default="1", hidden=True)
        self.exposed = Switch(f"{start}exposed", "Left open", hidden=True)
        self.out = Text(f"{start}out", "Knocked out", hidden=True)
        self.prone = Switch(f"{start}prone", "On the ground", hidden=True)
        self.grip = Pick(f"{start}grip", "Grabbed or pinned", {each.value: each.value for each in Prize}, hidden=True)
        self.grip_tied = Switch(f"{start}grip_tied", "Still struggling for it", hidden=True)
        self.standing = (self.hold, self.held_for, self.exposed, self.out, self.prone, self.grip, self.grip_tied)

    def groups(self) -> tuple[Group, ...]:
        build = (self.dexterity, self.size, self.legs, self.shock, self.bruises, self.wounds)
        training = (self.punching, self.wrestling, self.martial_arts, self.calling, self.level)
        gear = (self.fist, self.cestus_dice, self.cestus_specialist, self.armed)
        main = (self.name, self.strength, self.thac0, self.ac, self.hit_points, self.style, self.armour, *self.standing)
        own = tuple(field.name for field in (*main, *build, *training, *gear) if field is not self.style)
        holds = ("hold", "held_for", "foe_hold", "foe_held_for", "grip", "foe_grip", ACTION.name)
        slot = Slot(f"{self.start}creature", self.title, self._inherited, game=OLD_SCHOOL, resets=own, ends=holds)
        return (
            Group(self.title, main, slot=slot),
            Group(f"{self.title}: proficiency slots", training, folded=True),
            Group(f"{self.title}: gear, build and damage", (*gear, *build), folded=True),
        )

    def _inherited(self, creature: Creature, _: Inputs) -> dict[str, object]:
        own, keys = Fighter.of(creature), ("name", "thac0", "ac", "strength", "dexterity", "hit_points", "size")
        training = {
            self.calling.name: Calling.of(creature),
            self.level.name: min(creature.level, self.level.high) or None,
        }
        return {getattr(self, name).name: getattr(own, name) for name in keys} | training


YOU = FighterFields("you", "Fighter", thac0="17", ac="7", str="17", hp="28", punching_slots="1", level="4")
FOE = FighterFields("foe", "Foe", thac0="18", ac="8", str="16", hp="20")

GROUPS = (
    Group(
        "This action",
        (
            *(ACTOR, ACTION, ROW),
            *(LOCATION, CALLED_MOVE, PRIZE, ONE_HANDED, FOOTING, ALLIES, PULL, MODIFIER, ROLLS),
        ),
    ),
    *YOU.groups(),
    *FOE.groups(),
    Group("Just read the chart", (ROLL, CHART_BONUS), folded=True),
    Group("Recovery and house rules", (REST, KNOCKOUTS, EASY, MARTIAL_CULTURE, CESTUS_KNOCKOUTS), folded=True),
)

PLAY = Play(
    state=names(field for side in (YOU, FOE) for field in (*side.standing, side.bruises, side.wounds)),
    actor=(ACTOR.name,),
    action=(ACTION.name,),
    once=names((MODIFIER, CHART_BONUS)),
    dice=names((ROLLS, ROW)),
)
