"""An old-school creature's ways of holding. These games have no set wording, so each is known by its telling words."""

import re
from collections.abc import Callable

from gripbook.engine.creatures.attack import Attack
from gripbook.engine.creatures.feature import Feature
from gripbook.engine.creatures.save import Save
from gripbook.engine.dice import Dice
from gripbook.engine.sizes import Size
from gripbook.statblocks.block import Action
from gripbook.statblocks.games.draft import Draft, dice_in, quoted
from gripbook.statblocks.games.old_school.attacks import HOLDS, SUCKS, dice_or_range
from gripbook.statblocks.games.passages import (
    ENERGY,
    MOST_PASSAGES,
    ROLL,
    attacks_in,
    change,
    described,
    give,
    not_understood,
    number,
    says,
    sentences,
)

_SIZES = {
    r"halfling|small (?:victim|creature|prey)": Size.SMALL,
    r"(?:human|man|dwarf)[- ]size": Size.MEDIUM,
    r"(?:ogre|horse)[- ]size": Size.LARGE,
}
_REPEATED = re.compile(
    rf"({ROLL}|(?<![0-9d+-])[1-9]-[0-9]{{1,2}}(?= (?:hp|hit points|points|damage)))"
    r"(?:[a-z ]{0,40}?(?:per|each|every|a) (?:subsequent |following |melee )?round| ?/ ?r(?:ou)?n?d| automatic)"
    rf"|(?:each|every|per) (?:subsequent |following )?round\b[a-z, ]{{0,60}}?({ROLL})(?! rounds| turns)",
    re.I,
)
_STICKS = (
    r"\battach(?:es)? (?:it|to|and)|\bsticks (?:to|on)|\b(?:locks|latch(?:es)?|clamps|fastens) (?:itself )?(?:on|to)"
    r"|\bclings to (?:its |the )?(?:victim|prey)|\bonce attached"
)
# A hit that takes hold, told of in a description.
_SEIZES = (
    r"\b(?:grab(?:s|bed)?|grasp(?:s|ed)|seize[sd]?|wraps? (?:itself )?(?:a?round|about)|held fast|holds? (?:on|fast))\b"
)
_SQUEEZES = r"\bconstrict(?!or)|\bhug(?:s|ged)?\b|\bstrangl|\bsqueez(?![a-z]{1,3} through)"
_HOLDING = rf"{SUCKS}|{_SQUEEZES}|swallow|engulf|envelop|smother|\bgrab|grappl|entangl|\bwebs?\b|carried (?:away|off)"


def fill(draft: Draft) -> None:
    """Each reader says whether it understood. What none did is named, if it looks like holding."""
    left = []
    for passage in _passages(draft):
        words = f"{passage.name} {passage.text}"
        readers = (reader for signs, reader in _READERS if says(signs, words))
        if not any(reader(draft, passage) for reader in readers):
            left.append(passage)
    for passage in left:
        found = re.search(rf"(?:{_HOLDING})[a-z]*", f"{passage.name} {passage.text}", re.I)
        if found and not _is_known(draft, found[0]):
            not_understood(draft, passage.name or found[0])


def _is_known(draft: Draft, word: str) -> bool:
    """A block may mention one ability in several places, and give its figures in only one."""
    keys = {SUCKS: "attach", _SQUEEZES: "constrict", "swallow": "swallow", "engulf": "engulf", "web": "web"}
    if says("grab|grappl", word):
        return any(attack.grabs for attack in draft.attacks)
    return any(says(signs, word) and draft.abilities.get(key) for signs, key in keys.items())


def _passages(draft: Draft) -> list[Action]:
    """The fullest accounts come first. A description is taken a sentence at a time, with the one that follows."""
    named, loose = [], []
    for passage in described(draft):
        if passage.name:
            named.append(passage)
        else:
            loose += sentences(passage.text)
    telling = (
        Action("", " ".join(loose[at : at + 2] if says("swallow", line) else [line]))
        for at, line in enumerate(loose)
        if says(rf"{_HOLDING}|{_STICKS}|{_SEIZES}", line)
    )
    entries = re.findall(r"(?:\([^()]*+\)|[^,;])++", f"{draft.text('special')[:700]}")
    listed = (Action(re.split(r"[(0-9]", entry)[0].strip(), entry.strip()) for entry in entries)
    figures = re.findall(
        r"(?:\([^()]*+\)|(?!(?<=\)) (?:or|and) )[^,;])++", f"{draft.text('damage')[:700]}, {draft.text('melee')[:700]}"
    )
    return [*named, *telling, *listed, *(Action("", part) for part in figures)][: 2 * MOST_PASSAGES]


