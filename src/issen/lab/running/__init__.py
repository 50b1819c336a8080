"""Getting games played: here, on every core, or on a cluster."""
