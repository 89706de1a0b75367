"""The technique calculator's two combatants and the holds between them: from fields to a `State`, and back."""

import re
from dataclasses import replace
from typing import Any

from gripbook.app.kit import DiceField, Field, Group, Inputs, Number, Parsed, Pick, Switch, size_field
from gripbook.app.kit.games import SYSTEM
from gripbook.app.kit.options import table_options
from gripbook.app.kit.sheet_fields import (
    CONTEST_HINT,
    MOST_CM,
    MOST_CONTROL,
    WITH_POINTS,
    SheetFields,
    ability_switches,
    bonus,
    limited,
    optional_bonus,
)
from gripbook.engine.control.effects import Mode
from gripbook.engine.control.state import Fact, Kind, State, facts_of
from gripbook.engine.control.technique import Technique
from gripbook.engine.control.techniques.instant_injury import INSTANT_INJURY
from gripbook.engine.control.techniques.strangle import STRANGLE
from gripbook.engine.creatures import limits
from gripbook.engine.creatures.attack import Weapon
from gripbook.engine.creatures.creature import Creature
from gripbook.engine.creatures.figures import combatant_of
from gripbook.engine.creatures.save import SAVE_KINDS
from gripbook.engine.errors import InputError
from gripbook.engine.games import Game
from gripbook.engine.notation import tidy

ACTOR, TARGET = "actor", "target"
_ALLIES, _OTHER_VICTIMS, _FRIEND = "allies", "other victims", "friend"

MOST_GRIPS = 20
MOST_COUNT = 99

_GRIPS_FORM = f"up to {MOST_GRIPS} amounts of control, each 1 to {MOST_CONTROL}, like 2, 3"


def _grips(text: str) -> tuple[int, ...]:
    amounts = re.findall(r"[^\s,;]+", tidy(text))
    if len(amounts) > MOST_GRIPS or not all(re.fullmatch(r"[1-9][0-9]{0,3}", amount) for amount in amounts):
        raise InputError(f"Enter {_GRIPS_FORM}.")
    return tuple(map(int, amounts))


def _control(name: str, label: str, example: str = "", hint: str = "") -> Number:
    return Number(name, label, 0, MOST_CONTROL, default="0", example=example, hint=hint)


def _count(name: str, label: str) -> Number:
    return Number(name, label, 0, MOST_COUNT, default="0")


ATTACK = bonus("attack", "Attack bonus", "5")
DICE = DiceField("dice", "Control dice", hint="Rolled when you hit", example="1d10+3", when=WITH_POINTS)
OWN_CM = Number("own_cm", "Control Maximum", 1, MOST_CM, hint="The most you can take", example="21", when=WITH_POINTS)
# The example must be a valid count of steps too, for a table that plays with Instant Conditions.
CP = _control("cp", "Your control", "3", hint="How strong your hold is")
DC = limited("dc", "Grapple DC", limits.DC, example="13", hint="What you must roll if the foe is free")
CM = Number("cm", "Control Maximum", 1, MOST_CM, hint="The most the foe can take", example="14", when=WITH_POINTS)
HELD = _control("held", "Control on you", hint="How strong the foe's hold is")

SIZE = size_field("size", "Size")
WEAPON = Pick("weapon", "Weapon", {kind.value: kind.value.capitalize() for kind in Weapon}, default="unarmed")
WEAPON_ATTACK = optional_bonus("weapon_attack", "Weapon's attack")
DAMAGE = DiceField("damage", "Weapon's damage", hint="Or a bite's or claw's")
EXTRA_DAMAGE = DiceField("extra_damage", "Extra damage", hint="For a bite that also holds")
CONTEST = optional_bonus("contest", "Contest bonus", "If it differs from your attack")
STR_BONUS = optional_bonus("str_bonus", "Strength bonus", "If it differs from the dice's")
OWN_SAVE = optional_bonus("own_save", "Constitution save", "To recover from a stun")
ESCAPE_ARTIST = optional_bonus("escape_artist", "Escape Artist", system=("pf1",))
OWN_TRAITS = ability_switches("actor")

