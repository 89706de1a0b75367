"""A fight written down with its dice, for the worked examples and the tutorials."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from gripbook.engine.control.option import Options
from gripbook.engine.control.technique import declarable, read_details
from gripbook.engine.creatures.flat import FIGURES, from_figures, read_figures, with_figures
from gripbook.engine.errors import InputError
from gripbook.engine.fight.acting import Move, decide
from gripbook.engine.fight.fight import Fight, Member, Setting, Side
from gripbook.engine.fight.log import Entry
from gripbook.engine.fight.overrides import override
from gripbook.engine.fight.turns import pass_turn
from gripbook.engine.games import Game
from gripbook.engine.notation import listed
from gripbook.engine.play import Chosen, Thrown

# Steps that are not techniques.
LOSE_TURN = "lose-turn"
EDIT = "edit"


class Step(NamedTuple):
    """`given` holds the move's details and choices, or for an edit the new figures."""

    round: int
    say: str
    move: Move
    given: Mapping[str, Any]

    def decide(self, fight: Fight) -> tuple[Entry, tuple[Thrown | Chosen, ...]]:
        move = self.move
        if move.technique == LOSE_TURN:
            return pass_turn(fight, move.actor), ()
        if move.technique == EDIT:
            was = fight[move.actor]
            edited = was._replace(creature=with_figures(was.creature, read_figures(self.given)))
            return override(fight, edited) or Entry(f"{was.name} is unchanged."), ()
        decision = decide(fight, move, ask_choices=False)
        if decision.entry is None or decision.faces != move.faces:
            raise InputError(f"The step “{self.say}” has too {'many' if decision.entry else 'few'} dice.", "rolls")
        return decision.entry, decision.events


class Beat(NamedTuple):
    """One step, played."""

    step: Step
    before: Fight
    after: Fight
    entry: Entry
    events: tuple[Thrown | Chosen, ...]


class Script(NamedTuple):
    setting: Setting
    options: Options
    cast: tuple[Member, ...]
    steps: tuple[Step, ...]

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> "Script":
        """From one of the files in content/examples/, which the build checks by playing it."""
        switches: dict[str, Any] = {"yes": True, "no": False}
        options = Options(**{name: switches.get(value, value) for name, value in data.get("options", {}).items()})
        setting = Setting(Game.named(data["system"]), options.effects == "instant", data["title"])
        cast = tuple(_member(setting.game, each) for each in data["cast"])
        return cls(setting, options, cast, tuple(map(_step, data["steps"])))

    @property
    def opening(self) -> Entry:
        return Entry(f"{listed([member.name for member in self.cast])} join the fight.", (self.setting, *self.cast))

    def play(self) -> list[Beat]:
        fight, beats = Fight().after(self.opening.facts).under(self.options), []
        for step in self.steps:
            entry, events = step.decide(fight)
            beats.append(Beat(step, fight, fight.after(entry.facts), entry, events))
            fight = beats[-1].after
        return beats


def _member(game: Game, data: Mapping[str, Any]) -> Member:
    figures = read_figures({name: value for name, value in data.items() if name in FIGURES})
    return Member(data["id"], from_figures(game, figures), Side(data["side"]))


def _step(data: Mapping[str, Any]) -> Step:
    given = data.get("with", {})
    move = Move(
        data["actor"],
        data["technique"],
        data.get("target", ""),
        read_details(given),
        tuple(data.get("rolls", ())),
        choices={name: str(value) for name, value in given.items() if name not in declarable()},
        forced=data.get("force", False),
    )
    return Step(data.get("round", 0), data.get("say", ""), move, given)
