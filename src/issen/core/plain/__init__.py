"""Games in ordinary Python, run behind the engine's own interface."""
