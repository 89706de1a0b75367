"""Sorts a 5e block's traits and actions into attacks, abilities, and holding that wasn't understood."""

from dataclasses import replace

from gripbook.engine.creatures.feature import Feature
from gripbook.statblocks.games.draft import Draft, quoted
from gripbook.statblocks.games.fifth import abilities, attacks
from gripbook.statblocks.games.fifth.multiattack import Multiattack
from gripbook.statblocks.games.fifth.wording import Passage

# Some of the reading compares each with all the others.
_MOST_PASSAGES = 100


def fill(draft: Draft) -> None:
    passages = [Passage.of(action) for action in draft.block.actions[:_MOST_PASSAGES]]
    multiattack = Multiattack(passages)
    left = [each for each in passages if not _read(draft, each, multiattack, passages)]
    multiattack.fill(draft)
    engulf = draft.abilities.get("engulf")
    if isinstance(engulf, Feature):
        engulfing = next(each for each in passages if each.name == engulf.name)
        left = [each for each in left if not abilities.gives_room(each, engulfing)]
    draft.unread += [each.name for each in left if each.name and abilities.looks_like_holding(each)]
    _name_attacks(draft, passages)


def _read(draft: Draft, passage: Passage, multiattack: Multiattack, passages: list[Passage]) -> bool:
    """Whether it was understood."""
    if feature := abilities.standing_alone(passage, passages):
        return _keep(draft, feature)
    if (details := attacks.attack(passage, multiattack, passages)) is None:
        return False
    draft.attack(passage.name, **details)
    if details.get("bonus", 0) is None:
        draft.warn("attacks", f"No bonus to hit was found for {quoted(passage.name)}. Add it under Attacks.")
    grabs = bool(details.get("grabs"))
    draft.unread += abilities.unplayed_parts(passage) if grabs else []
    if feature := abilities.riding_on(passage, grabs):
        return _keep(draft, feature)
    return (
        (grabs and "engulfed" not in passage.effect) or details["needs_hold"] or not abilities.holds_on_a_hit(passage)
    )


def _keep(draft: Draft, feature: Feature) -> bool:
    """A sheet has one ability of each kind."""
    return draft.abilities.setdefault(feature.key, feature) is feature or feature.key == "slippery"


def _name_attacks(draft: Draft, passages: list[Passage]) -> None:
    """An ability names its attack as the sheet does."""
    names = {attack.name.lower(): attack.name for attack in draft.attacks}
    for key, feature in draft.abilities.items():
        if isinstance(feature, Feature) and feature.attack:
            wanted = feature.attack.lower()
            name = names.get(wanted) or next((name for each, name in names.items() if wanted in each), None)
            draft.abilities[key] = replace(feature, attack=name)
        elif isinstance(feature, Feature) and key == "attach":
            sticky = (names.get(each.name.lower()) for each in passages if "adhesive" in each.effect)
            grabbing = (attack.name for attack in draft.attacks if attack.grabs)
            draft.abilities[key] = replace(feature, attack=next(filter(None, (*sticky, *grabbing)), None))
