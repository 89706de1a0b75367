"""Turns names, which may be anything a GM typed, into parts of addresses."""

import re
import unicodedata
from collections import Counter
from hashlib import sha256

_LONGEST = 60
# Windows can't have folders with these names.
_RESERVED = re.compile(r"con|prn|aux|nul|com[0-9]|lpt[0-9]")


def slug(name: str) -> str:
    letters = unicodedata.normalize("NFKD", name.casefold())
    letters = "".join(letter for letter in letters if not unicodedata.combining(letter) and letter not in "'’")
    words = "-".join(re.findall(r"[a-z0-9]+", letters))[:_LONGEST].rstrip("-")
    if not words:
        return f"creature-{sha256(name.encode()).hexdigest()[:8]}"
    return f"{words}-creature" if _RESERVED.fullmatch(words) else words


class Claims:
    """Hands out each word once. Whoever asks for "ogre" second gets "ogre-2"."""

    def __init__(self) -> None:
        self._taken: set[str] = set()
        self._asked: Counter[str] = Counter()

    def claim(self, word: str) -> str:
        given = word
        while given in self._taken:
            self._asked[word] += 1
            given = f"{word}-{self._asked[word] + 1}"
        self._taken.add(given)
        return given
