"""Barehanded manoeuvres, which replace the chart's move with a chosen one, and overbearing."""

from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

from gripbook.engine.dice import Dice
from gripbook.engine.sizes import Size
from gripbook.engine.systems.refusal import RefusedError
from gripbook.engine.systems.unarmed import RULES
from gripbook.engine.systems.unarmed.attacks import MISS, Deed, Fist, Method, bonus_to_hit, move_damage
from gripbook.engine.systems.unarmed.charts import TOP_ROW, ChartRow, Style, move_at
from gripbook.engine.systems.unarmed.fighters import D20, Contest, Fighter, attack_bonus, attack_check, strength_contest
from gripbook.engine.systems.unarmed.harm import knocks_out
from gripbook.engine.table import Roll, Table
from gripbook.engine.working import Figure

CALLED_SHOT = -4
CALLED_INITIATIVE = 1
HEAD_SHOT = -4
ONE_HANDED_GRAB = -3
DISARM_FEET = Dice.of(2, 6)
SAP_CHANCE_A_POINT, MOST_SAP_CHANCE = 5, 40
NUMBING, DISABLING = Fraction(1, 4), Fraction(1, 2)
_KNOCKED_DOWN = "knocked down"
HEAD_EFFECTS = ("blind", "deaf", "dizzy", _KNOCKED_DOWN, "blind and deaf", f"dizzy and {_KNOCKED_DOWN}")
TOO_BIG_TO_TRIP = Size.LARGE
OVERBEAR_A_SIZE, OVERBEAR_A_LEG, OVERBEAR_AN_ALLY = 4, -2, 1

_RULE = RULES + "manoeuvres"


class Action(StrEnum):
    """What a fighter can do with a turn. Those with `Terms` of their own are the manoeuvres."""

    ATTACK = "attack"
    HOLD = "hold"
    CALLED_SHOT = "called-shot"
    DISARM = "disarm"
    GRAB = "grab"
    PARRY = "parry"
    PIN = "pin"
    TRIP = "trip"
    SAP = "sap"
    OVERBEAR = "overbear"
    STRUGGLE = "struggle"


class Terms(NamedTuple):
    """A `called` manoeuvre is announced before initiative. An `exposing` one worsens the actor's own AC."""

    called: bool = False
    penalty: int = 0
    barehanded: int = 0
    exposing: bool = False

    @property
    def to_hit(self) -> int:
        return CALLED_SHOT * self.called + self.penalty + self.barehanded


_TERMS = {
    Action.CALLED_SHOT: Terms(called=True),
    Action.DISARM: Terms(called=True, barehanded=-4, exposing=True),
    Action.GRAB: Terms(called=True),
    Action.PARRY: Terms(barehanded=-2, exposing=True),
    Action.PIN: Terms(penalty=-4, barehanded=-2, exposing=True),
    Action.TRIP: Terms(),
    Action.SAP: Terms(called=True, penalty=-4),
}


class Location(StrEnum):
    """`OTHER` is any other mark: an eye, a held flask, a gap in a hide."""

    OTHER = "other"
    ARM = "arm"
    LEG = "leg"
    HEAD = "head"


class Prize(StrEnum):
    """What a grab is after. A `PIN` traps a weapon without taking it."""

    ITEM = "item"
    WEAPON = "weapon"
    ARM = "arm"
    PIN = "pin"

    @property
    def changes_hands(self) -> bool:
        return self in (Prize.ITEM, Prize.WEAPON)

    def of(self, owner: str) -> str:
        if self is Prize.ITEM:
            return f"an item of {owner}'s"
        return f"{owner}'s {'arm' if self is Prize.ARM else 'weapon'}"


class Grip(NamedTuple):
    """A hand on a `prize`. While it is `tied`, nobody has won the Strength contest for it."""

    prize: Prize
    tied: bool = False

    @property
    def is_contested(self) -> bool:
        """Whether a further Strength contest could change it. What has been taken must be grabbed back."""
        return self.tied or not self.prize.changes_hands

    def told(self, holder: str, owner: str) -> str:
        prize = self.prize.of(owner)
        if self.tied:
            return f"{holder} and {owner} are still struggling over {prize}."
        verb = "has taken" if self.prize.changes_hands else "has pinned" if self.prize is Prize.PIN else "has hold of"
        return f"{holder} {verb} {prize}."


class Footing(StrEnum):
    MOVING = "moving"
    STILL = "still"
    UNAWARE = "unaware"

    @property
    def modifier(self) -> int:
        """To Dexterity, against a trip."""
        return {Footing.STILL: 6, Footing.UNAWARE: -3}.get(self, 0)


def terms(action: Action, against_weapon: bool = True) -> Terms:
    return Terms() if action is Action.PARRY and not against_weapon else _TERMS.get(action, Terms())


def called_blow(actor: Fighter, target: Fighter, method: Method, location: Location, table: Table) -> Deed:
    """A punch or kick at one spot. It does the rolled row's damage, with no knockout."""
    bonus = _bonus(Action.CALLED_SHOT, actor, target, method)
    if location is Location.HEAD:
        bonus = bonus.plus("At the head", HEAD_SHOT, RULES + "called-shots")
    blow = _blow(actor, target, method, bonus, table)
    if not blow.success:
        return blow
    effect = _located(location, blow.damage.value, target, table)
    return blow._replace(effect=effect, fells=effect.endswith(_KNOCKED_DOWN))


def called_move(actor: Fighter, target: Fighter, method: Method, move: ChartRow | None, table: Table) -> Deed:
    """A wrestler's called shot: a move of the wrestler's choice or, without one, a helmet pulled over the eyes."""
    if not _lands(Action.CALLED_SHOT, actor, target, method, table):
        return MISS
    if move is None:
        return Deed(True, "drags the helmet down, blinding for a round or two")
    return Deed(True, move=move, damage=move_damage(actor, method, move, table))


