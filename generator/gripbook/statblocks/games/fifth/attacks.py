"""A 5e block's melee attacks, with what rides on a hit and the limits on a grab."""

import re
from collections.abc import Sequence
from typing import Any

from gripbook.engine.creatures.save import Save
from gripbook.engine.dice import Dice
from gripbook.statblocks.games.draft import dice_in, whole
from gripbook.statblocks.games.fifth import wording
from gripbook.statblocks.games.fifth.multiattack import Multiattack
from gripbook.statblocks.games.fifth.wording import HELD, Passage, count_in
from gripbook.statblocks.games.passages import ROLL, SCORES, drain

MELEE = r"melee(?: ?or ?ranged)? ?(?:weapon|spell)? ?attack(?: ?roll)?"
SWALLOWED = re.compile(r"\b(?:is|are|be) (?:also |then )?swallowed|\bswallows\b")

Details = dict[str, Any]

_TO_HIT = re.compile(rf"{MELEE}(?= ?[:.+-])[ :.]*+([+-] ?[0-9]+)?")
_ANY_TO_HIT = re.compile(r"([+-] ?[0-9]+) to hit|ranged attack roll: ?([+-] ?[0-9]+)")
_CONDITIONAL = re.compile(r"\b(?:if|while|unless) (?:the \w+|it) is grappled|(?:can't|cannot) be grappled")
_SEIZES = re.compile(
    r"escape ?dc|(?<!that )(?<!already )\b(?:is|are|be|becomes?) (?:also |then )?grappled(?! by)"
    r"|(?<!that )has the grappled|give it the grappled|\b(?:grapples?|grabs) (?:the target|it)|\battaches\b|adhesive"
)
_DRAINS = re.compile(
    rf"\b({'|'.join(SCORES).lower()})(?: score)? (?:is reduced|decreases) by (?:[0-9]{{1,2}} \()?({ROLL}|[1-9]\b)"
)
_PLUS = re.compile(r"(?:plus|\band|\+)(?: [0-9]+ ?\()?$")
_ONLY_IF = re.compile(r"(?: damage)? (?:if|when|against|at the)\b")
_HOLDS = (
    r"from one of (?:its )?#|has # [\w ]{1,20}, each of which|doesn't have # other"
    r"|can (?:grapple|smother|hold|have) (?:only |up to )?# (?:creature|target)"
)
_HOLDS_ONE = re.compile(r"isn't already \w+ing|from (?:both|all)|the grappled condition")
_BUSY = re.compile(
    r"(?:can't|cannot) [\w ]{1,40} (?:another (?:target|creature)|other (?:targets|creatures))"
    r"|only (?:against )?the (?:grappled|target)|attack no other|doesn't attack"
    r"|can't (?:make \w+ attacks|take this action)"
)


def seizes(text: str) -> bool:
    return bool(_SEIZES.search(_CONDITIONAL.sub("", text)))


def attack(passage: Passage, multiattack: Multiattack, passages: Sequence[Passage]) -> Details | None:
    """An attack's fields, or None if this is no melee attack."""
    text, head, effect = passage.text, passage.head, passage.effect
    grabs = seizes(effect)
    to_hit = _TO_HIT.search(text, 0, 80)
    # Any other attack counts if it has a reach, or if it grabs, as a harpoon may.
    if not to_hit and (grabs or "reach" in head[:80]):
        to_hit = _ANY_TO_HIT.search(text, 0, 80)
    needs_hold = bool(HELD.search(_target(passage)))
    count = multiattack.count(passage.name, is_attack=bool(to_hit))
    if to_hit:
        details = {"bonus": whole("".join(to_hit.groups(""))), **_damage(passage), "save": _rider(effect)}
    elif grabs and re.search(r"saving throw|\bsave\b", head[:200]) and (head != text or "grappled (escape" in text):
        details = {**_damage(passage, saved=True), "save": wording.bare_save(text)}
    elif needs_hold and (save := wording.full_save(text)):
        # A save holds one roll of damage, so one that has two lands as a hit does.
        rolls = _damage(passage, saved=True)
        details = {**rolls, "save": Save(save.kind, save.dc)} if "extra_damage" in rolls else {"save": save}
    else:
        return None
    reach = re.search(r"reach ?([0-9]{1,4}+)(?![.,][0-9]| ?m)", head)
    if not to_hit:
        reach = re.search(r"within ([0-9]{1,3}) f", _target(passage))
    details |= {"count": count, "reach": int(reach[1]) if reach else None, "needs_hold": needs_hold}
    if lost := _DRAINS.search(effect):
        details |= drain(lost[2], lost[1])
    if grabs or (to_hit and _swallows_at_once(passage)):
        details |= _limits(passage, passages)
    elif count and seizes(multiattack.text):
        details |= {"grabs": True, "largest": wording.largest(multiattack.text)}
    return details


def _target(passage: Passage) -> str:
    """The words that say whom it is aimed at, without an aside such as "(with Advantage if ...)"."""
    head = passage.head if passage.head != passage.text else wording.sentences(passage.text)[0]
    return re.sub(r"\([^()]*\)", "", head)


def _swallows_at_once(passage: Passage) -> bool:
    """A bite that swallows one whom it doesn't yet hold has to grab first, under control points."""
    swallowing = next(filter(SWALLOWED.search, wording.sentences(passage.effect)), None)
    if swallowing is None or _CONDITIONAL.search(swallowing):
        return False
    return not HELD.search(f"{_target(passage)} {swallowing}")


def _damage(passage: Passage, saved: bool = False) -> Details:
    effect = passage.effect
    if saved and passage.head == passage.text:
        first = wording.outcome(effect)
    elif passage.head == passage.text:
        first = effect[: wording.save_at(effect)]
    else:
        first = wording.sentences(effect[: wording.save_at(effect)])[0]
    rolls = wording.damages(first)
    opening = first.partition("damage")[0]
    damage: Dice | None = dice_in(opening[: rolls[0].end] if rolls else opening) or (rolls[0].dice if rolls else None)
    for extra in rolls[1:]:
        if _PLUS.search(first[: extra.start].rstrip()[-20:]) and not _ONLY_IF.match(first, extra.end):
            return {"damage": damage, "extra_damage": extra.dice, "extra_type": extra.type}
    return {"damage": damage}


def _rider(effect: str) -> Save | None:
    """A save against being held or swallowed belongs to those rules, and not to the hit."""
    save, decided = wording.full_save(effect), wording.outcome(effect)
    if not save or "regurgitate" in decided:
        return None
    return save if save.damage or save.condition or not re.search("swallow|grappled|engulf", decided) else None


def _limits(passage: Passage, passages: Sequence[Passage]) -> Details:
    text = passage.text
    grabbing = next((each for each in wording.sentences(passage.effect) if seizes(each) or SWALLOWED.search(each)), "")
    size = wording.largest(grabbing) or wording.largest(_target(passage))
    if "adhesive" in grabbing:
        size = size or next((wording.largest(each.text) for each in passages if each.called("adhesive")), None)
    stem = re.escape(passage.name.lower().removesuffix("s"))
    limbs = (count_in(rf"(?:has|up to) # {stem}s", each.text) for each in passages if not each.called("multi"))
    busy = bool(_BUSY.search(text))
    holds = count_in(_HOLDS, text)
    if not holds and f"the same {passage.name.lower()}" not in text and (busy or _HOLDS_ONE.search(text)):
        holds = 1
    holds = holds or next(filter(None, limbs), None)
    return {"grabs": True, "largest": size, "holds": holds, "busy": busy and holds is not None}
