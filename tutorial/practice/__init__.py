"""Positions that are set again at growing intervals: blunders, saved positions and the decks."""
