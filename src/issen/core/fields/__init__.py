"""A state lists its fields once, and is saved, loaded and observed by that list."""
