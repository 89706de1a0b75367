"""What a collection says about itself: its name, whose work it is, and on what terms."""

import json
import re
import tomllib
from dataclasses import dataclass, replace

from gripbook.engine.errors import InputError
from gripbook.statblocks.collection.members import printable

LONGEST_NAME = 80
OURS = "collection.toml"
_OPEN5E = "Document.json"
_LICENCE = re.compile(r"(licen[cs]e|copying|ogl)([-_. ][^/]*)?", re.IGNORECASE)
_KEYS = ("name", "credit", "licence")


@dataclass(frozen=True)
class Credit:
    """`licence` names the terms, and `licence_texts` gives them in full."""

    name: str
    credit: str = ""
    licence: str = ""
    licence_texts: tuple[str, ...] = ()


def named_after(file_name: str) -> Credit:
    """Without what GitHub adds to a download, or a browser to a second copy of one."""
    return Credit(_name(re.sub(r"(?i)(-main|-master)?( ?\([0-9]+\))?\.zip$", "", file_name)) or "Collection")


def is_paperwork(path: str) -> bool:
    """Only the files at the top speak for the whole collection."""
    return path in (OURS, _OPEN5E) or bool(_LICENCE.fullmatch(path))


def with_paperwork(credit: Credit, path: str, text: str) -> Credit:
    """What a later file says takes the place of what an earlier one did."""
    if path not in (OURS, _OPEN5E):
        return replace(credit, licence_texts=(*credit.licence_texts, text.strip()))
    said = _ours(text) if path == OURS else _open5e(text)
    name, whose, licence = (said.get(key, "").strip() for key in _KEYS)
    return Credit(_name(name) or credit.name, whose or credit.credit, licence or credit.licence, credit.licence_texts)


def _name(text: str) -> str:
    return printable(text)[:LONGEST_NAME].strip()


def _ours(text: str) -> dict[str, str]:
    try:
        said = {key.replace("license", "licence"): value for key, value in tomllib.loads(text).items()}
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise InputError(f'Each line should look like name = "My monsters". {error}.') from None
    for key, value in said.items():
        if key not in _KEYS or not isinstance(value, str):
            raise InputError(f"It may give a name, a credit and a licence, each in quotation marks. Check {key}.")
    return said


def _open5e(text: str) -> dict[str, str]:
    """Open5e describes each book beside its monsters. Anyone else's file of that name says nothing."""
    try:
        fields = json.loads(text)[0]["fields"]
        licence = fields.get("license") or ", ".join(fields.get("licenses") or ()).upper()
        said = (fields.get("title") or fields["name"], fields.get("copyright") or fields.get("author"), licence)
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return {}
    return {key: value for key, value in zip(_KEYS, said, strict=True) if isinstance(value, str)}
