"""Deciding an action: a technique is played as far as its answers go, and ends as an entry for the log."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from gripbook.engine.control import reminders
from gripbook.engine.control.abilities.spell import SPELL
from gripbook.engine.control.conditions import Condition
from gripbook.engine.control.details import OPPORTUNITY, PLAIN, Details
from gripbook.engine.control.grips import middle_of
from gripbook.engine.control.narration import narrate
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.special_rule import Reminder
from gripbook.engine.control.state import Fact, Kind
from gripbook.engine.control.technique import NO_AC, Action, Outcome, Technique, find, find_for
from gripbook.engine.creatures.combatant import Combatant
from gripbook.engine.creatures.creature import DRAINABLE
from gripbook.engine.creatures.flat import from_figures
from gripbook.engine.errors import InputError
from gripbook.engine.fight import routine
from gripbook.engine.fight.changes import drained
from gripbook.engine.fight.fight import Count, Counted, Fight, FightFact, Member
from gripbook.engine.fight.groups import sharing_turn
from gripbook.engine.fight.log import Entry, Tried, settled, throws
from gripbook.engine.fight.roster import join
from gripbook.engine.fight.wounds import wounded
from gripbook.engine.play import Asking, Chosen, DiceTable, OutOfDiceError, Thrown
from gripbook.engine.table import Band, Check, Choice, Roll

DAMAGE = "Damage"  # the label of that roll


@dataclass(frozen=True, slots=True)
class Move:
    """Who does what to whom, and the answers so far.

    `totals` stand in for the faces of the rolls that they name, and `called` says only whether such a check was made.
    """

    actor: str
    technique: str
    target: str = ""
    details: Details = PLAIN
    faces: tuple[int, ...] = ()
    totals: Mapping[str, int] = field(default_factory=dict)
    choices: Mapping[str, str] = field(default_factory=dict)
    forced: bool = False
    called: Mapping[str, bool] = field(default_factory=dict)

    def scene(self, fight: Fight) -> Scene:
        return Scene(fight.ledger, self.actor, self.target, self.details)

    def find(self, fight: Fight) -> Technique:
        return find_for(self.scene(fight), self.technique)


class Decision(NamedTuple):
    """How far a move got: it `waits` for dice or a choice, or it has an `entry` and perhaps `earned` something."""

    events: tuple[Thrown | Chosen, ...]
    faces: tuple[int, ...]
    waits: Asking | Choice | None = None
    entry: Entry | None = None
    earned: tuple[Reminder, ...] = ()
    success: bool = False


def decide(fight: Fight, move: Move, random: Random | None = None, *, ask_choices: bool = True) -> Decision:
    """With `random`, whatever dice are lacking are rolled. Without `ask_choices`, choices take their defaults."""
    scene, technique = move.scene(fight), move.find(fight)
    broken = locked(fight, scene, technique)
    if broken and not move.forced:
        raise InputError(f"{broken}.", "technique")
    if technique.targeted and move.target in ("", move.actor):
        raise InputError("Choose someone else as the target.", "target")
    table = _MoveTable(move, random, ask_choices)
    try:
        outcome = technique.resolve(scene, table)
    except OutOfDiceError as pause:
        return Decision(tuple(table.events), tuple(table.faces), pause.asking)
    except _UndecidedError as pause:
        return Decision(tuple(table.events), tuple(table.faces), pause.waits)
    facts, notes = _results(fight, scene, technique, outcome)
    warning = f"Forced against the rules. {broken}." if broken else ""
    said = (*(_called(scene, check, made) for check, made in table.calls), *notes)
    tried = Tried(move.actor, move.target * technique.targeted, technique.name, outcome.success)
    text = _headline(scene, technique, outcome, table.events)
    entry = Entry(text, facts, said, throws(table.events, scene), warning, (tried,))
    earned = tuple(reminders.after(scene, technique, outcome))
    faces = tuple(table.faces[: table.used])
    return Decision(tuple(table.events), faces, None, settled(fight, entry), earned, outcome.success)


def previews(fight: Fight, move: Move, key: str, answers: list[str]) -> Iterator[tuple[str, Outcome]]:
    """Where each answer to the choice that a move waits for would lead, short of any further dice."""
    rule = move.find(fight).prepare(move.scene(fight))
    for answer in answers:
        table = _MoveTable(move, None, False)
        table.choices = {**move.choices, key: answer}
        try:
            yield answer, rule(table)
        except (OutOfDiceError, _UndecidedError):
            continue


def locked(fight: Fight, scene: Scene, technique: Technique) -> str | None:
    """The technique's own reason, or else that its attack or reaction is spent. A missing AC is asked for instead."""
    spent = _takes_reaction(scene, technique) and fight.count(Count.REACTED, scene.actor_id)
    own = technique.locked(scene)
    reason = (own if own != NO_AC else None) or routine.spent(fight, scene, technique)
    return reason or ("No reaction is left until the next turn" if spent else None)


def still_open(fight: Fight, who: str) -> Iterator[Reminder]:
    """What it may do for no attack, less anything that it has done this turn or has no reaction left for."""
    for reminder in reminders.open_to(fight.ledger, who):
        key = reminder.technique.partition(":")[0]
        reacts = key and find(key, fight.ledger.mode).action is Action.REACTION
        due = not key or routine.is_due(fight, reminder.technique, reminder.actor, reminder.target)
        if due and not (reacts and fight.count(Count.REACTED, who)):
            yield reminder


