"""Playtests by people, and the gallery in which they find the games."""
