"""The players that a name stands for."""
