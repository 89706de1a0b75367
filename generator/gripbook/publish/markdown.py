"""Markdown to HTML, with heading ids, boxes and directives."""

import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from markupsafe import Markup, escape
from mdit_py_plugins.attrs import attrs_plugin
from mdit_py_plugins.container import container_plugin
from mdit_py_plugins.deflist import deflist_plugin

from gripbook.app.kit.games import GAME_NAMES
from gripbook.publish.directive import Markdown, Place, call
from gripbook.publish.errors import BuildError

_BOX_TITLES = {"summary": "", "note": "", "example": "Example", "option": "Option", "game": ""}
_HEADING_ID = re.compile(r"\s*\{#([\w-]+)\}\s*$")


def to_html(
    text: str, place: Place, source: Path | None = None, first_line: int = 1, ids: set[str] | None = None
) -> Markup:
    """`source` and `first_line` say where `text` is from, for errors; by default, the place's own document.

    Texts that share a page may share `ids`, those that headings have taken so far.
    """
    tokens = _parser().parse(text)
    line = first_line
    ids = set() if ids is None else ids
    for index, token in enumerate(tokens):
        line = first_line + token.map[0] if token.map else line
        try:
            if token.type == "heading_open":
                _name_heading(token, tokens[index + 1], ids)
            elif token.type.startswith("container_"):
                _draw_box(token)
            elif token.type == "inline":
                _expand(tokens[index - 1 : index + 2], place)
        except _TextError as error:
            raise BuildError(f"{source or place.document.source}:{line + error.lines_down}: {error}") from None
    html = _parser().renderer.render(tokens, _parser().options, {})
    return Markup(html)


def slug(text: str) -> str:
    return re.sub(r"[\W_]+", "-", re.sub(r"['’]", "", text.lower())).strip("-")


class _TextError(Exception):
    def __init__(self, message: str, lines_down: int = 0) -> None:
        super().__init__(message)
        self.lines_down = lines_down


@cache
def _parser() -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"typographer": True}).enable(["table", "smartquotes"])
    parser.use(deflist_plugin).use(attrs_plugin, after=("link_close",))
    for name in _BOX_TITLES:
        parser.use(container_plugin, name)
    parser.inline.ruler.before("text", "directive", _find_directive)
    parser.add_render_rule("table_open", _constant('<div class="scrolls" tabindex="0"><table>\n'))
    parser.add_render_rule("table_close", _constant("</table></div>\n"))
    return parser


def _constant(html: str) -> Any:
    return lambda *_: html


def _find_directive(state: StateInline, silent: bool) -> bool:
    if not state.src.startswith("{{", state.pos):
        return False
    end = state.src.find("}}", state.pos)
    if not silent:
        token = state.push("directive", "", 0)
        token.content = state.src[state.pos + 2 : end].strip() if end > 0 else ""
        token.meta = {"lines_down": state.src.count("\n", 0, state.pos), "closed": end > 0}
    state.pos = end + 2 if end > 0 else state.pos + 2
    return True


def _name_heading(heading: Token, inline: Token, ids: set[str]) -> None:
    if (given := _HEADING_ID.search(inline.content)) and inline.children:
        inline.children[-1].content = _HEADING_ID.sub("", inline.children[-1].content)
        name = given[1]
        if name in ids:
            raise _TextError(f"another heading already has the id {name}")
    else:
        name = stem = slug(inline.content) or "section"
        count = 1
        while name in ids:
            count += 1
            name = f"{stem}-{count}"
    ids.add(name)
    heading.attrSet("id", name)


def _draw_box(token: Token) -> None:
    kind, _, title = token.info.strip().partition(" ")
    if token.nesting < 0:
        html = Markup("</div>\n")
    elif kind == "game":
        games = title.split()
        if not games or set(games) - set(GAME_NAMES):
            raise _TextError(f"a game box names one or more of {', '.join(GAME_NAMES)}")
        names = " and ".join(GAME_NAMES[game] for game in games)
        html = Markup('<div class="game" data-games="{}"><p class="box-title">{}</p>\n').format(" ".join(games), names)
    else:
        title = ": ".join(filter(None, (_BOX_TITLES[kind], title.strip())))
        heading = Markup('<p class="box-title">{}</p>').format(Markup(_parser().renderInline(title))) if title else ""
        html = Markup('<div class="box {}">{}\n').format(kind, heading)
    token.type, token.content = "html_block", str(html)


def _expand(block: Sequence[Token], place: Place) -> None:
    opening, inline, closing = block
    if stray := re.search(r"^:::", inline.content, re.MULTILINE):
        raise _TextError(
            f"a box is one of {', '.join(_BOX_TITLES)}, and a box around another needs more colons",
            inline.content.count("\n", 0, stray.start()),
        )
    children = inline.children or []
    alone = opening.type == "paragraph_open" and len(children) == 1
    for child in children:
        if child.type != "directive":
            continue
        result = _result(child, place)
        if isinstance(result, Markdown):
            html = to_html(result, place)
            result = html if alone else Markup(html.strip().removeprefix("<p>").removesuffix("</p>"))
        if alone and isinstance(result, Markup):
            opening.hidden = closing.hidden = True
        child.type, child.content = "html_inline", str(escape(result))


def _result(token: Token, place: Place) -> object:
    if not token.meta["closed"]:
        raise _TextError("a directive opens with {{ and never closes", token.meta["lines_down"])
    try:
        return call(token.content, place)
    except (ValueError, LookupError) as error:
        reason = f"{error} isn't one that it knows" if isinstance(error, KeyError) else error
        raise _TextError(f"{{{{ {token.content} }}}}: {reason}", token.meta["lines_down"]) from None
