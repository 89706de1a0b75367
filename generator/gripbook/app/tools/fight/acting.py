"""The taps that enter an action: actor, target, technique, then whatever the technique asks."""

from dataclasses import replace
from itertools import chain
from random import SystemRandom

from gripbook.app.tools.fight.repeating import add_to_series, remembered
from gripbook.app.tools.fight.screen import Draft
from gripbook.app.tools.fight.sitting import Sitting
from gripbook.app.tools.fight.taps import tap
from gripbook.engine.control.abilities.swallow import gulping_attack
from gripbook.engine.control.details import Hit
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.state import Fact, Kind
from gripbook.engine.control.technique import Technique, declarable, find, find_for, playable
from gripbook.engine.control.techniques import counter
from gripbook.engine.control.techniques.engulf import ENGULF
from gripbook.engine.control.techniques.stand import STAND
from gripbook.engine.creatures import limits
from gripbook.engine.fight.acting import DAMAGE, decide, locked
from gripbook.engine.fight.fight import Fight
from gripbook.engine.fight.log import most_control
from gripbook.engine.fight.overrides import override
from gripbook.engine.fight.turns import pass_turn
from gripbook.engine.fight.wounds import healed, hurt, shielded
from gripbook.engine.play import Asking
from gripbook.engine.table import Check, Choice


def waiting_for(sitting: Sitting) -> Asking | Choice | None:
    """What the draft's technique asks next, if it has one that may be played."""
    fight, move = sitting.fight, sitting.draft.move()
    if not move.technique or (locked(fight, move.scene(fight), move.find(fight)) and not move.forced):
        return None
    return decide(fight, move).waits


def pad_meaning(draft: Draft, technique: Technique, asking: Asking) -> str:
    """What the pad's numbers are, or "verdict" if it needs none.

    They are the control "scored" or the damage "struck" by an attack that hit, a "total", "faces" or the target's "ac".
    """
    question = asking.question
    if _lacks_ac(asking):
        return "ac"
    if (draft.by_faces and question.sides) or asking.faces:
        return "faces"
    if not isinstance(question, Check):
        bare_die = len(question.sides) == 1 and not question.dice.bonus
        return "faces" if bare_die and question.label != DAMAGE else "total"
    if question.by_margin or not question.target:
        return "total"
    if settles_move(draft, technique, question):
        return "scored" if technique.scores else "struck" if technique.strikes else "verdict"
    return "verdict"


def settles_move(draft: Draft, technique: Technique, check: Check) -> bool:
    """Whether this is the roll by which the move works or fails, and not a save before or after that."""
    return not draft.answers and (technique.by_save or not check.by_target)


@tap
def pick(sitting: Sitting, who: str) -> None:
    """The first tap on a combatant is the actor and the second its target. Another on either lets it go."""
    draft, fight = sitting.draft, sitting.fight
    if who not in fight.members:
        return
    if who == draft.actor:
        sitting.screen.draft = Draft()
    elif not draft.actor or who == draft.target:
        sitting.screen.draft = Draft(draft.actor or who)
    elif fight.setting.instant and fight.ledger[draft.actor].is_spell:
        # A spell has no dice to roll here: the GM says which condition it brings.
        sitting.screen.draft = Draft(draft.actor, who, amount="control")
    else:
        sitting.screen.draft = Draft(draft.actor, who, _likely(fight, Scene(fight.ledger, draft.actor, who)).address)


@tap
def cancel(sitting: Sitting) -> None:
    sitting.screen.draft = _resumed(sitting.draft)


@tap
def technique(sitting: Sitting, key: str) -> None:
    draft = sitting.draft
    if not draft.actor:
        return
    chosen = find_for(Scene(sitting.fight.ledger, draft.actor, draft.target), key)
    if chosen.targeted and not draft.target:
        return
    kept = {name: value for name, value in draft.details.items() if declarable().get(name) in chosen.details}
    sitting.screen.draft = Draft(draft.actor, draft.target, chosen.address, kept, interrupted=draft.interrupted)
    sitting.draft.others = draft.others


