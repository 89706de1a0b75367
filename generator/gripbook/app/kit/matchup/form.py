"""The fields for two sides who will grapple for many rounds."""

from gripbook.app.kit import DiceField, Field, Group, Inputs, Number, Pick, Switch, Text, size_field
from gripbook.app.kit.games import SYSTEM
from gripbook.app.kit.options import HOUSE_OPTIONS, option_fields, table_options
from gripbook.app.kit.sheet_fields import (
    MOST_CM,
    MOST_CONTROL,
    WITH_POINTS,
    SheetFields,
    ability_switches,
    bonus,
    limited,
    optional_bonus,
)
from gripbook.engine.control.conditions import Condition
from gripbook.engine.control.effects import Mode
from gripbook.engine.creatures import limits
from gripbook.engine.creatures.limits import MOST_ATTACKS
from gripbook.engine.errors import InputError
from gripbook.engine.games import Game
from gripbook.engine.matchup.attempts import Fighter, Policy
from gripbook.engine.matchup.duel import MOST_CONTROL_ROLLED, MOST_ROUNDS

POLICIES = {Policy.PRESS: "Always grapple", Policy.ESCAPE: "Escape first", Policy.BEST: "Best play"}
OPTIONS = (
    *("effects", "mutual", "advantage", "confirm_criticals", "osr_criticals"),
    *("limited_acrobatics", "enhanced_dex", "strangling"),
)
_AIMS = {str(condition): condition for condition in Condition if condition >= Condition.GRAPPLED}
_POLICY_HINTS = {
    Policy.ESCAPE: "“Escape first” breaks any grip before grappling back.",
    Policy.BEST: "“Best play” picks the strongest move each time.",
}


def rounds_field(usual: int) -> Number:
    return Number("rounds", "Rounds", 1, MOST_ROUNDS, default=str(usual), example=str(usual))


def options(*left_out: str) -> tuple[Field[object], ...]:
    return option_fields(*(name for name in OPTIONS if name not in left_out), *HOUSE_OPTIONS)


class SideForm:
    """One side's fields, each named with its letter. `unnamed` is what it is called until it has a name."""

    def __init__(self, letter: str, unnamed: str, policies: tuple[Policy, ...], usual: Policy = Policy.PRESS) -> None:
        self.letter = letter
        at = f"{letter}_"
        self.name = Text(at + "name", "Name")
        self.attack = bonus(at + "attack", "Attack bonus")
        self.attacks = Number(at + "attacks", "Attacks a round", 1, MOST_ATTACKS, default="1")
        self.dice = DiceField(at + "dice", "Control dice", when=WITH_POINTS)
        self.dc = limited(at + "dc", "Grapple DC", limits.DC)
        self.cm = Number(at + "cm", "Control Maximum", 1, MOST_CM, when=WITH_POINTS)
        self.ac = limited(
            at + "ac", "Armour Class", limits.ARMOUR_CLASS, hint="Needed if the foe has an attack that grabs"
        )
        self.plain = Switch(
            at + "plain", "Plain grapples only", hint="Ignores bites, claws and other attacks that grab."
        )
        self.hold = Number(
            at + "hold", "Starting control", 0, MOST_CONTROL, default="0", hint="Already held on the foe"
        )
        self.policy = Pick(
            at + "policy",
            "Tactics",
            {policy.value: POLICIES[policy] for policy in policies},
            default=usual.value,
            wide=True,
            hint=" ".join(_POLICY_HINTS[policy] for policy in policies if policy in _POLICY_HINTS),
        )
        self.until = Pick(
            at + "until",
            "Wins once foe is",
            {name: name.capitalize() for name in _AIMS},
            default=str(Condition.INCAPACITATED),
        )
        self.size = size_field(at + "size", "Size")
        self.save = optional_bonus(at + "save", "Con or Fort save", "Against being strangled")
        self.str_save = optional_bonus(at + "str_save", "Strength save", "Against a grab")
        self.dex_save = optional_bonus(at + "dex_save", "Dex or Reflex save", "Against a grab")
        self.con = bonus(at + "con", "Constitution bonus")
        self.dex_bonus = optional_bonus(at + "dex_bonus", "Dexterity bonus", "Lost when pinned")
        self.held_dc = limited(
            at + "held_dc",
            "Grapple DC once held",
            limits.DC,
            hint="Counting Athletics only",
            when={"limited_acrobatics": ("yes",)},
        )
        self.traits = ability_switches("duel", at)
        names: tuple[str, ...] = ("name", "attacks", "attack", "dice", "dc", "cm", "ac", "size", "dex_bonus", "held_dc")
        names += ("save", "str_save", "dex_save")
        figures = {name: getattr(self, name) for name in names} | {"con_bonus": self.con}
        self.sheet = SheetFields(letter, f"Creature {letter.upper()}", unnamed, figures, self.traits)

    def group(self, title: str) -> Group:
        fields = (self.name, self.attacks, self.attack, self.dice, self.dc, self.cm, self.ac, self.policy)
        return Group(title, fields, slot=self.sheet.slot)

    @property
    def finer(self) -> tuple[Field[object], ...]:
        saves = (self.save, self.str_save, self.dex_save)
        return (*saves, self.size, self.dex_bonus, self.held_dc, self.plain, *self.traits.values())

    def example(self, name: str, attack: int, dice: str, dc: int, cm: int, **more: object) -> dict[str, str]:
        figures = {"name": name, "attack": attack, "dice": dice, "dc": dc, "cm": cm, **more}
        return {f"{self.letter}_{key}": str(value) for key, value in figures.items()}

    def aim(self, inputs: Inputs) -> Condition:
        return _AIMS[inputs[self.until]]

    def fighter(self, inputs: Inputs) -> Fighter:
        instant = table_options(inputs).mode(Game.named(inputs[SYSTEM])) is Mode.INSTANT
        combatant = self.sheet.combatant(inputs)
        for field in () if combatant.why_unholdable else (self.dc,) if instant else (self.dice, self.dc, self.cm):
            inputs[field]
        if combatant.dice.maximum > MOST_CONTROL_ROLLED and not instant:
            raise InputError(f"Enter dice that can roll at most {MOST_CONTROL_ROLLED}.", self.dice.name)
        # One that may go without figures, like a Pathfinder swarm, has nothing to grapple with.
        idle = combatant.why_unholdable and ("attack" if instant else "dice") in combatant.assumed
        attacks = 0 if idle else inputs[self.attacks]
        fighter = Fighter(combatant, Policy(inputs[self.policy]), attacks, grabs=not inputs[self.plain])
        if fighter.most_rolled > MOST_CONTROL_ROLLED and not instant:
            raise InputError(
                f"{combatant.name}'s grab can roll more than {MOST_CONTROL_ROLLED}, which is too much to work out. "
                "Turn this on to leave it out.",
                self.plain.name,
            )
        return fighter
