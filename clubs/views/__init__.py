"""Pages. Each form posts to its own page, and names what it asks for in the field `do`."""
