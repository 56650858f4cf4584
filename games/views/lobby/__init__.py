"""Finding a match."""
