"""What a bot believes about a game. Rules never import this."""
