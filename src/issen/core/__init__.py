"""States, games, options, dice and records. Knows no game, and does no networking."""
