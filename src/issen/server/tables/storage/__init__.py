"""Tables in the database, and as records."""
