"""Grading, on its own queue."""
