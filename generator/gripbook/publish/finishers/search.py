"""The search index, which js/search.js reads."""

from collections.abc import Mapping

from gripbook.publish.search.pagefind import index
from gripbook.publish.search.records import records
from gripbook.publish.site import Site

ORDER = 200


def finish(site: Site, files: Mapping[str, bytes]) -> dict[str, bytes]:
    return {f"search/{name}": content for name, content in index(records(site, files)).items()}
