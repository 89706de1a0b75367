"""The wrestling calculator's fields, and the way between them and a `Bout`."""

from gripbook.app.kit import ROLLS, DiceField, Group, Inputs, Number, Pick, Play, Switch
from gripbook.app.kit.bout import names
from gripbook.app.tools.wrestling.seat_fields import SeatFields
from gripbook.engine.errors import InputError
from gripbook.engine.notation import signed
from gripbook.engine.systems.wrestling.attempts import Help, presumed_top
from gripbook.engine.systems.wrestling.bout import Bout, Position, Seat
from gripbook.engine.systems.wrestling.chart import ARROWS, Arrow, Backwards, Chart, Colour, Stage
from gripbook.engine.systems.wrestling.routes import MOST_ROUNDS

SEATS = {
    seat: SeatFields(seat, dict(zip(("name", "size", "str", "dex", "bab", "armour"), example, strict=True)))
    for seat, example in {
        Seat.ATTACKER: ("Fighter", "medium", "18", "12", "6", "chain shirt"),
        Seat.DEFENDER: ("Ogre", "large", "21", "8", "3", "hide"),
        Seat.ALLY: ("Monk", "medium", "16", "16", "4", "none"),
    }.items()
}

_STAGES = {stage.value: stage.label for stage in Stage}
_SEATS = {seat.value: seat.capitalize() for seat in Seat}
_REMOVED = "none"

ALLY = Switch("ally", "An ally joins the attacker", resets=("mover", "top", "under", "from", "to", "rolls"))
FROM = Pick("from", "Stage reached", _STAGES, default=Stage.START, resets=("to", "rolls"))
TOP = Pick("top", "Who is on top", _SEATS, blank="Automatic", resets=("to", "rolls"))
UNDER = Pick("under", "Whom the defender holds", _SEATS, hidden=True)
MOVER = Pick("mover", "Whose move", _SEATS, default=Seat.ATTACKER, hidden=True)
TO = Pick("to", "Stage to try for", _STAGES, hidden=True)
KEEP_GRIP = Switch("keep_grip", "Keep a grip after a Throw", default="yes", hidden=True)

AIDING = Number("aid", "Allies aiding", 0, 8, default="0")
OPPOSING = Number("opposing_aid", "Enemies aiding", 0, 8, default="0")
EXTRA = Number("extra", "Other modifiers", -40, 40, default="0")
WEAPON = DiceField("weapon", "Bite or whip damage", hint="Only if you grab with one")

ROUNDS = Number("rounds", "Rounds to finish in", 1, MOST_ROUNDS, default="3", hidden=True)
GOAL = Pick(
    "goal", "Finish by", {"either": "Either way", "tear": "Break", "choke": "Choke"}, default="either", hidden=True
)


def _arrow_name(arrow: Arrow) -> str:
    return "reversal" if arrow.is_reversal else f"{arrow.tail}_{arrow.head}".replace("-", "_")


def _colour_field(arrow: Arrow) -> Pick:
    options = {colour.value: f"{colour.capitalize()} {signed(colour.modifier)}" for colour in Colour}
    removal = {} if arrow.attested else {_REMOVED: "No arrow"}
    return Pick(f"colour_{_arrow_name(arrow)}", arrow.label, options | removal, default=arrow.colour, wide=True)


COLOURS = {arrow: _colour_field(arrow) for arrow in ARROWS}
BACKWARDS = {
    arrow: Pick(
        f"back_{_arrow_name(arrow)}",
        f"{arrow.head.label} back to {arrow.tail.label}",
        {way.value: f"{way.capitalize()} {signed(way.modifier)}" for way in Backwards},
        default=arrow.backwards,
    )
    for arrow in ARROWS
    if arrow.backwards
}

GROUPS = (
    *SEATS[Seat.ATTACKER].groups(),
    *SEATS[Seat.DEFENDER].groups(),
    Group("", (ALLY,)),
    *SEATS[Seat.ALLY].groups(),
    Group("Help and modifiers for this roll", (AIDING, OPPOSING, EXTRA, WEAPON, ROLLS), folded=True),
    Group("Start partway through a bout", (FROM, TOP, UNDER, MOVER, TO, KEEP_GRIP, ROUNDS, GOAL), folded=True),
    Group("Change how hard each move is", (*COLOURS.values(), *BACKWARDS.values()), folded=True),
)

PLAY = Play(
    state=names((FROM, TOP, UNDER, *(field for seat in SEATS.values() for field in seat.harm_fields()))),
    actor=(MOVER.name,),
    action=(TO.name,),
    once=names((AIDING, OPPOSING, EXTRA, WEAPON)),
)


def read_bout(inputs: Inputs) -> Bout:
    seats = [fields for seat, fields in SEATS.items() if seat is not Seat.ALLY or inputs[ALLY]]
    if not inputs[ALLY] and Seat.ALLY in (inputs[MOVER], inputs.get(TOP), inputs.get(UNDER)):
        raise InputError("An ally is part of this position, so turn this on.", ALLY.name)
    chart = _chart(inputs)
    return Bout(
        tuple(fields.wrestler(inputs) for fields in seats),
        _position(inputs, chart),
        tuple(fields.harm(inputs) for fields in SEATS.values()),
        chart,
    )


def read_help(inputs: Inputs) -> Help:
    return Help(inputs[AIDING], inputs[OPPOSING], inputs[EXTRA])


def position_values(position: Position, mover: Seat, to: Stage | None = None) -> dict[str, str]:
    """What a button sets to put the bout here, with no dice rolled."""
    return {
        FROM.name: position.stage.value,
        TOP.name: position.top.value,
        UNDER.name: position.under.value,
        MOVER.name: mover.value,
        TO.name: to.value if to else "",
        ROLLS.name: "",
    }


def changes(before: Bout, after: Bout, mover: Seat) -> dict[str, str]:
    """The fields that carry a bout on to the next move. Help lasts for one roll."""
    values = position_values(after.position, mover) | dict.fromkeys(PLAY.once, "")
    for seat in after.seats:
        values |= SEATS[seat].changes(before.harm(seat), after.harm(seat))
    return values


def _chart(inputs: Inputs) -> Chart:
    return Chart(
        tuple(
            arrow._replace(
                colour=Colour(inputs[field]),
                backwards=Backwards(inputs[BACKWARDS[arrow]]) if arrow.backwards else None,
            )
            for arrow, field in COLOURS.items()
            if inputs[field] != _REMOVED
        )
    )


def _position(inputs: Inputs, chart: Chart) -> Position:
    stage, mover, to = Stage(inputs[FROM]), Seat(inputs[MOVER]), inputs.get(TO)
    move = chart.move(stage, Stage(to)) if to else None
    top = Seat(inputs.get(TOP) or presumed_top(mover, move))
    return Position.led_by(top, stage, ally_is_held=inputs.get(UNDER) == Seat.ALLY)
