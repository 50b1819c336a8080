"""Navy vs Pirates: deploy in secret, then use one piece a turn."""
