"""What the conditions do, as lists for one condition and as tables of all four."""

from collections.abc import Mapping

from markupsafe import Markup

from gripbook.engine.control.conditions import HELD_CONDITIONS, Condition
from gripbook.engine.control.effect_lists import EFFECTS, INSTANT_HOLDER, PRONE, STUNNED
from gripbook.engine.control.effects import Actions, Effects, Mode
from gripbook.engine.control.option import Options
from gripbook.engine.games import Game
from gripbook.engine.notation import capitalised, signed
from gripbook.publish.directive import Place, directive, fragment, table

_STATUSES = {"prone": PRONE, "stunned": STUNNED}
_NOTHING = "–"


@directive("effects")
def effects(place: Place, name: str) -> Markup:
    """A box for each game, with what the condition does in that game's usual list."""
    boxes = [(game, _effects(name, Options().mode(game))) for game in Game.all()]
    return fragment("rules/effects", name=name, boxes=boxes)


@directive("instant-effects")
def instant_effects(place: Place, name: str) -> Markup:
    holder = None if name in _STATUSES else INSTANT_HOLDER[Condition[name.upper()]]
    return fragment("rules/instant-effects", victim=_effects(name, Mode.INSTANT), holder=holder)


@directive("tags")
def tags(place: Place) -> Markup:
    return fragment("rules/tags", games=Game.all())


def tag(condition: Condition, name: str = "") -> Markup:
    return Markup('<span class="tag {}">{}</span>').format(str(condition), name.capitalize() or condition.label)


def effects_table() -> Markup:
    rows = [
        (tag(held), _attacks(of), _defence(of), of.move.capitalize(), f"1–{of.miscast}" if of.miscast else "No spells")
        for held, of in _held(EFFECTS[Mode.TABLE])
    ]
    return table(["Condition", "Its attacks", "AC and DC", "Move", "Miscast on d6"], rows)


def list_table(mode: Mode) -> Markup:
    listed = _held(EFFECTS[mode])
    rows = [(tag(held, of.name), _attacks(of), _defence(of), of.move.capitalize()) for held, of in listed]
    return table(["Condition", "Its attacks", "AC and DC", "Move"], rows)


def instant_table() -> Markup:
    rows = [
        (tag(held, of.name), _attacks(of), _defence(of), _defence(INSTANT_HOLDER[held]))
        for held, of in _held(EFFECTS[Mode.INSTANT])
    ]
    return table(["Victim is", "Its attacks", "Its AC and DC", "Holder's AC and DC"], rows)


def _effects(name: str, mode: Mode) -> Effects:
    return _STATUSES[name][mode] if name in _STATUSES else EFFECTS[mode][Condition[name.upper()]]


def _held(listed: Mapping[Condition, Effects]) -> list[tuple[Condition, Effects]]:
    return [(condition, listed[condition]) for condition in HELD_CONDITIONS]


def _attacks(of: Effects) -> str:
    return _cell(
        (of.actions is Actions.NONE, "none"),
        (of.attack, signed(of.attack) + " unless grappling" * of.spares_grappling),
        (of.actions is Actions.ESCAPE, "only to get free"),
        (of.disadvantage, "disadvantage"),
        (of.actions is Actions.ANY and not of.reactions, "no opportunity attacks"),
    )


def _defence(of: Effects) -> str:
    return _cell(
        (of.defence, signed(of.defence)),
        (of.loses_dexterity, "no Dex bonus"),
        (of.dexterity_zero, "Dex 0"),
        (of.melee_against, f"{signed(of.melee_against)} to hit it in melee"),
        (of.exposed, "attackers have advantage"),
        (of.hit_as_object, "always hit"),
    )


def _cell(*phrases: tuple[object, str]) -> str:
    text = "; ".join(phrase for applies, phrase in phrases if applies) or _NOTHING
    return capitalised(text)
