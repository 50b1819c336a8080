"""Chii-Kai: duels between teams of collectible figurines."""
