"""The thrash and toss calculator's fields, and what the engine makes of them."""

from collections.abc import Mapping
from dataclasses import replace
from typing import cast

from gripbook.app.kit import ROLLS, DiceField, Field, Group, Inputs, Number, Pick, Play, Slot, Switch, Text, size_field
from gripbook.app.kit.bout import names
from gripbook.app.kit.sheet_fields import bonus, limited, optional_bonus, score
from gripbook.engine.creatures import limits
from gripbook.engine.creatures.creature import Creature
from gripbook.engine.games.pathfinder import PATHFINDER
from gripbook.engine.sizes import Size
from gripbook.engine.systems.toss.damage import SCALING, Damage, Weapon, natural_damage
from gripbook.engine.systems.toss.grappler import Grappler
from gripbook.engine.systems.toss.hold import Action, Grapple, Hold
from gripbook.engine.systems.toss.throwing import Target

MOST_ATTACKS = 8
MOST_DAMAGE = 999_999
_WORKED_OUT = "Leave blank to have it worked out"


class CreatureFields:
    """The holder and the victim have the same fields, under different prefixes."""

    def __init__(self, own: str, title: str, example: Mapping[str, str]) -> None:
        self.own, self.title = own, title
        self.name = Text(f"{own}name", "Name", example=example["name"])
        self.size = size_field(f"{own}size", "Size", example=example["size"])
        self.strength = score(f"{own}str", "Strength score", example["str"])
        self.dexterity = score(f"{own}dex", "Dexterity score", example["dex"])
        self.bab = limited(f"{own}bab", "Base attack", limits.BASE_ATTACK, default="0", example=example["bab"])
        self.mab = Number(f"{own}mab", f"{title}'s manoeuvre bonus", -40, 150, hint=_WORKED_OUT)
        self.mad = Number(f"{own}mad", f"{title}'s manoeuvre defence", -40, 200, hint=_WORKED_OUT)
        self.fields = (self.name, self.size, self.strength, self.dexterity, self.bab, self.mab, self.mad)

    def group(self, more: tuple[Field[object], ...], in_role: Mapping[Field[object], Field[object]]) -> Group:
        """`in_role` gives this creature's field for each figure that counts in one role only."""

        def inherited(creature: Creature, _: Inputs) -> dict[str, object]:
            own, grab = Grappler.of(creature), creature.holding_attack
            values = (own.name, own.size, own.strength, own.dexterity, own.bab)
            roles = {
                VICTIM_AC: creature.ac,
                ESCAPE_ARTIST: own.escape_artist,
                GRABBING_WEAPON.typed: grab and grab.damage,
            }
            listed = (*zip(self.fields, values, strict=False), *((in_role[key], value) for key, value in roles.items()))
            return {field.name: value for field, value in listed}

        own = tuple(field.name for field in (*self.fields, *in_role.values()))
        hold = names((HOLD, ACTION))
        slot = Slot(f"{self.own}creature", self.title, inherited, game=PATHFINDER, resets=own, ends=hold)
        return Group(self.title, (*self.fields[:-2], *more), slot=slot)

    def creature(self, inputs: Inputs, escape_artist: int | None = None) -> Grappler:
        return Grappler(
            inputs.get(self.name) or self.title,
            Size(inputs[self.size]),
            inputs[self.strength],
            inputs[self.dexterity],
            inputs[self.bab],
            inputs.get(self.mab),
            inputs.get(self.mad),
            escape_artist,
        )


class WeaponFields:
    def __init__(self, action: Action, kind: Weapon, medium_die: str) -> None:
        kinds = {weapon.value: weapon.capitalize() for weapon in Weapon}
        title = action.capitalize()
        self.kind = Pick(f"{action}_weapon", f"{title} with", kinds, default=kind, resets=(f"{action}_damage",))
        dice = {die: die for die in SCALING}
        self.die = Pick(f"{action}_die", "Die at Medium size", dice, default=medium_die, resets=(f"{action}_damage",))
        self.typed = DiceField(f"{action}_damage", "Or exact damage", hint="With its bonus, like 1d8+7")
        self.fields = (self.kind, self.die, self.typed)

    def damage(self, inputs: Inputs, holder: Grappler) -> Damage:
        chosen = inputs.typed(self.kind) or inputs.typed(self.die)
        if (dice := inputs.get(self.typed)) is not None and (inputs.typed(self.typed) or not chosen):
            return Damage(dice, "As entered" if inputs.typed(self.typed) else "From the stat block")
        return natural_damage(holder, Weapon(inputs[self.kind]), inputs[self.die])


HOLDER = CreatureFields("", "Holder", {"name": "Troll", "size": "large", "str": "21", "dex": "14", "bab": "6"})
VICTIM = CreatureFields("victim_", "Victim", {"name": "Scout", "size": "medium", "str": "14", "dex": "16", "bab": "4"})
VICTIM_AC = limited(
    "victim_ac",
    "AC while held",
    limits.ARMOUR_CLASS,
    default="10",
    example="14",
    hint="The GM decides how far it drops",
)
ESCAPE_ARTIST = optional_bonus("victim_escape_artist", "Escape Artist", "The victim's total skill bonus")

