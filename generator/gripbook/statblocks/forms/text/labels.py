"""Cuts a block into fields at its labels, wherever its lines happen to break."""

import re
from collections.abc import Iterable, Iterator, Mapping

_LONGEST = 700
_MID_SENTENCE = re.compile(r"(?<=\s)(?:of|an?|has|have|with|uses|its|their|the|to|than|gains?|gets?|adds?) \Z")


class Labels:
    """Maps keys to patterns. A label of `figures` needs a number or a colon after it; one of `words` a capital.

    A space in a pattern stands for a space, a line end or nothing. `others` only end the field before them, and so
    does a label in a sentence, as in "a beast of CR 2", unless the game's blocks are found `in_sentences`.
    """

    def __init__(
        self, figures: Mapping[str, str], words: Mapping[str, str], others: str, in_sentences: bool = False
    ) -> None:
        self.in_sentences = in_sentences
        numbered = "|".join(f"(?P<{key}>{pattern})" for key, pattern in figures.items())
        worded = "|".join(f"(?P<{key}>{pattern})" for key, pattern in {**words, "other": others}.items())
        pattern = (
            rf"(?<![A-Za-z])(?=[A-Za-z#%])(?:(?i:{numbered})(?: [:=]|\.?(?= [(+<?\ufffd-]? [0-9]| -))"
            rf"|(?:(?=[A-Z#])|(?<![^\n])|(?<=[0-9\]][;,].)(?=at[kt]\s))(?i:{worded})(?:(?![a-z])(?!(?<=[A-Z]{{2}})[A-Z]{{2}})|(?=none))"
            r"(?: [:=]|\.(?=\s)|\s-(?=\s[A-Za-z0-9]))?)"
        )
        self.pattern = re.compile(pattern.replace(" ", r"\s?"))

    def each(self, text: str) -> Iterator[tuple[str, str]]:
        """Every key with its value, line ends and all."""
        labels = list(self.pattern.finditer(text))
        ends = [*(label.start() for label in labels[1:]), len(text)]
        for label, end in zip(labels, ends, strict=False):
            mentioned = not self.in_sentences and _MID_SENTENCE.search(text, max(0, label.start() - 7), label.start())
            if label.lastgroup and label.lastgroup != "other" and not mentioned:
                yield label.lastgroup, text[label.end() : min(end, label.end() + _LONGEST)].strip()

    def fields(self, text: str, repeating: tuple[str, ...] = ()) -> dict[str, str]:
        return first_values(self.each(text), repeating)


def first_values(labelled: Iterable[tuple[str, str]], repeating: tuple[str, ...] = ()) -> dict[str, str]:
    """The first value of each key, or the first few together for those that are `repeating`."""
    found: dict[str, str] = {}
    for key, value in labelled:
        value = " ".join(value.split()).strip(" ;,\"'")
        if key in repeating and len(found.get(key, "")) < _LONGEST:
            found[key] = f"{found.get(key, '')} {value.partition('. ')[0]}".strip()
        elif not found.get(key):
            found[key] = value
    return found
