"""Damage. It is counted for everyone, and puts out only those whose hit points are known."""

from gripbook.engine.control.state import Fact, Kind
from gripbook.engine.fight.fight import Count, Counted, Fight, FightFact
from gripbook.engine.fight.log import Entry, settled


def wounded(fight: Fight, who: str, damage: int) -> Entry:
    """Its text is empty unless there are hit points to report. Negative damage heals."""
    member, was = fight.ledger[who], fight.count(Count.WOUNDS, who)
    wounds = max(0, was + damage)
    facts: list[FightFact] = [Counted(Count.WOUNDS, who, wounds)]
    if member.hp is None:
        return Entry("", tuple(facts))
    down = wounds >= member.hp
    if down != (was >= member.hp):
        facts.append(Fact(Kind.OUT, who, int(down)))
    left = f"{member.hp - wounds} of {member.hp} hit points".replace("-", "−")
    return Entry(f"{member.name} has {left}{', and is out of the fight' if down else ''}.", tuple(facts))


def hurt(fight: Fight, who: str, damage: int) -> Entry:
    """Damage or healing from outside the grapple."""
    report, facts, *_ = wounded(fight, who, damage)
    text = f"{fight[who].name} {f'takes {damage} damage' if damage >= 0 else f'heals {-damage}'}."
    return settled(fight, Entry(text, facts, (report,) if report else ()))
