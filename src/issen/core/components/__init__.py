"""What a game is made of on a real table, as data. `issen.printer` lays it out."""
