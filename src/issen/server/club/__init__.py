"""The club around the tables: accounts, the queue, ratings, the store and stakes."""
