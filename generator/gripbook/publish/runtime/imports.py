"""What a module imports, read from its tokens: an older host cannot parse all of Python 3.13's library."""

import ast
import json
import re
import tokenize
from collections.abc import Iterator
from importlib.util import resolve_name
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from gripbook.publish.errors import BuildError
from gripbook.publish.runtime.cache import digest, remembered
from gripbook.publish.runtime.sources import Source

_THIS_READER = digest(Path(__file__).read_bytes())
_FUNCTION = re.compile(r"(async )?def ")
_NEVER_RUN = re.compile(
    r"""if ((\w+ \. )?TYPE_CHECKING|__name__ == ['"]__main__['"]|sys \. platform != "emscripten") :"""
    r"|def _?(test|main)\d* "
)


class Imports(NamedTuple):
    """Names that may be modules: those imported with the module, and those only when a function asks."""

    at_once: list[str]
    later: list[str]


def imports_of(source: Source) -> Imports:
    key: list[str | bytes] = [_THIS_READER, source.path, source.text]
    try:
        return Imports(*json.loads(remembered("imports", key, lambda: json.dumps(_read(source)).encode())))
    except (SyntaxError, tokenize.TokenError) as error:
        raise BuildError(f"{source.path}: {error}") from error


def _read(source: Source) -> Imports:
    found = Imports([source.name.rpartition(".")[0]], [])
    for statement, blocks in _statements(source.text):
        if statement.startswith(("import ", "from ")) and not any(map(_NEVER_RUN.match, blocks)):
            names = found.later if any(map(_FUNCTION.match, blocks)) else found.at_once
            names.extend(_names(statement, source.package))
    return found


def _statements(text: bytes) -> Iterator[tuple[str, list[str]]]:
    """Each logical line with a space between its tokens, and the first lines of the blocks that it is in."""
    blocks: list[str] = []
    words: list[str] = []
    statement = ""
    for token in tokenize.tokenize(BytesIO(text).readline):
        if token.type == tokenize.INDENT:
            blocks.append(statement)
        elif token.type == tokenize.DEDENT:
            blocks.pop()
        elif token.type == tokenize.NEWLINE:
            statement, words = " ".join(words), []
            yield statement, blocks
        elif token.type not in (tokenize.COMMENT, tokenize.NL, tokenize.ENCODING):
            words.append(token.string)


def _names(statement: str, package: str) -> Iterator[str]:
    for node in ast.parse(statement).body:
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield module
            yield from (f"{module}.{alias.name}" for alias in node.names)
