"""Sets to print, and pictures for a virtual tabletop."""
