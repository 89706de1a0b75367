"""Players' characters, as other programs export them. Each reader adds up what its program's sheet would show."""
