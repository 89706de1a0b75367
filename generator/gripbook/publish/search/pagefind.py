"""Runs Pagefind over the records, and remembers what it made."""

import sys
from collections.abc import Sequence
from importlib.metadata import version
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from markupsafe import Markup

from gripbook.publish.runtime.cache import remembered
from gripbook.publish.runtime.npm import run
from gripbook.publish.search.records import Record

# Results' texts are fetched in this many bundles, so that a search makes few requests.
_OPTIONS = ("--site", "pages", "--output-path", "index", "--force-language", "en", "--max-fragments", "8")
# Pagefind also writes its own dialogs and a worker, which js/search.js has no use for.
_WANTED = ("pagefind.js", "pagefind-entry.json", "wasm.en.pagefind", "*.pf_*")

# js/search/pages.js gives each of these fields its weight.
_PAGE = Markup('<html lang="en"><head>{fields}</head><body><p data-pagefind-weight="{weight}">{text}</p></body></html>')
_FIELD = Markup('<meta data-pagefind-meta="{}[content]" content="{}">')


def index(records: Sequence[Record]) -> dict[str, bytes]:
    """The index and the script that reads it, by file name."""
    pages = [_as_page(record) for record in records]
    made = remembered("search", [version("pagefind-bin"), *_OPTIONS, *_WANTED, *pages], lambda: _zipped_index(pages))
    with ZipFile(BytesIO(made)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def _as_page(record: Record) -> str:
    rank = "minor_" * record.minor
    fields = {
        "address": record.address,
        "place": record.place,
        "games": " ".join(record.games),
        f"{rank}name": record.title,
        f"{rank}keywords": ", ".join(map(str, record.keywords)),
    }
    return _PAGE.format(
        fields=Markup().join(_FIELD.format(name, value) for name, value in fields.items() if value),
        weight=0.3 if record.minor else 1,
        text=record.text,
    )


def _zipped_index(pages: Sequence[str]) -> bytes:
    zipped = BytesIO()
    with TemporaryDirectory() as folder, ZipFile(zipped, "w") as archive:
        source, made = Path(folder, "pages"), Path(folder, "index")
        source.mkdir()
        for number, page in enumerate(pages):
            (source / f"{number}.html").write_text(page, encoding="utf-8")
        run([sys.executable, "-m", "pagefind", *_OPTIONS], Path(folder), "make the search index")
        for path in sorted(path for pattern in _WANTED for path in made.rglob(pattern)):
            archive.write(path, path.relative_to(made).as_posix())
    return zipped.getvalue()
