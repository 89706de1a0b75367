"""A named attack, such as a bite: its own bonus, damage and save, and a grab within its block's limits."""

from collections.abc import Iterator
from functools import lru_cache, partial

from gripbook.engine.control import citations as cite
from gripbook.engine.control.abilities.dungeon_sprawl import SPRAWL
from gripbook.engine.control.attacks import AttackRoll, grappling_attack, striking_attack
from gripbook.engine.control.conditions import Condition
from gripbook.engine.control.control_roll import ControlRoll
from gripbook.engine.control.details import OPPORTUNITY, Detail, Hit
from gripbook.engine.control.grips import drained, too_large
from gripbook.engine.control.saves import fails_save, makes_save, save_words, stakes, suffers
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.state import Fact, Kind
from gripbook.engine.control.technique import ATTACK_DETAILS, FAILED, Outcome, Technique, short_of
from gripbook.engine.control.techniques import strike, swallow
from gripbook.engine.creatures.attack import Attack
from gripbook.engine.creatures.combatant import Combatant
from gripbook.engine.creatures.creature import Creature
from gripbook.engine.dice import Dice
from gripbook.engine.notation import counted, signed
from gripbook.engine.sizes import Size
from gripbook.engine.table import Roll, Rule, Table
from gripbook.engine.values import OneOf
from gripbook.engine.working import Figure

_WAYS = {"damage": "Damage only", "control": "Control only", "both": "Damage and control"}
DEALS = Detail("deals", "A natural attack deals", OneOf(_WAYS), None, blank="As the stat block says", ability="natural")


def why_no_grab(named: Attack, scene: Scene) -> str | None:
    if not named.is_natural:
        return "Only a natural attack, or one that grabs, can take hold"
    return scene.target.why_unholdable or too_large(scene, named.largest, "grab") or _full(named, scene)


def _full(named: Attack, scene: Scene) -> str | None:
    others = [hold for hold in scene.state.holds_by(scene.actor_id) if hold.limb == named.key]
    if not named.holds or len(others) < named.holds or any(hold.victim == scene.target_id for hold in others):
        return None
    return f"The {named.name.lower()} can hold only {counted(named.holds, 'foe')} at a time"


def deals(named: Attack, scene: Scene) -> str:
    """One that grabs does so whenever it may."""
    usual = "damage" if not named.grabs or (named.damage and why_no_grab(named, scene)) else "both"
    chosen: str = scene.details[DEALS] or usual
    return "control" if chosen == "both" and not named.damage else chosen


def is_save(named: Attack) -> bool:
    return named.bonus is None and named.save is not None


def attack_roll(named: Attack, scene: Scene) -> AttackRoll:
    dealing = deals(named, scene)
    if dealing != "control":
        return striking_attack(scene, named, grabs=dealing == "both")
    bonus = None if named.bonus is None else Figure.start(named.name, named.bonus, cite.NAMED_ATTACKS)
    return grappling_attack(scene, bonus=bonus, establishing=not scene.control)


def blow(named: Attack, scene: Scene, hit: Hit, dealing: str) -> Roll | None:
    """Its damage that is still to roll: all that isn't rolled as control."""
    critical = hit is Hit.CRITICAL
    extra = named.extra_damage and named.extra_damage.repeated(scene.state.game.critical.dice_times if critical else 1)
    if dealing == "control" and named.damage:
        return None
    if named.damage and (dealing == "damage" or scene.instant):
        return Roll("Damage", strike.damage(scene, hit, named.damage) + (extra or 0))
    return Roll(named.extra_label, extra) if extra else None


def control_dice(named: Attack, actor: Combatant) -> Dice:
    return named.damage or actor.dice


def prepare(named: Attack, scene: Scene) -> Rule[Outcome]:
    dealing, roll = deals(named, scene), attack_roll(named, scene)
    control = ControlRoll(control_dice(named, scene.actor), scene.state.game, scored=scene.details.scored)
    limb = (scene.to_target(Kind.LIMB, word=named.key),) if named.holds else ()
    wounds = {hit: blow(named, scene, hit, dealing) for hit in (Hit.HIT, Hit.CRITICAL)}
    gulps = swallow.on_a_high_roll(named, scene, roll)

    def landed(table: Table, hit: Hit) -> Outcome:
        if dealing == "damage":
            return Outcome(True, (), wounds[hit])
        points = int(scene.control < scene.target.worst) if scene.instant else control.roll(table, hit)
        hurt = (scene.to_target(Kind.DAMAGE, points),) if dealing == "both" and not scene.instant else ()
        return Outcome(True, (*scene.gains(points), *(limb if points else ()), *hurt), wounds[hit])

    def rule(table: Table) -> Outcome:
        if named.save and is_save(named):
            hit = Hit(fails_save(scene, named.save, table))
        elif gulps:
            hit, swallowed = table.check(roll.check, lambda face: (Hit(roll.check.attack_hits(face)), gulps(face)))
            if hit and swallowed:
                return Outcome(True, swallow.swallowed(scene), blow(named, scene, hit, "damage"))
        else:
            hit = roll.roll(table)
        return landed(table, hit) if hit else FAILED

    return rule