def disarm(actor: Fighter, target: Fighter, method: Method, table: Table) -> Deed:
    if not _lands(Action.DISARM, actor, target, method, table):
        return MISS
    feet = table.roll("Feet the weapon flies", DISARM_FEET)
    return Deed(True, f"disarms: a one-handed weapon flies {feet} ft", disarms=True)


def grab(
    actor: Fighter, target: Fighter, method: Method, table: Table, one_handed: bool = False, prize: Prize = Prize.ITEM
) -> Deed:
    if prize is Prize.WEAPON and not target.armed:
        raise RefusedError(f"{target.name} has no weapon to grab. Mark the target as armed, or grab something else.")
    if not _lands(Action.GRAB, actor, target, method, table):
        return MISS
    return struggle(actor, target, table, one_handed)


def pin(actor: Fighter, target: Fighter, method: Method, table: Table) -> Deed:
    if not target.armed:
        raise RefusedError("A bare hand can pin only a weapon. Mark the target as armed, or wrestle.")
    if not _lands(Action.PIN, actor, target, method, table):
        return MISS
    return struggle(actor, target, table)


def struggle(actor: Fighter, target: Fighter, table: Table, one_handed: bool = False) -> Deed:
    """The contest for something grabbed or pinned."""
    contest = strength_contest(actor, target, table, ONE_HANDED_GRAB * one_handed)
    effects = {
        Contest.WON: "wins the Strength contest",
        Contest.TIED: "ties the Strength contest",
        Contest.LOST: "loses the Strength contest",
    }
    return Deed(contest is Contest.WON, effects[contest], contest=contest)


def parry(actor: Fighter, target: Fighter, method: Method, table: Table) -> Deed:
    if not _lands(Action.PARRY, actor, target, method, table):
        return Deed(False, "fails to parry")
    return Deed(True, "parries, and the attack does nothing")


def trip(actor: Fighter, target: Fighter, method: Method, table: Table, footing: Footing = Footing.MOVING) -> Deed:
    if target.size.steps_above(TOO_BIG_TO_TRIP) >= 0:
        raise RefusedError(f"Bare hands can't trip anything {TOO_BIG_TO_TRIP.label} or bigger. Try overbearing.")
    if not _lands(Action.TRIP, actor, target, method, table):
        return MISS
    score = target.dexterity + footing.modifier
    if table.read(Roll(f"{target.name}'s roll under Dexterity {score}", D20), lambda face: face <= score):
        return Deed(False, "connects, but the target stays standing")
    return Deed(True, "trips the target", fells=True)


def sap(actor: Fighter, target: Fighter, method: Method, table: Table) -> Deed:
    if method.style is Style.WRESTLING:
        raise RefusedError("A sap is a knockout blow, so choose punching or martial arts.")
    blow = _blow(actor, target, method, _bonus(Action.SAP, actor, target, method), table)
    if not blow.success:
        return blow
    chance = min(MOST_SAP_CHANCE, SAP_CHANCE_A_POINT * blow.damage.value)
    return blow._replace(effect="lands a sap", knockout=knocks_out(chance, table))


def overbear(actor: Fighter, target: Fighter, table: Table, allies: int = 0) -> Deed:
    rule = RULES + "overbearing"
    bonus = (
        attack_bonus(actor, None)
        .adjusted("Difference in size", OVERBEAR_A_SIZE * actor.size.steps_above(target.size), rule)
        .adjusted("Target's legs beyond two", OVERBEAR_A_LEG * max(0, target.legs - 2), rule)
        .adjusted("Allies piling on", OVERBEAR_AN_ALLY * allies, rule)
    )
    return Deed(True, "drags the target down", fells=True) if table.hits(attack_check(actor, target, bonus)) else MISS


def _bonus(manoeuvre: Action, actor: Fighter, target: Fighter, method: Method) -> Figure:
    these = terms(manoeuvre, target.armed)
    return (
        bonus_to_hit(actor, method)
        .adjusted("Called shot", CALLED_SHOT * these.called, RULES + "called-shots")
        .adjusted(manoeuvre.capitalize(), these.penalty, _RULE)
        .adjusted("Bare hands against a weapon", these.barehanded, _RULE)
    )


def _lands(manoeuvre: Action, actor: Fighter, target: Fighter, method: Method, table: Table) -> bool:
    return table.hits(attack_check(actor, target, _bonus(manoeuvre, actor, target, method)))


def _blow(actor: Fighter, target: Fighter, method: Method, bonus: Figure, table: Table) -> Deed:
    check = attack_check(actor, target, bonus)

    def move(face: int) -> ChartRow | None:
        # A gauntlet or cestus ignores the row, and fewer bands make quicker odds.
        row = check.total(face) if method.wears(Fist.BARE) else TOP_ROW
        return move_at(method.style, row) if check.attack_hits(face) else None

    if (landed := table.check(check, move)) is None:
        return MISS
    return Deed(True, damage=move_damage(actor, method, landed, table), lasting=method.wears(Fist.CESTUS))


def _located(location: Location, damage: int, target: Fighter, table: Table) -> str:
    if location is Location.OTHER:
        return "hits the mark"
    if target.hit_points is None or damage < NUMBING * target.hit_points:
        return f"hits the {location}"
    hurt = f"leaves the {location} {'useless' if damage >= DISABLING * target.hit_points else 'numb'}"
    if location is Location.HEAD:
        return f"{hurt}: {HEAD_EFFECTS[table.roll('Effect on the head', Dice.of(1, len(HEAD_EFFECTS))) - 1]}"
    return f"{hurt}: the hand drops what it holds" if location is Location.ARM else hurt
