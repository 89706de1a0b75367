"""A fight or a party as a link to share."""

from typing import NamedTuple

from gripbook.app.kit.saves.documents import Document
from gripbook.app.kit.stored import LONGEST_LINK, to_link

# A QR code holds half as much again, but then a camera can't read it from a phone's screen.
LONGEST_CODE = 2_000


class Link(NamedTuple):
    """`address` is empty if it would be too long for a link."""

    address: str
    fits_code: bool


def link_to(page: str, document: Document) -> Link:
    return link_with(page, to_link(document))


def link_with(page: str, code: str) -> Link:
    """With no `code`, there is no link."""
    address = f"{page}#share={code}"
    return Link(address, len(address) <= LONGEST_CODE) if 0 < len(code) <= LONGEST_LINK else Link("", False)
