"""Figures and tables for the unarmed charts."""

from collections.abc import Callable

from markupsafe import Markup

from gripbook.app.kit.formats import percent
from gripbook.engine.notation import signed
from gripbook.engine.systems.unarmed import attacks, harm, manoeuvres, training
from gripbook.engine.systems.unarmed.charts import CHARTS, WRESTLING_DAMAGE, ChartRow, Style, move_at, row_label
from gripbook.engine.systems.unarmed.fighters import ARMED_DEFENDER, EASY_TARGET, EXPOSURE, Armour
from gripbook.engine.systems.unarmed.harm import Harm
from gripbook.engine.systems.unarmed.manoeuvres import Action, Footing
from gripbook.engine.systems.unarmed.strength import BANDS, Band
from gripbook.engine.systems.unarmed.training import Calling, Training
from gripbook.publish.directive import Place, directive, table

_FIGURES = {
    "armed-defender": signed(ARMED_DEFENDER),
    "easy-target": signed(EASY_TARGET),
    "wrestling-damage": WRESTLING_DAMAGE,
    "stun-rounds": harm.STUN_ROUNDS,
    "waking-time": harm.WAKING_TIME,
    "minutes-a-point": harm.MINUTES_A_POINT,
    "gauntlet-dice": attacks.GAUNTLET_DICE,
    "cestus-to-hit": signed(attacks.CESTUS_TO_HIT),
    "cestus-damage": signed(attacks.CESTUS_DAMAGE),
    "holding-bonus": signed(training.HOLDING_BONUS),
    "called-initiative": manoeuvres.CALLED_INITIATIVE,
    "numbing": percent(manoeuvres.NUMBING),
    "disabling": percent(manoeuvres.DISABLING),
    "head-effects": "; ".join(f"{face} {effect}" for face, effect in enumerate(manoeuvres.HEAD_EFFECTS, 1)),
    "armour": "; ".join(f"{armour.label.lower()} {signed(armour.penalty)}" for armour in Armour if armour.penalty),
    "overbear-size": manoeuvres.OVERBEAR_A_SIZE,
    "overbear-ally": signed(manoeuvres.OVERBEAR_AN_ALLY),
    "overbear-leg": signed(manoeuvres.OVERBEAR_A_LEG),
}


@directive("unarmed")
def figure(_: Place, name: str) -> object:
    return _FIGURES[name]


@directive("unarmed-chart")
def chart(_: Place, *names: str) -> Markup:
    """The named styles' charts, side by side."""
    styles = [Style(name) for name in names]
    longest = max(styles, key=lambda style: len(CHARTS[style]))
    headings = [[style.label] if style is Style.WRESTLING else [style.label, "Dmg", "KO"] for style in styles]
    rows = [
        [row_label(longest, move.row), *(cell for style in styles for cell in _cells(style, move_at(style, move.row)))]
        for move in CHARTS[longest]
    ]
    return table(["Roll", *(heading for group in headings for heading in group)], rows)


def _cells(style: Style, move: ChartRow) -> list[object]:
    if style is Style.WRESTLING:
        return [Markup("<b>{} (hold)</b>").format(move.name) if move.hold else move.name]
    return [move.name, move.damage, f"{move.ko}%"]


@directive("unarmed-table")
def named_table(_: Place, name: str) -> Markup:
    return _TABLES[name]()


def _strength() -> Markup:
    def cells(band: Band) -> list[str]:
        lowest, highest = str(band.lowest), str(band.highest).rpartition("/")[2]
        scores = lowest if band.lowest == band.highest else f"{lowest}–{highest}"
        return [Markup("<b>{}</b>").format(scores), signed(band.to_hit), signed(band.damage)]

    half = (len(BANDS) + 1) // 2
    right = [*map(cells, BANDS[half:]), ["", "", ""]]
    rows = [cells(band) + beside for band, beside in zip(BANDS[:half], right, strict=False)]
    return table(["Strength", "Hit", "Dmg"] * 2, rows)


def _armour() -> Markup:
    return table(["Armour", "To hit"], [(armour.label, signed(armour.penalty)) for armour in Armour if armour.penalty])


def _recovery() -> Markup:
    harms = map(Harm, (4, 8, 14, 15, 24))
    rows = [(each.total, each.lasting, each.temporary, f"{each.minutes_to_recover} minutes") for each in harms]
    return table(["Damage", "Lasting", "Temporary", "Fades in"], rows)


def _slots() -> Markup:
    def cell(slots: int, style: Style) -> str:
        trained = Training(slots, slots, slots)
        return signed(trained.bonus(style)) if trained.knows(style) else "Can't use it"

    return table(["Slots", *(style.label for style in Style)], [[n, *(cell(n, s) for s in Style)] for n in range(5)])


def _levels() -> Markup:
    levels = (1, *range(training.LEVELS_A_SLOT, 13, training.LEVELS_A_SLOT))
    callings = {"Warrior or monk": Calling.WARRIOR, "Anyone else": Calling.OTHER}
    rows = [
        [who, *(training.most_specialization(calling, level) for level in levels)] for who, calling in callings.items()
    ]
    return table(["Level", *levels], rows, "Most slots of specialization")


def _manoeuvres() -> Markup:
    effects = {
        Action.CALLED_SHOT: f"One spot ({signed(manoeuvres.HEAD_SHOT)} more for the head), or a wrestling move.",
        Action.DISARM: f"A one-handed weapon flies {manoeuvres.DISARM_FEET} ft.",
        Action.GRAB: f"A Strength contest wins a weapon, item or arm; {signed(manoeuvres.ONE_HANDED_GRAB)} one-handed.",
        Action.PARRY: "Hit the attacker's AC to cancel its attack. Against bare hands, neither penalty applies.",
        Action.PIN: "Win a Strength contest to trap a weapon. To trap a bare hand, wrestle.",
        Action.TRIP: (
            f"An adjacent foe smaller than {manoeuvres.TOO_BIG_TO_TRIP.label} rolls its Dexterity or less on a d20, or "
            f"falls: {signed(Footing.STILL.modifier)} if still, {signed(Footing.UNAWARE.modifier)} if unaware."
        ),
        Action.SAP: (
            f"{manoeuvres.SAP_CHANCE_A_POINT}% knockout for each point of damage, up to "
            f"{manoeuvres.MOST_SAP_CHANCE}%. Not by wrestling."
        ),
    }
    rows = []
    for manoeuvre, effect in effects.items():
        terms = manoeuvres.terms(manoeuvre)
        called = "Called. " if terms.called and manoeuvre is not Action.CALLED_SHOT else ""
        exposure = f"{EXPOSURE}\N{NO-BREAK SPACE}worse" if terms.exposing else "–"
        rows.append((manoeuvre.replace("-", " ").capitalize(), signed(terms.to_hit), exposure, called + effect))
    return table(["Action", "Hit", "Your AC", "Effect"], rows)


def _head() -> Markup:
    return table(["d6", "The victim is"], enumerate(map(str.capitalize, manoeuvres.HEAD_EFFECTS), 1))


_TABLES: dict[str, Callable[[], Markup]] = {
    "strength": _strength,
    "armour": _armour,
    "recovery": _recovery,
    "slots": _slots,
    "levels": _levels,
    "manoeuvres": _manoeuvres,
    "head": _head,
}
