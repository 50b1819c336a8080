"""A report as a page, a picture, a forum post, JSON and CSV."""
