"""The thrash and toss calculator: its form, the scene that the form describes, and each action."""
