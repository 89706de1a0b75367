"""House rules on the reference sheet. House techniques are in its table of techniques."""

from markupsafe import Markup

from gripbook.engine.control.special_rule import SpecialRule
from gripbook.publish.directive import Place, directive, fragment
from gripbook.publish.house.declarations import kind_of
from gripbook.publish.house.loading import house_rules


@directive("house-abilities-and-options")
def house_abilities_and_options(place: Place) -> Markup:
    """With its heading, or nothing at all if there are none."""
    rows = [(rule.plugin, kind_of(rule.plugin)) for rule in house_rules() if isinstance(rule.plugin, SpecialRule)]
    return fragment("rules/house-sheet", rows=rows) if rows else Markup()