def _largest(text: str) -> Size | None:
    return next((size for signs, size in _SIZES.items() if says(signs, text)), None)


def _repeated(text: str) -> Dice | None:
    return dice_or_range(found[1] or found[2]) if (found := _REPEATED.search(text)) else None


def _grabs(draft: Draft, passage: Action, usual: str = "") -> list[Attack]:
    """Marks the attacks that it works through: those that it names, or the `usual` ones, or else the first."""
    if not any(attack.grabs for attack in draft.attacks):
        chosen = attacks_in(draft, f"{passage.name} {sentences(passage.text)[0]}") or attacks_in(draft, usual)
        if not chosen and len(draft.attacks) > 1:
            word = re.search(HOLDS, f"{passage.name} {passage.text}", re.I)
            mention = quoted(word[0] if word else passage.name or passage.text)
            draft.guess("attacks", f"The block mentions {mention}, so its first attack is taken to grab.")
        change(draft, chosen[:1] or draft.attacks[:1], grabs=True)
    return [attack for attack in draft.attacks if attack.grabs]


def _has_dice(draft: Draft, key: str) -> bool:
    return isinstance(known := draft.abilities.get(key), Feature) and known.dice is not None


def _swallow(draft: Draft, passage: Action) -> bool:
    if "swallow" in draft.abilities:
        return True
    text = passage.text
    on_roll = number(r"(?:natural|roll of|\bon an?) (1[0-9]|20)\b", text)
    margin = number(r"\b([1-9]) or (?:more|higher) (?:than|over|above)|\bby ([1-9])\b", text)
    if not (passage.name or on_roll or margin):
        return False
    bites = attacks_in(draft, "bite") or draft.attacks
    if not (on_roll or margin):
        change(draft, bites[:1], grabs=True)
    armour = number(r"\bAC ?-?[0-9]{1,2} ?\[([0-9]{1,2})\]", text)
    figures = {"on_roll": on_roll, "margin": margin, "inner_ac": armour, "largest": _largest(text)}
    name = passage.name if says("^swallow(?: whole)?$", passage.name) else "swallow"
    give(draft, "swallow", name, attack=bites[0].name if bites else None, dice=_repeated(text), **figures)
    return True


def _constrict(draft: Draft, passage: Action) -> bool:
    words = f"{passage.name} {passage.text}"
    if says(r"vessel|\bboat|\bship", words):
        return False
    if _has_dice(draft, "constrict"):
        return True
    # In "2d4 claw, 2d8 hug" the dice stand before the word, and in "hug for 2d8" after it.
    beside = re.search(rf"({ROLL}) hug|(?:{_SQUEEZES})[^.]{{0,80}}?({ROLL})", words, re.I)
    dice = _repeated(words) or (dice_in(beside[1] or beside[2]) if beside else None)
    if dice or passage.name:
        _grabs(draft, passage, "claw paw" if says("hug", words) else "tentacle tendril coil")
    if dice:
        word = re.search("hug|strangl|squeez", words, re.I)
        usual = {"hug": "hug", "strangl": "strangle", "squeez": "squeeze"}[word[0].lower()] if word else "constrict"
        give(draft, "constrict", passage.name if 0 < len(passage.name.split()) < 3 else usual, dice=dice)
    return bool(dice)


def _attach(draft: Draft, passage: Action) -> bool:
    words = f"{passage.name} {passage.text}"
    if _has_dice(draft, "attach"):
        return True
    if draft.abilities.get("swarm") or says("unconscious|asleep|sleeping", words):
        return False
    # From "blood drain (1d4)".
    beside = re.match(rf"[^0-9.]{{0,20}}(?:{SUCKS})[a-z]* \(?({ROLL})", passage.text, re.I) if passage.name else None
    dice = _repeated(words) or (dice_in(beside[1]) if beside else None)
    if not (dice or (passage.name and (says(_STICKS, words) or says(rf"{SUCKS}|^(?:attach|latch)", passage.name)))):
        return False
    _grabs(draft, passage, "bite beak proboscis")
    name = passage.name or ("blood drain" if says(SUCKS, words) else "attach")
    give(draft, "attach", name, dice=dice, damage_type="acid" if dice and says("acid", words) else None)
    return True


