"""A design in plain English, a rule at a time. It is plain text, and needs no game in play."""
