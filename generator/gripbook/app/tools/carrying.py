"""The calculator for carrying a held foe off."""

from gripbook.app.kit import Answer, Calculator, Group, Inputs, Number, Pick, Slot, size_field
from gripbook.app.kit.sheet_fields import named_by, score
from gripbook.engine.control import carrying, citations
from gripbook.engine.control.conditions import HELD_CONDITIONS, Condition
from gripbook.engine.sizes import Size
from gripbook.engine.working import Figure

MOST_POUNDS = 1_000_000

_BY_SIZE, _BY_WEIGHT = {"method": ("size",)}, {"method": ("weight",)}

METHOD = Pick(
    "method", "Judge it by", {"size": "Size", "weight": "Weight"}, default="size", implied_by={"weight": "weight"}
)
SIZE = size_field("size", "Size", example="huge")
STR = score("str", "Strength", "21")
CAPACITY = Number("capacity", "Capacity in lb", 1, MOST_POUNDS, hint="Leave blank to use the 5e rule", when=_BY_WEIGHT)
GEAR = Number("gear", "Already carrying, lb", 0, MOST_POUNDS, default="0", when=_BY_WEIGHT)
OWN_CONDITION = Pick(
    "own_condition", "Own condition", {str(each): each.label for each in Condition}, default="free", when=_BY_WEIGHT
)
TARGET_SIZE = size_field("target_size", "Size", when=_BY_SIZE)
TARGET_STR = score("target_str", "Strength", "16", _BY_SIZE)
WEIGHT = Number("weight", "Weight in lb", 0, MOST_POUNDS, example="220", hint="Including gear", when=_BY_WEIGHT)
CONDITION = Pick(
    "condition", "Condition", {str(each): each.label for each in HELD_CONDITIONS}, default="restrained", when=_BY_WEIGHT
)


def _slot(name: str, label: str, size: Pick, strength: Number, *others: Number) -> Slot:
    own = tuple(field.name for field in (size, strength, *others))
    return Slot(name, label, lambda sheet, _: {size.name: sheet.size, strength.name: sheet.score("str")}, resets=own)


CARRIER = _slot("actor", "The carrier", SIZE, STR, CAPACITY, GEAR)
FOE = _slot("target", "The foe", TARGET_SIZE, TARGET_STR, WEIGHT)


def answer(inputs: Inputs) -> Answer:
    size, figures = Size(inputs[SIZE]), {}
    if (foe := named_by(FOE, inputs)) and foe.why_unholdable:
        carry = carrying.Carry(carrying.Pace.CANNOT, f"{foe.why_unholdable}.")
    elif inputs[METHOD] == "size":
        carry = carrying.by_size(size, inputs[STR], Size(inputs[TARGET_SIZE]), inputs[TARGET_STR])
    else:
        capacity = carrying.capacity(size, inputs[STR])
        if inputs.given(CAPACITY):
            capacity = Figure.start("Carrying capacity", inputs[CAPACITY], citations.CARRYING)
        victim, carrier = (Condition[inputs[field].upper()] for field in (CONDITION, OWN_CONDITION))
        carry = carrying.by_weight(capacity, inputs[WEIGHT], victim, carrier, inputs[GEAR])
        figures = {"capacity": capacity, "free_load": carrying.free_load(capacity)}
    data = {"carries": bool(carry.pace), "pace": str(carry.pace), **{key: each.value for key, each in figures.items()}}
    headline = f"Can carry the foe, moving {carry.pace}" if carry.pace else "Cannot carry the foe"
    return Answer(headline, data, {"carry": carry, "figures": figures})


CALCULATOR = Calculator(
    "carrying",
    "Carrying a foe",
    "Whether you can pick up a foe that you hold and walk off, with no roll.",
    (
        Group("", (METHOD,)),
        Group(CARRIER.label, (SIZE, STR, CAPACITY, GEAR, OWN_CONDITION), slot=CARRIER),
        Group(FOE.label, (TARGET_SIZE, TARGET_STR, WEIGHT, CONDITION), slot=FOE),
    ),
    answer,
    rule=citations.CARRYING,
    me=CARRIER.name,
    order=21,
    keywords=("lift", "pick up", "encumbrance", "weight"),
)