TARGET_SIZE = size_field("target_size", "Size")
AC = limited("ac", "Ascending AC", limits.ARMOUR_CLASS, example="14", hint="For strikes and bites")
SAVE = optional_bonus("save", "Con or Fort save", "In old-school play, the number to roll")
CON = optional_bonus("con", "Constitution bonus", "To hold out against a strangle")
DEX_BONUS = optional_bonus("dex_bonus", "Dexterity bonus", "Lost when pinned")
HELD_DC = limited("held_dc", "DC by Athletics alone", limits.DC, when={"limited_acrobatics": ("yes",)})
OTHER_SAVES = tuple(optional_bonus(f"{kind}_save", f"{SAVE_KINDS[kind]} save") for kind in ("str", "dex", "wis"))
RESIST = optional_bonus("resist", "Contest bonus", CONTEST_HINT)
DODGE = optional_bonus("dodge", "Dodge bonus", "Dexterity or Acrobatics, against a shove")
TARGET_DICE = DiceField("target_dice", "The foe's control dice", example="1d8+1", when=WITH_POINTS)
TARGET_TRAITS = ability_switches("target", "target_")

# Only advice needs these.
OWN_DC = limited("own_dc", "Your Grapple DC", limits.DC, example="15")
ATTACKS = Number("attacks", "Your attacks a round", 1, limits.ATTACKS_A_ROUND.high, default="1")
TARGET_ATTACK = limited("target_attack", "The foe's attack", limits.BONUS, example="3")
TARGET_ATTACKS = Number("target_attacks", "The foe's attacks a round", 1, limits.ATTACKS_A_ROUND.high, default="1")

# Each side's fields, by the engine's names for the figures.
_OWN_FIGURES: dict[str, Field[Any]] = {"cm": OWN_CM, "dc": OWN_DC, "save": OWN_SAVE, "attacks": ATTACKS}
_OWN_FIGURES |= {field.name: field for field in (ATTACK, DICE, SIZE, STR_BONUS, CONTEST, ESCAPE_ARTIST)}
_OWN_FIGURES |= {field.name: field for field in (WEAPON, WEAPON_ATTACK, DAMAGE, EXTRA_DAMAGE)}
_TARGET_FIGURES: dict[str, Field[Any]] = {
    "attack": TARGET_ATTACK,
    "attacks": TARGET_ATTACKS,
    "dice": TARGET_DICE,
    "size": TARGET_SIZE,
    "con_bonus": CON,
    "contest": RESIST,
} | {field.name: field for field in (DC, CM, AC, HELD_DC, DEX_BONUS, SAVE, *OTHER_SAVES, DODGE)}

GRIPS = Parsed("grips", "Other grips on you", _grips, _GRIPS_FORM, hint="The control of each, like 2, 3")

