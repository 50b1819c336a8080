"""What an option tells the workshop about itself: how it is edited, and what it refers to."""
