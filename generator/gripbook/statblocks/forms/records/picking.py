"""Takes values out of other people's JSON, where any of them may be missing or of the wrong type."""

import re
from typing import Any

from gripbook.statblocks.markup import words

Json = dict[str, Any]

_PLAIN_ALREADY = re.compile(r"[A-Za-z0-9+/.,():' -]*+")


def at(value: Any, *path: str) -> Any:
    for key in path:
        value = value.get(key) if isinstance(value, dict) else None
    return value


def unwrapped(value: Any) -> Any:
    """Older files have {"value": 5} where newer ones have 5."""
    return value.get("value") if isinstance(value, dict) else value


def items(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]


def values(value: Any) -> list[Any]:
    """Some versions of a program keep in an object, by id, what others keep in a list."""
    return list(value.values()) if isinstance(value, dict) else items(value)


def system_of(document: Any) -> Any:
    """The figures of a Foundry actor or item. They were called data before Foundry 10."""
    return at(document, "system") or at(document, "data")


def of_type(actor: Any, kind: str) -> list[Any]:
    """A Foundry actor's items of that type."""
    return [item for item in items(at(actor, "items")) if at(item, "type") == kind]


def text(value: Any) -> str:
    """A number or string as plain text. Anything else is empty."""
    if isinstance(value, bool) or not isinstance(value, str | int | float):
        return ""
    # Some tools write 15 as 15.0.
    found = str(value).removesuffix(".0" * isinstance(value, float))[:4000]
    return " ".join(found.split()) if _PLAIN_ALREADY.fullmatch(found) and "dice:" not in found else words(found)


def verbatim(value: Any) -> str:
    """For a formula or a tag, in which * and _ and < are not markup."""
    return value[:4000].strip() if isinstance(value, str) else text(value)


def number(value: Any) -> float:
    """Zero for anything but a sensible number."""
    return float(found) if re.fullmatch(r"[+-]?[0-9]{1,4}(?:\.[0-9]+)?", found := text(value).replace(" ", "")) else 0


def spelled_out(value: Any, depth: int = 0) -> str:
    """Everything within, keys too: {"athletics": 5} is "athletics 5", and so is {"name": "athletics", "bonus": 5}."""
    if depth > 6:
        return ""
    if name := text(at(value, "name") or at(value, "Name") or at(value, "skill")):
        bonuses = (text(item) for key, item in value.items() if key.lower() in ("modifier", "mod", "bonus", "value"))
        described = text(value.get("desc"))
        return f"{name} {next(bonuses, described if number(described) else '')}".strip()
    if isinstance(value, dict):
        pairs = ((key, spelled_out(item, depth + 1)) for key, item in value.items())
        return ", ".join(f"{text(key)} {item}".strip() for key, item in pairs if item or value[key] is True)
    if isinstance(value, list):
        return ", ".join(spelled_out(item, depth + 1) for item in value)
    return text(value)


def present(fields: dict[str, str]) -> dict[str, str]:
    return {key: value for key, value in fields.items() if value}
