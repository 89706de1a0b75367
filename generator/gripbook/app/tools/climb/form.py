"""The climbing calculator's fields."""

import re

from gripbook.app.kit import ROLLS, DiceField, Group, Inputs, Number, Parsed, Pick, Play, Slot, Switch, Text, size_field
from gripbook.app.kit.bout import names
from gripbook.app.kit.exchange.fields import during
from gripbook.app.kit.sheet_fields import bonus, limited
from gripbook.engine.creatures import limits
from gripbook.engine.creatures.creature import Creature
from gripbook.engine.errors import InputError
from gripbook.engine.notation import tidy
from gripbook.engine.systems.climb.creatures import Climber, Monster
from gripbook.engine.systems.climb.retaliation import EASY_REACH
from gripbook.engine.systems.climb.striking import Critical, Weapon
from gripbook.engine.systems.climb.zones import GROUND, Link, Shape, Zone
from gripbook.engine.systems.sheets import melee_bonus, ready_to_strike

MOST_CLIMBERS = 6
MOST_DAMAGE = 99_999

CLIMBER_ACTIONS = {"climb": "Climb", "strike": "Strike", "catch": "Catch hold"}
MONSTER_ACTIONS = {
    "attack": "Attack",
    "crush": "Crush",
    "shake": "Shake",
    "big-attack": "Big attack",
    "stride": "Stride through",
    "trample": "Trample",
}

_ZONES = {zone.value: zone.replace("-", " ").capitalize() for zone in Zone}
_SEATS = {str(seat): str(seat) for seat in range(1, MOST_CLIMBERS + 1)}


def _zones(text: str) -> tuple[Zone, ...]:
    words = re.findall(r"[^\s,+]+", tidy(text))
    if not set(words) <= set(_ZONES):
        raise InputError(f"Name zones from {', '.join(_ZONES)}.")
    return tuple(map(Zone, words))


def _links(text: str) -> frozenset[Link]:
    links = frozenset(frozenset(_zones(pair)) for pair in text.split(",") if pair.strip())
    if any(len(link) != 2 for link in links):
        raise InputError("Give pairs of zones, like left-arm+head, tail+left-leg.")
    return links


ACTION = Pick("action", "Action", CLIMBER_ACTIONS | MONSTER_ACTIONS, default="climb", hidden=True)
WHO = Pick("who", "Whose turn", _SEATS, default="1", hidden=True)
TO = Pick("to", "Zone to reach", _ZONES, hidden=True)
INJURIES = Parsed("injuries", "Injuries", _zones, "a zone for each failed save, like left-leg, head", hidden=True)
LINKS = Parsed("links", "Changes to the map", _links, "pairs of zones to join or part, like left-arm+head", hidden=True)
MONSTER_HURT = Number("monster_hurt", "Damage to the monster", 0, MOST_DAMAGE, default="0", hidden=True)

CATCH_DC = Number("catch_dc", "Reflex DC", 1, 60, hint="Leave blank to use the climb DC", when=during("catch"))
SPELL_DC = Number(
    "spell_dc", "Spell's save DC", 1, 60, hint="Only for a spell with no attack roll", when=during("strike")
)
INJURING = Switch(
    "injuring",
    "The attack can injure",
    default="yes",
    hint="Turn this off for a psychic attack or the like.",
    when=during("strike"),
)
LIMB = Pick(
    "limb",
    "Attacks with",
    {name: label for name, label in _ZONES.items() if Zone(name).can_attack},
    blank="Something else",
    hidden=True,
    when=during("attack", "big-attack"),
)
REACH = Number(
    "reach",
    "Modifier to hit",
    -10,
    10,
    default=str(EASY_REACH),
    hint="Use a penalty if the climber is hard to reach",
    when=during("attack"),
)
SAVE_DC = Number("save_dc", "Reflex DC", 1, 60, example="18", when=during("big-attack"))
TRAMPLE_DICE = DiceField(
    "trample_dice", "Damage dice", hint="Blank uses ours. Strength is added.", when=during("stride", "trample")
)
TRAMPLE_DC = Number(
    "trample_dc", "Reflex DC", 1, 60, hint="Leave blank to have it worked out", when=during("stride", "trample")
)

MONSTER = Text("monster", "Name", default="Monster", example="Giant")
SHAPE = Pick("shape", "Shape", {shape.value: shape.capitalize() for shape in Shape}, default="giant", resets=("to",))
SIZE = size_field("monster_size", "Size", default="huge")
STRENGTH = bonus("monster_str", "Strength modifier", "7")
DEXTERITY = bonus("monster_dex", "Dexterity modifier", "-1")
AC = limited("monster_ac", "Armour class", limits.ARMOUR_CLASS, default="10", example="16")
FORTITUDE = bonus("monster_fort", "Fortitude save", "7")
ATTACK = bonus("monster_attack", "Attack bonus", "9")
DICE = DiceField("monster_dice", "Monster's damage", example="2d8+11")
HELPLESS = Switch("helpless", "Asleep, unaware or unable to move")
SWIMS = Switch("swims", "Swims with its tail", when={"shape": ("dragon",)})
WING_ATTACKS = Switch("wing_attacks", "Fights with its wings", when={"shape": ("dragon",)})

