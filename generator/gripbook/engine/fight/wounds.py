"""Damage and healing. Damage is counted for everyone, and fells only those whose hit points are known."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random

from gripbook.engine.control.saves import makes_save
from gripbook.engine.control.scene import Scene
from gripbook.engine.creatures.save import Save
from gripbook.engine.fight.fight import Count, Counted, Fight, FightFact, Shaken
from gripbook.engine.fight.health import counts_for, health_of, life_of
from gripbook.engine.fight.log import Entry, Throw, settled, throws
from gripbook.engine.health import Life
from gripbook.engine.notation import counted, listed
from gripbook.engine.play import DiceTable


def wounded(fight: Fight, who: str, damage: int, *, melee: bool = False) -> list[FightFact]:
    """A melee hit on one who lies dying is a critical."""
    game = fight.setting.game
    health = game.hit_points.hurt(health_of(fight, who), damage, critical=melee)
    facts: list[FightFact] = [*counts_for(fight, who, health)]
    levels = [each.level for each in fight.lasting if each.caster == who]
    if damage and levels and (dc := game.concentration_after(damage, max(levels))):
        facts.append(Shaken(who, (*fight.shaken.get(who, ()), dc)))
    return facts


def hurt(fight: Fight, who: str, damage: int) -> Entry:
    """Damage from outside the grapple."""
    return settled(fight, Entry(f"{fight[who].name} takes {damage} damage.", tuple(wounded(fight, who, damage))))


def healed(fight: Fight, who: str, points: int) -> Entry:
    name, rules = fight[who].name, fight.setting.game.hit_points
    facts = counts_for(fight, who, rules.healed(health_of(fight, who), points)) if points else []
    raised = bool(points) and life_of(fight, who) is Life.DEAD
    warning = f"{name} was dead. Undo this unless something has raised the dead." * raised
    return settled(fight, Entry(f"{name} heals {points}.", tuple(facts), warning=warning))


def stabilised(fight: Fight, who: str) -> Entry:
    """By someone else's first aid or spell."""
    facts = counts_for(fight, who, health_of(fight, who)._replace(saved=0, failed=0, stable=1))
    return settled(fight, Entry(f"{fight[who].name} is stabilised.", tuple(facts)))


def hurt_several(fight: Fight, damage: int, halved: Mapping[str, bool], saves: tuple[Throw, ...] = ()) -> Entry:
    """`halved` says of each target whether it takes half, which rounds down. `saves` were rolled for them."""
    facts = (fact for who, half in halved.items() for fact in wounded(fight, who, damage // 2 if half else damage))
    said = []
    for half, taken in ((False, f"{damage} damage"), (True, f"half, which is {damage // 2}")):
        if names := [fight[who].name for who in halved if halved[who] == half]:
            said.append(f"{listed(names)} {'takes' if len(names) == 1 else 'take'} {taken}.")
    text = f"{damage} damage to {counted(len(halved), 'creature')}."
    return settled(fight, Entry(text, tuple(facts), tuple(said), saves))


def rolled_saves(
    fight: Fight, savers: Sequence[str], save: Save, random: Random
) -> Iterator[tuple[str, bool, Throw | None]]:
    """Who saved, and on what dice. One who can't make such a save rolls none."""
    for who in savers:
        scene, table = Scene(fight.ledger, who, who), DiceTable(random=random)
        made = makes_save(scene, save, table)
        yield who, made, next(iter(throws(table.events, scene)), None)


def shielded(fight: Fight, who: str, points: int) -> Entry:
    """Temporary hit points never add up, so these take the place of any that it had."""
    text = f"{fight[who].name} now has {counted(points, 'temporary hit point')}."
    return Entry(text, (Counted(Count.TEMPORARY, who, points),))
