"""From a sheet to its figures: its game's formulas, then its other bonuses, then whatever is given outright."""

from dataclasses import replace
from functools import lru_cache, reduce
from typing import Any

from gripbook.engine.control import attack_bonus, control_dice, grapple_dc
from gripbook.engine.control import citations as cite
from gripbook.engine.control.ability import Ability, Bonuses
from gripbook.engine.control.option import USUAL, Options
from gripbook.engine.control.special_rule import Source, SpecialRule
from gripbook.engine.creatures.attack import Attack
from gripbook.engine.creatures.combatant import Alternative, Combatant, Working
from gripbook.engine.creatures.creature import Creature, Given
from gripbook.engine.creatures.rescoring import altered
from gripbook.engine.dice import Dice
from gripbook.engine.sizes import Size
from gripbook.engine.working import DiceFigure, Figure

_BARE_HANDS = Attack("")


def combatant_of(creature: Creature, who: str = "", options: Options = USUAL) -> Combatant:
    """Every tool gets its figures here. `who` is its id in a fight or a calculation."""
    return _combatant(creature, who, options.rewriting)


@lru_cache(maxsize=512)
def as_played(creature: Creature) -> Creature:
    """The sheet as it now stands: drain, rage and spells are applied, and its classes fill in its blanks."""
    lost = {"strength": -creature.str_lost, "dexterity": -creature.dex_lost, "constitution": -creature.con_lost}
    rewriting = [each.rewrites for each in creature.abilities if each.rewrites and each.is_for(creature.system)]
    if creature.in_play or not (creature.classes or creature.temporaries or rewriting or any(lost.values())):
        return creature
    sheet = reduce(lambda was, rewrite: rewrite(was), rewriting, creature)
    sheet = creature.game.completed(altered(sheet, **lost) if any(lost.values()) else sheet)
    for _, more in _bonuses(sheet):
        attacks = tuple(_harder(each, more.damage) for each in sheet.attacks)
        sheet = replace(sheet, attacks=attacks, ac=None if sheet.ac is None else sheet.ac + more.ac)
    return replace(sheet, in_play=True)


def is_natural_grappler(creature: Creature) -> bool:
    return bool(
        creature.grabbing_attack or creature.has_grappling_feat or any(each.seizes for each in creature.abilities)
    )


@lru_cache(maxsize=512)
def _combatant(creature: Creature, who: str, options: tuple[SpecialRule, ...]) -> Combatant:
    played = sheet = as_played(creature)
    for rule in options:
        if rule.rewrites and rule.is_for(creature.system):
            sheet = rule.rewrites(sheet)
    working = _working(sheet)
    known: dict[str, Any] = {name: figure.value for name in vars(Given()) if (figure := getattr(working, name))}
    main, holding = sheet.main_attack or _BARE_HANDS, sheet.holding_attack or _BARE_HANDS
    return Combatant(
        who,
        sheet.name,
        size=sheet.size or Size.MEDIUM,
        abilities=sheet.abilities,
        ac=sheet.ac,
        hp=sheet.hp or None,
        attacks_per_round=sheet.attacks_per_round or 1,
        str_bonus=_bonus(sheet, "str"),
        dex_bonus=_bonus(sheet, "dex"),
        con_bonus=_bonus(sheet, "con") or 0,
        escape_artist=sheet.escape_artist,
        str_save=_bonus(sheet, "str") if sheet.str_save is None else sheet.str_save,
        dex_save=_bonus(sheet, "dex") if sheet.dex_save is None else sheet.dex_save,
        wis_save=sheet.wis_save,
        weapon=main.weapon,
        weapon_attack=main.bonus,
        damage=main.damage,
        hold_damage=holding.damage,
        extra_damage=holding.extra_damage,
        contest_edges=tuple(
            Source(edge, each.name, each.rule) for each, more in _bonuses(sheet) if (edge := more.contests)
        ),
        creature=played,
        written=creature,
        working=working,
        **known,
    )


def _bonus(creature: Creature, score: str) -> int | None:
    given: int | None = getattr(creature, f"{score}_bonus")
    return creature.modifier(score) if given is None and creature.game.modifiers_by_score else given


def _working(creature: Creature) -> Working:
    found = _outright(creature.game.working(creature), creature.printed, "As printed", cite.RULING_PRINTED_FIGURES)
    for ability, more in _bonuses(creature):
        name, rule = ability.name, ability.rule
        found = replace(
            found,
            dc=found.dc and found.dc.adjusted(name, more.dc, rule),
            held_dc=found.held_dc and found.held_dc.adjusted(name, more.dc, rule),
            attack=found.attack and found.attack.adjusted(name, more.attack, rule),
            dice=found.dice.plus(name, more.damage, rule) if found.dice and more.damage else found.dice,
        )
    found = replace(
        found,
        dc=found.dc and grapple_dc.with_extra(found.dc, creature.more_dc),
        held_dc=found.held_dc and grapple_dc.with_extra(found.held_dc, creature.more_dc),
        attack=found.attack and attack_bonus.with_extra(found.attack, creature.more_attack),
        dice=found.dice and control_dice.with_extra(found.dice, creature.more_control),
        alternatives=(*found.alternatives, *_natural_dice(creature)),
        remarks=(*_special_cases(creature), *found.remarks),
    )
    return _outright(found, creature.typed, "Typed in")


def _bonuses(creature: Creature) -> list[tuple[Ability, Bonuses]]:
    return [(each, each.adds(creature)) for each in creature.abilities if each.adds and each.is_for(creature.system)]


def _harder(attack: Attack, more: Dice | int) -> Attack:
    return replace(attack, damage=attack.damage + more) if attack.damage and more else attack


def _outright(working: Working, given: Given, label: str, rule: str | None = None) -> Working:
    figures: dict[str, Any] = {
        name: DiceFigure.start(label, value, rule) if isinstance(value, Dice) else Figure.start(label, value, rule)
        for name, value in vars(given).items()
        if value is not None
    }
    # A DC that is given outright doesn't say how much of it is Acrobatics.
    unknown: dict[str, Any] = {"held_dc": None} if "dc" in figures else {}
    return replace(working, **unknown | figures) if figures else working


def _natural_dice(creature: Creature) -> list[Alternative]:
    damage = {attack.name: attack.damage for attack in creature.attacks if attack.grabs and attack.damage}
    return [
        Alternative("dice", name, DiceFigure.start(f"{name}, as its damage", dice, cite.NATURAL_ATTACKS))
        for name, dice in damage.items()
    ]


def _special_cases(creature: Creature) -> list[str]:
    remarks = [f"{ability.unholdable}." for ability in creature.abilities if ability.unholdable][:1]
    if creature.no_strength:
        remarks.append("With no Strength score, there are no control dice and no Control Maximum.")
    return remarks
