"""One table: its events, and all that follows from them."""
