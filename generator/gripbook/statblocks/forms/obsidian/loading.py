"""Loads YAML with every value as text, within limits. A broken line costs only the key that it stands under."""

import re
from collections.abc import Callable, Iterator
from textwrap import dedent
from typing import Any

import yaml

from gripbook.engine.creatures.creature import Note
from gripbook.engine.errors import InputError
from gripbook.statblocks.forms.obsidian.finding import KEY
from gripbook.statblocks.forms.records.parsing import MOST_DEPTH, keyed, nested_too_deep, straightened
from gripbook.statblocks.games.draft import quoted

MOST_GROWTH = 10

_REFUSED = re.compile("[\0-\x08\x0b-\x1f\x7f-\xa0\ud800-\udfff\ufeff\ufffe\uffff]")
_VALUE = re.compile(rf"(?P<lead>[ -]*+{KEY.pattern}) *+(?P<value>.*+)")
_MOST_MENDED = 20


class _Loader(yaml.BaseLoader):
    """Builds only text, lists and mappings, whatever the tags say. `size` counts an alias as all that it stands for."""

    def __init__(self, source: str) -> None:
        super().__init__(source)
        self.depth = self.size = 0
        self.most = MOST_GROWTH * len(source) + 1000
        self.sizes: dict[int, tuple[int, int]] = {}

    def compose_node(self, parent: Any, index: Any) -> Any:
        before, self.depth = self.size, self.depth + 1
        if self.depth > MOST_DEPTH:
            raise nested_too_deep("YAML")
        is_alias = self.check_event(yaml.AliasEvent)
        node: Any = super().compose_node(parent, index)
        self.depth -= 1
        if is_alias:
            # One that isn't finished yet holds itself.
            size, height = self.sizes.get(id(node), (self.most + 1, 0))
            self.size += size
        else:
            self.size += 1 + len(node.value)
            height = 1 + max((self.sizes[id(child)][1] for child in _children(node)), default=0)
            self.sizes[id(node)] = (self.size - before, height)
        if height > MOST_DEPTH:
            raise nested_too_deep("YAML")
        if self.size > self.most:
            raise InputError(f"This YAML's aliases make it over {MOST_GROWTH} times as long, which no stat block's do.")
        return node

    def construct_mapping(self, node: Any, deep: bool = False) -> Any:
        pairs = [(str(key), value) for key, value in self.construct_pairs(node, deep)]
        own = {key for key, _ in pairs}
        merged = (value for key, value in pairs if key == "<<" and isinstance(value, dict))
        inherited = [pair for mapping in merged for pair in mapping.items() if pair[0] not in own]
        return keyed(inherited + [pair for pair in pairs if pair[0] != "<<"])


def _children(node: Any) -> list[Any]:
    if isinstance(node, yaml.MappingNode):
        return [each for pair in node.value for each in pair]
    return node.value if isinstance(node, yaml.SequenceNode) else []


def _loaded(source: str) -> Any:
    try:
        return yaml.load(source, _Loader)
    except InputError:
        raise
    except (ValueError, OverflowError) as error:
        # The library lets these through from an escape that names no character.
        raise yaml.MarkedYAMLError("in a quoted scalar") from error


def load(source: str, line: int, is_used: Callable[[str], bool]) -> tuple[Any, list[Note]]:
    """The value, with notes on what was mended or left out. `line` is where `source` starts in its file."""
    source = dedent(_REFUSED.sub(" ", straightened(source)).expandtabs(4))
    try:
        return _loaded(source), []
    except yaml.YAMLError as error:
        if not KEY.match(re.sub(r"(?m)^#.*+", "", source).lstrip("\n")):
            where = line + _line_of(error)
            raise InputError(f"The YAML is broken on line {where}. {_advice(error)}") from None
    pairs: list[tuple[str, Any]] = []
    notes = []
    for start, key, lines in _keys(source):
        # A key that is wrongly indented hides under the one above it.
        if is_used(key) or any(_hides_a_key(lines[0], each, is_used) for each in lines[1:]):
            found, note = _mended(key, lines, line + start)
            pairs += found.items()
            notes += [note] if note else []
    return keyed(pairs), notes


def _keys(source: str) -> Iterator[tuple[int, str, list[str]]]:
    """Each outermost key, with its lines and the number of those before it."""
    lines = source.split("\n")
    starts = [(at, found["key"]) for at, line in enumerate(lines) if (found := KEY.match(line))]
    for (start, key), end in zip(starts, [*(at for at, _ in starts[1:]), len(lines)], strict=True):
        yield start, key, lines[start:end]


def _hides_a_key(first: str, line: str, is_used: Callable[[str], bool]) -> bool:
    if not (inner := KEY.match(line.lstrip(" -"))):
        return False
    return is_used(inner["key"]) and (inner["key"] != "name" or not first.rstrip().endswith(":"))


def _mended(key: str, lines: list[str], line: int) -> tuple[dict[str, Any], Note | None]:
    """The usual slip is words with a colon or a star in them, and no quotation marks round them."""
    mended: list[int] = []
    while True:
        try:
            found = _loaded("\n".join(lines))
            break
        except yaml.YAMLError as error:
            at = min(_line_of(error), len(lines) - 1)
            slip = _VALUE.match(lines[at])
            if not slip or not _is_words(slip["value"]) or at in mended or len(mended) == _MOST_MENDED:
                text = f"The YAML is broken on line {line + at}, so {quoted(key)} was left out. {_advice(error)}"
                return {}, Note("warning", "yaml", text)
            lines[at] = slip["lead"] + "'" + slip["value"].replace("'", "''") + "'"
            mended.append(at)
    text = f"Line {line + min(mended, default=0)} needs quotation marks to be YAML. It was read as if it had them."
    return found if isinstance(found, dict) else {}, Note("guess", "yaml", text) if mended else None


def _is_words(value: str) -> bool:
    """As opposed to the start of a list, a mapping or a quotation that goes wrong."""
    return bool(re.match(r"[^\[{\"'|>]|\[\[|\[[^\[\]]*+\]\(", value))


def _line_of(error: Exception) -> int:
    """Counted from 0. What is never closed is shown where it opens."""
    if not isinstance(error, yaml.MarkedYAMLError):
        return 0
    opened = re.search("quoted|flow|simple key", error.context or "")
    mark = error.context_mark if opened and error.context_mark else error.problem_mark
    return mark.line if mark else 0


def _advice(error: Exception) -> str:
    context = getattr(error, "context", None) or ""
    if "quoted" in context:
        return "Check the quotation marks and backslashes there."
    return "Check the brackets and commas there." if "flow" in context else "Check the indentation and colons there."
