"""The technique calculator's two combatants and the holds between them: from fields to a `State`, and back."""

import re

from gripbook.app.kit import DiceField, Group, Inputs, Number, Parsed, Pick, Switch, size_field
from gripbook.app.kit.games import SYSTEM
from gripbook.app.kit.options import table_options
from gripbook.app.kit.sheet_fields import MOST_BONUS, MOST_CM, MOST_CONTROL, bonus
from gripbook.engine.control.effects import Mode
from gripbook.engine.control.option import OPTIONS
from gripbook.engine.control.state import Fact, Kind, State
from gripbook.engine.control.technique import Technique
from gripbook.engine.control.techniques.instant_injury import INSTANT_INJURY
from gripbook.engine.control.techniques.strangle import STRANGLE
from gripbook.engine.creatures.combatant import TRAITS, Combatant, Trait, Weapon
from gripbook.engine.dice import Dice
from gripbook.engine.errors import InputError
from gripbook.engine.games import Game
from gripbook.engine.notation import tidy
from gripbook.engine.sizes import Size

ACTOR, TARGET = "actor", "target"
_ALLIES, _OTHER_VICTIMS = "allies", "other victims"

MOST_DC = 200
MOST_GRIPS = 20
MOST_COUNT = 99

CONTEST_HINT = "Strength, Athletics or CMB"

WITH_POINTS = {"effects": tuple(mode for mode in OPTIONS["effects"].choices or () if mode != Mode.INSTANT)}
_GRIPS_FORM = f"up to {MOST_GRIPS} amounts of control, each 1 to {MOST_CONTROL}, like 2, 3"


def _grips(text: str) -> tuple[int, ...]:
    amounts = re.findall(r"[^\s,;]+", tidy(text))
    if len(amounts) > MOST_GRIPS or not all(re.fullmatch(r"[1-9][0-9]{0,3}", amount) for amount in amounts):
        raise InputError(f"Enter {_GRIPS_FORM}.")
    return tuple(map(int, amounts))


def optional_bonus(name: str, label: str, hint: str = "", **when: tuple[str, ...]) -> Number:
    return Number(name, label, -MOST_BONUS, MOST_BONUS, hint=hint, when=when)


def _control(name: str, label: str, example: str = "") -> Number:
    return Number(name, label, 0, MOST_CONTROL, default="0", example=example)


def _count(name: str, label: str) -> Number:
    return Number(name, label, 0, MOST_COUNT, default="0")


def trait_switch(trait: Trait, prefix: str = "") -> Switch:
    about = TRAITS[trait]
    when = {"system": tuple(game.value for game in about.games)} if len(about.games) < len(Game) else {}
    return Switch(prefix + trait.replace("-", "_"), about.label, hint=about.help, when=when)


ATTACK = bonus("attack", "Attack bonus", "5")
DICE = DiceField("dice", "Control dice", example="1d10+3", when=WITH_POINTS)
OWN_CM = Number("own_cm", "Control Maximum", 1, MOST_CM, example="21", when=WITH_POINTS)
# The example must be a valid count of steps too, for a table that plays with Instant Conditions.
CP = _control("cp", "Your control on it", "3")
DC = Number("dc", "Grapple DC", -MOST_BONUS, MOST_DC, example="13", hint="Before any condition")
CM = Number("cm", "Control Maximum", 1, MOST_CM, example="14", when=WITH_POINTS)
HELD = _control("held", "Its control on you")

SIZE = size_field("size", "Size")
WEAPON = Pick("weapon", "Weapon", {kind.value: kind.value.capitalize() for kind in Weapon}, default="unarmed")
WEAPON_ATTACK = optional_bonus("weapon_attack", "Weapon's attack")
DAMAGE = DiceField("damage", "Weapon's damage", hint="Or a bite's or claw's")
EXTRA_DAMAGE = DiceField("extra_damage", "Extra damage", hint="With a strike and hold")
CONSTRICT = DiceField("constrict", "Constriction dice")
CONTEST = optional_bonus("contest", "Contest bonus", "If not the attack bonus")
STR_BONUS = optional_bonus("str_bonus", "Strength bonus", "If not the dice's bonus")
OWN_SAVE = optional_bonus("own_save", "Constitution save", "To recover from a stun")
ESCAPE_ARTIST = optional_bonus("escape_artist", "Escape Artist", system=("pf1",))
_OF_TARGETS = (Trait.BLOODLESS, Trait.NO_CRITICALS, Trait.SPELL)
OWN_TRAITS = {trait: trait_switch(trait) for trait in Trait if trait not in _OF_TARGETS}

