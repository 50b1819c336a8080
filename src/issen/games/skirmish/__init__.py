"""The battle kit: one game whose rules are all options."""
