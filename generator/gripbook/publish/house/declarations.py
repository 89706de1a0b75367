"""Checks what each house rule declares, before anything is built from it."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import MISSING, fields
from typing import get_args

from gripbook.engine.control.ability import Ability, Part
from gripbook.engine.control.details import Detail
from gripbook.engine.control.option import Option
from gripbook.engine.control.special_rule import SpecialRule
from gripbook.engine.control.technique import SheetLine, Technique
from gripbook.engine.errors import InputError
from gripbook.engine.games import Game
from gripbook.engine.rulebook import HOUSE_RULES, Plugin
from gripbook.engine.values import Flag, OneOf, Whole
from gripbook.publish.house.files import Definition, HouseRule

# The argument at fault, and what is wrong with it.
Fault = tuple[str, str]

# Arguments of `Details` and `Options`, a word of the calculators' addresses, and ids that every page has.
_RESERVED = ("verdict", "scored", "self", "options", "main", "python")
_WORDING = {bool: "True or False", int: "a whole number", str: "text in quotes", tuple: "a tuple, like (one,)"}


def check_declarations(
    rules: Sequence[HouseRule], named: Mapping[Detail, Definition], built_in: Sequence[Plugin]
) -> None:
    """`named` has the details at the top of the files."""
    owners = dict.fromkeys(_RESERVED, "Gripbook itself")
    details = {detail for plugin in built_in for detail in details_of(plugin)}
    owners |= {plain(detail.key): f"the detail “{detail.label}”" for detail in details}
    for plugin in built_in:
        former = plugin.formerly if isinstance(plugin, Ability) else ""
        owners |= {plain(key): f"the {kind_of(plugin)} “{plugin.name}”" for key in (plugin.key, former)}
    plugins = [*built_in, *(rule.plugin for rule in rules)]

    def claim(key: str, place: Definition) -> None:
        if plain(key) in owners:
            raise place.fault(f"the key {key} is taken by {owners[plain(key)]}. Choose another", "key")
        owners[plain(key)] = f"{place.name} at {place.file.path}:{place.line()}"

    for rule in rules:
        for argument, reason in _faults(rule.plugin):
            raise rule.fault(reason, argument)
        claim(rule.plugin.key, rule)
        for detail in (each for each in details_of(rule.plugin) if each not in details):
            place = named.get(detail, rule)
            for argument, reason in _detail_faults(detail, plugins):
                raise place.fault(reason, argument)
            claim(detail.key, place)
            details.add(detail)
    for detail in (each for each in named if each not in details):
        raise named[detail].fault("no technique lists this in its details or choices, so nobody could set it")


def details_of(plugin: Plugin) -> tuple[Detail, ...]:
    return plugin.details + plugin.choices if isinstance(plugin, Technique) else ()


def kind_of(plugin: Plugin) -> str:
    return "technique" if isinstance(plugin, Technique) else "ability" if isinstance(plugin, Ability) else "option"


def plain(key: str) -> str:
    """Keys that differ only in hyphens and underscores would name the same field."""
    return key.replace("-", "_")


def _faults(plugin: Plugin) -> Iterator[Fault]:
    """Each check may rely on those before it, since only the first fault is read."""
    yield from _key_faults(plugin.key, "_" if isinstance(plugin, Option) else "-")
    yield from _word_faults(plugin, "name", "summary")
    if not isinstance(plugin.text, str) or not plugin.text.strip():
        yield "text", f'{plugin.name} has no rules text. Give it some in Markdown, as text="..."'
    if plugin.rule != f"{HOUSE_RULES}#{plugin.key}":
        yield (
            "rule",
            f'leave out rule, or give rule="", since its address must be {HOUSE_RULES}#{plugin.key}',
        )
    yield from _type_faults(plugin)
    if isinstance(plugin, SpecialRule):
        yield from _among("games", plugin.games, Game.all())
    if isinstance(plugin, Technique):
        yield from _technique_faults(plugin)
    if isinstance(plugin, Ability):
        yield from _among("matters_to", plugin.matters_to, get_args(Part))
    if isinstance(plugin, Option):
        yield from _value_faults("choices", Flag() if plugin.choices is None else OneOf(plugin.choices), plugin.usual)


def _key_faults(key: object, joiner: str) -> Iterator[Fault]:
    if not isinstance(key, str) or not re.fullmatch(rf"[a-z][a-z0-9{joiner}]{{0,39}}", key):
        marks = "hyphens" if joiner == "-" else "underscores"
        form = f"up to 40 lower-case letters, digits and {marks}, starting with a letter, like my{joiner}rule"
        yield "key", f"the key {key!r} should be {form}"


def _word_faults(declared: object, *names: str) -> Iterator[Fault]:
    for name in names:
        if not isinstance(words := getattr(declared, name), str) or not words.strip():
            yield name, f"its {name} should be some words in quotes"


def _type_faults(declared: Plugin | Detail) -> Iterator[Fault]:
    """An argument must be of the same sort as its default."""
    for field in fields(declared):
        value, usual = getattr(declared, field.name), field.default
        if "Callable" in str(field.type):
            if not callable(value) and not (value is None and usual is None):
                yield field.name, f"{field.name} should be a function, not {value!r}"
        elif usual not in (MISSING, None) and field.name not in ("usual", "kind") and type(value) is not type(usual):
            wanted = _WORDING.get(type(usual), f"like {type(usual).__name__}.{getattr(usual, 'name', '')}")
            yield field.name, f"{field.name} should be {wanted}, not {type(value).__name__} {str(value)[:30]}"


def _technique_faults(technique: Technique) -> Iterator[Fault]:
    for name in ("details", "choices"):
        if not all(isinstance(each, Detail) for each in getattr(technique, name)):
            yield name, f"each of its {name} should be a Detail, as in {name}=(*ATTACK_DETAILS, MY_DETAIL)"
    if not isinstance(technique.sheet, SheetLine | None):
        yield "sheet", 'sheet should be like SheetLine("What it needs", "What it does.")'
    if not (technique.with_points or technique.instant):
        yield "with_points", "with neither with_points nor instant, it would never be offered"


def _detail_faults(detail: Detail, plugins: Sequence[Plugin]) -> Iterator[Fault]:
    yield from _key_faults(detail.key, "_")
    yield from _word_faults(detail, "label")
    yield from _type_faults(detail)
    yield from _among("games", detail.games, Game.all())
    for name in ("ability", "option"):
        keys = [plugin.key for plugin in plugins if kind_of(plugin) == name]
        if (key := getattr(detail, name)) and key not in keys:
            yield name, f"there is no {name} with the key {key}"
    if not isinstance(detail.kind, Flag | OneOf | Whole):
        yield "kind", 'its kind should be like OneOf({"high": "High", "low": "Low"}) or Whole(0, 10), or be left out'
    yield from _value_faults("kind", detail.kind, detail.usual, may_be_blank=True)


def _value_faults(name: str, kind: object, usual: object, *, may_be_blank: bool = False) -> Iterator[Fault]:
    if isinstance(kind, OneOf) and not (
        isinstance(kind.options, Mapping)
        and len(kind.options) > 1
        and all(isinstance(key, str) and re.fullmatch(r"[a-z0-9][a-z0-9-]*", key) for key in kind.options)
    ):
        yield name, 'give two or more answers, each a lower-case key with its wording, like {"high": "High", ...}'
    if isinstance(kind, Flag | OneOf | Whole) and not (usual is None and may_be_blank):
        try:
            if kind.load(usual) != usual:
                raise InputError("Write it in lower case.")
        except InputError as error:
            yield "usual", f"its usual value can't be {usual!r}. {error.message.removesuffix('.')}"


def _among(name: str, given: Sequence[object], known: Sequence[str]) -> Iterator[Fault]:
    for each in given:
        if each not in known:
            yield name, f"{name} can't include {each!r}. Choose from {', '.join(known)}"
