"""The page of house rules: a section for each, after anything that the table has written there itself."""

import re
from inspect import cleandoc

from markupsafe import Markup

from gripbook.app.kit.games import GAME_NAMES
from gripbook.engine.control.special_rule import SpecialRule
from gripbook.engine.control.technique import Technique
from gripbook.engine.rulebook import HOUSE_RULES, Plugin
from gripbook.publish.directive import Place, fragment
from gripbook.publish.documents import Document
from gripbook.publish.house.declarations import kind_of
from gripbook.publish.house.files import HouseRule
from gripbook.publish.house.loading import house_files, house_rules
from gripbook.publish.markdown import to_html

_TOO_HIGH = re.compile(r"(</?h)[12]\b")


def with_house_page(documents: list[Document]) -> list[Document]:
    """It comes last among the rules."""
    if not house_files() or any(document.address == HOUSE_RULES for document in documents):
        return documents
    summary = "The techniques, abilities and options that this table has added."
    return [*documents, Document(house_files()[0].path, HOUSE_RULES, "", 1, "House rules", summary, styles=("rules",))]


def house_sections(place: Place, ids: set[str]) -> Markup:
    """`ids` are those of the headings that the page has already."""
    for rule in house_rules():
        if rule.plugin.key in ids:
            taken = f"the key {rule.plugin.key} is the id of a heading in {place.document.source}. Change one of them"
            raise rule.fault(taken, "key")
        ids.add(rule.plugin.key)
    return Markup().join(
        fragment("rules/house-rule", rule=rule.plugin, about=_about(rule.plugin), text=_text(rule, place, ids))
        for rule in house_rules()
    )


def _about(plugin: Plugin) -> str:
    kind = "table option" if kind_of(plugin) == "option" else kind_of(plugin)
    if isinstance(plugin, Technique):
        return f"This {kind} takes {plugin.action}."
    games = plugin.games if isinstance(plugin, SpecialRule) else ()
    return f"This {kind} is for {' and '.join(GAME_NAMES[game] for game in games) or 'every game'}."


def _text(rule: HouseRule, place: Place, ids: set[str]) -> Markup:
    text = cleandoc(rule.plugin.text)
    html = to_html(text, place, rule.file.path, _first_line(rule, text), ids)
    # A heading of the rule's own rank would cut it short when it opens over a tool.
    return Markup(_TOO_HIGH.sub(r"\g<1>3", str(html)))


def _first_line(rule: HouseRule, text: str) -> int:
    """The text may be written where it is given, or anywhere above under a name."""
    given, opening = rule.line("text"), text.partition("\n")[0].strip()
    numbers = [number for number, line in enumerate(rule.file.text.split("\n"), 1) if opening in line]
    return next((number for number in numbers if number >= given), numbers[0] if numbers else given)
