"""Fights and parties as they are stored, exported and shared. The fight and the printed cards both read them."""
