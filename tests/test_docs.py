import re
from dataclasses import replace
from fractions import Fraction
from pathlib import Path

from gripbook.engine.control.scene import Scene
from tests.engine.control.scenes import chance, scene

DOCS = Path(__file__).parents[1] / "docs"


def test_the_ability_in_the_architecture_works_as_it_says():
    (source,) = re.findall(r"```python\n(.*?)```", (DOCS / "architecture.md").read_text(encoding="utf-8"), re.DOTALL)
    module = {}
    exec(source, module)
    plain = scene("5e")
    slimy = plain.state.with_combatant(replace(plain.target, abilities=(module["SLIMY"],)))
    # +4 against DC 15 hits on half the faces, and both of two dice must.
    assert (chance(plain, "grapple"), chance(Scene(slimy, "a", "b"), "grapple")) == (Fraction(1, 2), Fraction(1, 4))
