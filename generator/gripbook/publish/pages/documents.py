"""A page for each Markdown file."""

import re
from collections.abc import Iterator

from markupsafe import Markup

from gripbook.engine.rulebook import HOUSE_RULES
from gripbook.publish.directive import Place
from gripbook.publish.documents import Document
from gripbook.publish.house.page import house_sections
from gripbook.publish.markdown import to_html
from gripbook.publish.site import Page, Site

_OUTLINE = re.compile(r'<h2 id="([^"]+)">(.*?)</h2>')


def pages(site: Site) -> Iterator[Page]:
    for document in site.documents:
        place, ids = Place(site, document), set[str]()
        body = to_html(document.body, place, first_line=document.first_line, ids=ids)
        if document.address == HOUSE_RULES:
            body += house_sections(place, ids)
        chapters = _chapters(site, document)
        position = chapters.index(document)
        context = {
            "document": document,
            "body": body,
            "outline": [(anchor, Markup(text).striptags()) for anchor, text in _OUTLINE.findall(body)],
            "chapters": chapters,
            "previous": chapters[position - 1] if position else None,
            "following": chapters[position + 1] if position + 1 < len(chapters) else None,
        }
        yield Page(
            document.address,
            document.title,
            document.summary,
            document.template,
            context,
            document.tool,
            document.styles,
            document.source,
        )


def _chapters(site: Site, document: Document) -> list[Document]:
    """The pages of the document's section, each followed by those under it."""
    section = document.address.partition("/")[0] + "/"
    by_address = {other.address: other for other in site.documents}

    def under(address: str) -> list[Document]:
        own = [by_address[address]] if address in by_address else []
        return own + [page for child in site.documents_in(address) for page in under(child.address)]

    chapters = under(section)
    return chapters if document in chapters else [document]
