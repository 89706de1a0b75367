"""Cards to print, for a fight, for parties and for monsters."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from gripbook.app.kit.fragments import render
from gripbook.app.kit.saves.documents import Party
from gripbook.app.kit.saves.entries import read_log
from gripbook.app.kit.stored import creature_in
from gripbook.engine.control.conditions import HELD_CONDITIONS, Condition, Span, holder_thresholds, thresholds
from gripbook.engine.control.effect_lists import EFFECTS
from gripbook.engine.control.effects import Mode
from gripbook.engine.control.option import Options
from gripbook.engine.creatures.combatant import Combatant
from gripbook.engine.creatures.creature import Creature
from gripbook.engine.creatures.figures import combatant_of
from gripbook.engine.fight.groups import kind_of
from gripbook.engine.games import Game


class Line(NamedTuple):
    """`span` is the control on it that brings this condition, and `holding` the control that it applies."""

    condition: Condition
    name: str
    span: Span | None
    holding: Span | None
    effects: tuple[str, ...]


class Printed(NamedTuple):
    combatant: Combatant
    game: Game
    instant: bool
    lines: list[Line]


def draw_cards(wanted: Mapping[str, Any], options: Options, root: str) -> str:
    """Those who differ only by their number, like a band of kobolds, share a card."""
    names: dict[tuple[Any, ...], set[str]] = {}
    for creature, *rest in _sitters(wanted, options):
        names.setdefault((replace(creature, name=kind_of(creature.name)), *rest), set()).add(creature.name)
    cards = (
        _printed(replace(kind, name=min(own)) if len(own) == 1 else kind, *rest) for (kind, *rest), own in names.items()
    )
    return render("card/printed", root, cards=list(cards))


def _sitters(wanted: Mapping[str, Any], options: Options) -> Iterator[tuple[Any, ...]]:
    if fight := wanted.get("fight"):
        log = read_log(fight["log"])
        log.go_to(log.done - fight["undone"])
        ledger = log.fight.under(options).ledger
        yield from ((member.creature, ledger.game, ledger.options) for member in log.fight.creatures)
    for party in map(Party.read, wanted["parties"]):
        yield from ((member.creature, party.game, options) for member in party.members)
    for row in wanted["monsters"]:
        yield creature_in(row), Game.named(row["game"]), options


def _printed(creature: Creature, game: Game, options: Options) -> Printed:
    mode, combatant = options.mode(game), combatant_of(creature, options=options)
    counted = combatant.cm if mode is not Mode.INSTANT else None
    spans = thresholds(counted) if counted else {}
    holding = holder_thresholds(counted) if counted and options.mutual else {}
    lines = []
    for condition in HELD_CONDITIONS:
        effects = replace(EFFECTS[mode][condition], notes=())
        lines.append(Line(condition, effects.name, spans.get(condition), holding.get(condition), effects.lines))
    return Printed(combatant, game, mode is Mode.INSTANT, lines)
