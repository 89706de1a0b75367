"""One grapple on an empty fight screen, as taps that any browser's driver can make."""

import json

# The control held on Ana, which ends at 7.
CONTROL = "#ledger li:has([aria-label=Ana]) .measure b"
_READY = '[data-stage][aria-busy="false"]'


def play(click, fill):
    """`click(selector)` and `fill(selector, text)` must wait for their element."""

    def tap(*action):
        click(f"{_READY} [data-tap='{json.dumps(action)}']")

    for name, dc, maximum in (("Ana", "14", "20"), ("Ogre", "15", "40")):
        if name == "Ogre":
            tap("show", "add")
        tap("show", "custom")
        for field, text in {"name": name, "dc": dc, "cm": maximum}.items():
            fill(f"{_READY} form [name={field}]", text)
        click(f"{_READY} form .submit button")
    for name in ("Ogre", "Ana"):
        click(f"{_READY} .who[aria-label={name}]")
    tap("number", 7)
