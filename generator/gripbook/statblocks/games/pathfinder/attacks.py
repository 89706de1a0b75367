"""A Pathfinder block's melee attacks, with what rides on each hit, and the ranged attacks that take hold."""

import re
from collections.abc import Iterator
from typing import Any

from gripbook.engine.creatures.save import Save
from gripbook.engine.dice import Dice
from gripbook.statblocks.games.draft import COUNT_WORDS, Draft, dice_in, whole
from gripbook.statblocks.games.passages import (
    CONDITIONS,
    OF_A_SCORE,
    add_attack,
    change,
    damages,
    drain,
    has_attack,
    not_understood,
    number,
    says,
    stem,
)
from gripbook.statblocks.games.pathfinder.specials import Special, largest_in, save_in, split

_ATTACK = re.compile(
    rf"(?:(?P<count>[0-9]{{1,2}}|(?:{'|'.join(COUNT_WORDS)})(?= )) ?)?"
    r"(?P<name>(?:\+[0-9] ?)?[a-z][a-z' -]{0,60}?) ?(?:\([a-z -]{1,30}\) ?(?=[+-][0-9]))?"
    r"(?P<bonuses>[+-] ?[0-9]{1,3}(?: ?/ ?[+-][0-9]{1,3}){0,9})?(?: melee| ranged)?(?: touch)? ?"
    r"\((?P<effect>[^()]{0,200})",
    re.I,
)
# A comma may be missing after one attack's damage, and a "plus grab" may stand outside its brackets.
_NO_COMMA = re.compile(r"(\((?=[^()]*?(?:[0-9]|grab|attach))[^()]*+\))[ .]*+(?=[a-z0-9]|\+[0-9] ?[a-z])", re.I)
_LATE_RIDER = re.compile(r"\) ?(plus [a-z ]{1,30}?)(?= ?(?:[,;]|$| or | and [0-9]))", re.I)
_SEIZES = r"grab|attach|adhesive|sticky|entangle|\bdrag|\bpull"
_OF_A_SCORE = re.compile(OF_A_SCORE, re.I)
_CONDITIONS = CONDITIONS | {
    "petrif": "turning to stone",
    "slow": "slowed",
    "fear": "frightened",
    "nausea": "nauseated",
    "burn": "on fire",
    "slime": "slimed",
    "disease": "diseased",
    r"rot\b": "diseased",
}
_USUAL_SAVES = {"burn": "dex", "fear": "wis"}


def fill(draft: Draft, specials: list[Special]) -> None:
    """Routines are joined by "or", and the longest gives the attacks in a round."""
    rounds = []
    # Some data files run the next lines into this one.
    melee = re.split(r"\b(?:Ranged|Special Attacks|Space) ", draft.text("melee"), maxsplit=1)[0]
    for routine in split(melee, r"\bor(?![a-z])")[:12]:
        found = list(_each(routine))
        rounds.append(sum(map(_count, found)))
        for attack in [each for each in found if not has_attack(draft, each["name"])]:
            _add(draft, attack, specials, _reach(draft.text("reach"), attack["name"]))
    for attack in _each(draft.text("ranged")):
        about = _about(attack["name"], specials)
        if says("entangle", attack["effect"]):
            not_understood(draft, "entangle")
        elif says(_SEIZES, attack["effect"]) or _pulls(attack["name"], specials):
            rounds.append(_count(attack))
            _add(draft, attack, specials, number(r"range of ([0-9]{1,3}) f", about))
    draft.put("attacks_per_round", max(rounds, default=0) or None)
    _unattached_grab(draft, specials)
    _unattached_save(draft, specials)


def condition_in(text: str) -> str | None:
    return next((condition for word, condition in _CONDITIONS.items() if says(rf"\b{word}", text)), None)


def _each(routine: str) -> Iterator[re.Match[str]]:
    routine = _NO_COMMA.sub(r"\1, ", _LATE_RIDER.sub(r" \1)", routine[:2000]))
    return filter(None, map(_ATTACK.match, split(routine, r"[,;]|\b(?:and|or)(?![a-z])")[:20]))


