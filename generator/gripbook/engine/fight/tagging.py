"""Putting a tag on a creature, and saying how long a tag or a spell lasts."""

from collections.abc import Sequence

from gripbook.engine.control.state import Fact, Kind
from gripbook.engine.control.tags import tag_key
from gripbook.engine.errors import InputError
from gripbook.engine.fight.fight import Fight, FightFact, Lasting, Member, Setting
from gripbook.engine.fight.lasting import called, until
from gripbook.engine.fight.log import Entry, settled
from gripbook.engine.fight.roster import join
from gripbook.engine.notation import listed

MOST_TAGS = 20


def tagged(fight: Fight, bearers: Sequence[str], word: str, span: Lasting) -> Entry:
    """`span` says how long it lasts, whoever and whatever it names. Prone is no tag, since standing up ends it."""
    key = tag_key(word)
    who = f"{listed([fight[each].name for each in bearers])} {'is' if len(bearers) == 1 else 'are'}"
    if key == Kind.PRONE:
        return settled(fight, Entry(f"{who} prone.", tuple(Fact(Kind.PRONE, each, 1) for each in bearers)))
    facts: list[FightFact] = []
    for bearer in bearers:
        tags = fight.ledger.status(bearer).tags
        own = next((each for each in tags if tag_key(each) == key), key if key in fight.setting.game.tags else word)
        if own not in tags and len(tags) >= MOST_TAGS:
            raise InputError(f"A creature has room for {MOST_TAGS} tags. Remove one first.")
        facts += (Fact(Kind.TAG, bearer, 1, word=own), span._replace(who=bearer, word=own))
    text = " ".join(filter(None, (f"{who} {own}", until(fight, span)))) + "."
    return settled(fight, Entry(text, tuple(facts), _keeping(fight, span)))


def cast(fight: Fight, spell: Member, span: Lasting, setting: Setting | None = None) -> Entry:
    """A spell joins the fight."""
    entry = join(fight, [spell], setting)
    if not span.has_end:
        return entry
    (who,) = fight.after(entry.facts).members.keys() - fight.members.keys()
    notes = (*[f"It lasts {until(fight, span)}."] * bool(span.round), *_keeping(fight, span))
    others = listed([called(fight, each) for each in fight.lasting if each.caster and each.caster == span.caster])
    warning = others and f"{fight[span.caster].name} was already concentrating on {others}. End that if it should end."
    return settled(fight, Entry(entry.text, (*entry.facts, span._replace(who=who)), notes, warning=warning))


def _keeping(fight: Fight, span: Lasting) -> tuple[str, ...]:
    return (f"{fight[span.caster].name} concentrates on it.",) if span.caster else ()
