"""Cards to print, for a fight, for parties and for monsters."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from gripbook.app.kit.fragments import render
from gripbook.app.tools.fight import figures
from gripbook.app.tools.fight.documents import Party
from gripbook.app.tools.fight.entries import read_log
from gripbook.engine.control.conditions import HELD_CONDITIONS, Condition, Span, holder_thresholds, thresholds
from gripbook.engine.control.effect_lists import EFFECTS
from gripbook.engine.control.effects import Mode
from gripbook.engine.control.option import Options
from gripbook.engine.creatures.combatant import TRAITS, Trait
from gripbook.engine.fight.fight import Member
from gripbook.engine.fight.roster import kind_of
from gripbook.engine.games import Game


class Line(NamedTuple):
    """`span` is the control on it that brings this condition, and `holding` the control that it applies."""

    condition: Condition
    name: str
    span: Span | None
    holding: Span | None
    effects: tuple[str, ...]


class Printed(NamedTuple):
    member: Member
    game: Game
    instant: bool
    lines: list[Line]
    traits: list[str]


def draw_cards(wanted: Mapping[str, Any], options: Options, root: str) -> str:
    """Those who differ only by their number, like a band of kobolds, share a card."""
    unique = dict.fromkeys(
        (member.called(kind_of(member.name), "0"), *rest) for member, *rest in _sitters(wanted, options)
    )
    return render("card/printed", root, cards=[_printed(*each) for each in unique])


def _sitters(wanted: Mapping[str, Any], options: Options) -> Iterator[tuple[Any, ...]]:
    if fight := wanted.get("fight"):
        log = read_log(fight["log"])
        log.go_to(log.done - fight["undone"])
        ledger = log.fight.under(options).ledger
        creatures = (member for member in log.fight.members.values() if not member.combatant.has(Trait.SPELL))
        yield from ((member, ledger.game, ledger.options) for member in creatures)
    for party in map(Party.read, wanted["parties"]):
        yield from ((member, party.game, options) for member in party.members)
    for row in wanted["monsters"]:
        yield figures.from_row(row), Game(row["game"]), options


def _printed(member: Member, game: Game, options: Options) -> Printed:
    mode, maximum = options.mode(game), member.combatant.cm
    counted = maximum if mode is not Mode.INSTANT else None
    spans = thresholds(counted) if counted else {}
    holding = holder_thresholds(counted) if counted and options.mutual else {}
    lines = []
    for condition in HELD_CONDITIONS:
        effects = replace(EFFECTS[mode][condition], notes=())
        lines.append(Line(condition, effects.name, spans.get(condition), holding.get(condition), effects.lines))
    traits = [about.label for trait, about in TRAITS.items() if member.combatant.has(trait)]
    return Printed(member, game, mode is Mode.INSTANT, lines, traits)
