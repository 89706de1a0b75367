"""How one version of a creature differs from another, in words."""

from collections.abc import Iterator

from gripbook.engine.creatures.attack import Attack, Weapon
from gripbook.engine.creatures.codec import ENTRIES, GIVEN_ENTRIES
from gripbook.engine.creatures.combatant import Combatant
from gripbook.engine.notation import listed

_FIGURES = {"dc": "DC", "cm": "CM", "attack": "attack", "dice": "control dice"}
# These are told as the figures, attacks and abilities that they give.
_UNTOLD = ("id", "typed", "printed", "attacks", "abilities", "lacks", "notes", "text")
# All that is told of a passing change, besides the figures and the attacks.
_IN_PLAY = ("size", "str", "dex", "con", "ac", "hp")


def differences(before: Combatant, after: Combatant, *, played: bool = False) -> Iterator[str]:
    """As in "Strength 16 → 18". It compares the sheets as they are written, or else as they are `played`."""
    old, new = _described(before, played), _described(after, played)
    for name in old | new:
        was, now = old.get(name), new.get(name)
        if was is not now and (was is True or now is True):
            yield f"{'gains' if now else 'loses'} “{name}”"
        elif was != now:
            yield f"{name} {_shown(was)} → {_shown(now)}"


def left_as_typed(before: Combatant, after: Combatant) -> str:
    """Names the figures that a change didn't reach, though the GM may have expected it to."""
    old, new = before.creature, after.creature
    shaping = [(each.strength, each.dexterity, each.str_bonus, each.temporaries) for each in (old, new)]
    typed = {name: label for name, label in _FIGURES.items() if getattr(new.typed, name) is not None}
    kept = listed([label for name, label in typed.items() if getattr(old.typed, name) == getattr(new.typed, name)])
    if not kept or shaping[0] == shaping[1]:
        return ""
    return f"The {kept} stayed as typed. Clear one under Edit to have it worked out."


def _described(combatant: Combatant, played: bool) -> dict[str, object]:
    """Its sheet, and then the figures that follow, by the words for them."""
    creature = combatant.creature if played else combatant.written
    labels = {key: entry.label for key, entry in ENTRIES.items()} | dict(creature.game.labels)
    told = _IN_PLAY if played else [key for key in ENTRIES if key not in _UNTOLD]
    sheet = {labels[key]: ENTRIES[key].of(creature) for key in told}
    sheet[labels["size"]] = combatant.size.label
    figures = {
        label: None if name in combatant.assumed else getattr(combatant, name) for name, label in _FIGURES.items()
    }
    finer = {entry.label: getattr(creature.typed, key) for key, entry in GIVEN_ENTRIES.items() if key not in _FIGURES}
    abilities = {each.name: creature.dice_of(each.key) or True for each in creature.abilities if not played}
    kinds = {each.name: each.weapon for each in combatant.written.attacks if not played}
    shown = combatant.creature.attacks if combatant.written.attacks else combatant.creature.named_attacks
    attacks = {each.name: _attack(each, kinds.get(each.name, Weapon.UNARMED)) for each in shown}
    return {**sheet, **figures, **finer, **attacks, **abilities}


def _attack(attack: Attack, kind: Weapon) -> str:
    bonus = None if attack.bonus is None else f"{attack.bonus:+}"
    extra = attack.extra_damage and f"plus {attack.extra_damage}"
    weapon = None if kind is Weapon.UNARMED else kind
    return " ".join(map(str, filter(None, (weapon, bonus, attack.damage, extra, attack.grabs and "and grabs"))))


def _shown(value: object) -> str:
    if isinstance(value, tuple):
        return " and ".join(map(str, value)) or "none"
    return "none" if value in (None, "") else str(value)
