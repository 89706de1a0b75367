"""Rules that plug in. Each is a value in a module of its own, found by its folder or among the house rules."""

from dataclasses import KW_ONLY, dataclass
from typing import TypeVar

from gripbook import discovery

HOUSE = "gripbook.house"
HOUSE_RULES = "rules/house/"


@dataclass(frozen=True, eq=False)
class Plugin:
    """`key` names it in addresses and saves. Lists put a lower `order` first.

    `rule` is the address of its rules on the site. A house rule leaves that out, and gives its own `text` in Markdown.
    """

    key: str
    name: str
    summary: str
    _: KW_ONLY
    rule: str = ""
    text: str = ""
    order: int = 1000

    def __post_init__(self) -> None:
        if not self.rule:
            object.__setattr__(self, "rule", f"{HOUSE_RULES}#{self.key}")

    @property
    def is_house_rule(self) -> bool:
        return self.rule.startswith(HOUSE_RULES)


Found = TypeVar("Found", bound=Plugin)


def plugged_in(kind: type[Found], package: str) -> tuple[Found, ...]:
    """Never call this while a rule's module is being imported, since it imports them all."""
    found = discovery.instances(kind, package, HOUSE)
    return tuple(sorted(found, key=lambda plugin: (plugin.order, plugin.key)))
