"""How one who is held might get away."""
