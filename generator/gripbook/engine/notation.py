"""Numbers as people type and read them."""

import re
from collections.abc import Sequence

_PLAIN = str.maketrans(
    dict.fromkeys("−–—‐‑‒﹣－", "-")
    | {"＋": "+", "½": "1/2", "¼": "1/4", "⅓": "1/3", "⅛": "1/8", "⁄": "/"}
    | dict(zip("０１２３４５６７８９", "0123456789", strict=True))
    | dict.fromkeys("\u200b\u200e\u200f\u2060\ufeff", "")
)


def tidy(text: str) -> str:
    """Lower case, with plain signs and digits, and single spaces between words only."""
    return " ".join(text.translate(_PLAIN).lower().split())


def compact(text: str) -> str:
    """`tidy`, less the spaces beside a sign. Those between digits stay, so "1 2" is never read as 12."""
    return re.sub(r"(?<![0-9]) | (?![0-9])", "", tidy(text))


def capitalised(text: str) -> str:
    """For the start of a sentence. `str.capitalize` would spoil a name such as "the Old One"."""
    return text[:1].upper() + text[1:]


def signed(number: int) -> str:
    """A modifier for print: +3, +0, −2."""
    return f"{number:+d}".replace("-", "−")


def counted(count: int, noun: str, plural: str | None = None) -> str:
    """1 round, 2 rounds."""
    return f"{count} {noun if count == 1 else plural or noun + 's'}"


def listed(names: Sequence[str], most: int = 6) -> str:
    """A, B and C."""
    shown = list(names) if len(names) <= most else [*names[: most - 1], f"{len(names) - most + 1} others"]
    return " and ".join(filter(None, (", ".join(shown[:-1]), *shown[-1:])))
