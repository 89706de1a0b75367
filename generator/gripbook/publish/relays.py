"""The relays that carry a live players' view."""

import re
import tomllib

from gripbook.publish.documents import read_text
from gripbook.publish.errors import BuildError
from gripbook.publish.site import Settings

MOST_RELAYS = 8
# Each goes into the pages' security policy, where a space, a semicolon or a star would allow more than was meant.
_ADDRESS = re.compile(r"(wss?)://([a-z0-9-]+(?:\.[a-z0-9-]+)*)(:[0-9]{1,5})?((?:/[\w.~-]+)*)/?", re.I | re.ASCII)
_LOOPBACK = ("localhost", "127.0.0.1")


def relays_of(settings: Settings) -> list[str]:
    """Those given on the command line, or else those in the site's settings."""
    file = settings.content / "site.toml"
    where, given = "--relay", settings.relays
    if given is None:
        try:
            where, given = f"{file}: relays", tomllib.loads(read_text(file) if file.exists() else "").get("relays", [])
        except tomllib.TOMLDecodeError as error:
            raise BuildError(f"{file}: {error}") from None
    if not isinstance(given, list | tuple) or len(given) > MOST_RELAYS:
        raise BuildError(f"{where}: give a list of up to {MOST_RELAYS} addresses")
    return list(dict.fromkeys(_checked(str(each).strip(), where) for each in given if each not in ("", "none")))


def _checked(address: str, where: str) -> str:
    found = _ADDRESS.fullmatch(address)
    if not found or int((found[3] or ":1")[1:]) > 65535:
        raise BuildError(f"{where}: write a relay like wss://relay.example.org, not {address}")
    scheme, host = found[1].lower(), found[2].lower()
    if scheme == "ws" and host not in _LOOPBACK:
        raise BuildError(f"{where}: {address} must start with wss://, since browsers allow ws:// only on this machine")
    return f"{scheme}://{host}{found[3] or ''}{found[4]}"
