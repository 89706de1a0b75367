"""The taps for turns and their order."""

from random import SystemRandom

from gripbook.app.kit.fields import Number
from gripbook.app.kit.forms import Form, required, value_of
from gripbook.app.tools.fight.sitting import Sitting
from gripbook.app.tools.fight.taps import Context, pane, tap
from gripbook.engine.fight import turns
from gripbook.engine.fight.fight import Fight, Side, Turn
from gripbook.engine.fight.groups import group_name, groups, runs
from gripbook.engine.fight.log import Entry

_ROUND = Number("round", "Round", 1, 9999)


@pane("order")
def _order(sitting: Sitting) -> Context:
    fight = sitting.fight
    return {
        "initiatives": _initiatives(fight),
        "round_field": _ROUND,
        "has_foes": any(member.side is Side.FOES for member in fight.creatures),
        "has_groups": any(len(group) > 1 for group in groups(fight.creatures)),
    }


@tap
def next_turn(sitting: Sitting) -> None:
    _take_turn(sitting, turns.next_turn(sitting.fight))


@tap
def start_turns(sitting: Sitting, form: Form) -> None:
    _take_turn(sitting, turns.start_turns(sitting.fight, _typed(sitting.fight, form)))


@tap
def stop_turns(sitting: Sitting) -> None:
    sitting.record(turns.stop_turns(sitting.fight), pane="order")


@tap
def move_up(sitting: Sitting, who: str) -> None:
    sitting.record(turns.move_up(sitting.fight, who), pane="order")


@tap
def group_turns(sitting: Sitting, on: bool) -> None:
    sitting.record(turns.set_grouped(sitting.fight, on=on), pane="order")


@tap
def initiative(sitting: Sitting, form: Form) -> None:
    sitting.record(turns.sort_by_initiative(sitting.fight, _typed(sitting.fight, form)), pane="order")


@tap
def roll_each(sitting: Sitting, form: Form) -> None:
    _roll(sitting, form, by_group=False)


@tap
def roll_groups(sitting: Sitting, form: Form) -> None:
    _roll(sitting, form, by_group=True)


@tap
def set_turn(sitting: Sitting, form: Form) -> None:
    turn = Turn(required(_ROUND, form), form.get("turn", ""))
    sitting.record(turns.set_turn(sitting.fight, turn), turn.who)


def _take_turn(sitting: Sitting, entry: Entry) -> None:
    sitting.record(entry)
    sitting.screen.recent = [sitting.fight.turn.who]


def _roll(sitting: Sitting, form: Form, *, by_group: bool) -> None:
    fight = sitting.fight
    sitting.record(turns.roll_initiative(fight, _typed(fight, form), SystemRandom(), by_group=by_group), pane="order")


def _initiatives(fight: Fight) -> dict[str, Number]:
    """One for each place in the order, by the first who has it."""
    return {run[0].id: Number(f"initiative_{run[0].id}", group_name(run), -99, 999) for run in runs(fight)}


def _typed(fight: Fight, form: Form) -> dict[str, int]:
    fields = _initiatives(fight)
    return {member.id: value_of(fields[run[0].id], form) or 0 for run in runs(fight) for member in run}
