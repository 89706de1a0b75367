"""A Pathfinder creature's ways of holding. Where a block is silent, that game's universal monster rules apply."""

import re
from collections.abc import Callable

from gripbook.engine.creatures.feature import Feature
from gripbook.engine.dice import Dice
from gripbook.engine.errors import InputError
from gripbook.statblocks.games.draft import COUNT_WORDS, Draft, dice_in
from gripbook.statblocks.games.passages import (
    ROLL,
    add_attack,
    attacks_in,
    change,
    damages,
    give,
    not_understood,
    number,
    says,
    sentences,
    titled,
)
from gripbook.statblocks.games.pathfinder.attacks import condition_in
from gripbook.statblocks.games.pathfinder.specials import Special, dc_in, largest_in, save_in

_SCORES = {"str": "Strength", "dex": "Dexterity", "con": "Constitution"}
_DRAIN = re.compile(rf"({ROLL}|\b[1-9]) (?:points? of )?(str|dex|con)(?:ength|terity|stitution)?\b( and con)?", re.I)
_HELD = r"(?:grappled|grabbed) (?:foe|opponent|victim|creature|target)|grabs a foe|is grappled by|already grabbed"
_HOLDING_NAME = (
    r"grab|grappl|grasp|constrict|swallow|engulf|envelop|attach|adhesi|entangl|entrap|strangl|smother|snatch|cling"
    r"|^crush$|\bcoils?\b|\bhug|\bwebs?$|\brake|\bpull|\bdrag\b|\bfling|death roll|blood drain|whirlwind$"
    r"|vortex|\bpin\b"
)
_FREEDOM = Dice.parse("6d10")


def fill(draft: Draft, specials: list[Special]) -> None:
    """Each reader says whether it understood. What none did is named, if it looks like holding."""
    left = []
    for special in specials:
        reader = next((reader for name, reader in _READERS.items() if re.fullmatch(name, special.name)), None)
        if not (reader(draft, special) if reader else _contact(draft, special) or _on_held(draft, special)):
            left.append(special)
    not_understood(draft, *(special.name for special in left if _looks_like_holding(draft, special)))
    if says(r"attach|adhesive", draft.text("melee")) and "attach" not in draft.abilities:
        give(draft, "attach", "attach" if says("attach", draft.text("melee")) else "adhesive")
    if says("freedom of movement", " ".join([draft.text("defences"), *(special.name for special in specials)])):
        give(draft, "slippery", "freedom of movement", dice=_FREEDOM)
    elif says(r"\+[0-9]{1,2} escape artist|escape artist \+[0-9]", draft.text("racial")):
        give(draft, "slippery", "escape artist")


def _looks_like_holding(draft: Draft, special: Special) -> bool:
    if says("freedom of movement", special.name):
        return False
    unknown = [key for key in ("swallow", "engulf", "constrict") if key not in draft.abilities]
    return says(_HOLDING_NAME, special.name) or says("|".join(["grappl|pinned|grabbed", *unknown]), special.text)


def _grab(draft: Draft, special: Special) -> bool:
    """This was read with the attacks."""
    if special.name == "entangle" and not says("entangle", draft.text("melee")):
        return False
    return any(attack.grabs for attack in draft.attacks)


def _constrict(draft: Draft, special: Special) -> bool:
    if not (rolls := damages(special.figures) or damages(special.text)):
        return False
    give(draft, "constrict", special.name, dice=rolls[0].dice)
    # The first dice are also control, so acid or fire can't be added to them.
    if len(rolls) > 1 and rolls[1].kind and special.figures:
        give(draft, "contact", rolls[1].kind, dice=rolls[1].dice, damage_type=rolls[1].kind, when="own-turn")
    return True


