"""A 5e block's holding abilities. Each reader gives a Feature for a passage that it knows, and None for any other."""

import re
from collections.abc import Sequence
from dataclasses import replace

from gripbook.engine.creatures.feature import Feature
from gripbook.engine.dice import Dice
from gripbook.statblocks.games.draft import dice_in, whole
from gripbook.statblocks.games.fifth import wording
from gripbook.statblocks.games.fifth.attacks import SWALLOWED, seizes
from gripbook.statblocks.games.fifth.wording import EACH_TURN, HELD, Passage, count_in, number_in

# As the control-point rules give the spell.
_FREEDOM_OF_MOVEMENT = Dice.parse("6d10")
_ATTACK_ROLL = re.compile(r"attack(?: roll)? ?: ?([+-] ?[0-9]{1,2})")
_ROOM = r"(?:only|up to) # (?:[\w ]{0,30} )?(?:creatures?|targets?)[\w ]{0,40} at (?:a|one) time"
_HOLDING_NAMES = r"swallow|engulf|constrict|grab|grappl|smother|attach|adhe|envelop|latch|death roll|gulp"
_HOLDING_WORDS = re.compile(
    r"\b(?:swallows|swallowed|engulf(?:s|ed)|envelop(?:s|ed)|attached|adheres|stuck to|latches|grapples?|grappling)\b"
    r"|(?<!no creature )(?<!be )\bgrappled|\brestrained\b.{0,300}(?:escap|strength(?: \(athletics\))? check|destroyed)"
)
_CUT_FREE = re.compile(r"\b(?:tendril|tentacle|vine|tongue|strand|filament)s? can be (?:attacked|damaged|severed|cut)")
_WHILE_HELD = {
    "blinding": r"\bblinded\b",
    "suffocation": r"suffocat|(?:unable to|can't|cannot) breathe",
    "poison": r"poisoned (?:condition )?until th\w+ grapple ends",
}


def unplayed_parts(grab: Passage) -> list[str]:
    """What a grab does that no rule here plays, as in "Crush (blinding and suffocation)"."""
    held = re.split(SWALLOWED, grab.effect)[0]
    parts = [part for part, signs in _WHILE_HELD.items() if re.search(signs, held)]
    parts += ["cutting it"] * bool(_CUT_FREE.search(held))
    return [f"{grab.name[:24].strip()} ({' and '.join(parts[:2])})"] if parts and grab.name else []


def looks_like_holding(passage: Passage) -> bool:
    if passage.called("multi-? ?attack|spellcasting|grappler$|saving throws|skills|immunities|senses|languages"):
        return False
    signs = _HOLDING_WORDS.search(passage.text) or _CUT_FREE.search(passage.text)
    return passage.called(_HOLDING_NAMES) or seizes(passage.text) or bool(signs)


def holds_on_a_hit(attack: Passage) -> bool:
    return bool(re.search(r"engulf(?:s|ed)|envelop(?:s|ed)|stuck to|latches|restrained.{0,200}escap", attack.effect))


def standing_alone(passage: Passage, passages: Sequence[Passage]) -> Feature | None:
    """An ability that is used in place of an attack, or that is always at work."""
    if not passage.name or passage.called("multi-? ?attack|spellcasting"):
        return None
    readers = (_web, _slippery) if _ATTACK_ROLL.search(passage.text, 0, 80) else _READERS
    found = next(filter(None, (reader(passage) for reader in readers)), None)
    if found and found.key == "engulf" and not found.room:
        rooms = (count_in(_ROOM, each.text) for each in passages if gives_room(each, passage))
        found = replace(found, room=next(filter(None, rooms), None))
    return found and replace(found, name=passage.name)


def gives_room(trait: Passage, engulf: Passage) -> bool:
    """Whether this trait says how many that ability can take in."""
    return engulf.name.lower() in trait.text and bool(count_in(_ROOM, trait.text))


def riding_on(passage: Passage, grabs: bool) -> Feature | None:
    """An ability that comes with this attack."""
    if SWALLOWED.search(passage.effect):
        found = _inside(passage)
        named = passage.name if passage.called("swallow") else "Swallow"
        return replace(found, name=named, attack=None if found.save else passage.name, first=None)
    drain = wording.each_turn(passage.effect)
    if grabs and (drain or passage.called("smother") or "attaches" in passage.effect):
        return Feature("attach", drain and drain.dice, passage.name, drain and drain.type, attack=passage.name)
    return None


def _swallow(passage: Passage) -> Feature | None:
    if not SWALLOWED.search(passage.text) or not (passage.called("swallow") or HELD.search(passage.text)):
        return None
    bite = re.search(r"makes (?:one|an?) ([a-z ]{1,30}?) attack", passage.text)
    return replace(_inside(passage), attack=bite[1].capitalize() if bite else None)


def _inside(passage: Passage) -> Feature:
    text = passage.text
    hurt = re.search(r"takes ([0-9]{1,3}) (?:damage or more|or more damage)", text)
    going_in = text[: hurt.start()] if hurt else text
    own_save = wording.bare_save(text[hurt.start() :]) if hurt else None
    swallowed = SWALLOWED.search(going_in)
    before = wording.sentences(going_in[: swallowed.end()] if swallowed else going_in)
    save = wording.bare_save(". ".join(before[-1:] if _ATTACK_ROLL.search(text, 0, 80) else before))
    first = wording.first_damage(". ".join(before)) if save else None
    digests = wording.each_turn(going_in)
    return Feature(
        "swallow",
        dice=digests and digests.dice,
        damage_type=digests and digests.type,
        first=first and first.dice,
        save=save,
        largest=wording.largest(going_in),
        room=count_in(_ROOM, text),
        threshold=int(hurt[1]) or None if hurt else None,
        dc=own_save.dc if own_save else None,
    )


