"""The HTTP routes. They check what is asked, and leave the rest to `tables`."""
