"""The licences of what the runtime puts in the site, in full, as most of them require."""

from importlib.metadata import files
from pathlib import Path

from gripbook.publish.runtime import npm, trimming
from gripbook.publish.runtime.sources import LIBRARIES

NOTICES = "legal/bundled-licences.txt"
# These packages carry no licence files.
_KEPT_HERE = Path(__file__).parent / "licences"
_FROM_NPM = ("idb", "idiomorph", "nostr-tools", "@noble/curves", "@noble/hashes", "uqr")
_PUBLISHED_AS = {"yaml": "PyYAML"}


def notices() -> bytes:
    texts = {file.stem: file.read_text(encoding="utf-8") for file in sorted(_KEPT_HERE.glob("*.txt"))}
    texts["Gripbook's changes to Pyodide"] = Path(trimming.__file__).read_text(encoding="utf-8")
    for library in LIBRARIES:
        name = _PUBLISHED_AS.get(library, library)
        texts[name] = next(file.read_text() for file in files(name) or () if file.name.startswith("LICENSE"))
    texts |= {package: npm.read(f"{package}/LICENSE").decode() for package in _FROM_NPM}
    return "\n\n".join(f"{'=' * 80}\n{name}\n{'=' * 80}\n\n{text}" for name, text in texts.items()).encode()