def _each_turn(draft: Draft, name: str, text: str) -> dict[str, object]:
    """An ability has one roll, so crushing and acid are rolled together. Harm to a score is named for the GM."""
    if not (rolls := damages(text)):
        return {}
    dice, kind = rolls[0]
    if len(rolls) > 1 and rolls[1].kind:
        try:
            dice = Dice.parse(f"{dice}+{rolls[1].dice}")
            kind = " and ".join(dict.fromkeys((kind or "bludgeoning", rolls[1].kind)))
        except InputError:
            not_understood(draft, f"{name} ({rolls[1].dice} more)")
    if drain := _DRAIN.search(text):
        not_understood(draft, f"{name} ({drain[1]} {_SCORES[drain[2].lower()]} more)")
    return {"dice": dice, "damage_type": kind}


def _swallow(draft: Draft, special: Special) -> bool:
    bites = attacks_in(draft, "bite jaw maw beak") or [attack for attack in draft.attacks if attack.grabs]
    give(
        draft,
        "swallow",
        special.name,
        attack=bites[0].name if bites else None,
        largest=largest_in(draft, special.words, -1),
        room=_room(special.text),
        inner_ac=number(r"\bAC ?([0-9]{1,2})\b", special.words),
        inner_hp=number(r"\b([0-9]{1,3}) ?(?:hp|hit points)\b|\bhp ?([0-9]{1,3})\b", special.words),
        **_each_turn(draft, special.name, special.figures or special.text),
    )
    return True


def _room(text: str) -> int | None:
    found = re.search(rf"(?:only|up to) ({'|'.join(COUNT_WORDS)}) (?:foe|creature|victim|opponent)", text, re.I)
    return COUNT_WORDS[found[1].lower()] if found else None


def _engulf(draft: Draft, special: Special) -> bool:
    if says(r"(?:as|like) swallow whole", special.text) or says(r"\bAC ?[0-9]", special.figures):
        return _swallow(draft, special)
    if not special.words.strip():
        return False
    save, largest = save_in(special.words, "dex"), largest_in(draft, special.words, 0)
    hurt = _each_turn(draft, special.name, special.figures or special.text)
    for attack in draft.attacks[:1]:
        if not hurt and attack.extra_type and says(attack.extra_type, special.text):
            hurt = {"dice": attack.extra_damage, "damage_type": attack.extra_type}
        if attack.save and attack.save.condition == "paralysed" and says("paraly", special.words):
            add_attack(draft, "Paralysis", {"needs_hold": True}, save=attack.save)
    if not save and not any(attack.grabs for attack in draft.attacks):
        add_attack(draft, "Wrap", {"bonus": _grappling_bonus(draft), "grabs": True}, largest=largest)
    give(draft, "engulf", special.name, save=save, largest=largest, room=_room(special.text), **hurt)
    return True


def _grappling_bonus(draft: Draft) -> int | None:
    bonus: int | None = draft.values.get("cmb_grapple", draft.values.get("cmb"))
    return bonus


def _attach(draft: Draft, special: Special) -> bool:
    named = attacks_in(draft, sentences(special.text)[0])
    if not any(attack.grabs for attack in draft.attacks):
        change(draft, named or draft.attacks[:1], grabs=True)
    bite = next((attack for attack in draft.attacks if attack.grabs), None)
    if bite and says(r"automatic(?:ally inflicts)? [a-z]+ damage", special.text):
        if isinstance(drain := draft.abilities.get("attach"), Feature):
            not_understood(draft, f"{drain.name} ({drain.dice} {drain.drains or 'damage'} more)")
        give(draft, "attach", special.name, dice=bite.damage)
    elif "attach" not in draft.abilities:
        give(draft, "attach", special.name)
    return True


def _blood_drain(draft: Draft, special: Special) -> bool:
    drain = _DRAIN.search(special.words)
    if draft.abilities.get("swarm") or not (drain or damages(special.words)):
        return False
    if drain and not damages(special.words[: drain.start()]):
        score = f"{drain[2].title()} and Con" if drain[3] else _SCORES[drain[2].lower()]
        give(draft, "attach", special.name, dice=dice_in(drain[1]) or Dice.parse(drain[1][0]), drains=score)
    else:
        give(draft, "attach", special.name, **_each_turn(draft, special.name, special.words))
    return True