TARGET_SIZE = size_field("target_size", "Size")
AC = Number("ac", "Ascending AC", 0, MOST_DC, hint="Only for strikes")
SAVE = optional_bonus("save", "Con or Fort save", "Old-school: the number to roll")
CON = optional_bonus("con", "Constitution bonus", "For how long it lasts in a strangle")
DEX_BONUS = optional_bonus("dex_bonus", "Dexterity bonus", "Lost when pinned")
HELD_DC = Number("held_dc", "DC by Athletics alone", 0, MOST_DC, when={"limited_acrobatics": ("yes",)})
RESIST = optional_bonus("resist", "Contest bonus", CONTEST_HINT)
DODGE = optional_bonus("dodge", "Dodge bonus", "Dexterity or Acrobatics, against a shove")
TARGET_DICE = DiceField("target_dice", "Its control dice", example="1d8+1", when=WITH_POINTS)
TARGET_TRAITS = {
    trait: trait_switch(trait, "target_")
    for trait in (Trait.DUNGEON_SPRAWL, Trait.WEAPON_GRAPPLER, Trait.WRESTLING_MASTER, *_OF_TARGETS)
}

GRIPS = Parsed("grips", "Other grips on you", _grips, _GRIPS_FORM, hint="Each one, like 2, 3")

# Each of these fields holds the value of one fact: (kind, who, by).
_FACT_FIELDS: dict[Number | Switch, tuple[Kind, str, str]] = {
    CP: (Kind.CONTROL, TARGET, ACTOR),
    HELD: (Kind.CONTROL, ACTOR, TARGET),
    _control("allies", "Others' control on it"): (Kind.CONTROL, TARGET, _ALLIES),
    _control("holding", "Your control on others"): (Kind.CONTROL, _OTHER_VICTIMS, ACTOR),
    _count("strangle", "Strangle points on it"): (Kind.STRANGLE, TARGET, ACTOR),
    _count("strangled", "Strangle points on you"): (Kind.STRANGLE, ACTOR, TARGET),
    _count("stunned", "Turns it is stunned"): (Kind.STUNNED, TARGET, ""),
    _count("own_stunned", "Turns you are stunned"): (Kind.STUNNED, ACTOR, ""),
    Switch("prone", "It is prone"): (Kind.PRONE, TARGET, ""),
    Switch("own_prone", "You are prone"): (Kind.PRONE, ACTOR, ""),
    Switch("out", "It is unconscious or dead"): (Kind.OUT, TARGET, ""),
    Switch("held_one_handed", "It holds you with one hand"): (Kind.ONE_HANDED, ACTOR, TARGET),
    Switch("constricting", "You are constricting"): (Kind.CONSTRICTING, ACTOR, ""),
}

MAIN_GROUPS = (
    Group(
        "Your grappler",
        (ATTACK, DICE, OWN_CM, CP),
        fill={"own_cm": "cm", "natural": "seizes", "str_bonus": "str_modifier", "own_save": "fortitude"}
        | {"own_dc": "dc", "attacks": "attacks"}
        | {name: name for name in ("attack", "dice", "size", "weapon_attack", "damage", "extra_damage", "constrict")}
        | {name: name for name in ("reel", "escape_artist")},
    ),
    Group(
        "The foe",
        (DC, CM, HELD, AC),
        fill={"target_size": "size", "resist": "attack", "con": "con_modifier", "dex_bonus": "dex_modifier"}
        | {"target_attack": "attack", "target_attacks": "attacks", "target_dice": "dice"}
        | {name: name for name in ("dc", "cm", "ac", "save")},
    ),
)
FOLDED_GROUPS = (
    Group(
        "Prone, stunned, other holds",
        (GRIPS, *(field for field in _FACT_FIELDS if field not in (CP, HELD))),
        folded=True,
    ),
    Group(
        "Your size, weapon and feats",
        (
            SIZE,
            WEAPON,
            WEAPON_ATTACK,
            DAMAGE,
            EXTRA_DAMAGE,
            CONSTRICT,
            CONTEST,
            STR_BONUS,
            OWN_SAVE,
            ESCAPE_ARTIST,
            *OWN_TRAITS.values(),
        ),
        folded=True,
    ),
    Group(
        "The foe's size, saves and feats",
        (TARGET_SIZE, SAVE, CON, DEX_BONUS, HELD_DC, RESIST, DODGE, *TARGET_TRAITS.values()),
        folded=True,
    ),
)


