"""Search, the exact solver and the bots. Knows no game."""
