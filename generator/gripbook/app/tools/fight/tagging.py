"""Tags and spells, how long they last, and the rolls that one creature makes alone."""

from random import SystemRandom
from typing import Any

from gripbook.app.kit.fields import Field, Number, Parsed, Pick, Switch
from gripbook.app.kit.forms import Form, clean_name, required, value_of
from gripbook.app.tools.fight import forms
from gripbook.app.tools.fight.sitting import Sitting
from gripbook.app.tools.fight.taps import Context, pane, tap
from gripbook.engine.control.abilities.spell import SPELL
from gripbook.engine.control.casting import SPELL_LEVELS
from gripbook.engine.control.state import Fact, Kind
from gripbook.engine.creatures.flat import from_figures
from gripbook.engine.errors import InputError
from gripbook.engine.fight import tagging, trials
from gripbook.engine.fight.fight import Fight, Lasting, Member, Side
from gripbook.engine.fight.groups import group_of
from gripbook.engine.fight.health import life_of
from gripbook.engine.fight.lasting import next_round_of
from gripbook.engine.fight.log import Entry, settled
from gripbook.engine.fight.wounds import stabilised
from gripbook.engine.health import Life
from gripbook.engine.notation import counted

LONGEST_TAG = 40


def _clean_tag(text: str) -> str:
    if len(word := clean_name(text)) > LONGEST_TAG:
        raise InputError(f"Enter up to {LONGEST_TAG} characters.")
    return word


_WORD = Parsed("word", "Another word, in place of a tag above", _clean_tag, "a word", wide=True)
_ROUNDS = Number("rounds", "Rounds it lasts", 1, 1000, hint="Ten make a minute. Leave it blank for no set end.")


@pane("tag")
def _tag(sitting: Sitting) -> Context:
    fight, who = sitting.fight, sitting.draft.actor
    fields = [*_span_fields(fight, who), *_also(fight, who), _WORD]
    return {"member": fight[who], "tags": fight.setting.game.tags, "asked": fields}


@pane("spell")
def _spell(sitting: Sitting) -> Context:
    first, dc, *rest = forms.SPELL
    return {"asked": [first, dc, *_span_fields(sitting.fight, ""), *rest]}


@pane("cast")
def _cast(sitting: Sitting) -> Context:
    fight, who = sitting.fight, sitting.draft.actor
    level, gestures = _spell_declared(sitting)
    tried = trials.casting(fight, fight[who].id, level, gestures=gestures)
    return {
        "trial": tried,
        "level": level,
        "gestures": gestures,
        "levels": SPELL_LEVELS if trials.casting(fight, who, level + 1, gestures=gestures).text != tried.text else (),
        "asks_gestures": trials.casting(fight, who, level, gestures=not gestures).text != tried.text,
    }


@tap
def add_tag(sitting: Sitting, form: Form) -> None:
    """A typed word goes before a ticked one."""
    fight, who = sitting.fight, sitting.draft.actor
    if not who:
        return
    if not (word := value_of(_WORD, form) or value_of(_WORD, {_WORD.name: form.get("tag", "")})):
        raise InputError("Choose a tag, or type one.", _WORD.name)
    together = any(value_of(field, form) for field in _also(fight, who))
    bearers = _standing_with(fight, who) if together else [who]
    sitting.record(tagging.tagged(fight, [_span(fight, who, form, each) for each in bearers], word), who)


@tap
def untag(sitting: Sitting, tag: str) -> None:
    if (who := sitting.draft.actor) and tag in sitting.fight.ledger.status(who).tags:
        entry = Entry(f"{sitting.fight[who].name} is no longer {tag}.", (Fact(Kind.TAG, who, 0, word=tag),))
        sitting.record(settled(sitting.fight, entry), who)


@tap
def add_spell(sitting: Sitting, form: Form) -> None:
    """It is on its caster's side."""
    fight, (name, dice, level) = sitting.fight, forms.read_spell(form)
    figures = {"name": name, "dc": required(forms.SAVE_DC, form), "dice": dice, "traits": [SPELL.key]}
    span = _span(fight, "", form)._replace(level=level)
    spell = Member(
        "", from_figures(sitting.setting.game, figures), fight[span.caster].side if span.caster else Side.FOES
    )
    sitting.record(tagging.cast(fight, spell, span, None if sitting.log.done else sitting.setting))


@tap
def stop_concentrating(sitting: Sitting) -> None:
    if who := sitting.draft.actor:
        sitting.record(tagging.let_lapse(sitting.fight, who), who)


@tap
def stabilise(sitting: Sitting) -> None:
    if (who := sitting.draft.actor) and life_of(sitting.fight, who) is Life.DYING:
        sitting.record(stabilised(sitting.fight, who), who)


@tap
def trial(sitting: Sitting, verdict: str, key: str, who: str) -> None:
    """With no verdict, the app rolls."""
    fight = sitting.fight
    if who not in fight.members:
        return
    level, gestures = _spell_declared(sitting)
    casts = [trials.casting(fight, who, level, gestures=gestures)] if sitting.screen.pane == "cast" else []
    tried = next((each for each in (*casts, *trials.due(fight, who)) if each.key == key), None)
    if tried and (verdict in tried.verdicts or (tried.question and not verdict)):
        last = sitting.screen.last
        sitting.record(tried.entry(verdict) if verdict else tried.rolled(SystemRandom()), who)
        sitting.screen.last = last  # The attack that called for this roll can still be made again.


def _spell_declared(sitting: Sitting) -> tuple[int, bool]:
    return sitting.draft.details.get("spell_level", 1), sitting.draft.details.get("gestures", True)


def _standing_with(fight: Fight, who: str) -> list[str]:
    return [each.id for each in group_of(fight, who) if each.id == who or not fight.ledger.status(each.id).out]


def _also(fight: Fight, who: str) -> list[Switch]:
    others = len(_standing_with(fight, who)) - 1
    return [Switch("group", f"Tag the {counted(others, 'other')} of the same kind too")] if others else []


def _span_fields(fight: Fight, bearer: str) -> list[Field[Any]]:
    """A set end needs turns to be kept."""
    casters = {each.id: each.name for each in fight.creatures if not fight.ledger.status(each.id).out}
    hint = "It then ends if they fall, or lose their concentration."
    caster = [Pick("caster", "Who concentrates", casters, blank="Nobody", hint=hint)] if casters else []
    return [_ROUNDS, *caster, _ends(fight, bearer)] if fight.turn.round else [*caster]


def _ends(fight: Fight, bearer: str) -> Pick:
    whose = dict.fromkeys(filter(None, (bearer, fight.turn.who, *(each.id for each in fight.creatures))))
    options = {
        f"{edge} {who}": f"As {fight[who].name}’s next turn {edge}" for who in whose for edge in ("starts", "ends")
    }
    return Pick("ends", "It ends", options, blank="After those rounds, if any")


def _span(fight: Fight, bearer: str, form: Form, like: str = "") -> Lasting:
    """Rounds are counted from the present turn, unless another is named. For one `like` the bearer, it is its own."""
    given = {field.name: value_of(field, form) for field in _span_fields(fight, bearer)}
    span = Lasting(like, caster=given.get("caster") or "")
    if not (given.get("ends") or given.get("rounds")):
        return span
    edge, whose = (given["ends"] or f"starts {fight.turn.who}").split()
    whose = like if given["ends"] and whose == bearer else whose
    last = next_round_of(fight, whose) + (given["rounds"] or 1) - 1
    return span._replace(round=last, whose=whose, at_end=edge == "ends")