def _engulf(passage: Passage) -> Feature | None:
    text = passage.text
    if not passage.called("engulf|whelm|envelop") and not re.search(r"\b(?:is|be) engulfed|\bengulfs\b", text):
        return None
    # A save that is made each turn doesn't decide whether it is engulfed.
    going_in = ". ".join(each for each in wording.sentences(text) if not EACH_TURN.search(each) or "failure" in each)
    save, repeats = wording.bare_save(going_in), wording.each_turn(text)
    if not save and not HELD.search(text):
        return None
    first = wording.first_damage(wording.outcome(going_in)) if save else None
    return Feature(
        "engulf",
        dice=repeats and repeats.dice,
        damage_type=(repeats and repeats.type) or (first and first.type),
        first=first and first.dice,
        save=save,
        largest=wording.largest(text),
        room=count_in(r"or up to # ", text) or count_in(_ROOM, text),
    )


def _adhesive(passage: Passage) -> Feature | None:
    sticks = passage.called("adhesive") and "grappled" in passage.text
    return Feature("attach", largest=wording.largest(passage.text)) if sticks else None


def _death_roll(passage: Passage) -> Feature | None:
    damage = wording.first_damage(passage.text) if passage.called("death roll") else None
    return damage and Feature("death-roll", damage.dice, damage_type=damage.type)


def _reel(passage: Passage) -> Feature | None:
    pulls = re.search(r"\bpulls (?:each|one|a|all) ", passage.text) and HELD.search(passage.text)
    if passage.called(r"reel\b") or (pulls and not wording.damages(passage.text)):
        return Feature("reel", feet=number_in(r"up to # ?f", passage.text))
    return None


def _fling(passage: Passage) -> Feature | None:
    text = passage.text
    throws = re.search(r"\b(?:thrown|throws|flings|flung|hurls|hurled)\b", text)
    if not HELD.search(text) or not (throws or passage.called("fling|slam") or " slams " in text):
        return None
    feet = number_in(r"(?:up to|within) # ?f", text) if throws else None
    # A save may be only for a bystander whom the victim is thrown at.
    own = ". ".join(each for each in wording.sentences(text) if "at another creature" not in each)
    save, damage = wording.full_save(own), wording.first_damage(own)
    dice = damage.dice if damage and not save else None
    if dice and feet and "every 10 f" in own and (each := re.fullmatch(r"1(d[0-9]+)", str(dice))):
        dice = dice_in(f"{max(1, feet // 10)}{each[1]}")
    if not (save or dice or feet):
        return None
    return Feature(
        "fling", dice, damage_type=damage and damage.type, save=save, feet=feet, largest=wording.largest(text)
    )


def _web(passage: Passage) -> Feature | None:
    text = passage.text
    named = passage.called(r"(?:web|webbing|net)\b") or re.search(r"restrained by (?:the )?web", text)
    if not named or "restrained" not in passage.effect or "grappled" in text:
        return None
    roll = _ATTACK_ROLL.search(text, 0, 80)
    save = None if roll else wording.bare_save(text)
    if not roll and not save:
        return None
    # A 2024 web can only be destroyed, so its one DC serves for getting out as well.
    dc = number_in(r"dc ?# strength(?: \(athletics\))? check|escape dc ?#", text) or (save.dc if save else None)
    return Feature("web", bonus=whole(roll[1]) if roll else None, save=save, dc=dc, largest=wording.largest(text))


def _contact(passage: Passage) -> Feature | None:
    """An aura counts if it needs no save, since one who wrestles it is always inside."""
    found: dict[str, wording.Damage] = {}
    for sentence in wording.sentences(passage.text):
        if not (damage := wording.first_damage(sentence)) or "saving throw" in sentence:
            continue
        if re.search(r"creature (?:that|who) (?:touches|hits)", sentence):
            found.setdefault("touch", damage)
        elif re.search(r"grappl|each creature[\w' ]{0,40} (?:within|in a) (?:5|10)[ -]f", sentence):
            if re.search(r"(?:starts|ends) its turn", sentence):
                found.setdefault("their-turn", damage)
            elif EACH_TURN.match(sentence) and sentence == wording.sentences(passage.text)[0]:
                found.setdefault("own-turn", damage)
    when = "touch" if "touch" in found else next(iter(found), None)
    return Feature("contact", found[when].dice, damage_type=found[when].type, when=when) if when else None


def _slippery(passage: Passage) -> Feature | None:
    if passage.called("freedom of movement"):
        return Feature("slippery", _FREEDOM_OF_MOVEMENT)
    eases = re.search(r"\badvantage on [\w ()]{0,80}to (?:escape|end) (?:a |the )?grapple", passage.text)
    return Feature("slippery") if eases or passage.called("slippery$|amorphous") else None


_READERS = (_swallow, _engulf, _adhesive, _death_roll, _fling, _reel, _web, _contact, _slippery)
