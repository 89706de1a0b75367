"""A milder reading of 5e's grappled condition."""

from gripbook.engine.control import citations as cite
from gripbook.engine.control.option import Option

GRAPPLED_REACTIONS = Option(
    "grappled_reactions",
    "The grappled keep their reactions",
    "They still make opportunity attacks, until they are restrained.",
    rule=cite.FIFTH_CONDITIONS,
    order=90,
    games=("5e",),
)
