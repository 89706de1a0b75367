"""Markdown to paste into notes or chat. Callers give plain words, and all the markup is added here."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from gripbook.engine.values import UNPRINTABLE

# A zero-width space. A backslash doesn't stop a mention or a bare link, and Slack ignores it altogether.
_GAP = "\u200b"
_MARKUP = re.compile(r"[\\`*_~|\[\]$]")
# Characters that open a mention, a tag, an entity, a link, an emoji, or a notes app's highlight or comment.
_OPENER = re.compile(r"[@#<]|[&:](?=\S)|\.(?=\w)|([/=%])(?=\1)")
# What begins a quotation or a list when it comes first.
_BLOCK = re.compile(r">|[+-](?![0-9])|[0-9]+[.)]")


class Item(NamedTuple):
    """One line of a list, in plain words. Its `lead` is bold, and its `details` are listed under it."""

    lead: str = ""
    text: str = ""
    details: Sequence[str] = ()


def write(title: str, about: str, items: Iterable[Item]) -> str:
    """A list under a bold title, since chat draws no tables and Slack no headings."""
    return "\n".join((_line(title, about and f"({about})"), "", *_bullets(items))).rstrip()


def escape(text: str) -> str:
    """One line that reads as `text` does, and that no Markdown or chat takes for anything else."""
    line = " ".join(UNPRINTABLE.sub(" ", text).split())
    line = _MARKUP.sub(rf"\\\g<0>{_GAP}", _OPENER.sub(rf"\g<0>{_GAP}", line))
    return _GAP + line if _BLOCK.match(line) else line


def _bullets(items: Iterable[Item]) -> Iterator[str]:
    for item in items:
        yield f"- {_line(item.lead, item.text)}"
        yield from (f"  - {detail}" for detail in map(escape, item.details) if detail)


def _line(lead: str, text: str) -> str:
    bold = escape(lead)
    return " ".join(filter(None, (bold and f"**{bold}**", escape(text))))
