"""`issen check`: tests a game against the engine's contract, and explains what breaks it."""
