"""What each game's fields mean, whichever form they came in."""
