"""A member's hit points as the fight counts them, and being out or up to match."""

from collections.abc import Iterable, Iterator

from gripbook.engine.control.state import Fact, Kind
from gripbook.engine.fight.fight import Count, Counted, Fight, FightFact, Member, Setting, Side
from gripbook.engine.health import Health, Life
from gripbook.engine.notation import counted

COUNTS = (Count.WOUNDS, Count.TEMPORARY, Count.SAVED, Count.FAILED, Count.STABLE, Count.DEAD)
_FATES = {Life.WELL: "", Life.OUT: "out of the fight"}


def health_of(fight: Fight, who: str) -> Health:
    member = fight[who]
    hero = member.side is Side.PARTY or member.creature.is_character
    return fight.setting.game.hit_points.tidied(
        Health(fight.ledger[who].hp, hero, *(fight.count(kind, who) for kind in COUNTS))
    )


def life_of(fight: Fight, who: str) -> Life:
    return fight.setting.game.hit_points.life(health_of(fight, who), fight.ledger[who])


def counts_for(fight: Fight, who: str, health: Health) -> list[Counted]:
    """The facts that give it this health."""
    wanted = zip(COUNTS, health.counts, strict=True)
    return [Counted(kind, who, value) for kind, value in wanted if value != fight.count(kind, who)]


def following(before: Fight, after: Fight, facts: Iterable[FightFact]) -> tuple[list[FightFact], list[str]]:
    """What follows for those whose health these facts may have changed, and a sentence on each."""
    found: list[FightFact] = []
    said = []
    for who in dict.fromkeys(_touched(after, facts)):
        if who in before.members and who in after.members:
            own = list(_matched(before, after, who))
            found += own
            said += report(before, after.after(own), who)
    return found, said


def saves_so_far(health: Health) -> str:
    """As in "1 death save made, 2 failed"."""
    return (
        f"{counted(health.saved, 'death save')} made, {health.failed} failed" if health.saved or health.failed else ""
    )


def _touched(fight: Fight, facts: Iterable[FightFact]) -> Iterator[str]:
    for fact in facts:
        if isinstance(fact, Setting):
            yield from fight.members
        elif isinstance(fact, Member):
            yield fact.id
        elif isinstance(fact, Counted | Fact) and fact.kind in (*COUNTS, Kind.OUT):
            yield fact.who


def _matched(before: Fight, after: Fight, who: str) -> Iterator[FightFact]:
    was, health = health_of(before, who), health_of(after, who)
    was_out, status = before.ledger.status(who).out, after.ledger.status(who)
    was_up, up = life_of(before, who).is_up, life_of(after, who).is_up
    if was_out and not (status.out or was_up or up):
        # The GM has said that it is back in the fight.
        health = health.revived()
    elif not (up or status.out):
        yield Fact(Kind.OUT, who, 1)
        yield from [Fact(Kind.PRONE, who, 1)] * (health.hero and not status.prone)
    elif up and status.out and (not was_up or (was.is_spent and not health.is_spent)):
        yield Fact(Kind.OUT, who, 0)
    yield from counts_for(after, who, health)


def report(before: Fight, after: Fight, who: str) -> list[str]:
    health, life, name = health_of(after, who), life_of(after, who), after[who].name
    was = health_of(before, who)
    changed = was.counts != health.counts or life is not life_of(before, who)
    if not changed or health.left is None:
        return [f"{name} is dead."] if changed and life is Life.DEAD else []
    points = f"{health.left} of {health.full} hit points".replace("-", "−")
    points += f" and {health.temporary} temporary" * bool(health.temporary)
    woke = before.ledger.status(who).out and not after.ledger.status(who).out
    fate = _FATES.get(life, life.value) or ("back in the fight" if woke else "")
    saves = saves_so_far(health) if life is Life.DYING else ""
    return [f"{name} has {points}{f', and is {fate}' if fate else ''}{f', with {saves}' if saves else ''}."]
