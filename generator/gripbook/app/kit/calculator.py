"""What a calculator is made of."""

from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING

from gripbook.app.kit.bout import Play, Step
from gripbook.app.kit.fields import Field, When
from gripbook.app.kit.fragments import render
from gripbook.app.kit.slots import Slot
from gripbook.engine.notation import listed

if TYPE_CHECKING:
    from gripbook.app.kit.inputs import Inputs


@dataclass(frozen=True, eq=False)
class Group:
    """Fields under one heading. A `slot` adds a button to pick the creature that they describe."""

    title: str
    fields: tuple[Field[object], ...]
    _: KW_ONLY
    hint: str = ""
    folded: bool = False
    when: When = field(default_factory=dict)
    slot: Slot | None = None
    remembered: bool = False

    @property
    def all_fields(self) -> tuple[Field[object], ...]:
        return (self.slot, *self.fields) if self.slot else self.fields


@dataclass(frozen=True, eq=False)
class Answer:
    """`headline` stays in view on a phone; `data` is the public JSON; `view` goes to the calculator's fragment.

    An answer that is worked out in slices gives `more` until its last: the page asks again, and shows each.
    One whose dice are all in has the `step` that they make. `title` names the bout in a list.
    """

    headline: str
    data: Mapping[str, object]
    view: Mapping[str, object] = field(default_factory=dict)
    more: bool = False
    _: KW_ONLY
    step: Step | None = None
    title: str = ""


@dataclass(frozen=True, eq=False)
class Calculator:
    """`rule` is the address of its rules, and `options` the table options that affect its answer.

    `examples` changes the fresh form for a game. `result_first` suits a result that is mostly tapped, like a map.
    `stops` names the parts of a long page, by id, for links that stay in view beside the headline.
    One that `keeps_figures` opens with those last typed into it, not the example. One with `play` keeps whole bouts.
    `me` names the slot that a page fills with the reader's own character. The example's values for the fields in
    `example_only` would be untrue of that character, and are then left out.
    """

    name: str
    title: str
    summary: str
    groups: tuple[Group, ...]
    answer: "Callable[[Inputs], Answer]"
    _: KW_ONLY
    rule: str
    me: str = ""
    example_only: tuple[str, ...] = ()
    options: tuple[Field[object], ...] = ()
    examples: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    order: int = 50
    styles: tuple[str, ...] = ()
    tool: str = "calculator"
    keywords: tuple[str, ...] = ()
    result_first: bool = False
    keeps_figures: bool = False
    play: Play | None = None
    stops: Mapping[str, str] = field(default_factory=dict)

    @property
    def section(self) -> str:
        """The part of the site that has its rules."""
        return self.rule.partition("/")[0]

    @cached_property
    def all_groups(self) -> tuple[Group, ...]:
        options = Group("Table options", self.options, folded=True, remembered=True)
        return (*self.groups, options) if self.options else self.groups

    @cached_property
    def fields(self) -> tuple[Field[object], ...]:
        return tuple(field for group in self.all_groups for field in group.all_fields)

    @cached_property
    def conditions(self) -> dict[tuple[tuple[str, tuple[str, ...]], ...], list[str]]:
        """The names of its fields, by the picks and switches that they count with."""
        found: dict[tuple[tuple[str, tuple[str, ...]], ...], list[str]] = {}
        for group in self.all_groups:
            for each in group.all_fields:
                found.setdefault((*group.when.items(), *each.when.items()), []).append(each.name)
        return found

    def example(self, game: str | None = None) -> dict[str, str]:
        """Every field's text in a fresh form."""
        values = {field.name: field.example or field.default for field in self.fields}
        if game := game or values.get("system"):
            values |= {"system": game, **self.examples.get(game, {})}
        return values

    def render(self, answer: Answer, inputs: "Inputs", root: str, now: Mapping[str, object] | None = None) -> str:
        """`now` is the view once the answer's step is taken. The buttons for the next action are drawn from it."""
        view = {"inputs": inputs, **answer.view}
        result = render(f"calculators/{self.name}", root, now=now or view, **view)
        blanks = ((creature.name, inputs.assumed(slot)) for slot, creature in inputs.creatures.items())
        assumed = [] if answer.more else [(name, listed(words)) for name, words in blanks if words]
        return render("assumed", root, assumed=assumed) + result if assumed else result
