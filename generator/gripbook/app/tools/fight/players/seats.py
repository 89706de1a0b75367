"""What a player's own card needs: the party's sheets, and the holds that they are in."""

from bisect import bisect_left
from dataclasses import replace
from typing import Any

from gripbook.app.kit.saves.entries import write_entry
from gripbook.app.tools.fight.players.sight import UNSEEN, Sight
from gripbook.engine.control.abilities.spell import SPELL
from gripbook.engine.control.conditions import condition_at, holder_condition
from gripbook.engine.control.effects import Mode
from gripbook.engine.control.standing import standing
from gripbook.engine.control.state import Fact, Kind, State, facts_of
from gripbook.engine.creatures import limits
from gripbook.engine.creatures.creature import Creature, Given
from gripbook.engine.fight.fight import Counted, Fight, Member, Side
from gripbook.engine.fight.health import COUNTS
from gripbook.engine.fight.log import Entry


def seats(fight: Fight, sight: Sight) -> tuple[dict[str, str], dict[str, Any]]:
    """A small fight of its own, as one entry of a log, and the id in it of each who can be played.

    The ids are given out afresh, since a gap in them would tell of someone hidden.
    """
    party = [each.id for each in fight.creatures if each.side is Side.PARTY and sight.sees(each.id)]
    all_facts = list(facts_of(fight.ledger))
    pairs = [fact for fact in all_facts if fact.by]
    # A foe's other holds come too, since they count towards its condition.
    near = {who for fact in pairs if sight.knows(fact.who) or sight.knows(fact.by) for who in (fact.who, fact.by)}
    between = [fact for fact in pairs if any(who in near and sight.sees(who) for who in (fact.who, fact.by))]
    cast = dict.fromkeys((*party, *(who for fact in between for who in (fact.who, fact.by))))
    ids = {who: str(number) for number, who in enumerate(cast, 1)}
    own = [fact for fact in all_facts if not fact.by and fact.who in cast and sight.sees(fact.who)]
    members = [
        Member(ids[who], _as_known(fight, who, sight, who in near), Side.PARTY if who in party else Side.FOES)
        for who in cast
    ]
    facts = [
        fact._replace(who=ids[fact.who], by=ids.get(fact.by, "")) for fact in (*between, *own) if _shows(fact, sight)
    ]
    counts = (each._replace(who=ids[who]) for who in party for each in _health(fight, who))
    entry = Entry("", (fight.setting._replace(title=""), *members, *facts, *counts))
    return {who: ids[who] for who in party}, write_entry(entry)


def _shows(fact: Fact, sight: Sight) -> bool:
    if fact.kind in (Kind.LIMB, Kind.CUT):
        return sight.knows(fact.by or fact.who)
    return fact.kind is not Kind.TAG or sight.shows(fact.word)


def _health(fight: Fight, who: str) -> list[Counted]:
    return [Counted(kind, who, fight.count(kind, who)) for kind in COUNTS if fight.count(kind, who)]


def _as_known(fight: Fight, who: str, sight: Sight, near: bool) -> Creature:
    creature, figures = fight[who].creature, fight.ledger[who]
    if sight.knows(who):
        return replace(creature, text=None, notes=())
    if not sight.sees(who):
        return Creature(UNSEEN.capitalize(), fight.setting.game)
    # Without these, a card would give its own character the wrong condition or the wrong way out.
    felt = {each.key: True for each in figures.abilities if each.shrinks_foes or each is SPELL}
    typed = Given(cm=_stand_in(fight.ledger, who, sight) if near else None)
    return Creature(creature.name, fight.setting.game, size=figures.size, typed=typed).with_abilities(felt)


def _stand_in(ledger: State, who: str, sight: Sight) -> int | None:
    """The smallest Control Maximum that gives the conditions which the players can see, so it tells them no more."""
    stands = standing(ledger, who)
    real, worst = stands.combatant.cm, stands.combatant.worst
    applied = stands.applied * ledger.options.mutual
    if not real or ledger.mode is Mode.INSTANT or not (stands.held or applied):
        return None
    amounts = (stands.held, *(hold.control for hold in ledger.holds_on(who) if sight.knows(hold.holder)))

    def is_enough(maximum: int) -> bool:
        as_held = all(condition_at(each, maximum) <= min(condition_at(each, real), worst) for each in amounts)
        return as_held and holder_condition(applied, maximum) <= holder_condition(applied, real)

    return 1 + bisect_left(range(1, limits.CM.high), True, key=is_enough)
