"""What bots keep from practice, and the quick games that they learn from."""
