"""Tells the first line of a name that wraps from a heading that stands above a name."""

import re

_LEFT_OPEN = re.compile(r"(?:\b(?:of|the|and|in|with|young|adult|ancient|greater|lesser)|[a-z][,-]|\([^)]*)$", re.I)
_CARRIED_ON = re.compile(r"(?:of|and|in|with) |\(", re.I)
_HEADING = re.compile(
    r"^the |[^su]s$|\b(?:monsters?|creatures?|bestiary|chapter|appendix|part|book|manual|guide|codex|tome|compendium"
    r"|edition|rules|srd|document|campaign|adventure|encounter|homebrew|stats?|press|list|folio|index)\b",
    re.I,
)
_NAME_LIKE = re.compile(r"[^\W\d_](?:[^\W\d_]|[ ,'(-]){1,40}")


def must_wrap(first: str, name: str) -> bool:
    """Neither "Swarm of" nor "of the Deep" is a name alone."""
    return bool(_NAME_LIKE.fullmatch(first) and (_LEFT_OPEN.search(first) or _CARRIED_ON.match(name)))


def may_wrap(first: str, name: str) -> bool:
    """A heading is mostly one word, or a plural, or a word of the name, or is set in other capitals."""
    upper, lower = (set(re.findall(r"\w+", text.lower())) - {"of", "the"} for text in (first, name))
    return (
        bool(_NAME_LIKE.fullmatch(first))
        and len(upper) > 1
        and upper.isdisjoint(lower)
        and first.isupper() == name.isupper()
        and len(first) > len(name)
        and not _HEADING.search(first)
    )
