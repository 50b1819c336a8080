"""Tables, players, clocks, ratings and the store, over HTTP."""
