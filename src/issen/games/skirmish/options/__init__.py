"""A kit game as its designer writes it. The keys are kept for ever."""
