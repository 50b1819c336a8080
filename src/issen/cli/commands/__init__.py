"""A module for each command, with a `register(app)`. They import heavy libraries lazily."""
