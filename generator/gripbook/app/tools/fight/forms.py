"""The fields of the fight screen's forms, other than a creature's own."""

from collections.abc import Iterator
from typing import NamedTuple

from gripbook.app.kit.fields import DiceField, Field, Number, Pick, Switch
from gripbook.app.kit.forms import Form, name_field, required, value_of
from gripbook.app.kit.games import GAME_NAMES
from gripbook.engine.control.spells import HIGHEST_SLOT, SPELLS, spell_dice
from gripbook.engine.control.state import Fact, Kind
from gripbook.engine.dice import Dice
from gripbook.engine.fight.fight import Count, Counted, Fight, Member, Side
from gripbook.engine.fight.health import health_of, life_of
from gripbook.engine.fight.log import MOST_COMBATANTS, MOST_POINTS, most_control
from gripbook.engine.games.fifth import FIFTH
from gripbook.engine.health import SAVES_TO_SETTLE, DeathSaves, Life

HOW_MANY = Number("count", "How many", 1, MOST_COMBATANTS, default="1")
SIDE = Pick("side", "Side", {Side.PARTY: "Party", Side.FOES: "Foes"}, default=Side.FOES.value)
HIDDEN = Switch("hidden", "Hidden from the players")
SETTING = (
    Pick("game", "Game", GAME_NAMES, default=FIFTH),
    Switch("instant", "Instant Conditions", hint="Each hit is one step better or worse, with no control points."),
    name_field("title", "The fight's name", "Left blank, it is named after who is in it."),
)

# Each spell that holds, in the first of its versions that rolls dice.
_SPELLS = {
    key: (spell, next(version for version in spell.versions.values() if version.dice))
    for key, spell in SPELLS.items()
    if not spell.frees
}
_SPELL_NAMES = {key: f"{spell.name} ({version.dice})" for key, (spell, version) in _SPELLS.items()}
SAVE_DC = Number("dc", "Its save DC", 1, 99, hint="Escape is rolled against this.")
_SPELL = Pick("spell", "Spell", {**_SPELL_NAMES, "other": "Another spell, or a net or rope"}, default="web")
_SLOT = Number("slot", "Slot level", 1, HIGHEST_SLOT, hint="A higher slot adds dice, unless you type your own.")
_SPELL_NAME = name_field("name", "Another name")
_SPELL_DICE = DiceField("dice", "Other dice")
SPELL = (_SPELL, SAVE_DC, _SLOT, _SPELL_NAME, _SPELL_DICE)


def placing(member: Member) -> dict[str, str]:
    """Its side and whether it is hidden, as a form has them."""
    return {SIDE.name: member.side, HIDDEN.name: "yes" if member.hidden else "no"}


def read_spell(form: Form) -> tuple[str, Dice, int]:
    """Its name, dice and level."""
    if (key := value_of(_SPELL, form)) not in _SPELLS:
        return required(_SPELL_NAME, form), required(_SPELL_DICE, form), value_of(_SLOT, form) or 0
    spell, version = _SPELLS[key]
    usual = spell_dice(spell, version, value_of(_SLOT, form))
    dice = value_of(_SPELL_DICE, form) or (usual.value if usual else required(_SPELL_DICE, form))
    return value_of(_SPELL_NAME, form) or spell.name, dice, value_of(_SLOT, form) or spell.level


class Total(NamedTuple):
    """A running total that the GM may set, with the fact that says what it is `now`."""

    field: Field[int]
    now: Fact | Counted

    @property
    def text(self) -> str:
        return ("yes" if self.now.value else "no") if isinstance(self.field, Switch) else str(self.now.value)

    def fact(self, form: Form) -> Fact | Counted:
        return self.now._replace(value=int(value_of(self.field, form)))


def totals(fight: Fight, who: str) -> Iterator[Total]:
    ledger, status = fight.ledger, fight.ledger.status(who)
    unit, most = "Steps" if fight.setting.instant else "Control", most_control(ledger.mode)
    for holder, victim, control, one_handed, strangle, engulfed, _ in (*ledger.holds_on(who), *ledger.holds_by(who)):
        key = f"{holder}_{victim}"
        whose = f"from {ledger[holder].name}" if victim == who else f"on {ledger[victim].name}"
        yield Total(_count(f"control_{key}", f"{unit} {whose}", most), Fact(Kind.CONTROL, victim, control, holder))
        if strangle or holder == who:
            yield Total(_count(f"strangle_{key}", f"Strangle {whose}"), Fact(Kind.STRANGLE, victim, strangle, holder))
        if one_handed:
            yield Total(Switch(f"hand_{key}", f"One hand {whose}"), Fact(Kind.ONE_HANDED, victim, 1, holder))
        if engulfed:
            yield Total(Switch(f"engulfed_{key}", f"Engulfing {whose}"), Fact(Kind.ENGULFED, victim, 1, holder))
    if status.inside:
        yield Total(_count("cut", "Damage dealt from inside"), Fact(Kind.CUT, who, status.cut))
        yield Total(
            Switch("swallowed", f"Inside {ledger[status.inside].name}"), Fact(Kind.SWALLOWED, who, 1, status.inside)
        )
    yield from _health(fight, who)
    yield Total(_count("stunned", "Turns stunned"), Fact(Kind.STUNNED, who, status.stunned))
    yield Total(Switch("prone", "Prone"), Fact(Kind.PRONE, who, int(status.prone)))
    yield Total(Switch("out", "Out of the fight"), Fact(Kind.OUT, who, int(status.out)))
    if status.constricting:
        yield Total(Switch("constricting", "Constricting"), Fact(Kind.CONSTRICTING, who, 1))
    if fight.turn.round:
        yield Total(Switch("reacted", "Reaction spent"), Counted(Count.REACTED, who, fight.count(Count.REACTED, who)))


def _health(fight: Fight, who: str) -> Iterator[Total]:
    def total(field: Field[int]) -> Total:
        return Total(field, Counted(Count(field.name), who, fight.count(Count(field.name), who)))

    yield from map(total, (_count("wounds", "Damage taken"), _count("temporary", "Temporary hit points")))
    health, rules = health_of(fight, who), fight.setting.game.hit_points
    if health.is_spent and health.hero and isinstance(rules, DeathSaves):
        yield total(_count("saved", "Death saves made", SAVES_TO_SETTLE))
        yield total(_count("failed", "Death saves failed", SAVES_TO_SETTLE))
    if health.stable or life_of(fight, who) is Life.DYING:
        yield total(Switch("stable", "Stable"))
    if health.dead or (fight.ledger.status(who).out and life_of(fight, who) is not Life.DEAD):
        yield total(Switch("dead", "Dead"))


def _count(name: str, label: str, most: int = MOST_POINTS) -> Number:
    return Number(name, label, 0, most, default="0")
