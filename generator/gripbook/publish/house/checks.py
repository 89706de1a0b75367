"""The checks of house rules that need the rest of the program: the forms' fields, play and their text."""

from collections import Counter
from collections.abc import Iterator
from functools import cache

from gripbook.app.kit.creature_form import FIELDS
from gripbook.engine.control.ability import Ability
from gripbook.engine.rulebook import HOUSE_RULES
from gripbook.folders import CONTENT
from gripbook.publish.catalogue import all_calculators
from gripbook.publish.directive import Place
from gripbook.publish.documents import collect
from gripbook.publish.errors import BuildError
from gripbook.publish.house.declarations import details_of, plain
from gripbook.publish.house.files import HouseRule
from gripbook.publish.house.loading import house_rules
from gripbook.publish.house.page import house_sections, with_house_page
from gripbook.publish.house.trials import try_out
from gripbook.publish.site import Settings, Site

# What the fight and My card add to the creature form.
_BESIDE_THE_FORM = ("side", "count", "wounds", "stunned", "prone", "out", "reacted", "constricting")


@cache
def check_house_rules() -> None:
    for rule in house_rules():
        for key, owner in _clashes(rule):
            raise rule.fault(f"the key {key} is taken by a field of {owner}. Choose another", "key")
    for rule in house_rules():
        try_out(rule)
    if house_rules():
        # For faults in their Markdown. Only a whole build can check their links.
        documents = with_house_page(collect(CONTENT))
        page = next(document for document in documents if document.address == HOUSE_RULES)
        house_sections(Place(Site(Settings(), documents, ""), page), set())


def with_suspects(error: BuildError) -> BuildError:
    """An innate ability is the one way in which a house rule can spoil the book's own examples."""
    lines = [str(error)]
    for rule in house_rules():
        if isinstance(rule.plugin, Ability) and rule.plugin.innate is not Ability.innate:
            suspicion = f"the cause may be that {rule.plugin.name} is innate to a creature in that example"
            lines.append(str(rule.fault(suspicion, "innate")))
    return BuildError("\n".join(lines))


def _clashes(rule: HouseRule) -> Iterator[tuple[str, str]]:
    plugin = rule.plugin
    creature_form = {*FIELDS, *_BESIDE_THE_FORM, "whole_sheet"}
    if isinstance(plugin, Ability) and plain(plugin.key) in creature_form:
        yield plugin.key, "the creature form"
    for calculator in all_calculators():
        twice = {name for name, count in Counter(field.name for field in calculator.fields).items() if count > 1}
        for key in (plugin.key, *(detail.key for detail in details_of(plugin))):
            # Each side of a calculator puts its own prefix on an ability's key.
            if any(prefix + plain(key) in twice for prefix in ("", "target_", "a_", "b_")):
                yield key, f"the {calculator.name} calculator"
