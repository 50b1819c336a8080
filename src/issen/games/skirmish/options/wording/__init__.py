"""How the workshop words the kit: its sentences, what a new rule can start as, and its pages."""
