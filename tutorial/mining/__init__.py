"""Finding the positions that ship with the site. It runs in the engine's process."""