FREE_WEAPON = WeaponFields(Action.THRASH, Weapon.CLAW, "1d4")
GRABBING_WEAPON = WeaponFields(Action.CRUSH, Weapon.BITE, "1d6")
ATTACKS = Number("attacks", "Attacks in a thrash", 1, MOST_ATTACKS, hint=_WORKED_OUT)
ATTACK = Number("attack", "First attack's bonus", -40, 150, hint=_WORKED_OUT)
SNAG = Switch(
    "snag", "Has the Snag feature", hint="We take it to mean that the weapon holding the victim can also thrash."
)

TARGET_AC = limited("target_ac", "Target's AC", limits.ARMOUR_CLASS, example="15")
TARGET_SAVE = bonus("target_save", "Target's save", "3")
SAVE_DC = Number("save_dc", "Save DC", 1, 99, example="15", hint="To stay standing. The GM sets it.")
BODY = DiceField("toss_dice", "Toss damage dice", hint="Blank goes by the victim's size. Strength is added.")

CRUSH_KEEPS = Switch("crush_keeps", "A failed crush keeps the hold", default="yes")
CONFIRM = Switch("confirm_criticals", "Criticals need confirming")

EXTRA = Number("extra", "Other modifiers", -40, 40, default="0", hint="Added to the next manoeuvre or escape roll")
HOLD = Pick("hold", "Victim is", {hold.value: hold.capitalize() for hold in Hold}, blank="Automatic", resets=("rolls",))
ACTION = Pick("action", "Action", {action.value: action.capitalize() for action in Action}, hidden=True)
AIMED = Switch("aimed", "Toss at the target, if there is one", default="yes", hidden=True)
TAKEN = Number("victim_damage", "Damage so far", 0, MOST_DAMAGE, default="0")
PRONE = Switch("victim_prone", "Victim is prone")

_WEAPONS: tuple[Field[object], ...] = (*FREE_WEAPON.fields, *GRABBING_WEAPON.fields, ATTACKS, ATTACK, SNAG)

# The figures that count in one role only.
_AS_HOLDER = {field: field for field in _WEAPONS}
_AS_VICTIM: dict[Field[object], Field[object]] = {field: field for field in (VICTIM_AC, ESCAPE_ARTIST, TAKEN, PRONE)}

# Where the creature in the other role keeps its own, so that a swap loses nothing.
SPARES = {
    field: replace(field, name=role + field.name.removeprefix("victim_"), hidden=True, resets=())
    for role, fields in (("victim_", _AS_HOLDER), ("holder_", _AS_VICTIM))
    for field in fields
}
HOLDER_TAKEN, HOLDER_PRONE = cast(Number, SPARES[TAKEN]), cast(Switch, SPARES[PRONE])

GROUPS = (
    HOLDER.group(tuple(SPARES[field] for field in _AS_VICTIM), SPARES | _AS_HOLDER),
    VICTIM.group((VICTIM_AC, *(SPARES[field] for field in _AS_HOLDER)), SPARES | _AS_VICTIM),
    Group("Natural weapons", _WEAPONS, folded=True),
    Group("A creature to toss at", (TARGET_AC, TARGET_SAVE, SAVE_DC), folded=True),
    Group(
        "Bonuses that you already know", (HOLDER.mab, HOLDER.mad, VICTIM.mab, VICTIM.mad, ESCAPE_ARTIST), folded=True
    ),
    Group("This roll, and the hold so far", (HOLD, TAKEN, PRONE, EXTRA, ROLLS, ACTION, AIMED), folded=True),
    Group("House rules", (CRUSH_KEEPS, CONFIRM, BODY), folded=True),
)

_SLOTS = [group.slot for group in GROUPS if group.slot]
_PAIRS = ((_SLOTS[0], _SLOTS[1]), *zip(HOLDER.fields, VICTIM.fields, strict=True), *SPARES.items())
PLAY = Play(
    state=names((HOLD, TAKEN, PRONE, HOLDER_TAKEN, HOLDER_PRONE)),
    action=(ACTION.name,),
    once=(EXTRA.name,),
    sides={one.name: other.name for one, other in _PAIRS},
)


def read_action(inputs: Inputs) -> Action | None:
    return Action(action) if (action := inputs.get(ACTION)) else None


def read_grapple(inputs: Inputs) -> Grapple:
    """Unless told otherwise, an action that needs a hold has one."""
    action = read_action(inputs)
    hold = inputs.get(HOLD) or (Hold.HELD if action and action.needs_hold else Hold.FREE)
    return Grapple(
        HOLDER.creature(inputs), VICTIM.creature(inputs, inputs.get(ESCAPE_ARTIST)), Hold(hold), inputs[EXTRA]
    )


def read_target(inputs: Inputs) -> Target | None:
    ac = inputs.get(TARGET_AC)
    return Target(ac, inputs[TARGET_SAVE], inputs.get(SAVE_DC)) if ac is not None and inputs[AIMED] else None


def choice_values(hold: Hold, action: Action | None = None) -> dict[str, str]:
    """What a button sets to pick an action, or none."""
    return {HOLD.name: hold.value, ACTION.name: action.value if action else ""}


def fresh() -> dict[str, str]:
    """Both creatures free, unhurt and standing."""
    return choice_values(Hold.FREE) | {field.name: "" for field in (TAKEN, PRONE, HOLDER_TAKEN, HOLDER_PRONE)}
