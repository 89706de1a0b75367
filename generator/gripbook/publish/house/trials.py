"""Plays each house rule in typical scenes, to find the faults that only show in play."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from itertools import product
from random import Random
from types import NoneType, UnionType
from typing import Any

from gripbook.app.kit.moves import ListedMove, endings
from gripbook.engine.control.ability import Ability
from gripbook.engine.control.details import PLAIN, Detail, Details, Hit
from gripbook.engine.control.narration import narrate
from gripbook.engine.control.prospects import Prospect
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.special_rule import Reminder, Source, SpecialRule, Swing
from gripbook.engine.control.technique import ATTACK_DETAILS, Technique, techniques_in
from gripbook.engine.creatures.codec import read_creature, write_creature
from gripbook.engine.creatures.creature import Creature
from gripbook.engine.dice import Dice
from gripbook.engine.games import Game
from gripbook.engine.house_faults import reason_for
from gripbook.engine.odds import odds
from gripbook.engine.play import DiceTable
from gripbook.engine.table import Choice, Edge
from gripbook.engine.values import OneOf, Whole
from gripbook.engine.working import Figure
from gripbook.publish.errors import BuildError
from gripbook.publish.house.conduct import WatchedTable, checked_outcome, expect
from gripbook.publish.house.files import HouseRule
from gripbook.publish.house.loading import blamed, house_rules
from gripbook.publish.house.scenes import creatures, described, scenes

_SWINGS = (Swing(grappling=True), Swing(True, first_grip=True), Swing(True, extra=True), Swing(grappling=False))
_REASON = (str | NoneType, "a reason in words, or None")
_MODIFIER = (Source | int | NoneType, "a whole number, a Source or None")


def try_out(rule: HouseRule) -> None:
    """Alone, and then with every other house rule in play, since it may do nothing without one of them."""
    trial, plugin = _Trial(rule), rule.plugin
    others = [each.plugin for each in house_rules() if isinstance(each.plugin, SpecialRule) and each is not rule]
    with trial.blaming():
        if isinstance(plugin, SpecialRule):
            trial.sheets(plugin)
        for in_play in ([plugin], [plugin, *others])[: 1 + bool(others)]:
            for scene in scenes(in_play):
                if isinstance(plugin, Technique):
                    trial.technique(plugin, scene)
                elif isinstance(plugin, SpecialRule) and plugin.is_for(scene.state.game):
                    trial.hooks(plugin, scene)


class _Trial:
    """It remembers which `hook` it last called and on `what`, to say so if anything fails."""

    def __init__(self, rule: HouseRule) -> None:
        self.rule, self.hook = rule, ""
        self.what: Scene | Creature | None = None

    @contextmanager
    def blaming(self) -> Iterator[None]:
        try:
            yield
        except (Exception, SystemExit) as error:
            fault = blamed(error) or self.rule.file.fault(self._line(), reason_for(error))
            what = described(self.what) if isinstance(self.what, Scene) else self.what and self.what.name
            raise BuildError(f"{fault}\nThis came of trying {self.rule.plugin.name} on {what}.") from None

    def sheets(self, rule: SpecialRule) -> None:
        for creature in (each for game in Game.all() if rule.is_for(game) for each in creatures(game)):
            self.what = creature
            if isinstance(rule, Ability):
                self._ask("innate", object, "", creature)
                creature = creature.with_ability(rule.key, Dice.of(1, 6) if rule.has_dice else True)
            if rule.rewrites:
                read_creature(write_creature(self._ask("rewrites", Creature, "the changed creature", creature)))

    def hooks(self, rule: SpecialRule, scene: Scene) -> None:
        self.what = scene
        for hook, swing in product(("attacking", "defending"), _SWINGS):
            if isinstance(given := self._ask(hook, *_MODIFIER, scene, swing), Source):
                expect(isinstance(given.edge, Edge), 'a Source is like Source(Edge.ADVANTAGE, "the reason")')
        if scene.control:
            self._reminders("holding", scene)
        for technique in techniques_in(scene.state.mode):
            self._ask("bars", *_REASON, scene, technique)
            if not technique.targeted:
                self.what = alone = replace(scene, target_id="")
                self._ask("bars", *_REASON, alone, technique)
                self.what = scene
                continue
            self._ask("protects", *_REASON, scene, technique)
            self._reminders("before", scene, technique)
            if rule.after and technique.offered(scene) and not technique.locked(scene):
                landed = replace(scene, details=Details(Hit.HIT))
                self._reminders("after", scene, technique, technique.resolve(landed, DiceTable(random=Random(1))))

    def technique(self, technique: Technique, start: Scene) -> None:
        if technique not in techniques_in(start.state.mode):
            return
        for details, target in product(_declarations(technique), [start.target_id, ""][: 2 - technique.targeted]):
            self.what = scene = replace(start, details=details, target_id=target)
            self._ask("suits", object, "", scene)
            self._ask("needs", *_REASON, scene)
            if not technique.offered(scene) or technique.locked(scene):
                continue
            self._ask("cost", Figure | NoneType, 'None, or a Figure like Figure.start("Its cost", 3)', scene)
            for choice in self._play(technique, scene, {}):
                keys = list(choice.options)
                for answer in {*keys[:6], keys[-1]} - {choice.default}:
                    self._play(technique, scene, {choice.key: answer})

    def _play(self, technique: Technique, scene: Scene, choices: Mapping[str, str]) -> list[Choice]:
        """Gives the choices that it asked."""
        rule = self._ask("prepare", object, "", scene)
        expect(callable(rule), "prepare should return a function of the table, as in: return lambda table: ...")
        watched = WatchedTable(technique)
        for outcome in odds(lambda table: checked_outcome(rule(watched.over(table))), choices).weights:
            narrate(scene.state, outcome.facts)
        move = ListedMove(Prospect(scene, technique, None, choices))
        _ = move.cost, move.likely, endings(scene, move.prospect), technique.resolve(scene, DiceTable(random=Random(1)))
        return list(watched.asked.values())

    def _reminders(self, hook: str, *arguments: object) -> None:
        wanted = "a list of Reminders"
        if getattr(self.rule.plugin, hook):
            for each in self._ask(hook, Iterable, wanted, *arguments):
                expect(isinstance(each, Reminder), f"{hook} should return {wanted}")
                expect(
                    all(isinstance(part, str) for part in each) and each.text,
                    'a Reminder is like Reminder("Its words.", MY_RULE.rule)',
                )

    def _ask(self, hook: str, kind: type | UnionType, wanted: str, *arguments: object) -> Any:
        self.hook = hook
        if not (function := getattr(self.rule.plugin, hook)):
            return None
        given = function(*arguments)
        # `condition and "reason"` gives False or 0, which the engine takes for None.
        blank = given in (False, 0) and isinstance(None, kind)
        fits = isinstance(given, kind) and (given is not True or kind is object)
        expect(fits or blank, f"{hook} should return {wanted}, not {str(given)[:40]!r}")
        return given

    def _line(self) -> int:
        code = getattr(getattr(self.rule.plugin, self.hook, None), "__code__", None)
        own = code and code.co_filename == str(self.rule.file.path)
        return int(code.co_firstlineno) if code and own else self.rule.line(self.hook)


def _declarations(technique: Technique) -> Iterator[Details]:
    yield PLAIN
    for detail in technique.details:
        if detail not in ATTACK_DETAILS:
            yield from (Details(None, None, **{detail.key: value}) for value in _unusual(detail))


def _unusual(detail: Detail) -> list[object]:
    kind = detail.kind
    values: Iterable[object] = (True, False)
    if isinstance(kind, OneOf | Whole):
        values = kind.options if isinstance(kind, OneOf) else (kind.low, kind.high)
    return [value for value in values if value != detail.usual]
