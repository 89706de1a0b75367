"""The unarmed charts."""

from dataclasses import replace

from gripbook.app.kit import ROLLS, Answer, Calculator, Inputs
from gripbook.app.kit.exchange import Exchange
from gripbook.app.tools.unarmed import actions, form
from gripbook.app.tools.unarmed.brawl import Brawl, Corner
from gripbook.engine.errors import InputError
from gripbook.engine.play import Thrown
from gripbook.engine.systems.unarmed import attacks, charts
from gripbook.engine.systems.unarmed.attacks import Fist
from gripbook.engine.systems.unarmed.charts import ChartRow, Style
from gripbook.engine.systems.unarmed.harm import Harm
from gripbook.engine.systems.unarmed.turn import Turn


def answer(inputs: Inputs) -> Answer:
    brawl = Brawl.read(inputs)
    view: dict[str, object] = {"form": form, "brawl": brawl, "chart_damage": brawl.turn.method.wears(Fist.BARE)}
    title = " against ".join(corner.fighter.name for corner in brawl.corners)
    if (roll := inputs.get(form.ROLL)) is not None:
        if inputs.given(ROLLS):
            raise InputError("Enter either the dice that you rolled or a total to look up, but not both.", ROLLS.name)
        options = _options(brawl.turn, roll)
        best = next(option for option in options if option["best"])
        headline = f"Best: {best['name']}" if len(options) > 1 else str(best["name"])
        return Answer(headline, {"options": options}, view | {"options": options, "exchange": None}, title=title)

    row = inputs.get(form.ROW)
    exchange = Exchange.of(lambda: actions.plan(brawl, inputs), inputs, {} if row is None else {"row": str(row)})
    roll = _hitting_roll(exchange) if inputs[form.ACTION] == "attack" else None
    options = [] if roll is None else _options(brawl.turn, roll)
    if played := exchange.played:
        # The chart shows the choice of move, so the list of dice need not.
        dice = tuple(event for event in played.events if isinstance(event, Thrown))
        exchange = replace(exchange, played=replace(played, events=dice))
    harm = {corner.fields.side: _harm(corner.harm, inputs.get(form.REST)) for corner in brawl.corners}
    objections = [corner.objection for corner in brawl.corners if corner.objection]
    data = {**exchange.data(), "options": options, "harm": harm, "objections": objections}
    ways = _afterwards(brawl, exchange)
    view |= {"options": options, "exchange": exchange, "afterwards": ways}
    return Answer(exchange.headline, data, view, step=exchange.step(ways), title=title)


def _hitting_roll(exchange: Exchange) -> int | None:
    played = exchange.played
    if played and played.events and isinstance(first := played.events[0], Thrown):
        return first.total if played.checks[0].attack_hits(first.faces[0]) else None
    return None


def _options(turn: Turn, roll: int) -> list[dict[str, object]]:
    method = turn.method
    moves = attacks.moves_in_reach(turn.actor.fighter, method, roll)
    rolled, best = charts.move_at(method.style, roll), attacks.best_move(method, moves, roll, turn.is_held)

    def option(move: ChartRow) -> dict[str, object]:
        effect = {"hold": move.hold} if method.style is Style.WRESTLING else {"damage": move.damage, "ko": move.ko}
        place = {"row": move.row, "roll": charts.row_label(method.style, move.row)}
        return {"name": move.name, **effect, **place, "rolled": move is rolled, "best": move is best}

    return [option(move) for move in moves]


def _harm(harm: Harm, rest: int | None) -> dict[str, int]:
    figures = {"lasting": harm.lasting, "temporary": harm.temporary, "minutes_to_recover": harm.minutes_to_recover}
    return figures if rest is None else figures | {"after_rest": harm.left_after(rest)}


def _afterwards(brawl: Brawl, exchange: Exchange) -> list[tuple[str, dict[str, str]]]:
    """Hand over, or go again. Whoever has a hold starts by keeping it, and a tied grab is contested again."""
    if not exchange.settled:
        return []
    changes = dict(exchange.settled.changes)

    def turn_of(corner: Corner) -> dict[str, str]:
        holding = changes.get(corner.fields.hold.name, corner.hold)
        usual = "struggle" if exchange.settled and exchange.settled.data["tied"] else "attack"
        return changes | {"actor": corner.fields.side, "action": "hold" if holding else usual}

    ways = [("Carry on", turn_of(brawl.target) | {"pull": ""}), ("Go again", turn_of(brawl.actor))]
    return ways[::-1] if changes.get(brawl.target.fields.out.name, brawl.target.out) else ways


CALCULATOR = Calculator(
    "unarmed",
    "Unarmed charts",
    "A brawl, blow by blow, for THAC0 games. Tap whose turn it is.",
    form.GROUPS,
    answer,
    rule="systems/unarmed/",
    me="creature",
    play=form.PLAY,
    order=73,
    tool="exchange",
    styles=("exchange", "unarmed"),
    keywords=("punch", "brawl", "boxing", "martial arts", "knockout", "THAC0", "second edition"),
    result_first=True,
)
