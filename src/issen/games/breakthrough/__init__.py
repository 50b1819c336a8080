"""Breakthrough: the small example game, and the benchmark."""
