"""The Pathfinder conditions that the stages hand out, as reminders for the table."""

from gripbook.engine.notation import signed

GRAPPLED_DEXTERITY = -4

CONDITIONS = {
    "grappled": (
        f"Can't move, use both hands together or make attacks of opportunity. {signed(GRAPPLED_DEXTERITY)} Dexterity; "
        "−2 on attacks and manoeuvres other than wrestling. Casting needs concentration, DC 10 + the grappler's "
        "wrestling bonus + spell level."
    ),
    "prone": (
        "−4 on melee attacks, and no ranged weapon but a crossbow. AC is −4 against melee and +4 against ranged "
        "attacks. A move action crawls 5 ft."
    ),
    "staggered": "One move or standard action a round, plus free, swift and immediate actions.",
    "disabled": "As if staggered, and at half speed. Acting does no further harm.",
    "unconscious": (
        "Helpless, with Dexterity 0 (−5). Melee attacks get +4; sneak attacks apply, and so does a coup de grace, "
        "as a full-round action."
    ),
}
