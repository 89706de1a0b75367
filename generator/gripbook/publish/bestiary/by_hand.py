"""Our own sentences for what the engine doesn't play, so that the GM needs no book."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from gripbook.engine.creatures.creature import Creature
from gripbook.engine.creatures.feature import FEATURE
from gripbook.engine.errors import InputError
from gripbook.publish.errors import BuildError

FILE = "by-hand.toml"


def explained(creature: Creature, sentences: Mapping[str, str], path: Path) -> Creature:
    """Each of its `unread` names that has a sentence becomes an ability that only tells."""
    for number, (name, text) in enumerate(sentences.items(), 1):
        if name not in creature.unread:
            raise BuildError(f"{path}: {creature.name} has nothing called “{name}” in its `unread` list")
        try:
            feature = FEATURE.load({"key": f"by-hand-{number}", "name": name, "text": text})
        except InputError as error:
            raise BuildError(f"{path}: {creature.name}: {name}: {error.message}") from None
        unread = tuple(each for each in creature.unread if each != name)
        creature = replace(creature, unread=unread).with_ability(feature.key, feature)
    return creature
