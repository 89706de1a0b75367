"""A card as the first release saved it: the text of its form, and the figures that this gave."""

from dataclasses import replace

from gripbook.app.kit.creature_form import BONUSES, FIGURES, edited
from gripbook.app.kit.forms import Form
from gripbook.engine.creatures.creature import Creature
from gripbook.engine.creatures.figures import combatant_of


def upgraded(figures: Creature, sheet: Form) -> Creature:
    """Any of the `figures` that the scores on the `sheet` don't give stay typed in."""
    die = sheet.get("die") or sheet.get("osr_die")
    if not die:
        return figures
    renamed = {"athletics": "athletics_trained", "acrobatics": "acrobatics_trained", "agile": "agile-maneuvers"}
    wanted = (*figures.game.sheet_keys, *BONUSES, *renamed.values())
    scores = {key: text for name, text in sheet.items() if (key := renamed.get(name, name)) in wanted}
    cleared = dict.fromkeys((*FIGURES, "held_dc", "str_bonus", "dex_bonus"), "")
    creature = edited(figures, cleared | scores | {"hit_die": die.removeprefix("d")}, correcting=True).creature
    now, was = combatant_of(creature), combatant_of(figures)
    differing = {name: getattr(was, name) for name in FIGURES if getattr(was, name) != getattr(now, name)}
    return replace(creature, typed=replace(creature.typed, **differing))
