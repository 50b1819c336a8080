"""A table is a list of events in the database. Everything in memory is worked out from them."""
