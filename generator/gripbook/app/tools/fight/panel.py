"""The panel under the GM's thumb: what the actor can do, and the next thing that the chosen technique asks."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple

from gripbook.app.kit.fields import Pick, Switch, field_for
from gripbook.app.kit.forms import KEYS
from gripbook.app.kit.hint import Hint
from gripbook.app.kit.moves import ListedMove, moves
from gripbook.app.tools.fight.acting import pad_meaning, settles_move
from gripbook.app.tools.fight.choosing import Choosing, choosing
from gripbook.app.tools.fight.screen import Draft
from gripbook.engine.control import reminders
from gripbook.engine.control.conditions import Condition
from gripbook.engine.control.details import Detail
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.special_rule import Reminder
from gripbook.engine.control.technique import Action, Technique
from gripbook.engine.control.techniques import counter
from gripbook.engine.fight import series
from gripbook.engine.fight.acting import decide, locked, roller
from gripbook.engine.fight.fight import Fight
from gripbook.engine.fight.log import Throw, throws
from gripbook.engine.fight.series import Series
from gripbook.engine.play import Asking
from gripbook.engine.table import Check, Choice


class Modifier(NamedTuple):
    """A detail, with a key for each of its `values`. With none, it is a number to step up and down."""

    detail: Detail
    values: Mapping[object, str]


class Pad(NamedTuple):
    """`more` is whether there are numbers above its keys."""

    meaning: str
    keys: range
    more: bool


class Verdict(NamedTuple):
    """A key that answers a check. Its word follows the name of whoever rolls."""

    word: str
    tap: list[object]


class Panel(NamedTuple):
    """With a chosen technique that may be played, it has one of `asking` and `choosing`, or else just needs a tap."""

    offers: list[ListedMove]
    chosen: ListedMove | None = None
    barred: bool = False
    reminders: tuple[Reminder, ...] = ()
    modifiers: tuple[Modifier, ...] = ()
    thrown: tuple[Throw, ...] = ()
    asking: Asking | None = None
    choosing: Choosing | None = None
    pad: Pad | None = None
    hint: Hint | None = None
    roller: str = ""
    verdicts: Sequence[Verdict] = ()
    series: Sequence[Series] = ()
    repeats: Sequence[Series] = ()
    parts: Sequence[Series] = ()


def panel(fight: Fight, draft: Draft) -> Panel:
    if draft.amount:
        steps = draft.amount == "control" and fight.setting.instant
        return Panel([], pad=None if steps else pad_of(draft.amount, draft.offset))
    move = draft.move()
    scene = move.scene(fight)
    # The list shows each technique as it would be before any of this action's answers.
    before = Draft(draft.actor, draft.target, details=draft.details).move().scene(fight)
    for to_force in (draft.others, True):
        offers = moves(before, partial(locked, fight), to_force=to_force)
        if chosen := next((offer for offer in offers if offer.technique.address == draft.technique), None):
            break
    if chosen is None or (chosen.locked and not draft.forced):
        return Panel(offers, chosen, barred=chosen is not None, hint=_hint(fight, draft))
    technique, decision = chosen.technique, decide(fight, move)
    fresh = technique.targeted and not (draft.answers or draft.provoked or draft.series)
    open_to_series = technique.targeted and not (draft.answers or draft.made or draft.interrupted)
    shown = Panel(
        offers,
        chosen,
        reminders=tuple(reminders.before(scene, technique)) if fresh else (),
        modifiers=tuple(Modifier(each, _values(each)) for each in technique.details if each.matters_in(scene)),
        thrown=throws(decision.events, scene),
        hint=None if draft.answers or draft.made else _hint(fight, draft),
        series=series.offers(fight, move) if open_to_series else (),
        repeats=series.repeats(fight, move) if open_to_series and draft.adjusting else (),
        parts=series.parts_of_group(fight, move) if open_to_series and draft.adjusting else (),
    )
    if isinstance(waits := decision.waits, Choice):
        points = waits.options.points if isinstance(waits.options, counter.Splits) else 1
        hint = _hint(fight, draft, points) if waits.key == counter.LOOSEN.key else None
        return shown._replace(choosing=choosing(fight, move, waits, draft.considered), hint=hint)
    if waits is None:
        return shown
    meaning = pad_meaning(draft, technique, waits)
    pad = None if meaning == "verdict" else pad_of(meaning, draft.offset, waits.needed[0] if meaning == "faces" else 0)
    verdicts = _verdicts(draft, technique, waits.question, meaning) if isinstance(waits.question, Check) else []
    return shown._replace(asking=waits, pad=pad, roller=roller(scene, waits.question).name, verdicts=verdicts)


def _verdicts(draft: Draft, technique: Technique, check: Check, meaning: str) -> list[Verdict]:
    """Failing comes first. Where a number on the pad says that the move worked, it takes the place of that key."""
    settles = settles_move(draft, technique, check)
    if meaning == "faces" or not (check.target or settles):
        return []
    if check.by_target or technique.by_save or not check.target:
        words = ("loses", "wins") if technique.resisted_by == "contest" else ("fails", "saves")
    else:
        words = ("misses", "hits") if technique.action in (Action.ATTACK, Action.SWIFT) else ("fails", "succeeds")
    if not settles:
        # By how much a contest is lost says how far the loser goes, so only its total will do.
        keys = [Verdict(word, ["call", bool(made), check.label]) for made, word in enumerate(words)]
        return [] if technique.resisted_by == "contest" and check.by_margin else keys
    works = {word: bool(made) != technique.by_save for made, word in enumerate(words)}
    by_pad = meaning in ("scored", "struck")
    return [Verdict(word, ["verdict", worked]) for word, worked in works.items() if not (worked and by_pad)]


def _hint(fight: Fight, draft: Draft, points: int | None = None) -> Hint | None:
    """For two creatures who are both still in the fight."""
    pair, scene = (draft.actor, draft.target), Scene(fight.ledger, draft.actor, draft.target)
    if not draft.target or any(fight.ledger[who].is_spell or fight.ledger.status(who).out for who in pair):
        return None
    if any(fight.ledger.status(who).inside for who in pair):
        return None
    if scene.target_standing.imposed is Condition.INCAPACITATED or not (scene.target.takes_control or scene.held):
        return None
    return Hint(scene, points)


def pad_of(meaning: str, offset: int, sides: int = 0) -> Pad:
    top = offset + KEYS
    if sides:
        return Pad(meaning, range(offset + 1, min(top, sides) + 1), sides > top)
    return Pad(meaning, range(offset, top + 1), more=True)


def _values(detail: Detail) -> dict[object, str]:
    field = field_for(detail.key, detail.label, detail.kind)
    if isinstance(field, Switch):
        return {False: "No", True: "Yes"}
    listed = field.options if isinstance(field, Pick) else {amount: str(amount) for amount in detail.steps}
    return dict([(None, detail.blank)] * bool(detail.blank) + [*listed.items()]) if listed else {}
