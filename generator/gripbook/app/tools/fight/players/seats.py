"""What a player's own card needs: the party's sheets, and the holds that they are in."""

from dataclasses import replace
from typing import Any

from gripbook.app.kit.saves.entries import write_entry
from gripbook.app.tools.fight.players.sight import UNSEEN, Sight
from gripbook.engine.control.abilities.spell import SPELL
from gripbook.engine.control.state import Fact, Kind, facts_of
from gripbook.engine.creatures.creature import Creature
from gripbook.engine.fight.fight import Fight, Member, Side
from gripbook.engine.fight.log import Entry


def seats(fight: Fight, sight: Sight) -> tuple[dict[str, str], dict[str, Any]]:
    """A small fight of its own, as one entry of a log, and the id in it of each who can be played.

    The ids are given out afresh, since a gap in them would tell of someone hidden.
    """
    party = [each.id for each in fight.creatures if each.side is Side.PARTY and sight.sees(each.id)]
    all_facts = list(facts_of(fight.ledger))
    between = [fact for fact in all_facts if fact.by and (sight.knows(fact.who) or sight.knows(fact.by))]
    cast = dict.fromkeys((*party, *(who for fact in between for who in (fact.who, fact.by))))
    ids = {who: str(number) for number, who in enumerate(cast, 1)}
    own = [fact for fact in all_facts if not fact.by and fact.who in cast and sight.sees(fact.who)]
    facts = (
        Fact(fact.kind, ids[fact.who], fact.value, ids.get(fact.by, ""), sight.masked(fact.word))
        for fact in (*between, *own)
        if fact.kind not in (Kind.LIMB, Kind.CUT) or sight.knows(fact.by or fact.who)
    )
    members = (
        Member(ids[who], _as_known(fight, who, sight), Side.PARTY if who in party else Side.FOES) for who in cast
    )
    entry = Entry("", (fight.setting._replace(title=""), *members, *facts))
    return {who: ids[who] for who in party}, write_entry(entry)


def _as_known(fight: Fight, who: str, sight: Sight) -> Creature:
    creature, figures = fight[who].creature, fight.ledger[who]
    if sight.knows(who):
        return replace(creature, text=None, notes=())
    if not sight.sees(who):
        return Creature(UNSEEN.capitalize(), fight.setting.game)
    # Without these, a card would give its own character the wrong condition or the wrong way out.
    felt = {each.key: True for each in figures.abilities if each.shrinks_foes or each is SPELL}
    return Creature(creature.name, fight.setting.game, size=figures.size).with_abilities(felt)
