"""Parses JSON as people pass it round: several documents in a row, comments, stray commas, or cut short."""

import json
import re
from collections.abc import Iterator
from typing import Any

from gripbook.engine.errors import InputError
from gripbook.statblocks.block import Problem

MOST_DEPTH = 64

_STRING = r'"(?:[^"\\\n]++|\\.)*+"?'
_BRACKET = re.compile(rf"{_STRING}|([\[{{])|([\]}}])")
_LOOSE = re.compile(rf"({_STRING})|//[^\n]*+|,(?=\s*+[\]}}])|^```\w*+", re.M)
_START = re.compile(r'(?:\s++|```\w*+|//[^\n]*+)*+(?:\{\s*+["}\'/]|\[[\s\[]*+(?:[{\]"/]|null|[0-9]+,|\Z))')
# A title, or the start of a line of JavaScript, may come first.
_LATE_START = re.compile(r'(?:\n|= ?)[\[\s]{0,40}+\{\s{0,40}+"\w+"\s?:')
_SALVAGE_DEPTH = 3


class Repeating(dict[str, Any]):
    """An object that gives some key twice, with different values. It holds the last of each."""

    earlier: list[tuple[str, Any]]


def loads(source: str) -> Any:
    return json.loads(source, strict=False, object_pairs_hook=keyed)


def keyed(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found = dict(pairs)
    if len(found) == len(pairs):
        return found
    repeating = Repeating(found)
    repeating.earlier = [(key, value) for key, value in pairs if value is not found[key] and value != found[key]]
    return repeating


def repeated_keys(value: object) -> Iterator[str]:
    """At any depth."""
    if isinstance(value, Repeating):
        yield from (key for key, _ in value.earlier)
    for item in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        if isinstance(item, (dict, list)):
            yield from repeated_keys(item)


def is_json(source: str) -> bool:
    return bool(_START.match(straightened(source[:2000])) or _LATE_START.search(source, 0, 200))


def straightened(source: str) -> str:
    """A word processor curls every quotation mark."""
    return source if '"' in source else re.sub("[“”]", '"', source)


def too_deep(source: str) -> bool:
    depth = 0
    for token in _BRACKET.finditer(source):
        depth += bool(token[1]) - bool(token[2] and depth)
        if depth > MOST_DEPTH:
            return True
    return False


def nested_too_deep(form: str) -> InputError:
    return InputError(f"This {form} is nested more than {MOST_DEPTH} deep, which no stat block is.")


def parse(source: str) -> Iterator[object]:
    """Every value that can be read, and a Problem for each part that can't."""
    source = straightened(source)
    if too_deep(source):
        raise nested_too_deep("JSON")
    try:
        yield loads(source)
    except ValueError:
        # Copying from a web page turns the indentation into hard spaces.
        source = _LOOSE.sub(lambda token: token[1] or "", source.replace("\xa0", " "))
        yield from _salvaged(source, 1, 0)


def _salvaged(source: str, line: int, depth: int) -> Iterator[object]:
    """Tries each list or object in `source` alone, and looks inside those that are broken and hold several."""
    counted = 0
    for start, end in _containers(source):
        line += source.count("\n", counted, start)
        counted, part = start, source[start:end]
        try:
            yield loads(part)
        except ValueError as error:
            inner = []
            if depth < _SALVAGE_DEPTH and (
                part[0] == "[" or not re.search(r'"name"\s*:', part[: _first_inner(part)], re.I)
            ):
                inner = list(_salvaged(part[1:], line, depth + 1))
            yield from inner
            if not any(isinstance(item, Problem) for item in inner):
                yield _problem(error, line)


def _first_inner(part: str) -> int:
    return next((token.start() for token in _BRACKET.finditer(part, 1) if token[1]), len(part))


def _problem(error: ValueError, line: int) -> Problem:
    if not isinstance(error, json.JSONDecodeError):
        return Problem(f"Line {line}", "The JSON here has a number that is far too long.")
    cause = "it stops before its end" if not error.doc[error.pos :].strip() else error.msg.lower().removesuffix(" at")
    return Problem(f"Line {line + error.lineno - 1}", f"The JSON is broken here: {cause}.")


def _containers(source: str) -> Iterator[tuple[int, int]]:
    """Where each outermost list or object starts and ends. One that is never closed runs to the end."""
    depth = start = 0
    for token in _BRACKET.finditer(source):
        if token[1]:
            start = start if depth else token.start()
            depth += 1
        elif token[2] and depth:
            depth -= 1
            if not depth:
                yield start, token.end()
    if depth:
        yield start, len(source)