@tap
def follow(sitting: Sitting, key: str, actor: str, target: str = "", switch: str = "") -> None:
    """Takes up a reminder, with the detail that it says is so."""
    if {actor, target} - {""} <= sitting.fight.members.keys():
        sitting.screen.draft = Draft(actor, target, details={switch: True} if switch else {})
        technique(sitting, key)


@tap
def provoke(sitting: Sitting) -> None:
    """The target's opportunity attack goes first, and then the action that provoked it comes back."""
    draft = sitting.draft
    if draft.target and not draft.interrupted:
        waiting = [draft.actor, draft.target, draft.technique]
        sitting.screen.draft = Draft(draft.target, draft.actor, "grapple", {"opportunity": True}, interrupted=waiting)


@tap
def force(sitting: Sitting) -> None:
    sitting.draft.forced = True


@tap
def others(sitting: Sitting) -> None:
    sitting.draft.others = True


@tap
def adjust(sitting: Sitting) -> None:
    sitting.draft.adjusting = not sitting.draft.adjusting


@tap
def detail(sitting: Sitting, name: str, value: int | str | None) -> None:
    sitting.draft.details[name] = value
    sitting.draft.answers.clear()


@tap
def by_faces(sitting: Sitting, wanted: bool) -> None:
    sitting.draft.by_faces, sitting.draft.offset = wanted, 0


@tap
def shift(sitting: Sitting, offset: int) -> None:
    sitting.draft.offset = offset


@tap
def amount(sitting: Sitting, kind: str) -> None:
    draft = sitting.draft
    if draft.target if kind == "control" else draft.actor:
        sitting.screen.draft = Draft(draft.actor, draft.target, amount=kind)


@tap
def number(sitting: Sitting, value: int) -> None:
    draft = sitting.draft
    if draft.amount:
        _set_amount(sitting, value)
    elif isinstance(asking := waiting_for(sitting), Asking):
        meaning = pad_meaning(draft, draft.move().find(sitting.fight), asking)
        if meaning == "ac":
            _set_ac(sitting, value)
        elif meaning != "verdict":
            _answer(sitting, [meaning, asking.question.label, value] if meaning == "total" else [meaning, value])


@tap
def verdict(sitting: Sitting, hit: bool) -> None:
    """Whether the move works, by the roll that settles it."""
    if not sitting.draft.answers and waiting_for(sitting):
        _answer(sitting, ["verdict", int(Hit.HIT if hit else Hit.MISS)])


@tap
def call(sitting: Sitting, made: bool, label: str) -> None:
    """Whether any other check is made, by whoever rolls it."""
    if isinstance(asking := waiting_for(sitting), Asking) and asking.question.label == label and not asking.faces:
        _answer(sitting, ["called", label, made])


@tap
def roll(sitting: Sitting) -> None:
    """In a tutorial, the dice are loaded."""
    lesson = sitting.lesson()
    if lesson and lesson.matches(sitting.draft) and not sitting.draft.answers:
        play_step(sitting)
    elif isinstance(asking := waiting_for(sitting), Asking) and not _lacks_ac(asking):
        _answer(sitting, ["rolled"])


@tap
def consider(sitting: Sitting, answer: str) -> None:
    sitting.draft.considered = answer


@tap
def choose(sitting: Sitting, answer: str) -> None:
    if isinstance(choice := waiting_for(sitting), Choice):
        _answer(sitting, ["choice", choice.key, answer])


@tap
def finish(sitting: Sitting) -> None:
    """For a technique that asks nothing."""
    if sitting.draft.technique:
        _advance(sitting)


@tap
def stand(sitting: Sitting) -> None:
    """Done at once, unless the rules are against it."""
    technique(sitting, STAND.key)
    if sitting.draft.actor and not STAND.locked(sitting.draft.move().scene(sitting.fight)):
        _advance(sitting)


