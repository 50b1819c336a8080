"""Kantan Sensou, by Snowyfox."""
