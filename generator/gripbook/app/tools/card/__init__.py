"""My card, which answers a player's four questions, and cards to print."""
