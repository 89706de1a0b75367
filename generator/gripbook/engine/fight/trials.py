"""Rolls that one creature makes alone: to cling to life, to keep up a spell, or to cast one while held."""

from collections.abc import Callable, Iterator, Mapping
from random import Random
from typing import NamedTuple

from gripbook.engine.control import citations as cite
from gripbook.engine.control.casting import casting_in
from gripbook.engine.control.scene import Scene
from gripbook.engine.fight import lasting, routine
from gripbook.engine.fight.fight import Acted, Fight, Shaken
from gripbook.engine.fight.groups import sharing_turn
from gripbook.engine.fight.health import counts_for, health_of, life_of
from gripbook.engine.fight.log import Entry, settled, throws
from gripbook.engine.health import Life
from gripbook.engine.notation import listed
from gripbook.engine.play import DiceTable
from gripbook.engine.table import Check, Roll, Rule
from gripbook.engine.working import Figure

DYING, CONCENTRATION, CASTING = "dying", "concentration", "casting"
_DYING_MOVE = "each-turn:dying"


class Trial(NamedTuple):
    """`verdicts` are the ways that it can go, each with the words that follow the roller's name."""

    key: str
    who: str
    text: str
    rule: str
    question: Check | Roll | None
    verdicts: Mapping[str, str]
    judge: Rule[str]
    entry: Callable[[str], Entry]

    def rolled(self, random: Random) -> Entry:
        table = DiceTable(random=random)
        return self.entry(self.judge(table))._replace(dice=throws(table.events))


def due(fight: Fight, chosen: str = "") -> Iterator[Trial]:
    """Those to remind the table of. One who is dying is asked on its turn, or whenever it is `chosen`."""
    waiting = (who for who in sharing_turn(fight, fight.turn.who) if routine.is_due(fight, _DYING_MOVE, who, ""))
    for who in [chosen] if chosen else waiting:
        if life_of(fight, who) is Life.DYING:
            yield _dying(fight, who)
    yield from (_concentration(fight, who) for who in fight.shaken if chosen in ("", who))


def casting(fight: Fight, who: str, level: int = 1, *, gestures: bool = True) -> Trial:
    attempt, name = casting_in(Scene(fight.ledger, who), level, gestures=gestures), fight[who].name
    verdicts = {"no": "loses the spell", "yes": "casts the spell"}
    if not attempt.question:
        verdicts = {} if attempt.barred else {"yes": verdicts["yes"]}
    return Trial(
        CASTING,
        who,
        attempt.why,
        cite.CASTING,
        attempt.question,
        verdicts,
        lambda table: "yes" if attempt.succeeds(table) else "no",
        lambda verdict: Entry(f"{name} {verdicts[verdict]}.", notes=(attempt.why,)),
    )


def _dying(fight: Fight, who: str) -> Trial:
    rules, health, name = fight.setting.game.hit_points, health_of(fight, who), fight[who].name
    check = rules.save(health, fight.ledger[who])
    done = [Acted(who, ((_DYING_MOVE, ""),))] if who in sharing_turn(fight, fight.turn.who) else []

    def entry(verdict: str) -> Entry:
        facts = counts_for(fight, who, rules.after_save(health, verdict))
        text = f"{check.label}: {name} {rules.save_verdicts[verdict]}."
        return settled(fight, Entry(text, (*facts, *done)))

    return Trial(
        DYING,
        who,
        f"{name} is dying, and makes a {check.label.lower()}.",
        cite.HIT_POINTS,
        check,
        rules.save_verdicts,
        lambda table: table.check(check, lambda face: rules.verdict(check, face)),
        entry,
    )


def _concentration(fight: Fight, who: str) -> Trial:
    dc, *rest = fight.shaken[who]
    caster, spells = fight.ledger[who], [each for each in fight.lasting if each.caster == who]
    bonus = fight.setting.game.concentration_bonus(caster)
    check = Check("Concentration", Figure.start("Concentration bonus", bonus), Figure.start("From the damage", dc))
    what = listed([lasting.called(fight, each) for each in spells], 3) or "a spell"

    def entry(verdict: str) -> Entry:
        if verdict == "yes":
            return Entry(f"{caster.name} keeps concentrating.", (Shaken(who, tuple(rest)),))
        facts, said = lasting.ended(fight, spells)
        return settled(fight, Entry(f"{caster.name} loses concentration.", (Shaken(who, ()), *facts), tuple(said)))

    more = f" {len(rest)} more will follow." if rest else ""
    return Trial(
        CONCENTRATION,
        who,
        f"{caster.name} was hurt while concentrating on {what}.{more}",
        cite.CONCENTRATION,
        check,
        {"no": "loses it", "yes": "keeps it"},
        lambda table: "yes" if table.passes(check) else "no",
        entry,
    )
