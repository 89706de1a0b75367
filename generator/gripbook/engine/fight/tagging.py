"""Putting a tag on a creature, and saying how long a tag or a spell lasts."""

from collections.abc import Sequence

from gripbook.engine.control.state import Fact, Kind
from gripbook.engine.control.tags import tag_key
from gripbook.engine.errors import InputError
from gripbook.engine.fight.fight import Fight, FightFact, Lasting, Member, Setting
from gripbook.engine.fight.lasting import called, ended, until
from gripbook.engine.fight.log import Entry, settled
from gripbook.engine.fight.roster import join
from gripbook.engine.notation import listed

MOST_TAGS = 20


def tagged(fight: Fight, spans: Sequence[Lasting], word: str) -> Entry:
    """Each of `spans` says who bears it, and for how long. Prone is no tag, since standing up ends it."""
    key, first = tag_key(word), spans[0]
    who = f"{listed([fight[each.who].name for each in spans])} {'is' if len(spans) == 1 else 'are'}"
    if key == Kind.PRONE:
        return settled(fight, Entry(f"{who} prone.", tuple(Fact(Kind.PRONE, each.who, 1) for each in spans)))
    facts: list[FightFact] = []
    warning = ""
    for span in spans:
        name, tags = fight[span.who].name, fight.ledger.status(span.who).tags
        own = next((each for each in tags if tag_key(each) == key), key if key in fight.setting.game.tags else word)
        if own not in tags and len(tags) >= MOST_TAGS:
            raise InputError(f"A creature has room for {MOST_TAGS} tags. Remove one first.")
        old = next((each for each in fight.lasting if (each.who, each.word) == (span.who, own)), Lasting())
        if old.round > span.round > 0:
            warning = f"{name} was already {own} {until(fight, old)}, which is later, and so that stands."
            continue
        if own in tags:
            warning = f"{name} was already {own}. It now lasts as this entry says."
        facts += (Fact(Kind.TAG, span.who, 1, word=own), span._replace(word=own))
    ends = "until each one’s own turn" if len({each.whose for each in spans}) > 1 else until(fight, first)
    text = " ".join(filter(None, (f"{who} {own}", ends))) + "."
    return settled(fight, Entry(text, tuple(facts), _keeping(fight, first), warning=warning))


def let_lapse(fight: Fight, caster: str) -> Entry:
    """The caster ends all that it was concentrating on."""
    facts, said = ended(fight, (each for each in fight.lasting if each.caster == caster))
    return settled(fight, Entry(f"{fight[caster].name} stops concentrating.", tuple(facts), tuple(said)))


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