@tap
def toggle(sitting: Sitting, status: str) -> None:
    """Prone, out or the end of a stun, for a cause that isn't a technique."""
    fight, who = sitting.fight, sitting.draft.actor
    if who:
        _override(sitting, Fact(Kind(status), who, int(not getattr(fight.ledger.status(who), status))))


@tap
def lose_turn(sitting: Sitting) -> None:
    if who := sitting.draft.actor:
        sitting.record(pass_turn(sitting.fight, who), who)


@tap
def play_step(sitting: Sitting) -> None:
    if (lesson := sitting.lesson()) and lesson.step:
        sitting.record(lesson.step.decide(sitting.fight)[0], lesson.step.move.target, lesson.step.move.actor)


def _likely(fight: Fight, scene: Scene) -> Technique:
    """A counter against a holder, and otherwise the actor's way of taking hold: one of its own, or a plain grapple."""
    listed = [each for each in playable(scene) if each.targeted]
    gulp = gulping_attack(scene.actor.creature)
    own = [each for each in listed if each.own]
    engulfs = (each for each in own if (gulp and each.version == gulp.key) or (each.key == ENGULF.key and each.by_save))
    grips = chain((each for each in own if each.opens_grip), engulfs)
    wanted = chain(
        (each for each in listed if scene.held and each.key == counter.COUNTER.key),
        (each for each in grips if not locked(fight, scene, each)),
        (each for each in listed if not each.own),
        listed,
    )
    return next((each for each in wanted if each.offered(scene)), None) or find("grapple", fight.ledger.mode)


def _answer(sitting: Sitting, answer: list[object]) -> None:
    draft = sitting.draft
    sitting.screen.draft = replace(draft, answers=[*draft.answers, answer], offset=0, considered="", adjusting=False)
    _advance(sitting)


def _advance(sitting: Sitting) -> None:
    draft, move = sitting.draft, sitting.draft.move()
    decision = decide(sitting.fight, move, SystemRandom() if draft.rolling else None)
    if decision.entry and draft.series:
        add_to_series(sitting, decision)
    elif decision.entry:
        sitting.record(decision.entry, draft.target, draft.actor)
        sitting.screen.last = remembered(draft)
        sitting.screen.earned = [list(reminder) for reminder in decision.earned]
        if draft.interrupted and not sitting.fight.ledger.status(draft.target).out:
            sitting.screen.draft = _resumed(draft)
    elif rolled := decision.faces[len(move.faces) :]:
        draft.answers = [answer for answer in draft.answers if answer != ["rolled"]] + [["rolled", *rolled]]


def _resumed(draft: Draft) -> Draft:
    if not draft.interrupted:
        return Draft()
    actor, target, key = draft.interrupted
    return Draft(actor, target, key, provoked=True)


def _set_amount(sitting: Sitting, value: int) -> None:
    draft = sitting.draft
    if draft.amount == "control":
        value = min(value, most_control(sitting.fight.ledger.mode))
        _override(sitting, Fact(Kind.CONTROL, draft.target, value, draft.actor))
    else:
        entry = {"temporary": shielded, "heal": healed}.get(draft.amount, hurt)
        sitting.record(entry(sitting.fight, draft.actor, value), draft.actor)


def _lacks_ac(asking: Asking) -> bool:
    return isinstance(asking.question, Check) and asking.question.lacks_ac


def _set_ac(sitting: Sitting, ac: int) -> None:
    """It goes on the target's sheet, and the attack carries on."""
    draft, target = sitting.draft, sitting.fight[sitting.draft.target]
    sheet = replace(target.creature, ac=limits.ARMOUR_CLASS.clamped(ac))
    if entry := override(sitting.fight, target._replace(creature=sheet)):
        sitting.record(entry, draft.target, draft.actor)
    sitting.screen.draft = replace(draft, offset=0, made=[], succeeded=0)


def _override(sitting: Sitting, fact: Fact) -> None:
    if entry := override(sitting.fight, sitting.fight[fact.who], [fact]):
        sitting.record(entry, fact.who, fact.by)
    sitting.screen.draft = Draft()
