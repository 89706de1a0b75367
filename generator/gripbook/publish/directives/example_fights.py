"""`{{ example-fight NAME }}`: a script from content/examples/, played by the engine and told step by step."""

import tomllib
from collections.abc import Mapping
from itertools import groupby
from typing import Any, NamedTuple

from markupsafe import Markup

from gripbook.app.kit.meter import condition_names
from gripbook.engine.control.standing import Standing, standing
from gripbook.engine.control.technique import Technique
from gripbook.engine.creatures.figures import combatant_of
from gripbook.engine.fight.script import EDIT, LOSE_TURN, Beat, Script
from gripbook.publish.directive import Place, directive, fragment
from gripbook.publish.documents import read_text


class Told(NamedTuple):
    """`changed` is everyone now held for a new amount, and `differs` is where the book's fight goes another way."""

    beat: Beat
    technique: Technique | None
    changed: list[Standing]
    differs: str


@directive("example-fight")
def example_fight(place: Place, name: str) -> Markup:
    source = place.site.settings.content / "examples" / f"{name}.toml"
    if not source.is_file():
        raise ValueError(f"there is no {source}")
    data = tomllib.loads(read_text(source))
    script = Script.from_data(data)
    told = [_told(beat, step) for beat, step in zip(script.play(), data["steps"], strict=True)]
    # Those who are described alike, such as a band of kobolds, are introduced together.
    cast = groupby(zip(script.cast, data["cast"], strict=True), key=lambda pair: pair[1]["about"])
    mode = script.options.mode(script.setting.game)
    return fragment(
        "rules/example-fight",
        name=name,
        cast=[(about, [combatant_of(member.creature) for member, _ in alike]) for about, alike in cast],
        rounds=[(number, list(steps)) for number, steps in groupby(told, key=lambda step: step.beat.step.round)],
        names=condition_names(mode),
    )


def _told(beat: Beat, step: Mapping[str, Any]) -> Told:
    move = beat.step.move
    standings = [standing(beat.after.ledger, who) for who in beat.after.members]
    changed = [now for now in standings if now.held not in (0, standing(beat.before.ledger, now.combatant.id).held)]
    technique = None if move.technique in (LOSE_TURN, EDIT) else move.find(beat.before)
    return Told(beat, technique, changed, step.get("differs", ""))