CLIMBERS = Pick("climbers", "Climbers", _SEATS, default="1", hidden=True)
ROUNDS = Number("rounds", "Turns to reach the head", 1, 20, default="5")
SMALLER_DIE = Switch("smaller_die", "Two-handed weapons drop a die size", default="yes")
CRITICAL = Pick(
    "critical",
    "Critical hits",
    {Critical.MAXIMUM.value: "Maximum", Critical.DOUBLE_DICE.value: "Double dice"},
    default=Critical.MAXIMUM.value,
    hint="Except on the head",
)


class ClimberFields:
    """The first climber's fields have plain names, and the others' end in their number: athletics_2."""

    def __init__(self, seat: int) -> None:
        end = f"_{seat}" if seat > 1 else ""
        self.seat, self.suffix = seat, end
        self.name = Text(f"name{end}", "Name", default=f"Climber {seat}")
        self.athletics = bonus(f"athletics{end}", "Athletics", "7")
        self.fortitude = bonus(f"fort{end}", "Fortitude save", "6")
        self.reflex = bonus(f"reflex{end}", "Reflex save", "3")
        self.ac = limited(f"ac{end}", "Armour class", limits.ARMOUR_CLASS, default="10", example="17")
        self.attack = bonus(f"attack{end}", "Attack bonus", "7")
        self.dice = DiceField(f"dice{end}", "Weapon damage", example="1d6+4")
        weapons = {weapon.value: weapon.capitalize() for weapon in Weapon}
        self.weapon = Pick(f"weapon{end}", "Weapon", weapons, default=Weapon.LIGHT.value)
        self.size = size_field(f"size{end}", "Size")
        self.climb_speed = Switch(f"climb_speed{end}", "Has a climb speed")
        self.evasion = Switch(f"evasion{end}", "Has evasion")
        self.zone = Pick(f"zone{end}", "Zone", {GROUND: "Ground"} | _ZONES, default=GROUND, hidden=True)
        self.hurt = Number(f"hurt{end}", "Damage taken", 0, MOST_DAMAGE, default="0", hidden=True)
        self._common = (self.name, self.athletics, self.fortitude, self.zone, self.hurt)
        self._rare = (
            self.attack,
            self.dice,
            self.weapon,
            self.ac,
            self.reflex,
            self.size,
            self.climb_speed,
            self.evasion,
        )
        own = tuple(field.name for field in (*self._common, *self._rare) if field is not self.zone)
        self.slot: Slot = Slot(f"creature{end}", f"Climber {seat}", self._inherited, resets=own)

    def groups(self) -> tuple[Group, Group]:
        present = {"climbers": tuple(str(count) for count in range(self.seat, MOST_CLIMBERS + 1))}
        return (
            Group(self.slot.label, self._common, when=present, slot=self.slot),
            Group(f"Climber {self.seat}: weapon and defences", self._rare, folded=True, when=present),
        )

    def _inherited(self, _: Creature, inputs: Inputs) -> dict[str, object]:
        creature = ready_to_strike(inputs[self.slot])
        own, keys = Climber.of(creature), ("name", "athletics", "fortitude", "reflex", "ac", "size")
        values = {getattr(self, name).name: getattr(own, name) for name in keys}
        if blow := creature.hardest_attack:
            values |= {self.dice.name: blow.damage, self.weapon.name: Weapon.of(blow)}
        return values | {self.attack.name: melee_bonus(creature)}


def _monster(creature: Creature, _: Inputs) -> dict[str, object]:
    own, blow = Monster.of(creature), creature.hardest_attack
    values = (creature.name, own.size, own.map.shape, own.strength, own.dexterity, own.ac, own.fortitude, own.attack)
    return {field.name: value for field, value in zip(_FIGURES, (*values, blow and blow.damage), strict=True)}


_FIGURES = (MONSTER, SIZE, SHAPE, STRENGTH, DEXTERITY, AC, FORTITUDE, ATTACK, DICE)
_OWN = tuple(field.name for field in (*_FIGURES, MONSTER_HURT, INJURIES, HELPLESS, SWIMS, WING_ATTACKS, TO, LIMB))
SEATS = tuple(ClimberFields(seat) for seat in range(1, MOST_CLIMBERS + 1))
_PLACES = names(seat.zone for seat in SEATS)
_SLOT = Slot("monster_creature", "The monster", _monster, party=False, resets=_OWN, ends=(*_PLACES, ACTION.name))
PLAY = Play(
    state=(*_PLACES, *names((MONSTER_HURT, INJURIES, *(seat.hurt for seat in SEATS)))),
    actor=(WHO.name,),
    action=(ACTION.name, TO.name),
)

GROUPS = (
    Group(
        "This action",
        (
            *(ACTION, WHO, TO, INJURIES, LINKS, MONSTER_HURT, CLIMBERS),
            *(CATCH_DC, SPELL_DC, INJURING, LIMB, REACH, SAVE_DC, TRAMPLE_DICE, TRAMPLE_DC, ROLLS),
        ),
    ),
    Group(_SLOT.label, (MONSTER, SIZE, SHAPE, STRENGTH, DEXTERITY), slot=_SLOT),
    Group("The monster in a fight", (AC, FORTITUDE, ATTACK, DICE, HELPLESS, SWIMS, WING_ATTACKS), folded=True),
    *(group for seat in SEATS for group in seat.groups()),
    Group("House rules", (ROUNDS, CRITICAL, SMALLER_DIE), folded=True),
)


def read_zone(inputs: Inputs, field: Pick) -> Zone | None:
    return Zone(name) if (name := inputs.get(field)) else None
