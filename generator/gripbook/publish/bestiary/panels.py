"""What a creature's page shows for one variant at one size, with the links that carry it into the tools."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from urllib.parse import urlencode

from gripbook.app.kit import Group
from gripbook.app.tools.technique.two_sides import ATTACK, CM, DC, DICE, MAIN_GROUPS, OWN_CM
from gripbook.engine.control import grapple_dc
from gripbook.engine.creatures.combatant import Working
from gripbook.engine.creatures.creature import Creature
from gripbook.engine.creatures.figures import combatant_of
from gripbook.engine.creatures.index import Row, row
from gripbook.engine.games.fifth import FIFTH
from gripbook.engine.games.old_school import OLD_SCHOOL
from gripbook.engine.games.pathfinder import PATHFINDER
from gripbook.engine.sizes import Size
from gripbook.publish.bestiary.entries import Entry, Variant

# The other side is the calculator's own example, so that a link opens on an answer.
_PLAIN_ATTACKER: dict[str, object] = {field.name: field.example for field in (ATTACK, DICE, OWN_CM)}
_PLAIN_FOE: dict[str, object] = {field.name: field.example for field in (DC, CM)}


@dataclass(frozen=True)
class Panel:
    id: str
    anchor: str
    creature: Creature
    row: Row

    @property
    def figures(self) -> Working:
        working = combatant_of(self.creature).working
        return replace(working, alternatives=(), remarks=()) if self.row["printed"] else working

    @property
    def can_fight(self) -> bool:
        return bool(self.row["special"]) or all(self.row[key] is not None for key in ("dc", "attack", "dice", "cm"))

    @property
    def calculators(self) -> list[tuple[str, str]]:
        """The label and address of each calculator that this creature's figures can fill."""
        return [
            (label, f"calculators/{name}/?{urlencode({'system': self.row['game'], **fields})}")
            for label, name, fields in _fillings(self.row)
            if None not in fields.values()
        ]


def panels(entry: Entry, variant: Variant) -> list[Panel]:
    """The variant as it is, and then at each size if the GM may pick one."""
    own_id = entry.id_of(variant)
    found = [Panel(own_id, f"{variant.key}-unsized", variant.creature, variant.row)]
    for size in variant.row["sizes"] or ():
        sized = replace(variant.creature, size=Size(size))
        found.append(Panel(f"{own_id}/{size}", f"{variant.key}-{size}", sized, row(sized)))
    return found


def _fillings(creature: Row) -> Iterator[tuple[str, str, dict[str, object]]]:
    attacker, foe = (_filled(group, creature) for group in MAIN_GROUPS)
    yield "As attacker", "technique", dict.fromkeys(_PLAIN_ATTACKER) | attacker | _PLAIN_FOE
    yield "As target", "technique", dict.fromkeys(_PLAIN_FOE) | foe | _PLAIN_ATTACKER
    if creature["printed"]:
        yield "CM", "control-maximum", {"cm": creature["cm"]}
        return
    if creature["cm"] is not None:
        yield "CM", "control-maximum", _maximum_fields(creature)
    if creature["dc"] is not None:
        yield "DC", "grapple-dc", _dc_fields(creature)


def _filled(group: Group, creature: Row) -> dict[str, object]:
    """What the group's own "From the bestiary" button would enter."""
    figures = {field: creature[key] for field, key in group.fill.items()}
    given = {field: figure for field, figure in figures.items() if figure is not None and figure is not False}
    return {field: "yes" if figure is True else figure for field, figure in given.items()}


def _maximum_fields(creature: Row) -> dict[str, object]:
    if creature["game"] == OLD_SCHOOL:
        return {"hd": creature["hd"], "size": creature["size"] or ""}
    fields = {key: creature[key] for key in ("str", "dex", "size")}
    if creature["game"] == FIFTH:
        return fields | {"proficiency": creature["proficiency"]}
    return fields | {"bab": creature["bab"], "agile": _yes_no(creature["agile"])}


def _dc_fields(creature: Row) -> dict[str, object]:
    if creature["game"] == OLD_SCHOOL:
        return {"hd": creature["hd"], "ac": "" if creature["ac"] is None else creature["ac"]}
    if creature["game"] == PATHFINDER:
        return {"cmd": creature["cmd"]}
    scores = {key: creature[key] for key in ("str", "dex", "proficiency")}
    if None in scores.values():
        return scores
    skills = {skill: creature[f"{skill}_trained"] for skill in ("athletics", "acrobatics")}
    usual = grapple_dc.fifth_edition(creature["str"], creature["dex"], creature["proficiency"], **skills)
    # A printed skill can be more than proficiency explains, as with expertise.
    extra = creature["dc"] - usual.value
    return scores | {skill: _yes_no(trained) for skill, trained in skills.items()} | {"extra": extra}


def _yes_no(value: bool) -> str:
    return "yes" if value else "no"
