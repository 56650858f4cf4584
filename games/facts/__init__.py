"""Facts that explain a mistake. Each is computed on the positions, so it is true of them."""
