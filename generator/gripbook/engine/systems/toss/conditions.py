"""What each state of a hold means, as reminders for the table."""

CONDITIONS = {
    "unhindered": "Has full AC and every action. The hold costs nothing.",
    "grappled": (
        "Speed 0 and no opportunity attacks. Attacks only with unarmed, natural or light weapons. Loses Dexterity "
        "and dodge bonuses to AC against anyone outside the hold."
    ),
    "pinned": "Can't move or attack. Flat-footed against everyone, with a further −4 AC against outsiders.",
    "prone": "−4 on melee attacks. AC is −4 against melee and +4 against ranged attacks.",
}
