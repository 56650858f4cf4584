"""A player's blunders, set again at growing intervals."""