def _rake(draft: Draft, special: Special) -> bool:
    if not (damage := dice_in(special.figures)):
        return False
    details = {
        "bonus": number(r"[a-z] ?([+-][0-9]{1,2})\b", special.figures),
        "damage": damage,
        "count": number(r"^\(?([0-9]{1,2}) [a-z]", special.figures) or 2,
        "needs_hold": True,
    }
    extra = damages(special.figures)[1:]
    add_attack(
        draft, "Rake", details, **({"extra_damage": extra[0].dice, "extra_type": extra[0].kind} if extra else {})
    )
    return True


def _death_roll(draft: Draft, special: Special) -> bool:
    bites = (attack.damage for attack in attacks_in(draft, "bite"))
    give(draft, "death-roll", special.name, dice=dice_in(special.words) or next(bites, None))
    return True


def _feet(text: str) -> int | None:
    return number(r"\b([0-9]{1,3}) ?(?:feet|ft)", text)


def _pull(draft: Draft, special: Special) -> bool:
    give(draft, "reel", special.name, feet=_feet(special.figures))
    return True


def _fling(draft: Draft, special: Special) -> bool:
    dice, save = dice_in(special.words), save_in(special.words, "dex")
    if dice or save:
        largest = largest_in(draft, special.words, None)
        give(draft, "fling", special.name, dice=dice, save=save, feet=_feet(special.words), largest=largest)
    return bool(dice or save)


def _web(draft: Draft, special: Special) -> bool:
    if (bonus := number(r"([+-][0-9]{1,2}) ranged", special.words)) is None:
        return False
    give(draft, "web", special.name, bonus=bonus, dc=dc_in(special.words), largest=largest_in(draft, special.words, 1))
    return True


def _burn(draft: Draft, special: Special) -> bool:
    if dice := dice_in(special.words):
        give(draft, "contact", special.name, dice=dice, damage_type="fire", when="touch")
    return bool(dice)


def _contact(draft: Draft, special: Special) -> bool:
    if not says(r"unarmed (?:strike|attack)|touching its body|mere touch|round it grapples", special.text):
        return False
    while_held = [line for line in sentences(special.text) if says("grappl", line) and says("each round", line)]
    if not (rolls := damages(" ".join(while_held) or special.text)):
        return False
    kind = rolls[0].kind or (special.name if special.name == "cold" else None)
    when = "own-turn" if while_held else "touch"
    give(draft, "contact", special.name, dice=rolls[0].dice, damage_type=kind, when=when)
    return True


def _on_held(draft: Draft, special: Special) -> bool:
    """An attack roll, a save or a grapple check that only a held foe faces."""
    if not says(_HELD, special.text):
        return False
    name, condition = titled(special.name), condition_in(special.name)
    roll = re.search(r"([+-][0-9]{1,2}) attack\b(.{0,60})", special.text)
    if roll and (damage := dice_in(roll[2])):
        add_attack(draft, name, {"bonus": int(roll[1]), "damage": damage, "needs_hold": True})
    elif condition and (save := save_in(special.words, condition=condition)):
        add_attack(draft, name, {"needs_hold": True}, save=save)
    elif says("successful grapple check", special.text) and (damage := dice_in(special.words)):
        add_attack(draft, name, {"bonus": _grappling_bonus(draft), "damage": damage, "needs_hold": True})
    else:
        return False
    if automatic := re.search(rf"automatic[^.]{{0,40}}?({ROLL})", special.text, re.I):
        not_understood(draft, f"{name} ({automatic[1]} each round)")
    return True


_READERS: dict[str, Callable[[Draft, Special], bool]] = {
    "(?:improved )?grab|entangle|(?:sticky )?tongue|filament|strands?": _grab,
    "constrict(?:ion)?": _constrict,
    "swallow(?: whole)?": _swallow,
    "engulf": _engulf,
    "attach|adhesive": _attach,
    "blood drain": _blood_drain,
    "rakes?": _rake,
    "death roll": _death_roll,
    "pull": _pull,
    "fling": _fling,
    "webs?": _web,
    "burn": _burn,
}
