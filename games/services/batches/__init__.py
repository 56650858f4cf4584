"""Importing many matches at once: `receiving` keeps the files, and `reading` imports them."""
