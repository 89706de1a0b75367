"""An old-school block's melee attacks, with what rides on each hit."""

import re

from gripbook.engine.creatures.save import Save
from gripbook.engine.dice import Dice
from gripbook.engine.games.old_school import DESCENDING
from gripbook.engine.notation import counted
from gripbook.statblocks.games.draft import Draft, dice_in, quoted, whole
from gripbook.statblocks.games.passages import (
    CONDITIONS,
    ENERGY,
    OF_A_SCORE,
    ROLL,
    add_attack,
    attacks_in,
    change,
    described,
    drain,
    has_attack,
    number,
    says,
    sentences,
    stem,
)

# These games' Armour Class only ascends, and each attack has its own bonus.
ASCENDING = "shadowdark|dolmenwood|dcc|dungeon crawl"
SUCKS = r"blood[ -]?(?:drain|suck(?!ers))|(?:drain|suck)(?:s|ing)? (?:[a-z']{1,12} ){0,2}blood"
HOLDS = (
    r"\b(?:constrict|hugs?\b|grab|grasp(?= [0-9])|grappl|holds?\b(?! person)|squeez|strangl|entangl|coil"
    rf"|attach(?!ed|ment)|latch|{SUCKS})[a-z]*"
)
_NOT_MELEE = re.compile(r"breath|gaze|spell|spray|spit|charm|bow\b|sling|\brock|boulder|special|none|see ", re.I)
_EXTRA = re.compile(rf"(?:\+|plus) ?({ROLL}) ({ENERGY})", re.I)
_ATTACK = re.compile(
    r"(?:([0-9]{1,2}) ?(?:x (?=[a-z]))?)?(?:\+[0-9] )?([a-z][a-z' -]{0,40}+)?"
    r"(?:\+[0-9][a-z0-9 ]*+)?(?:\(([^()]{0,80}))?",
    re.I,
)
# From "tendril (near) +4 (1d6)", "tusk +7 melee (2d6)" or "roots (+4, 1d6)".
_OWN_BONUS = re.compile(
    r"(?: ?\((?:close|near|double near)[a-z/ ]*\))?(?: (?P<before>[+-][0-9]{1,2})(?: melee)? ?(?=\(|$)"
    r"|(?<=\()(?P<within>[+-][0-9]{1,2})[,;]? ?)",
    re.I,
)

# A Dungeon Crawl Classics warrior rolls part of its bonus, as in "axe +1d4+2 melee".
_DEED_DIE = re.compile(r" \+1?d[0-9]{1,2}([+-][0-9]{1,2})?(?= melee)")


def ascends(draft: Draft) -> bool:
    return bool(re.match(ASCENDING, draft.text("system"), re.I))


def fill(draft: Draft) -> None:
    """From "2 claws (1d4), 1 bite (2d8)", or "2 claws, 1 bite" with the damage in a field of its own."""
    melee = re.sub(r"[\[\]]", "", draft.text("melee")[:2000])
    swings, alternative = 0, False
    for part in re.finditer(r"(\bor\b)|((?:\([^()]*+\)|(?!\b(?:or|and)\b)[^,;/])++)|\band\b", melee, re.I):
        if part[1]:
            alternative = True
            continue
        words = (part[2] or "").strip()
        if deed := _DEED_DIE.search(words):
            words = words.replace(deed[0], f" {deed[1] or '+0'}")
            draft.guess("attacks", f"The die in its bonus to hit, {quoted(deed[0])}, was left out.")
        own = _OWN_BONUS.search(words) if ascends(draft) else None
        words = _OWN_BONUS.sub("", words, count=1) if own else words
        if (found := _ATTACK.match(words)) and (found[1] or found[2]):
            name, count = (found[2] or "attack").strip(), int(found[1] or 1)
            if (
                not count
                or _NOT_MELEE.search(name)
                or says(r"^usually|missile fire|[0-9] (?:missile|ranged)\b|\(far\)", words)
            ):
                continue
            swings += 0 if alternative and swings else count
            if not (alternative and has_attack(draft, name)):
                bonus = int(own["before"] or own["within"]) if own else None
                add(draft, name, count, _damage(draft, name, found[3]), f"{words} {_effects(draft, name)}", bonus)
    draft.put("attacks_per_round", swings or None)
    _action_dice(draft, swings)
    _unattached_save(draft)
    add_drain(draft)


def _action_dice(draft: Draft, swings: int) -> None:
    """Dungeon Crawl Classics gives an attack for each action die, however many kinds of attack it lists."""
    printed = draft.text("action_dice")
    dice = sum(map(int, re.findall("([0-9]+)d", printed)))
    if not (dice and draft.attacks) or dice == swings:
        return
    draft.put("attacks_per_round", dice)
    if dice > swings and "attacks_per_round" in draft.values:
        change(draft, draft.attacks[:1], count=draft.attacks[0].count + dice - swings)
    draft.guess("attacks_per_round", f"Its action dice, {printed}, are taken as {counted(dice, 'attack')} a round.")