def aftermath(named: Attack, scene: Scene, outcome: Outcome, table: Table) -> tuple[Fact, ...]:
    if not (outcome.success or is_save(named)):
        return ()
    facts: tuple[Fact, ...] = ()
    drains = outcome.success
    if named.save:
        failed = outcome.success if is_save(named) else not makes_save(scene, named.save, table)
        facts = suffers(scene, named.save, table, failed=failed)
        drains = failed if _saves_against_drain(named) else drains
    return (*facts, drained(scene, _score(named), named.drain, table)) if named.drain and drains else facts


def _saves_against_drain(named: Attack) -> bool:
    return bool(named.drain and named.save and not (named.save.damage or named.save.condition))


def _score(named: Attack) -> str:
    return named.drains or "Strength"


def needs(named: Attack, scene: Scene) -> str | None:
    dealing = deals(named, scene)
    reasons = (
        named.needs_hold and short_of(scene, Condition.GRAPPLED, f"for the {named.name.lower()}"),
        why_no_grab(named, scene) if dealing != "damage" else named.busy and _full(named, scene),
        dealing != "control" and not is_save(named) and strike.needs(scene),
    )
    return next(filter(None, reasons), None) or None


def told(named: Attack, creature: Creature) -> str:
    """The attack as it plays, in sentences."""
    extra = " ".join(map(str, filter(None, (named.extra_damage, named.extra_type))))
    hurts = named.damage and f"{named.damage} damage" + ", which is also control" * named.grabs
    does = hurts or ("the control dice" if named.grabs else "")
    does = ", plus ".join(filter(None, (does, extra and f"{extra} damage")))
    save = named.save and save_words(named.save, creature.game)
    loses = f"loses {named.drain} {_score(named)}" if named.drain else ""
    if named.save and is_save(named):
        more = named.save.damage or named.save.condition or not (does or loses)
        suffered = " and ".join(filter(None, (does and f"takes {does}", loses, stakes(named.save) if more else "")))
        said = [f"The foe makes {save}, or else {suffered}."]
    else:
        against = "Grapple DC" if named.grabs and not named.damage else "AC"
        roll = f"{'An attack' if named.bonus is None else signed(named.bonus)} against {against}"
        said = [f"{roll}, for {does}." if does else f"{roll}."]
        if loses and not _saves_against_drain(named):
            said.append(f"A foe who is hit {loses}.")
        if named.save:
            at_stake = loses if _saves_against_drain(named) else stakes(named.save)
            said.append(f"On a hit the foe makes {save}, or else {at_stake}.")
    busy = "Until it lets go" if named.holds == 1 else "While it holds that many"
    limits = (
        named.needs_hold and "Only on a foe that it has grappled.",
        named.grabs
        and named.largest is not Size.COLOSSAL
        and named.largest
        and f"It grabs nothing larger than {named.largest.label}.",
        named.grabs and named.holds and f"It can hold {counted(named.holds, 'foe')} at a time this way.",
        named.grabs and named.holds and named.busy and f"{busy}, it can't make this attack on anyone else.",
    )
    return " ".join((*said, *filter(None, limits)))  # type: ignore[arg-type]


def versions(scene: Scene) -> Iterator[Technique]:
    creature = scene.actor.creature
    for named in creature.named_attacks:
        dealing = deals(named, scene) if scene.target_id else "damage"
        yield _version(named, told(named, creature), dealing, scene.instant)


@lru_cache(maxsize=256)
def _version(named: Attack, summary: str, dealing: str, instant: bool) -> Technique:
    grabs = dealing != "damage"
    return ATTACK.as_own(
        named.name,
        version=named.key,
        summary=summary,
        rule=cite.ON_HELD if named.needs_hold else cite.NAMED_ATTACKS,
        prepare=partial(prepare, named),
        needs=partial(needs, named),
        aftermath=partial(aftermath, named),
        suits=lambda scene: True,
        opens_grip=grabs,
        scores=grabs and not instant,
        strikes=not grabs and bool(named.damage) and not is_save(named),
        hurts=dealing == "both",
        by_save=is_save(named),
        details=ATTACK.details if named.is_natural and named.damage else ATTACK.details[:-1],
    )


ATTACK: Technique = Technique(
    "attack",
    "A named attack",
    "An attack from the creature's own sheet, such as a bite.",
    rule=cite.NAMED_ATTACKS,
    order=1,
    prepare=strike.prepare,
    needs=lambda scene: "Needs a creature whose sheet names its attacks",
    suits=lambda scene: False,
    versions=versions,
    grapples=False,
    instant=True,
    details=(*ATTACK_DETAILS, OPPORTUNITY, SPRAWL, DEALS),
)
