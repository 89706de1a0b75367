"""How the buttons of the fight screen, My card and the party page can be pressed: in quick succession, or by a key."""

import json
from collections.abc import Sequence
from functools import lru_cache

from jinja2.utils import htmlsafe_json_dumps
from markupsafe import Markup

# The second half of a double tap is dropped on all but these. See js/double-taps.js.
REPEATING = {"undo", "redo", "catch", "move_up", "shift", "consider", "detail", "step"}

# By a tap's name, or by its name and first argument. The keys are written as `aria-keyshortcuts` has them.
SHORTCUTS: dict[tuple[object, ...], str] = {
    ("next_turn",): "N",
    ("undo",): "U Control+Z Meta+Z",
    ("redo",): "Y Control+Y Control+Shift+Z Meta+Shift+Z",
    ("roll",): "R",
    ("verdict", True): "H",
    ("verdict", False): "M",
    ("call", True): "H",
    ("call", False): "M",
    ("trial", ""): "R",
    ("trial", "yes"): "H",
    ("trial", "no"): "M",
    ("again",): "S",
    ("several",): "G",
    ("hurt_area",): "F",
    ("show", "tag"): "T",
    ("amount", "damage"): "D",
    ("amount", "heal"): "E",
    ("show", "add"): "A",
    ("show", "log"): "L",
    ("show", ""): "Escape",
    ("cancel",): "Escape",
}


def pressing(tap: Sequence[object], label: object = "") -> Markup:
    """The attributes of a tap's button. The `label` tells apart two that have the same tap, such as +20 and −20."""
    return _attributes(json.dumps(tap), label)


@lru_cache(maxsize=1024)
def _attributes(text: str, label: object) -> Markup:
    """Most buttons are the same from one tap to the next."""
    tap = json.loads(text)
    marks = Markup("data-tap='{}'").format(htmlsafe_json_dumps(tap))
    if tap[0] in REPEATING:
        marks += Markup(' data-repeats="{}"').format(label or tap[0])
    keys = next((keys for start, keys in SHORTCUTS.items() if start == tuple(tap[: len(start)])), "")
    return marks + Markup(' aria-keyshortcuts="{}"').format(keys) if keys else marks