def _tongue(draft: Draft, passage: Action) -> bool:
    if not says(r"drag|pull|draw", passage.text):
        return False
    chosen = attacks_in(draft, "tongue") or attacks_in(draft, "bite")
    reach = number(r"\b([0-9]{1,2}) ?(?:'|feet|ft)", passage.text)
    change(draft, chosen[:1], grabs=True, reach=reach, largest=_largest(passage.text))
    give(draft, "reel", passage.name or "tongue")
    return True


def _engulf(draft: Draft, passage: Action) -> bool:
    if not (dice := _repeated(passage.text)):
        return False
    save = Save("dex") if says(r"\bsav(?:e|ing)", passage.text) else None
    if not save:
        _grabs(draft, passage)
    give(draft, "engulf", passage.name or "engulf", dice=dice, save=save, largest=_largest(passage.text))
    return True


def _web(draft: Draft, passage: Action) -> bool:
    if not says(r"\bwebs?$", passage.name):
        return False
    thrown = says(r"throw|shoot|fling|hurl", passage.text)
    bonus = draft.attacks[0].bonus if thrown and draft.attacks else None
    save = Save("dex") if says(r"\bsav(?:e|ing)", passage.text) else None
    if "web" not in draft.abilities:
        give(draft, "web", passage.name, bonus=None if save else bonus, save=save)
    return True


def _contact(draft: Draft, passage: Action) -> bool:
    if not passage.name or not (dice := dice_in(passage.text)):
        return False
    kind = re.search(ENERGY, f"{passage.name} {passage.text}", re.I)
    give(draft, "contact", passage.name, dice=dice, damage_type=kind and kind[0].lower(), when="touch")
    return True


def _grab(draft: Draft, passage: Action) -> bool:
    if not passage.name:
        return _grab_in_prose(draft, passage)
    if (
        not says(rf"{HOLDS}|^grasp$", passage.name)
        or says(rf"{_SQUEEZES}|{SUCKS}", passage.name)
        or not _grabs(draft, passage)
    ):
        return False
    if says("bitten automatically", passage.text):
        change(draft, [attack for attack in attacks_in(draft, "bite") if not attack.grabs], needs_hold=True)
    return True


def _grab_in_prose(draft: Draft, passage: Action) -> bool:
    """From "a foe that two tentacles hit is grabbed"."""
    text = passage.text
    seizes = re.search(rf"{_SEIZES}|{_STICKS}|\bconstrict(?:s|ing)\b", text, re.I)
    limbs = attacks_in(draft, text)
    on_a_hit = says(r"\bhit(?:s|ting)?\b(?! points| dice)", text) or (limbs and says("victim|prey|foe|opponent", text))
    if not (seizes and on_a_hit and draft.attacks) or draft.abilities.get("swarm"):
        return False
    if not any(attack.grabs for attack in draft.attacks):
        chosen = (limbs or attacks_in(draft, "tentacle tendril") or draft.attacks)[0]
        change(draft, [chosen], grabs=True)
        draft.guess("attacks", f"Its description says {quoted(seizes[0])}, so {quoted(chosen.name)} is taken to grab.")
    return True


_READERS: tuple[tuple[str, Callable[[Draft, Action], bool]], ...] = (
    ("swallow", _swallow),
    (_SQUEEZES, _constrict),
    (rf"{SUCKS}|{_STICKS}|round hold|^(?:attach|latch)", _attach),
    ("tongue", _tongue),
    ("engulf|envelop", _engulf),
    (r"\bwebs?\b", _web),
    (r"(?:anyone|creatures?|those) (?:who |that )?(?:touch(?:es|ing)?|grappl[a-z]{1,3}) (?:it|the)", _contact),
    (rf"{HOLDS}|{_SEIZES}|{_STICKS}", _grab),
)