# Each of these fields holds the value of one fact: (kind, who, by).
_FACT_FIELDS: dict[Number | Switch, tuple[Kind, str, str]] = {
    CP: (Kind.CONTROL, TARGET, ACTOR),
    HELD: (Kind.CONTROL, ACTOR, TARGET),
    _control("allies", "Others' control on the foe"): (Kind.CONTROL, TARGET, _ALLIES),
    _control("holding", "Your control on others"): (Kind.CONTROL, _OTHER_VICTIMS, ACTOR),
    _count("strangle", "Strangle points on the foe"): (Kind.STRANGLE, TARGET, ACTOR),
    _count("strangled", "Strangle points on you"): (Kind.STRANGLE, ACTOR, TARGET),
    _count("stunned", "Turns the foe is stunned"): (Kind.STUNNED, TARGET, ""),
    _count("own_stunned", "Turns you are stunned"): (Kind.STUNNED, ACTOR, ""),
    Switch("prone", "The foe is prone"): (Kind.PRONE, TARGET, ""),
    Switch("own_prone", "You are prone"): (Kind.PRONE, ACTOR, ""),
    Switch("out", "The foe is unconscious or dead"): (Kind.OUT, TARGET, ""),
    Switch("held_one_handed", "The foe holds you with one hand"): (Kind.ONE_HANDED, ACTOR, TARGET),
    Switch("constricting", "You are constricting"): (Kind.CONSTRICTING, ACTOR, ""),
    _control("ally_held", "The foe's control on a friend"): (Kind.CONTROL, _FRIEND, TARGET),
    Switch("engulfed", "You have engulfed the foe"): (Kind.ENGULFED, TARGET, ACTOR),
    Switch("own_engulfed", "The foe has engulfed you"): (Kind.ENGULFED, ACTOR, TARGET),
    Switch("swallowed", "You have swallowed the foe"): (Kind.SWALLOWED, TARGET, ACTOR),
    Switch("own_swallowed", "The foe has swallowed you"): (Kind.SWALLOWED, ACTOR, TARGET),
    _control("cut", "The foe's damage from inside"): (Kind.CUT, TARGET, ""),
    _control("own_cut", "Your damage from inside"): (Kind.CUT, ACTOR, ""),
}
STATE = (GRIPS.name, *(field.name for field in _FACT_FIELDS))


def _facts_about(who: str, also: str) -> tuple[str, ...]:
    return (also, *(field.name for field, (_, *pair) in _FACT_FIELDS.items() if who in pair))


_OWN = SheetFields(ACTOR, "Your grappler", "your grappler", _OWN_FIGURES, OWN_TRAITS, _facts_about(ACTOR, GRIPS.name))
_FOE = SheetFields(TARGET, "The foe", "the foe", _TARGET_FIGURES, TARGET_TRAITS, _facts_about(TARGET, "constricting"))

MAIN_GROUPS = (
    Group(_OWN.label, (ATTACK, DICE, OWN_CM, CP), slot=_OWN.slot),
    Group(_FOE.label, (DC, CM, HELD, AC), slot=_FOE.slot),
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
        (TARGET_SIZE, SAVE, *OTHER_SAVES, CON, DEX_BONUS, HELD_DC, RESIST, DODGE, *TARGET_TRAITS.values()),
        folded=True,
    ),
)


def read_state(inputs: Inputs) -> State:
    """As typed, which may be a state that can't last."""
    game, options = Game.named(inputs[SYSTEM]), table_options(inputs)
    instant = options.mode(game) is Mode.INSTANT
    grips = {f"grip {number}": control for number, control in enumerate(inputs.get(GRIPS) or (), 1)}
    actor, foe = _OWN.combatant(inputs), _FOE.combatant(inputs, contest=0)
    for field, needed in {DICE: not instant, DC: not foe.why_unholdable, CM: foe.takes_control and not instant}.items():
        if needed:
            inputs[field]
    others = {grip: f"holder {number}" for number, grip in enumerate(grips, 2)} | {
        _ALLIES: "another holder",
        _OTHER_VICTIMS: "another foe",
        _FRIEND: "your friend",
    }
    combatants = (
        actor,
        replace(foe, name=f"the other {foe.name}") if foe.name == actor.name else foe,
        *(combatant_of(Creature(name, game), who, options) for who, name in others.items()),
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
    fields, values = {}, {(fact.kind, fact.who, fact.by): fact.value for fact in facts_of(state)}
    for field, about in _FACT_FIELDS.items():
        value = values.get(about, 0)
        fields[field.name] = ("yes" if value else "no") if isinstance(field, Switch) else str(min(value, field.high))
    # A spell that has lost its hold is gone, and the next foe isn't one.
    if state[TARGET].is_spell and not state.hold(TARGET, ACTOR).control:
        fields[TARGET_TRAITS["spell"].name] = ""
    return fields | {
        GRIPS.name: ", ".join(str(hold.control) for hold in state.holds_on(ACTOR) if hold.holder != TARGET)
    }
