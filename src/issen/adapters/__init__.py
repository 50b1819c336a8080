"""Issen's games as PettingZoo environments and OpenSpiel games."""
