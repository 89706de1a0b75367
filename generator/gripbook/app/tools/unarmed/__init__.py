"""The unarmed calculator: its form, the brawl that the form describes, and each action."""
