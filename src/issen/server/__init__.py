"""Tables, players, clocks and storage, behind HTTP. Bots' workers import this, so it is empty."""
