"""What an author keeps in attributes: copied, keyed, saved and shown, with its types intact."""
