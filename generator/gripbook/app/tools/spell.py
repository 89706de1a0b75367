"""The calculator for spells that hold."""

from collections.abc import Iterable
from fractions import Fraction
from functools import partial

from gripbook.app.kit import ROLLS, Answer, Calculator, Group, Inputs, Number, Pick, Play, Step
from gripbook.app.kit.formats import percent
from gripbook.app.kit.sheet_fields import MOST_CM, MOST_CONTROL, SheetFields, limited
from gripbook.engine.control import citations, spells
from gripbook.engine.control.conditions import HELD_CONDITIONS, Condition, condition_at
from gripbook.engine.control.spells import SPELLS, Spell
from gripbook.engine.creatures import limits
from gripbook.engine.errors import InputError
from gripbook.engine.odds import odds
from gripbook.engine.table import Roll, Table
from gripbook.engine.working import DiceFigure

_AFRESH = ("rolls",)


def _for(keys: Iterable[str]) -> dict[str, tuple[str, ...]]:
    return {"spell": tuple(keys)}


SPELL = Pick(
    "spell",
    "Spell",
    {key: spell.name for key, spell in SPELLS.items()}
    | {"by-dice": "Any other, by caster level", "by-condition": "Any other, by its condition"},
    example="web",
    resets=(*_AFRESH, "slot"),
)
VERSIONS = {
    key: Pick(
        key.replace("-", "_"),
        "Run it as",
        {name: version.label for name, version in spell.versions.items()},
        default=next(iter(spell.versions)),
        when=_for([key]),
        resets=_AFRESH,
    )
    for key, spell in SPELLS.items()
    if len(spell.versions) > 1
}
_WITH_DICE = _for([*SPELLS, "by-dice"])
SLOT = Number(
    "slot",
    "Slot level",
    1,
    spells.HIGHEST_SLOT,
    hint="Only if cast with a higher slot",
    when=_WITH_DICE,
    resets=_AFRESH,
)
SPELL_LEVEL = Number(
    "spell_level", "The spell's own level", 1, spells.HIGHEST_SLOT, default="1", when=_for(["by-dice"]), resets=_AFRESH
)
CASTER_LEVEL = Number(
    "caster_level", "Caster level", 1, spells.HIGHEST_CASTER_LEVEL, example="5", when=_for(["by-dice"]), resets=_AFRESH
)
PER_LEVEL = Pick(
    "per_level",
    "Control per level",
    {key: key for key in spells.PER_CASTER_LEVEL},
    default="1d10",
    when=_for(["by-dice"]),
    resets=_AFRESH,
)
IMPOSES = Pick(
    "imposes",
    "It leaves the target",
    {str(each): each.label for each in HELD_CONDITIONS},
    default="restrained",
    when=_for(["by-condition"]),
)
CM = Number("cm", "Control Maximum", 1, MOST_CM, example="25")
CP = Number("cp", "Control taken", 0, MOST_CONTROL, default="0")
SAVE_DC = limited(
    "save_dc", "Spell's save DC", limits.DC, default="13", hint="The target rolls against it to break free"
)
TARGET = SheetFields("target", "The target", "the target", {"cm": CM}, {}, ends=(CP.name,))


def answer(inputs: Inputs) -> Answer:
    target = TARGET.combatant(inputs)
    if target.why_unholdable:
        raise InputError(f"{target.why_unholdable}, so the spell gains no control.", TARGET.who)
    key = inputs[SPELL]
    if key == "by-condition":
        return _by_condition(inputs)
    if key == "by-dice":
        each = spells.PER_CASTER_LEVEL[inputs[PER_LEVEL]]
        return _rolled(
            inputs, spells.by_caster_level(inputs[CASTER_LEVEL], each, inputs[SPELL_LEVEL], inputs.get(SLOT))
        )
    spell = SPELLS[key]
    version = spell.versions[inputs[VERSIONS[key]]] if key in VERSIONS else next(iter(spell.versions.values()))
    if version.needs_hold and not inputs[CP]:
        raise InputError(
            f"{spell.name} tightens only on someone who is already held. Enter the control taken so far.", CP.name
        )
    wasted = spells.slot_is_wasted(spell, version, inputs.get(SLOT))
    if dice := spells.spell_dice(spell, version, inputs.get(SLOT)):
        return _rolled(inputs, dice, spell, wasted)
    held = min(spells.OUTRIGHT, target.worst)
    view = {"way": "absolute", "spell": spell, "condition": held, "wasted": wasted}
    return Answer(f"{held.label}, with no breaking out", {"absolute": True, "condition": str(held)}, view)


