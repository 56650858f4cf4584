"""Challenges, blocks and reports."""
