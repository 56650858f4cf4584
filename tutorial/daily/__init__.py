"""The daily puzzle: one position a day, the same for everyone."""