def _count(attack: re.Match[str]) -> int:
    """In "2 swords +6/+6" each sword has one of the bonuses, but in "2 flails +12/+7" each has both."""
    bonuses = (attack["bonuses"] or "").replace(" ", "").split("/")
    each = (attack["count"] or "1").lower()
    weapons = COUNT_WORDS.get(each) or int(each)
    return len(bonuses) if len(set(bonuses)) < len(bonuses) else weapons * len(bonuses)


def _about(name: str, specials: list[Special]) -> str:
    return " ".join(special.text for special in specials if says(stem(name), special.name))


def _pulls(name: str, specials: list[Special]) -> bool:
    return any(special.name == "pull" and says(stem(name), special.figures) for special in specials)


def _add(draft: Draft, attack: re.Match[str], specials: list[Special], reach: int | None) -> None:
    name, effect = attack["name"], attack["effect"]
    own, _, more = _OF_A_SCORE.sub("", effect).partition("plus")
    flat = re.match(r"[1-9][0-9]?(?= *$)", own)
    riders: dict[str, Any] = {"save": _save(attack, specials)}
    if lost := _OF_A_SCORE.search(effect):
        riders |= drain(*lost.groups())
    if says(r"\bsever(?:ed)?\b", _about(name, specials)):
        not_understood(draft, f"{name.strip()} (cutting it)")
    burning = "".join(f"{dice_in(each.figures)} fire" for each in specials if each.name == "burn")
    if extra := damages(f"{more} {burning if says('burn', more) else ''}"):
        riders |= {"extra_damage": extra[0].dice, "extra_type": extra[0].kind}
    if says(r"grab", effect):
        riders["largest"] = largest_in(draft, _words("grab", specials), 0)
    elif says("entangle", effect):
        riders["largest"] = largest_in(draft, _words("entangle", specials), None)
    details = {
        "bonus": whole((attack["bonuses"] or "").split("/")[0]),
        "damage": Dice.parse(flat[0]) if flat else dice_in(own),
        "count": _count(attack),
        "reach": reach,
        "grabs": says(_SEIZES, effect) or _pulls(name, specials),
    }
    add_attack(draft, name, details, **riders)


def _words(pattern: str, specials: list[Special]) -> str:
    return " ".join(special.words for special in specials if says(rf"\b{pattern}", special.name)).strip()


def _save(attack: re.Match[str], specials: list[Special]) -> Save | None:
    """Its DC is in the attack's own brackets, on the Special Attacks line, or in the ability's description."""
    effect = attack["effect"]
    for word, condition in _CONDITIONS.items():
        if says(rf"\b{word}", effect):
            usual = _USUAL_SAVES.get(word, "con")
            if save := save_in(_words(word, specials), usual, condition) or save_in(effect, usual, condition):
                return save
    if lost := _OF_A_SCORE.search(effect):
        return save_in(f"{_about(attack['name'], specials)} {_words(lost[2], specials)}")
    return None


def _unattached_grab(draft: Draft, specials: list[Special]) -> None:
    grabs = any(special.listed and says(r"\bgrab\b", special.name) for special in specials)
    if any(attack.grabs for attack in draft.attacks):
        return
    if says(r"plus ?grab|and grab|\(grab", draft.text("melee")):
        draft.warn("attacks", "Its Melee line has a grab, but that attack couldn't be read. Add it under Attacks.")
    elif grabs and draft.attacks:
        change(draft, draft.attacks[:1], grabs=True, largest=largest_in(draft, _words("grab", specials), 0))
        draft.guess("attacks", "It has grab, but no attack says “plus grab”, so its first is taken to grab.")


def _unattached_save(draft: Draft, specials: list[Special]) -> None:
    """A gelatinous cube's paralysis comes with any hit, though its Melee line doesn't say so."""
    for special in specials:
        if (condition := condition_in(special.name)) and says(r"hit by [a-z' ]{1,40}melee", special.text):
            plain = [attack for attack in draft.attacks if not attack.save]
            change(draft, plain, save=save_in(special.words, condition=condition))


def _reach(text: str, attack: str) -> int | None:
    """From "10 ft. (20 ft. with tentacle)"."""
    word = re.escape(attack.lower().split()[-1].removesuffix("s"))
    own = re.search(rf"(?<![0-9])([0-9]{{1,3}}) ?f[et.]+ with [a-z, ]{{0,40}}{word}", text, re.I)
    return int(own[1]) if own else whole(text)
