"""The ten phases of a turn. `sequence` lists them in order."""
