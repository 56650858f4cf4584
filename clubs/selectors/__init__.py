"""Reads. What a page shows comes from here as data."""
