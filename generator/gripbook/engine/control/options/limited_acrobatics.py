"""Limited Acrobatics: nimbleness avoids a grip, but is no help once held."""

from gripbook.engine.control import citations as cite
from gripbook.engine.control.option import Option

LIMITED_ACROBATICS = Option(
    "limited_acrobatics",
    "Limited Acrobatics",
    "Acrobatics only helps you avoid the first grab. Once you are held, your Grapple DC uses Athletics.",
    rule=cite.LIMITED_ACROBATICS,
    order=80,
    games=("5e",),
)
