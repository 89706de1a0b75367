"""One action in a calculator that carries a fight from each action to the next."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple

from gripbook.app.kit import Field, Inputs, Step
from gripbook.app.kit.formats import percent
from gripbook.engine.errors import InputError
from gripbook.engine.play import Played
from gripbook.engine.systems.refusal import RefusedError
from gripbook.engine.table import Rule
from gripbook.engine.working import Figure


class Statistic(NamedTuple):
    """A chance or an average. `key` is its name in the JSON, and `tone` colours its bar."""

    key: str
    label: str
    value: Fraction
    tone: str = "good"


@dataclass(frozen=True, eq=False)
class Settled:
    """How an action ended: in a word, in sentences with the headline first, and as the fields that then change."""

    result: str
    sentences: Sequence[str]
    changes: Mapping[str, str] = field(default_factory=dict)
    figures: Sequence[tuple[str, Figure]] = ()
    data: Mapping[str, object] = field(default_factory=dict)

    @property
    def summary(self) -> str:
        return " ".join(self.sentences)


@dataclass(frozen=True, eq=False)
class Plan:
    """An action before any dice. The first of `chances` is the one to headline.

    `notes` are to be read before rolling, and `reminders` wait under the dice.
    """

    title: str
    rule: Rule[Settled]
    chances: Sequence[Statistic]
    averages: Sequence[Statistic] = ()
    notes: Sequence[str] = ()
    reminders: Sequence[str] = ()


@dataclass(frozen=True, eq=False)
class Exchange:
    """A plan as far as the dice go, or the `refusal` of an action that makes no sense as things stand.

    On a page, the refusal may be for want of a figure. That field is then `lacking`, and is asked for in place.
    """

    plan: Plan | None = None
    played: Played[Settled] | None = None
    refusal: str = ""
    lacking: Field[object] | None = None

    @classmethod
    def of(cls, planner: Callable[[], Plan], inputs: Inputs, choices: Mapping[str, str] | None = None) -> "Exchange":
        """Whatever stops the action, the scene stays in view, since that is where another is chosen."""
        try:
            plan = planner()
            return cls(plan, inputs.play(plan.rule, choices))
        except RefusedError as error:
            return cls(refusal=error.message)
        except InputError as error:
            return cls(refusal=error.message, lacking=inputs.ask_for(error))

    def step(self, ways: Sequence[tuple[str, Mapping[str, str]]] = ()) -> Step | None:
        """Of several `ways` to carry on, the first is taken unless the user picks another."""
        return Step(self.settled.summary, ways[0][1] if ways else self.settled.changes) if self.settled else None

    @property
    def settled(self) -> Settled | None:
        return self.played.result if self.played else None

    @property
    def headline(self) -> str:
        if self.settled:
            return self.settled.sentences[0].removesuffix(".")
        if not self.plan:
            return f"Check “{self.lacking.label}”" if self.lacking else "Choose another action"
        return f"{self.plan.chances[0].label}: {percent(self.plan.chances[0].value)}"

    def data(self) -> dict[str, object]:
        if not self.plan:
            return {"legal": False, "reason": self.refusal}
        data: dict[str, object] = {
            "legal": True,
            "odds": {chance.key: str(chance.value) for chance in self.plan.chances},
            "averages": {average.key: str(average.value) for average in self.plan.averages},
        }
        if settled := self.settled:
            data |= {"result": settled.result, "summary": settled.summary, "next": dict(settled.changes)}
            data |= settled.data
        return data
