"""From played games to figures with their uncertainty."""