def roller(scene: Scene, question: Check | Roll) -> Combatant:
    return scene.target if isinstance(question, Check) and question.by_target else scene.actor


class _UndecidedError(Exception):
    def __init__(self, waits: Choice | Asking) -> None:
        super().__init__()
        self.waits = waits


class _MoveTable(DiceTable):
    """Takes a total in place of faces, and stops at a choice as it does for dice."""

    def __init__(self, move: Move, random: Random | None, ask_choices: bool) -> None:
        super().__init__(move.faces, move.choices, random)
        self.totals, self.called, self.ask_choices = move.totals, move.called, ask_choices
        self.calls: list[tuple[Check, bool]] = []
        self.rolled_elsewhere = move.details.verdict is not None and random is None

    def check(self, check: Check, band: Callable[[int], Band]) -> Band:
        if check.lacks_ac:
            raise _UndecidedError(Asking(check, ()))
        if check.label in self.totals:
            self.events.append(Thrown(check, (), self.totals[check.label]))
            return band(self.totals[check.label] - check.bonus.value)
        if check.label in self.called:
            self.calls.append((check, made := self.called[check.label]))
            return band(_barely(check, made=made))
        return super().check(check, band)

    def read(self, roll: Roll, band: Callable[[int], Band]) -> Band:
        if roll.label not in self.totals:
            # Bare hands need no dice, but a hit called at the table may be with a weapon that was never entered.
            if roll.label == DAMAGE and not roll.sides and self.rolled_elsewhere:
                raise _UndecidedError(Asking(roll, ()))
            return super().read(roll, band)
        self.events.append(Thrown(roll, (), self.totals[roll.label]))
        return band(self.totals[roll.label])

    def choose(self, choice: Choice) -> str:
        if self.ask_choices and choice.key not in self.choices and len(choice.options) > 1:
            raise _UndecidedError(choice)
        return super().choose(choice)


def _barely(check: Check, *, made: bool) -> int:
    """A face that only just makes it or fails, and is neither a 1 nor a 20. It need not be on the die."""
    face = -check.margin(0) - (not made)
    return face + (1 if made else -1) if face in (1, 20) else face


def _called(scene: Scene, check: Check, made: bool) -> str:
    return f"{check.label}: {roller(scene, check).name} {'succeeds' if made else 'fails'}."


def _takes_reaction(scene: Scene, technique: Technique) -> bool:
    provoked = scene.details[OPPORTUNITY] and scene.state.game.opportunity_is_reaction
    return provoked or technique.action is Action.REACTION


def _results(
    fight: Fight, scene: Scene, technique: Technique, outcome: Outcome
) -> tuple[tuple[FightFact, ...], tuple[str, ...]]:
    facts: list[FightFact] = list(outcome.facts)
    notes = narrate(fight.ledger, outcome.facts)
    for fact in outcome.facts:
        if fact.kind is Kind.DAMAGE:
            facts += wounded(fight.after(facts), fact.who, fact.value, melee=technique.action is Action.ATTACK)
        elif fact.kind is Kind.OUT and technique.kills:
            facts.append(Counted(Count.DEAD, fact.who, 1))
        elif fact.kind is Kind.DRAINED and (score := fact.word[:3].lower()) in DRAINABLE:
            loss = drained(fight.after(facts), fact.who, score, fact.value)
            facts += loss.facts[:1]
            notes += loss.notes[:1]
        elif fact.kind is Kind.WEBBED:
            facts += _web(fight.after(facts), scene, fact)
    facts += routine.counted_off(fight, scene, technique, outcome)
    # Without turns nothing would give a reaction back, so none is counted.
    if fight.turn.round:
        answered = any(detail.reacts and scene.details[detail] for detail in technique.details)
        reactors = [scene.actor_id] * _takes_reaction(scene, technique) + [scene.target_id] * answered
        facts += (Counted(Count.REACTED, who, 1) for who in reactors)
        sharing = sharing_turn(fight, fight.turn.who)
        if technique.action is Action.ATTACK and len(sharing) > 1 and scene.actor_id in sharing:
            facts.append(Counted(Count.ATTACKED, scene.actor_id, fight.turn.round))
    return tuple(facts), tuple(notes)


def _web(fight: Fight, scene: Scene, caught: Fact) -> tuple[FightFact, ...]:
    """It joins the fight as a holder of its own."""
    figures = {"name": caught.word.capitalize(), "dc": caught.value, "traits": [SPELL.key]}
    joining = join(fight, [Member("", from_figures(fight.setting.game, figures), fight[scene.actor_id].side)]).facts
    (web,) = fight.after(joining).members.keys() - fight.members.keys()
    return *joining, Fact(Kind.CONTROL, caught.who, middle_of(Condition.RESTRAINED, scene), web)


def _headline(scene: Scene, technique: Technique, outcome: Outcome, events: list[Thrown | Chosen]) -> str:
    who = f"{scene.actor.name} → {scene.target.name}" if technique.targeted else scene.actor.name
    parts = [technique.name.lower()]
    if scene.details[OPPORTUNITY]:
        parts[0] += " (opportunity attack)"
    if not outcome.success:
        parts.append("saved" if technique.by_save else "failed")
    elif scene.details.scored is not None:
        parts.append(f"{scene.details.scored} control")
    parts += (event.choice.options[event.picked] for event in events if isinstance(event, Chosen))
    return f"{who}: {', '.join(parts)}."
