"""What the matchup and dogpile calculators share, and the running of long work in slices."""
