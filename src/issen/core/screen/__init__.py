"""What a game shows, as data."""
