"""Looks back over a finished game."""
