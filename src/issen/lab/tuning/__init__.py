"""Finding the options that meet a designer's goals."""
