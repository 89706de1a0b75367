"""Fifth edition, 2014 and 2024."""

import re

from gripbook.engine.abilities import modifier
from gripbook.statblocks.block import Action
from gripbook.statblocks.games.draft import COUNT_WORDS, Draft, dice_in, whole

MELEE = r"melee(?: ?or ?ranged)? ?(?:weapon|spell)? ?attack(?: ?roll)?"

_SAVES = {
    "str_save": "str(?:ength)?",
    "dex_save": "dex(?:terity)?",
    "con_save": "con(?:stitution)?",
    "wis_save": "wis(?:dom)?",
}
_WORN = r"(?:studded )?leather|padded|hide armou?r|chain shirt|(?:chain|scale|ring) mail|(?:breast|half )?plate|splint"
_TO_HIT = re.compile(rf"{MELEE}(?= ?[:.+-])[ :.]*+([+-] ?[0-9]+)?", re.I)
_SEIZES = re.compile(
    r"escape dc|(?<!that )(?<!already )\b(?:is|are|be|becomes?) (?:also |then )?grappled(?! by)"
    r"|has the grappled|\bgrapples? (?:the target|it)|\battaches\b|adhesive",
    re.I,
)
_COUNT = rf"\b({'|'.join(COUNT_WORDS)}|[1-9])\b"
# The experience at which each proficiency bonus above +2 begins, and the challenge that goes with it.
_XP_STEPS = {1800: 5, 5000: 9, 10_000: 13, 18_000: 17, 33_000: 21, 75_000: 25, 135_000: 29}


def fill(draft: Draft) -> None:
    draft.size()
    draft.scores()
    draft.challenge()
    draft.numbers("ac", "hp", "proficiency")
    _check_experience(draft)
    for key, label in _SAVES.items():
        draft.bonus(key, label, "saves")
    _skill(draft, "athletics", "str")
    _skill(draft, "acrobatics", "dex")
    if worn := re.search(_WORN, f"{draft.text('ac')} {draft.text('armour')}", re.I):
        draft.put("armour", worn[0].lower())
    traits = [action.name.lower() for action in draft.block.actions]
    draft.put("swarm", "swarm" in draft.text("type").lower() or "swarm" in traits)
    draft.put("incorporeal", any(trait.startswith("incorporeal") for trait in traits))
    draft.put("immune", "grappled" in draft.text("immunities").lower())
    if "grappler" in traits:
        draft.put("feats", ["Grappler"])
    _attacks(draft)


def _skill(draft: Draft, key: str, ability: str) -> None:
    draft.bonus(key, key, "skills")
    score = draft.values.get(ability)
    if key not in draft.values and key in draft.text("skills").lower():
        draft.warn(
            key, f"{key.title()} is listed without a bonus that can be read. Give it, or it counts as untrained."
        )
    elif score is not None and key in draft.values:
        # Some lists give every skill, with the bare modifier or a zero for those that are untrained.
        bare, bonus = modifier(score), draft.values[key]
        if bonus == bare or (bonus == 0 and bare > -2 and key in draft.block.fields):
            del draft.values[key]


def _check_experience(draft: Draft) -> None:
    """A fraction that lost its stroke, as 12 for 1/2, shows up against the experience."""
    challenge = draft.values.get("challenge", "")
    beside = re.search(r"\((?:xp ?)?([0-9][0-9, .]{0,8})", draft.text("challenge"), re.I)
    if not challenge or not beside or not (xp := int(re.sub("[^0-9]", "", beside[1]))):
        return
    rating = 0 if "/" in challenge else int(challenge)
    if any((xp >= least) != (rating >= step) for least, step in _XP_STEPS.items()):
        draft.warn(
            "challenge", f"Challenge {challenge} doesn't go with {xp:,} XP. It sets the proficiency bonus: check it."
        )


def _attacks(draft: Draft) -> None:
    actions = draft.block.actions
    multiattack = next((action.text for action in actions if re.match("multi-? ?attack", action.name, re.I)), "")
    routine = _routine(multiattack)
    for action in actions:
        _attack(draft, action, routine)
    if stated := re.match(rf"{_COUNT} (?:melee |weapon )*attacks", routine):
        draft.put("attacks_per_round", _counted(stated[1]))
    elif counts := re.findall(_COUNT, re.split(rf"\bor (?:it makes )?(?={_COUNT})", routine)[0]):
        draft.put("attacks_per_round", sum(map(_counted, counts)))
    elif multiattack:
        draft.guess("attacks_per_round", "Its Multiattack gives no plain number of attacks, so one is counted.")


def _routine(multiattack: str) -> str:
    """The words after "makes", to the end of that sentence."""
    found = re.search(r"\bmakes? (?:either )?([^.]*)", multiattack[:600].lower())
    return re.sub(r"(?:, )?(?:only )?one of which.*", "", found[1]) if found else ""


def _attack(draft: Draft, action: Action, routine: str) -> None:
    name = action.name.partition("(")[0].strip()
    text = action.text[:1500]
    to_hit = _TO_HIT.search(text, 0, 80)
    effect = re.split(r"\b(?:hit|failure) ?:", text, maxsplit=1, flags=re.I)
    grabs = bool(_SEIZES.search(effect[-1]))
    # From 2024, many grabs call for a saving throw in place of an attack roll.
    if not to_hit and not (grabs and len(effect) == 2 and "saving throw" in effect[0].lower()):
        return
    damage = dice_in(re.split(r"damage|\. ", effect[-1])[0])
    reach = re.search(r"reach ?([0-9]{1,4})", effect[0], re.I)
    stem = re.escape(name.lower()[:60].removesuffix("s"))
    count = re.search(rf"{_COUNT} (?:melee )?(?:attacks? )?(?:with its |with their )?{stem}", routine)
    draft.attack(
        name,
        bonus=whole(to_hit[1] or "") if to_hit else None,
        damage=damage,
        count=_counted(count[1]) if count else None,
        reach=int(reach[1]) if reach else None,
        grabs=grabs,
    )
    if damage and grabs and re.match("constrict|crush", name, re.I):
        draft.put("constrict", str(damage))


def _counted(word: str) -> int:
    return COUNT_WORDS.get(word) or int(word)
