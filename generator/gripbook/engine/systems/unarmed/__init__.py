"""The unarmed charts: punching, wrestling and martial arts for games with THAC0 and descending armour class."""

RULES = "systems/unarmed/#"
