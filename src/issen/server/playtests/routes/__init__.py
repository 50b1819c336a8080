"""The routes of playtests and of the gallery."""