def _by_condition(inputs: Inputs) -> Answer:
    control = spells.by_condition(Condition[inputs[IMPOSES].upper()], inputs[CM])
    result = _result(inputs, control.value)
    view = {"way": "condition", "control": control, "result": result, **_target(inputs)}
    return Answer(f"{control.value} control: {result['condition']}", result, view)


def _rolled(inputs: Inputs, dice: DiceFigure, spell: Spell | None = None, wasted: str | None = None) -> Answer:
    maximum, before, worst = inputs[CM], inputs[CP], TARGET.combatant(inputs).worst
    roll = Roll("Control removed" if spell and spell.frees else "Control", dice.value)

    def condition(table: Table) -> Condition:
        after = partial(spells.control_after, spell, before)
        return table.read(roll, lambda rolled: min(condition_at(after(rolled), maximum), worst))

    def cast(table: Table) -> tuple[int, int]:
        return table.read(roll, int), table.roll("Bludgeoning damage", spell.damage) if spell and spell.damage else 0

    chances: dict[Condition, Fraction] = dict(sorted(odds(condition).chances().items()))
    likeliest = max(chances, key=chances.__getitem__)
    headline = f"{dice.value}: {percent(chances[likeliest])} {likeliest}"
    played, result = inputs.play(cast), {}
    if played.result:
        control, damage = played.result
        result = _result(inputs, control, spell) | {"damage": damage}
        headline = f"{control} {roll.label.lower()}: {result['condition']}"
    data = {"dice": str(dice.value), "odds": {str(name): str(chance) for name, chance in chances.items()}, **result}
    view = {"way": "dice", "spell": spell, "roll": roll, "control": dice, "played": played, "headline": headline}
    bars = [(name.label, chance, str(name)) for name, chance in chances.items()]
    step = Step(headline, {CP.name: str(result["cp"])}) if result else None
    title = f"{spell.name if spell else 'A spell'} on {TARGET.combatant(inputs).name}"
    shown = {**view, **_target(inputs), "chances": bars, "result": result, "wasted": wasted}
    return Answer(headline, data, shown, step=step, title=title)


def _target(inputs: Inputs) -> dict[str, object]:
    """`escape` opens the technique calculator on the spell's victim, with the reader's figures if it has no others."""
    victim = {"actor": inputs.texts[TARGET.who]} if inputs.given(TARGET.slot) else {}
    maximum = {"own_cm": inputs[CM]} if inputs.typed(CM) else {}
    spell = {"target_spell": "yes", "dc": inputs[SAVE_DC], "cp": 0}
    return {"maximum": inputs[CM], "escape": {"figures": "mine", **victim, **maximum, "technique": "counter", **spell}}


def _result(inputs: Inputs, control: int, spell: Spell | None = None) -> dict[str, object]:
    after = spells.control_after(spell, inputs[CP], control)
    condition = min(condition_at(after, inputs[CM]), TARGET.combatant(inputs).worst)
    return {"control": control, "cp": after, "condition": str(condition)}


CALCULATOR = Calculator(
    "spell",
    "Spells that hold",
    "How much control a spell such as web gains, and what that does to the target.",
    (
        Group("", (SPELL, *VERSIONS.values(), CASTER_LEVEL, PER_LEVEL, SPELL_LEVEL, SLOT, IMPOSES, SAVE_DC)),
        Group(TARGET.label, (CM, CP), slot=TARGET.slot),
        Group("Your own dice", (ROLLS,), folded=True),
    ),
    answer,
    rule=citations.MAGIC,
    me=TARGET.who,
    play=Play(state=(CP.name,)),
    order=22,
    keywords=("magic", *(spell.name for spell in SPELLS.values())),
)
