"""The technique calculator."""
