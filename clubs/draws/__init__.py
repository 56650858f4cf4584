"""Pairings, brackets and standings. Every function returns a new value and stores nothing."""