def add_drain(draft: Draft) -> None:
    """From "each hit drains 1 point of Strength", wherever the block says it."""
    texts = (draft.text("melee")[:700], draft.text("special")[:700], *(each.text for each in described(draft)))
    for sentence in (sentence for text in texts for sentence in sentences(text)):
        lost = re.search(rf"\b(?:lose|drain)s? {OF_A_SCORE}", sentence, re.I)
        if lost and (sentence == texts[0] or says(r"\b(?:hits?|touch(?:es)?)\b(?! points)", sentence)):
            change(draft, attacks_in(draft, sentence)[:1] or draft.attacks[:1], **drain(*lost.groups()))
            return


def add(draft: Draft, name: str, count: int, damage: Dice | None, effects: str, bonus: int | None = None) -> None:
    """`effects` are the words that go with it, such as "1d4 + poison". `bonus` is its own, if it has one."""
    extra = _EXTRA.search(effects)
    # The "hug" of "2 claws, 1 bite + hug" belongs to the claws.
    grabs = says(HOLDS, re.sub(r"\+ ?hug", "", effects) if draft.attacks else effects)
    add_attack(
        draft,
        name,
        {"bonus": _bonus(draft) if bonus is None else bonus, "damage": damage, "count": count, "grabs": grabs},
        save=_save(effects),
        extra_damage=extra and dice_in(extra[1]),
        extra_type=extra and extra[2].lower(),
    )


def _bonus(draft: Draft) -> int | None:
    """From "Attack bonus +4", "THAC0 15 [+4]" or "THAC0 15"."""
    given, thac0 = whole(draft.text("attack_bonus")), whole(draft.text("thac0"))
    bracketed = number(r"^[0-9]{1,2} ?\[([+-]?[0-9]{1,2})\]", draft.text("thac0"))
    if given is None and draft.text("thac0").startswith("+"):
        return thac0
    if given is None and bracketed is None:
        return None if thac0 is None else DESCENDING - thac0
    return bracketed if given is None else given


def _save(effects: str) -> Save | None:
    return next((Save(condition=name) for word, name in CONDITIONS.items() if says(rf"\b{word}", effects)), None)


def _effects(draft: Draft, attack: str) -> str:
    """Its part of a separate Damage field, which needn't name a creature's only attack."""
    parts = re.split(r",| or ", draft.text("damage")[:700])
    alone = not says(r"[,/]|\b(?:or|and)\b", draft.text("melee")[:700])
    return " ".join(part for part in parts if alone or says(stem(attack), part))


def _unattached_save(draft: Draft) -> None:
    """From "Special: poison sting", where the attack itself says nothing."""
    if any(attack.save for attack in draft.attacks):
        return
    for entry in re.split(r"[,;]", draft.text("special")[:700]):
        if says(r"immun|resist", entry):
            return
        if (save := _save(entry)) and not _NOT_MELEE.search(entry):
            venomous = attacks_in(draft, "sting") or attacks_in(draft, "bite") if says("poison", entry) else []
            change(draft, attacks_in(draft, entry) or venomous or draft.attacks, save=save)
            draft.guess("attacks", f"Its hits are taken to call for a save against being {save.condition}.")
            return


def _damage(draft: Draft, attack: str, bracketed: str | None) -> Dice | None:
    if dice := dice_or_range(bracketed or ""):
        return dice
    if flat := re.match(r"[1-9](?= ?(?:hp|$|\+ ?[a-z]))", bracketed or ""):
        return Dice.parse(flat[0])
    parts = re.split(r"[,/](?!r(?:ou)?n?d)| or ", draft.text("damage"))
    named = [part for part in parts if attack.lower().removesuffix("s") in part.lower()]
    if named and says(HOLDS, named[0]) and not dice_or_range(named[0]):
        return None
    # "2 claws/1 bite" may go with "1d4/1d4/1d6", or with "1d4/1d6".
    swings = sum(earlier.count for earlier in draft.attacks)
    place = swings if swings < len(parts) and "/" in draft.text("damage") else len(draft.attacks)
    return next(filter(None, map(dice_or_range, [*named, *parts[place:], *parts])), None)


def dice_or_range(text: str) -> Dice | None:
    """The oldest books print a range, as 2-12 for 2d6."""
    span = re.match(r" ?([1-9])-([0-9]{1,2})\b", text)
    if span and int(span[2]) % int(span[1]) == 0:
        text = f"{span[1]}d{int(span[2]) // int(span[1])}"
    return dice_in(text)
