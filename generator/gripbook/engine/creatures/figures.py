"""A creature's grappling figures. This picks the engine's formulas and their inputs, and has none of its own."""

import re
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from gripbook.engine.control import attack_bonus, control_dice, control_maximum, grapple_dc
from gripbook.engine.control import citations as cite
from gripbook.engine.control.control_dice import DiceFigure
from gripbook.engine.control.hit_dice import HitDice
from gripbook.engine.creatures.creature import Attack, Creature
from gripbook.engine.games import Game
from gripbook.engine.scores import modifier
from gripbook.engine.sizes import Size
from gripbook.engine.working import Figure

_GRAPPLING_FEAT = re.compile(r"grappl|wrestl", re.I)
_AGILE_FEAT = re.compile(r"agile man(?:eu|oeu)v", re.I)


class Alternative(NamedTuple):
    """Another way that the rules allow to get the figure called `key`."""

    key: Literal["grapple_dc", "attack", "dice", "control_maximum"]
    label: str
    figure: Figure | DiceFigure


@dataclass(frozen=True)
class Figures:
    """A figure is None when the creature lacks what it needs. `remarks` explain special cases in words."""

    grapple_dc: Figure | None = None
    attack: Figure | None = None
    dice: DiceFigure | None = None
    control_maximum: Figure | None = None
    attacks_per_round: int = 1
    natural_grappler: bool = False
    alternatives: tuple[Alternative, ...] = ()
    remarks: tuple[str, ...] = ()


def figures(creature: Creature) -> Figures:
    by_game = {Game.FIFTH: _fifth_edition, Game.PATHFINDER: _pathfinder, Game.OLD_SCHOOL: _old_school}
    found = by_game[Game(creature.system)](creature)
    natural = {
        attack.name: Alternative(
            "dice", attack.name, DiceFigure.start(f"{attack.name}, as its damage", attack.damage, cite.NATURAL_ATTACKS)
        )
        for attack in creature.attacks
        if attack.grabs and attack.damage
    }
    return replace(
        found,
        attacks_per_round=creature.attacks_per_round or 1,
        natural_grappler=bool(grabbing_attack(creature) or creature.constrict or has_grappling_feat(creature)),
        alternatives=(*found.alternatives, *natural.values()),
        remarks=(*_special_cases(creature), *found.remarks),
    )


def proficiency(creature: Creature) -> int | None:
    """The 5e bonus as printed, or else by challenge."""
    if creature.proficiency is not None or creature.challenge_rating is None:
        return creature.proficiency
    return control_maximum.proficiency_by_challenge(creature.challenge_rating)


def grabbing_attack(creature: Creature) -> Attack | None:
    """The likeliest to hit of the attacks that seize their target."""
    grabs = [attack for attack in creature.attacks if attack.grabs]
    return max(grabs, key=lambda attack: (attack.bonus is not None, attack.bonus or 0), default=None)


def has_grappling_feat(creature: Creature) -> bool:
    return any(map(_GRAPPLING_FEAT.search, creature.feats))


def is_agile(creature: Creature) -> bool:
    """Whether it has Pathfinder's Agile Maneuvers."""
    return any(map(_AGILE_FEAT.match, creature.feats))


def _fifth_edition(creature: Creature) -> Figures:
    strength, dexterity, size = creature.strength, creature.dexterity, creature.size
    athletics = _skill(creature.athletics, strength)
    acrobatics = _skill(creature.acrobatics, dexterity)
    attack = dice = maximum = None
    alternatives = []
    if creature.athletics is not None:
        attack = Figure.start("Athletics", creature.athletics, cite.MONSTER_ATTACK)
    elif strength is not None:
        attack = attack_bonus.fifth_edition(strength)
    if (own := grabbing_attack(creature)) and own.bonus is not None:
        if attack and attack.value != own.bonus:
            alternatives.append(Alternative("attack", "By Strength (Athletics)", attack))
        attack = Figure.start(f"{own.name}, its own grappling attack", own.bonus, cite.MONSTER_ATTACK)
    if size and strength is not None:
        trained = creature.athletics is not None or has_grappling_feat(creature)
        dice = control_dice.for_monster(size, strength, trained=trained)
        if dexterity is not None and (bonus := proficiency(creature)) is not None:
            maximum = control_maximum.fifth_edition(strength, dexterity, bonus, size)
    dc = None if athletics is None or acrobatics is None else grapple_dc.from_skills(athletics, acrobatics)
    return Figures(dc, attack, dice, maximum, alternatives=tuple(alternatives))


def _skill(listed: int | None, score: int | None) -> int | None:
    return modifier(score) if listed is None and score is not None else listed


def _pathfinder(creature: Creature) -> Figures:
    strength, dexterity, size, agile = creature.strength, creature.dexterity, creature.size, is_agile(creature)
    dc = attack = dice = maximum = None
    if creature.swarm and creature.cmd is None:
        return Figures()
    if creature.cmd is not None:
        dc = grapple_dc.pathfinder(creature.cmd, _rider(creature.cmd, creature.cmd_grapple))
    if creature.cmb is not None:
        attack = attack_bonus.pathfinder(creature.cmb, _rider(creature.cmb, creature.cmb_grapple))
    if size and strength is not None and dexterity is not None:
        dice = control_dice.for_monster(
            size, strength, trained=has_grappling_feat(creature), agile_dexterity=dexterity if agile else None
        )
        if creature.bab is not None:
            maximum = control_maximum.pathfinder(strength, dexterity, creature.bab, size, agile=agile)
    return Figures(dc, attack, dice, maximum)


def _rider(usual: int, grappling: int | None) -> int:
    return 0 if grappling is None else grappling - usual


def _old_school(creature: Creature) -> Figures:
    alternatives = []
    if creature.ac is not None:
        alternatives.append(Alternative("grapple_dc", "By Armour Class", grapple_dc.by_armour_class(creature.ac)))
    if creature.hit_dice is None:
        return Figures(alternatives=tuple(alternatives))
    hit_dice = HitDice.parse(creature.hit_dice)
    if creature.size:
        alternatives.append(Alternative("control_maximum", "Without its size", control_maximum.by_hit_dice(hit_dice)))
    if creature.hp:
        alternatives.append(Alternative("control_maximum", "By hit points", control_maximum.by_hit_points(creature.hp)))
    return Figures(
        grapple_dc.by_hit_dice(hit_dice),
        attack_bonus.by_hit_dice(hit_dice),
        control_dice.for_monster(creature.size or Size.MEDIUM),
        control_maximum.by_hit_dice(hit_dice, creature.size),
        alternatives=tuple(alternatives),
        remarks=() if creature.size else ("Its size isn't given, so its control dice are those of a Medium creature.",),
    )


def _special_cases(creature: Creature) -> list[str]:
    remarks = []
    if creature.swarm:
        remarks.append("A swarm has no one body to hold, so it can't be grappled.")
    elif creature.incorporeal:
        remarks.append("It is incorporeal, so ordinary hands can't hold it.")
    elif creature.immune:
        remarks.append("Its stat block says that it can't be grappled.")
    if creature.no_strength:
        remarks.append("With no Strength score it has no control dice or Control Maximum.")
    return remarks
