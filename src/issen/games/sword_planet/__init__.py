"""The Sword and Planet campaign."""
