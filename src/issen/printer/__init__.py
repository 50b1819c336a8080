"""The one printer. It lays any game's components out as SVG, in millimetres."""
