"""Fifth edition, 2014 and 2024."""

import re
from fractions import Fraction

from gripbook.engine.control.control_maximum import proficiency_by_challenge
from gripbook.engine.notation import signed
from gripbook.engine.scores import modifier
from gripbook.statblocks.games.draft import Draft
from gripbook.statblocks.games.fifth import actions

_SAVES = {
    "str_save": "str(?:ength)?",
    "dex_save": "dex(?:terity)?",
    "con_save": "con(?:stitution)?",
    "wis_save": "wis(?:dom)?",
}
# With the ways that they are shortened and misspelt.
_SKILLS = {"athletics": r"a[th]{1,2}[el1]{1,3}t[a-z]{2,4}|athl?\b", "acrobatics": r"ac{1,2}r[a-z]{0,8}+"}
_WORN = r"(?:studded )?leather|padded|hide armou?r|chain shirt|(?:chain|scale|ring) mail|(?:breast|half )?plate|splint"
# The experience at which each proficiency bonus above +2 begins, and the challenge that goes with it.
_XP_STEPS = {1800: 5, 5000: 9, 10_000: 13, 18_000: 17, 33_000: 21, 75_000: 25, 135_000: 29}


def immunities(conditions: str, swarm: bool, incorporeal: bool) -> dict[str, bool]:
    """The abilities that a block's list of conditions gives. One that takes no control needs no limit on it."""
    grappled, restrained, prone = (word in conditions.lower() for word in ("grappled", "restrained", "prone"))
    unholdable = {"swarm": swarm, "incorporeal": incorporeal, "immune": grappled}
    return unholdable | {"immune-to-restrained": restrained and not any(unholdable.values()), "immune-to-prone": prone}


def fill(draft: Draft) -> None:
    draft.size()
    draft.scores()
    draft.challenge()
    draft.numbers("ac", "proficiency")
    draft.hit_points()
    _check_experience(draft)
    for key, label in _SAVES.items():
        draft.bonus(key, label, "saves")
    _skill(draft, "athletics", "str")
    _skill(draft, "acrobatics", "dex")
    if worn := re.search(_WORN, f"{draft.text('ac')} {draft.text('armour')}", re.I):
        draft.put("armour", worn[0].lower())
    traits = [action.name.lower() for action in draft.block.actions]
    swarm = "swarm" in draft.text("type").lower() or "swarm" in traits
    draft.abilities |= immunities(
        draft.text("immunities"), swarm, any(each.startswith("incorporeal") for each in traits)
    )
    if "grappler" in traits:
        draft.put("feats", ["Grappler"])
    actions.fill(draft)


def _skill(draft: Draft, key: str, ability: str) -> None:
    ticked = re.fullmatch(r"(x|y|yes|true|✓|✔|proficient)|n|no|false", draft.text(key), re.I)
    if not ticked:
        draft.bonus(key, _SKILLS[key], "skills")
    score = draft.values.get(ability)
    listed = ticked[1] if ticked else re.search(rf"(?<![a-z])(?:{_SKILLS[key]})", draft.text("skills"), re.I)
    if listed and key not in draft.values:
        _assume_proficient(draft, key, score)
    elif score is not None and key in draft.values:
        # Some lists give every skill, with the bare modifier or a zero for those that are untrained.
        bare, bonus = modifier(score), draft.values[key]
        if bonus == bare or (bonus == 0 and bare > -2 and key in draft.block.fields):
            del draft.values[key]


def _assume_proficient(draft: Draft, key: str, score: int | None) -> None:
    proficiency = draft.values.get("proficiency")
    if proficiency is None and "challenge" in draft.values:
        proficiency = proficiency_by_challenge(Fraction(draft.values["challenge"]))
    text = f"{key.title()} is listed without a bonus"
    if score is None or proficiency is None:
        draft.warn(key, f"{text}. Enter the bonus, or it counts as untrained.")
    else:
        draft.put(key, bonus := modifier(score) + proficiency)
        draft.guess(key, f"{text}, so it counts as proficient: {signed(bonus)}.")


def _check_experience(draft: Draft) -> None:
    """A fraction that lost its stroke, as 12 for 1/2, shows up against the experience."""
    challenge = draft.values.get("challenge", "")
    beside = re.search(r"\((?:xp ?)?([0-9][0-9, .]{0,8}+)(?!pb)", draft.text("challenge"), re.I)
    if not challenge or not beside or not (xp := int(re.sub("[^0-9]", "", beside[1]))):
        return
    rating = 0 if "/" in challenge else int(challenge)
    if any((xp >= least) != (rating >= step) for least, step in _XP_STEPS.items()):
        draft.warn(
            "challenge", f"Challenge {challenge} doesn't go with {xp:,} XP. It sets the proficiency bonus: check it."
        )
