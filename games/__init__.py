"""Matches: rules, dice, play, replays and review."""
