"""What a creature's page shows for one variant at one size, with the links that carry it into the tools."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from urllib.parse import urlencode

from gripbook.engine.creatures.combatant import Combatant, Working
from gripbook.engine.creatures.creature import Creature
from gripbook.engine.creatures.figures import combatant_of
from gripbook.engine.creatures.index import SIZE_CHOICES, Row, row
from gripbook.publish.bestiary.entries import Entry, Variant

# The other side of a technique, so that a link opens on an answer.
_PLAIN_ATTACKER = {"attack": 5, "dice": "1d10+3", "own_cm": 21}
_PLAIN_FOE = {"dc": 13, "cm": 14}


@dataclass(frozen=True)
class Panel:
    id: str
    anchor: str
    creature: Creature
    row: Row

    @property
    def combatant(self) -> Combatant:
        return combatant_of(self.creature)

    @property
    def figures(self) -> Working:
        working = self.combatant.working
        return replace(working, alternatives=(), remarks=()) if self.row["printed"] else working

    @property
    def size_rank(self) -> int:
        """Its place among the choices of size, where an unknown size comes first."""
        return self.creature.size.rank if self.creature.size else -1

    @property
    def can_fight(self) -> bool:
        return bool(self.row["special"]) or all(self.row[key] is not None for key in ("dc", "attack", "dice", "cm"))

    @property
    def calculators(self) -> list[tuple[str, str]]:
        """The label and address of each calculator that has something to say about this creature."""
        combatant = self.combatant
        found, holdable = combatant.working, not combatant.why_unholdable
        links: list[tuple[str, str, Mapping[str, object], object]] = [
            ("As attacker", "technique", {"actor": self.id, **_PLAIN_FOE}, found.attack and found.dice),
            ("As target", "technique", {"target": self.id, **_PLAIN_ATTACKER}, not holdable or (found.dc and found.cm)),
            ("Control Maximum", "control-maximum", {"creature": self.id}, holdable and found.cm),
            ("Grapple DC", "grapple-dc", {"creature": self.id}, holdable and found.dc),
        ]
        return [(label, calculator_address(name, fields)) for label, name, fields, offered in links if offered]


def calculator_address(name: str, fields: Mapping[str, object]) -> str:
    return f"calculators/{name}/?{urlencode(fields, safe='/')}"


def panels(entry: Entry, variant: Variant) -> list[Panel]:
    """The variant as it is, and then at each other size if the GM may pick one."""
    own_id, own_size = entry.id_of(variant), variant.creature.size
    found = [Panel(own_id, f"{variant.key}-{own_size or 'unsized'}", variant.creature, variant.row)]
    for key in variant.row["sizes"] or ():
        if SIZE_CHOICES[key] != own_size:
            sized = replace(variant.creature, size=SIZE_CHOICES[key])
            found.append(Panel(f"{own_id}/{key}", f"{variant.key}-{key}", sized, row(sized)))
    return found
