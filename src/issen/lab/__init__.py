"""Matches, statistics, tuning and reports."""
