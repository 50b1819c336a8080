"""Turns the options into the tables that the compiled rules read. It runs once for a game."""