def read_state(inputs: Inputs) -> State:
    """As typed, which may be a state that can't last."""
    game, options = Game(inputs[SYSTEM]), table_options(inputs)
    instant = options.mode(game) is Mode.INSTANT
    grips = {f"grip {number}": control for number, control in enumerate(inputs.get(GRIPS) or (), 1)}
    others = [Combatant(who, "another holder", 0) for who in (_ALLIES, *grips)]
    combatants = (
        _actor(inputs, instant),
        _target(inputs, instant),
        *others,
        Combatant(_OTHER_VICTIMS, "its other foes", 0),
    )
    facts = list(typed_facts(inputs).values())
    facts += [Fact(Kind.CONTROL, ACTOR, control, who) for who, control in grips.items()]
    return State(game, options, combatants).after(facts)


def typed_facts(inputs: Inputs) -> dict[str, Fact]:
    """What has happened to the two, by the field that says so."""
    return {
        field.name: Fact(kind, who, int(inputs[field]), by)
        for field, (kind, who, by) in _FACT_FIELDS.items()
        if inputs[field]
    }


def assumed(inputs: Inputs, technique: Technique) -> dict[str, str]:
    """The folded figures that this technique rests on and that were left out, by field. Each counts as +0."""
    wanted: dict[Number, str] = {}
    if technique.resisted_by == "contest":
        wanted[RESIST] = "the foe's contest bonus"
    if technique is STRANGLE:
        wanted[CON] = "the foe's Constitution bonus"
    elif technique.resisted_by == "save" and not inputs.given(CON):
        wanted[SAVE] = "the foe's save"
    if technique is INSTANT_INJURY:
        wanted[STR_BONUS] = "your Strength bonus"
    return {field.name: words for field, words in wanted.items() if not inputs.given(field)}


def carried(state: State) -> dict[str, str]:
    """The fields that give this state, to act again from it."""
    fields = {}
    for field, (kind, who, by) in _FACT_FIELDS.items():
        value = getattr(state.hold(by, who) if by else state.status(who), kind)
        fields[field.name] = ("yes" if value else "no") if isinstance(field, Switch) else str(min(value, field.high))
    return fields | {
        GRIPS.name: ", ".join(str(hold.control) for hold in state.holds_on(ACTOR) if hold.holder != TARGET)
    }


def _actor(inputs: Inputs, instant: bool) -> Combatant:
    return Combatant(
        ACTOR,
        "your grappler",
        dc=0,
        cm=inputs.get(OWN_CM),
        attack=inputs[ATTACK],
        dice=Dice() if instant else inputs[DICE],
        size=Size(inputs[SIZE]),
        traits=frozenset(trait for trait, field in OWN_TRAITS.items() if inputs[field]),
        str_bonus=inputs.get(STR_BONUS),
        save=inputs.get(OWN_SAVE),
        contest=inputs.get(CONTEST),
        weapon=Weapon(inputs[WEAPON]),
        weapon_attack=inputs.get(WEAPON_ATTACK),
        damage=inputs.get(DAMAGE),
        extra_damage=inputs.get(EXTRA_DAMAGE),
        constrict=inputs.get(CONSTRICT),
        escape_artist=inputs.get(ESCAPE_ARTIST),
    )


def _target(inputs: Inputs, instant: bool) -> Combatant:
    traits = frozenset(trait for trait, field in TARGET_TRAITS.items() if inputs[field])
    return Combatant(
        TARGET,
        "the foe",
        dc=inputs[DC],
        cm=None if instant or Trait.SPELL in traits else inputs[CM],
        dice=inputs.get(TARGET_DICE) or Dice(),
        size=Size(inputs[TARGET_SIZE]),
        traits=traits,
        ac=inputs.get(AC),
        held_dc=inputs.get(HELD_DC),
        dex_bonus=inputs.get(DEX_BONUS),
        con_bonus=inputs.get(CON) or 0,
        save=inputs.get(SAVE),
        contest=inputs.get(RESIST),
        dodge=inputs.get(DODGE),
    )
