"""What follows on a sheet when a score changes: its skills, saves, CMB, CMD and attacks move with it."""

from dataclasses import replace
from typing import Any

from gripbook.engine.creatures import limits
from gripbook.engine.creatures.attack import Attack, Score
from gripbook.engine.creatures.codec import ENTRIES, GIVEN_ENTRIES
from gripbook.engine.creatures.creature import Creature, Given
from gripbook.engine.creatures.feature import Feature
from gripbook.engine.dice import MOST_BONUS, Dice
from gripbook.engine.sizes import Size
from gripbook.engine.values import Entry, Whole

_SCORES = ("strength", "dexterity", "constitution", "proficiency", "challenge", "bab", "size")
# A rider is a whole figure, so it keeps its distance from the one that it rides on.
_RIDERS = {"cmb": "cmb_grapple", "cmd": "cmd_grapple"}
_SQUEEZE = Attack("", damage_by=Score.STRENGTH)


def rescored(before: Creature, after: Creature) -> Creature:
    """`after` is `before` as edited. Whatever the same edit changed, and whatever is typed over, is left alone."""
    if (before.system, before.is_character) != (after.system, after.is_character):
        return after
    # A monster's score that was unknown, or is now, has not changed.
    old, new = (each.game.completed(each) for each in (_filled(before, after), _filled(after, before)))
    was, now = old.game.shares(old), new.game.shares(new)
    totals: dict[str, Any] = {
        key: _shifted(ENTRIES[key], getattr(after, key), now[key] - was[key])
        for key in now.keys() & was.keys()
        if getattr(after, key) == getattr(before, key)
    }
    attacks = tuple(_attack(old, new, attack) for attack in after.attacks)
    features = tuple(_feature(old, new, feature) for feature in after.features)
    moved = with_riders(before, replace(after, attacks=attacks, features=features, **totals))
    return replace(moved, printed=_printed(before, moved))


def altered(
    creature: Creature, *, strength: int = 0, dexterity: int = 0, constitution: int = 0, sizes: int = 0
) -> Creature:
    """With its scores or its size changed for a while, as by a spell. A score that it lacks stays lacking."""
    changes = {"str": strength, "dex": dexterity, "con": constitution}
    scores: dict[str, Any] = {
        ENTRIES[key].name: _shifted(ENTRIES[key], creature.score(key), by) for key, by in changes.items() if by
    }
    size = (creature.size or Size.MEDIUM).shifted(sizes) if sizes else creature.size
    after = rescored(creature, replace(creature, size=size, **scores))
    grown = (replace(each, damage=each.damage and after.game.resized(each.damage, sizes)) for each in after.attacks)
    after = replace(after, attacks=tuple(grown))
    if not (creature.classes and creature.game.modifiers_by_score):
        return after
    # An edit leaves these two alone, since it may only be mending a slip. A spell or a drain does change them.
    nimbler, hardier = ((after.modifier(key) or 0) - (creature.modifier(key) or 0) for key in ("dex", "con"))
    ac = _shifted(ENTRIES["ac"], after.ac, min(0, nimbler) if creature.armoured else nimbler)
    return replace(after, ac=ac, hp=after.hp and max(1, _shifted(ENTRIES["hp"], after.hp, hardier * after.level) or 0))


def with_riders(before: Creature, after: Creature) -> Creature:
    """The CMB and CMD for grapples move with the usual ones, even when a sheet is only being corrected."""
    moved: dict[str, Any] = {}
    for key, rider in _RIDERS.items():
        was, now = getattr(before, key), getattr(after, key)
        if None not in (was, now) and getattr(after, rider) == getattr(before, rider):
            moved[rider] = _shifted(ENTRIES[rider], getattr(after, rider), now - was)
    return replace(after, **moved)


def _filled(creature: Creature, other: Creature) -> Creature:
    unknown = () if creature.is_character else (name for name in _SCORES if getattr(creature, name) is None)
    return replace(creature, **{name: getattr(other, name) for name in unknown})


def _shifted(entry: Entry, value: int | None, by: int) -> int | None:
    assert isinstance(entry.kind, Whole)
    return None if value is None else entry.kind.clamped(value + by)


def _stronger(dice: Dice | None, by: int) -> Dice | None:
    """Damage without dice, like a rat's 1 point, has no score in it."""
    return Dice(dice.pools, max(-MOST_BONUS, min(dice.bonus + by, MOST_BONUS))) if dice and dice.pools else dice


def _attack(old: Creature, new: Creature, attack: Attack) -> Attack:
    was = next((each for each in old.attacks if each == attack), None)
    was = was or next((each for each in old.attacks if each.name == attack.name), None)
    if was is None:
        return attack
    keyed = old.game.keyed(old, was)
    (hit, damage), (new_hit, new_damage) = (each.game.attack_shares(each, keyed) for each in (old, new))
    if (hit, damage) != (new_hit, new_damage) or any(old.score(key) != new.score(key) for key in ("str", "dex")):
        attack = replace(attack, hits_by=keyed.hits_by, damage_by=keyed.damage_by)
    if attack.bonus is not None and attack.bonus == was.bonus:
        attack = replace(attack, bonus=limits.BONUS.clamped(attack.bonus + new_hit - hit))
    if attack.damage == was.damage:
        attack = replace(attack, damage=_stronger(attack.damage, new_damage - damage))
    return attack


def _feature(old: Creature, new: Creature, feature: Feature) -> Feature:
    by_strength = any(ability.key == feature.key and ability.by_strength for ability in new.abilities)
    if not by_strength or feature not in old.features:
        return feature
    (_, was), (_, now) = (each.game.attack_shares(each, _SQUEEZE) for each in (old, new))
    return replace(feature, dice=_stronger(feature.dice, now - was))


def _printed(before: Creature, after: Creature) -> Given:
    """A printed figure keeps its distance from the formula's. Printed dice give way if the formula's dice change."""
    was, now = before.game.working(before), after.game.working(after)
    moved: dict[str, Any] = {}
    for name, value in vars(after.printed).items():
        old, new = getattr(was, name), getattr(now, name)
        if value is None or not (old and new):
            continue
        if not isinstance(value, Dice):
            moved[name] = _shifted(GIVEN_ENTRIES[name], value, new.value - old.value)
        elif old.value.pools == new.value.pools:
            moved[name] = _stronger(value, new.value.bonus - old.value.bonus)
        else:
            moved[name] = None
    return replace(after.printed, **moved)
